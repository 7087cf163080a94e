// A wasm module whose bytes the build has put inside the script. With nothing to fetch, it works in
// Node, a worker, any bundler and a page opened from disk. It starts at its first call.

import { decode, encode } from "@stablelib/utf8";
import { toByteArray } from "base64-js";
// @ts-expect-error: it has no types.
import inflate from "tiny-inflate";
import { Instance } from "./instance.js";

/** The smallest module that uses SIMD: a function with one `v128` parameter. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

const TOO_OLD = "This browser is too old: use Chrome 115, Firefox 121 or Safari 16.4, or later.";

/** In place of the globals that wasm-bindgen's glue would use. */
const GLOBALS = {
  // jsdom lacks these two.
  TextDecoder: class {
    decode = (bytes = new Uint8Array()) => decode(bytes);
  },
  TextEncoder: class {
    encode = encode;
  },
  // A finalizer could reach into an instance that has trapped. residents.js frees objects.
  FinalizationRegistry: undefined,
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

/** The memory of each module that has started.
 * @type {Map<object, WebAssembly.Memory>}
 */
export const memories = new Map();

/**
 * @template Glue What wasm-bindgen exports for the module.
 * @typedef {object} Built What tools/build-wasm.js writes.
 * @property {(globals: object) => Glue} makeGlue Each copy of the glue serves one instance.
 * @property {Record<string, { methods: string[], getters: string[] }>} classes The glue's.
 * @property {number} length The wasm's, in bytes.
 * @property {string} packed The wasm, deflated and in base64.
 */

/** @template {object} Glue */
export class Module {
  #built;
  /** @type {WebAssembly.Module | undefined} */
  #compiled;
  /** @type {Instance<Glue> | undefined} */
  #instance;

  /** @param {Built<Glue>} built */
  constructor(built) {
    this.#built = built;
    this.classes = built.classes;
  }

  /** It starts on first use, and afresh after a trap. */
  get instance() {
    const instance = this.#instance;
    return instance !== undefined && !instance.hasTrapped ? instance : this.#start();
  }

  #start() {
    const { makeGlue, length, packed } = this.#built;
    try {
      this.#compiled ??= new WebAssembly.Module(
        inflate(toByteArray(packed), new Uint8Array(length)),
      );
      this.#instance = new Instance(this.#compiled, makeGlue(GLOBALS));
    } catch (cause) {
      throw new Error(explain(cause), { cause });
    }
    memories.set(this, this.#instance.unguarded.memory);
    return this.#instance;
  }
}
