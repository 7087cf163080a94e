import { javascriptRuntime } from "./javascript.js";
import { limitMemory } from "./memory.js";
import { scriptLoader } from "./script-loader.js";
import { serve } from "./worker.js";

serve(() => (limitMemory(), javascriptRuntime(scriptLoader)));
