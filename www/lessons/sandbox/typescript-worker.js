import { limitMemory } from "./memory.js";
import { typescriptRuntime } from "./typescript.js";
import { serve } from "./worker.js";

serve(() => (limitMemory(), typescriptRuntime()));
