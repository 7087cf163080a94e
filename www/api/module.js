// Compiles a wasm module from bytes that the build puts inside the script. With nothing to fetch,
// it works in Node, a worker, any bundler and a page opened from disk.

import { strFromU8, strToU8 } from "fflate";

/**
 * @import { InitOutput } from "../pkg/exports.js"
 * @typedef {InitOutput & { __stack_pointer: WebAssembly.Global }} Exports
 * @typedef {object} Module What tools/build-wasm.js writes.
 * @property {string} packed The wasm, compressed and in base64.
 * @property {(packed: Uint8Array) => Uint8Array} decompress
 * @property {(compiled: WebAssembly.Module, scope: object) => Exports} link wasm-bindgen's glue.
 * @property {WebAssembly.Module} [compiled]
 */

/** The smallest module that uses SIMD: a function with one `v128` parameter. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

const TOO_OLD = "This browser is too old: use Chrome 115, Firefox 105 or Safari 16.4, or later.";

/** The glue wants these two, which jsdom lacks. */
const TEXT = {
  TextDecoder: class {
    decode = (bytes = new Uint8Array()) => strFromU8(bytes);
  },
  TextEncoder: class {
    encode = strToU8;
  },
};

/** @param {unknown} cause */
function explain(cause) {
  if (typeof WebAssembly === "undefined") {
    return "collision-lab needs WebAssembly, which is turned off or missing in this browser.";
  }
  if (!WebAssembly.validate(Uint8Array.from(SIMD_PROBE)))
    return `collision-lab needs WebAssembly SIMD, which this browser lacks. ${TOO_OLD}`;
  // Chrome once refused to compile more than 4 kB without waiting.
  if (/disallowed on the main thread/.test(`${cause}`))
    return `collision-lab could not start its WebAssembly. ${TOO_OLD}`;
  // A full stack or a full memory is the caller's to deal with, and may pass.
  if (cause instanceof RangeError) throw cause;
  return `collision-lab could not start its WebAssembly. If the page has a Content-Security-Policy, script-src must allow 'wasm-unsafe-eval'. (${cause})`;
}

/** The exports of a new copy of a module, with a memory of its own.
 * @param {Module} module @param {object} host what src/bindings/host.rs imports
 */
export function instantiate(module, host) {
  try {
    module.compiled ??= new WebAssembly.Module(
      /** @type {BufferSource} */ (module.decompress(strToU8(atob(module.packed), true))),
    );
    return module.link(module.compiled, { host, ...TEXT });
  } catch (cause) {
    throw new Error(explain(cause), { cause });
  }
}
