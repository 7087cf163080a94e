import wasm from "@micropython/micropython-webassembly-pyscript/micropython.wasm";
import bridge from "./python/bridge.py";
import library from "./python/library.py";
import { pythonRuntime } from "./python/runtime.js";
import { serve } from "./worker.js";

/** In pages of 64 kB. When it can have no more, Python raises a MemoryError. */
const MOST_MEMORY = 4096;

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength / 65_536 + pages > MOST_MEMORY) throw new RangeError("out of memory");
  return grow.call(this, pages);
};
// MicroPython can only fetch its wasm, and there is no network here.
globalThis.fetch = async () =>
  new Response(wasm, { headers: { "Content-Type": "application/wasm" } });

serve((output) => pythonRuntime(output, { bridge, library }, "micropython.wasm"));
