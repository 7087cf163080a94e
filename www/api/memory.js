import { memories } from "./module.js";

/** The bytes of wasm memory in use or held for reuse. It is 0 until the first call. */
export function memory_size() {
  return [...memories.values()].reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
}
