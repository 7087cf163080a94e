// One running copy of a wasm module: calls into it, and the numbers that go to and fro.

import { instantiate } from "./module.js";
import { Reply } from "./reply.js";

/**
 * @import { Draft } from "./draft.js"
 * @import { Exports, Module } from "./module.js"
 * @typedef {Float64Array | Uint32Array | Uint8Array} Part A view of wasm memory, good until the next call.
 */

/** The scratch buffer may stay this long however little of it is used. */
const KEPT_SCRATCH = 16_384;
const FIRST_SCRATCH = 256;
/** Up to here a loop copies quicker than `set`. */
const FEW = 32;

/** @type {Parameters<Host["refuse"]>} */
let refusal = ["", "", undefined, "", undefined];

/** Passes on the status of a call, or throws the error for which it was refused.
 * @param {number} status
 */
export const accepted = (status) => (status < 0 ? refuse(...refusal) : status);

/** @type {(...why: typeof refusal) => never} */
function refuse(owner, name, index, rule, value) {
  const place = index === undefined ? "" : `[${index}]`;
  const got = value === undefined ? "" : `, got ${value}`;
  throw new RangeError(`${owner}${name}${place} ${rule}${got}`);
}

/**
 * @typedef {object} Host What src/bindings/host.rs imports.
 * @property {(owner: string, name: string, index: number | undefined, rule: string, value: number | undefined) => void} refuse
 * @property {(part: Part) => void} [take]
 * @property {(part: Float64Array) => number} [give]
 */

export class Instance {
  /** Once an exception has cut a call short, the heap cannot be trusted. It can still be read. */
  hasTrapped = false;
  ranOutOfMemory = false;
  /** @type {Exports} */
  calls;
  /** @type {Host} */
  #host = { refuse: (...why) => void (refusal = why) };
  #stackTop;
  #heap = new Float64Array(0);
  #scratchStart = 0;
  #scratchLength = 0;
  #reply = new Reply();

  /** @param {Module} module */
  constructor(module) {
    const exports = instantiate(module, this.#host);
    // A pure call can leave nothing half done, and a guard that V8 fails to inline boxes every argument.
    const guarded = Object.entries(exports).map(([name, value]) => [
      name,
      typeof value === "function" && !name.startsWith("pure_") ? this.#guard(value) : value,
    ]);
    // V8 keeps so many exports in a hash table. Made a prototype, they become constants to it.
    this.calls = Object.create(Object.fromEntries(guarded));
    this.#stackTop = exports.__stack_pointer.value;
    this.#resizeScratch(FIRST_SCRATCH);
  }

  /** @param {(...numbers: any[]) => unknown} call */
  #guard(call) {
    return (/** @type {number[]} */ ...numbers) => {
      try {
        return call(...numbers);
      } catch (error) {
        // First, since on a full stack any call may throw again.
        this.hasTrapped = true;
        throw this.#explain(error);
      }
    };
  }

  /** @param {unknown} cause */
  #explain(cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) return cause;
    this.ranOutOfMemory ||= Boolean(this.calls.ran_out_of_memory());
    return this.ranOutOfMemory
      ? new RangeError("collision-lab ran out of memory, and the call has changed nothing")
      : new Error(`collision-lab failed by a fault of its own (${cause.message})`, { cause });
  }

  /** Takes back the stack that a trap has left in use. */
  unwind() {
    this.calls.__stack_pointer.value = this.#stackTop;
  }

  /** @param {number} length */
  #resizeScratch(length) {
    this.#scratchStart = this.calls.resize_scratch(length) >>> 3;
    this.#scratchLength = length;
  }

  /** Wasm memory, as a view that is renewed when it has grown. */
  #view() {
    if (this.#heap.length === 0) this.#heap = new Float64Array(this.calls.memory.buffer);
    return this.#heap;
  }

  /** Begins a message of `length` numbers, and gives the index of the first.
   * @param {number} length
   */
  #open(length) {
    const room = this.#scratchLength;
    if (length >= room || room > KEPT_SCRATCH + 4 * length)
      this.#resizeScratch(length + FIRST_SCRATCH);
    this.#view()[this.#scratchStart] = length;
    return this.#scratchStart + 1;
  }

  /** Sends the numbers of the next call, and gives the calls.
   * @param {Draft} draft
   */
  post({ numbers, length }) {
    const start = this.#open(length);
    const heap = this.#heap;
    if (length <= FEW) for (let i = 0; i < length; i++) heap[start + i] = numbers[i];
    // Copying a short draft whole is quicker than making a view of the part in use.
    else heap.set(numbers.length < FIRST_SCRATCH ? numbers : numbers.subarray(0, length), start);
    return this.calls;
  }

  /** The same for lists of `count` groups each, with no copy on the way.
   * @param {number} count @param {ArrayLike<number>[]} lists
   */
  postLists(count, ...lists) {
    let at = this.#open(lists.reduce((sum, { length }) => sum + 1 + length, 0));
    for (const list of lists) {
      this.#heap[at] = count;
      this.#heap.set(list, at + 1);
      at += 1 + list.length;
    }
    return this.calls;
  }

  /** The reply to a call, good until the next, or the error for which it was refused.
   * @param {number} status
   */
  reply(status) {
    if (accepted(status) > this.#scratchLength) this.#resizeScratch(status);
    return this.#reply.open(this.#view(), this.#scratchStart, status);
  }

  /** Makes a call that hands over, or asks for, long lists.
   * @template T
   * @param {Pick<Host, "take" | "give">} hands @param {() => T} call
   */
  exchange(hands, call) {
    Object.assign(this.#host, hands);
    const result = call();
    this.#host.take = this.#host.give = undefined;
    return result;
  }

  /** A copy of the one list that a call hands over.
   * @param {() => number | void} call
   */
  list(call) {
    /** @type {any} */
    let list;
    accepted(this.exchange({ take: (part) => (list = part.slice()) }, call) ?? 0);
    return list;
  }
}
