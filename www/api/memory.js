import { core } from "./wasm.js";

/** The bytes of wasm memory in use or held for reuse. It never shrinks. */
export function memory_size() {
  return core.memory.buffer.byteLength;
}
