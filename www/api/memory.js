import { running } from "./need.js";

/** The bytes of wasm memory in use or held for reuse. It is 0 until the first call. */
export function memory_size() {
  return [...running.values()].reduce((sum, { calls }) => sum + calls.memory.buffer.byteLength, 0);
}
