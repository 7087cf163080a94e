import { limitMemory } from "./memory.js";
import { scriptLoader } from "./script-loader.js";
import { typescriptRuntime } from "./typescript.js";
import { serve } from "./worker.js";

serve(() => (limitMemory(), typescriptRuntime(scriptLoader)));
