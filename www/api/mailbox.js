// Lists of numbers cross to wasm and back through one buffer there.

import { core } from "./wasm.js";

/** Below this, copying in a loop beats making a subarray. */
const SHORT = 96;

let heap = new Float64Array(0);

/** The mailbox's index in `heap`, which this renews if memory has grown.
 * @param {number} length
 */
function open(length) {
  const start = core.mailbox(length) >>> 3;
  if (heap.length === 0) heap = new Float64Array(core.memory.buffer);
  return start;
}

/**
 * @param {number[] | Float64Array} numbers
 * @param {number} length
 */
export function post(numbers, length = numbers.length) {
  const start = open(length);
  const to = heap;
  if (length >= SHORT && numbers instanceof Float64Array) {
    to.set(numbers.subarray(0, length), start);
  } else {
    for (let i = 0; i < length; i++) to[start + i] = numbers[i];
  }
}

/** A copy of the reply to the last call.
 * @param {number} length
 */
export function receive(length) {
  const start = open(0);
  /** @type {number[]} */
  const numbers = [];
  for (let i = 0; i < length; i++) numbers.push(heap[start + i]);
  return numbers;
}

/** @type {Draft | undefined} */
let spare;

/**
 * Numbers on their way to the mailbox. They gather outside it because reading an argument can
 * run a getter, and a getter can call this library.
 */
export class Draft {
  numbers = new Float64Array(64);
  length = 0;

  static begin() {
    const draft = spare ?? new Draft();
    spare = undefined;
    draft.length = 0;
    return draft;
  }

  /** Makes room for `count` more numbers, and gives the index of the first.
   * @param {number} count
   */
  extend(count) {
    const start = this.length;
    this.length += count;
    if (this.length > this.numbers.length) {
      const larger = new Float64Array(2 * this.length);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    return start;
  }

  /** @param {number} value */
  push(value) {
    const index = this.extend(1);
    this.numbers[index] = value;
  }

  send() {
    post(this.numbers, this.length);
    spare = this;
  }
}
