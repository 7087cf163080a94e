// One running copy of a wasm module: calls into it, and the numbers that go to and fro.

import { accepted, wasRefusal } from "./refusal.js";

/**
 * @import { Draft } from "./draft.js"
 * @typedef {object} Common What every module exports.
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __stack_pointer
 * @property {() => void} __wbindgen_start
 * @property {() => number} bytes_in_use
 * @property {() => number} ran_out_of_memory
 * @property {(length: number) => number} reserve_scratch
 */

const FIRST_SCRATCH = 256;
/** Up to here a loop copies quicker than `set`. */
const FEW = 32;

/** V8 keeps so many functions in a hash table. Made a prototype, they become constants to it.
 * @template T @param {[string, unknown][]} entries @returns {T}
 */
const asConstants = (entries) => Object.create(Object.fromEntries(entries));

/** @template {object} Glue */
export class Instance {
  /** Once an exception has cut a call short, the heap cannot be trusted. It can still be read. */
  hasTrapped = false;
  ranOutOfMemory = false;
  /** How many calls have not yet returned. One may run a getter, which calls this library in turn. */
  depth = 0;
  /** The wasm's own exports. Only a call that changes no memory may go straight to them.
   * @type {Common & Glue}
   */
  unguarded;
  /** The glue's functions, each of which notes a trap.
   * @type {Glue}
   */
  calls;
  #stackTop;
  #scratch = new Float64Array(0);

  /** @param {WebAssembly.Module} compiled @param {Glue} glue */
  constructor(compiled, glue) {
    const imports = { "./lab_bg.js": /** @type {WebAssembly.ModuleImports} */ (glue) };
    this.unguarded = asConstants(
      Object.entries(new WebAssembly.Instance(compiled, imports).exports),
    );
    Object(glue).__wbg_set_wasm(this.unguarded);
    this.unguarded.__wbindgen_start();
    this.#stackTop = this.unguarded.__stack_pointer.value;
    this.calls = asConstants(Object.entries(glue).map(([name, call]) => [name, this.#guard(call)]));
  }

  /** @param {(...values: any[]) => unknown} call */
  #guard(call) {
    return (/** @type {unknown[]} */ ...values) => {
      this.depth++;
      try {
        return call(...values);
      } catch (error) {
        // First, since on a full stack any call may throw again.
        const hadTrapped = this.hasTrapped;
        this.hasTrapped = true;
        if (!wasRefusal(error)) throw this.#explain(error);
        this.hasTrapped = hadTrapped;
        throw error;
      } finally {
        this.depth--;
      }
    };
  }

  /** @param {unknown} cause */
  #explain(cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) return cause;
    this.ranOutOfMemory ||= Boolean(this.unguarded.ran_out_of_memory());
    return this.ranOutOfMemory
      ? new RangeError("collision-lab ran out of memory, and the call has changed nothing")
      : new Error(`collision-lab failed by a fault of its own (${cause.message})`, { cause });
  }

  /** Calls a method of one of the glue's objects. */
  invoke = this.#guard((object, name, values) => object[name](...values));
  /** Reads a getter of one. */
  get = this.#guard((object, name) => object[name]);

  /** Takes back the stack that a trap has left in use. No call may be running. */
  unwind() {
    this.unguarded.__stack_pointer.value = this.#stackTop;
  }

  /** A view of the scratch buffer. One goes empty when the memory grows.
   * @param {number} length
   */
  #view(length) {
    return length <= this.#scratch.length ? this.#scratch : this.#renew(length);
  }

  /** @param {number} least */
  #renew(least) {
    const length = Math.max(least, FIRST_SCRATCH);
    const address = /** @type {Common} */ (this.calls).reserve_scratch(length);
    return (this.#scratch = new Float64Array(this.unguarded.memory.buffer, address, length));
  }

  /** Sends the numbers of the next call, and gives the calls.
   * @param {Draft} draft
   */
  post({ numbers, length }) {
    // Copying a short draft whole is quicker than making a view of the part in use.
    const isShort = numbers.length <= FIRST_SCRATCH;
    const scratch = this.#view(isShort ? FIRST_SCRATCH : length);
    if (length <= FEW) for (let i = 0; i < length; i++) scratch[i] = numbers[i];
    else scratch.set(isShort ? numbers : numbers.subarray(0, length));
    return this.calls;
  }

  /** The numbers of a reply, good until the next call, or the error for which it was refused.
   * @param {number} status
   */
  reply(status) {
    return this.#view(accepted(status));
  }
}
