/** Room for two 30-gons. */
const SHORT = 128;

/** @type {Draft | undefined} */
let spare;

/**
 * Numbers on their way to wasm. They gather outside it because reading an argument can run a getter,
 * and a getter can call this library.
 */
export class Draft {
  numbers = new Float64Array(SHORT);
  length = 0;

  static begin() {
    const draft = spare ?? new Draft();
    spare = undefined;
    draft.length = 0;
    return draft;
  }

  /** Lets the next call have it. None of the caller's code may run between this and posting it. */
  end() {
    if (this.numbers.length === SHORT) spare = this;
    return this;
  }

  /** Makes room for `count` more numbers, and gives the index of the first.
   * @param {number} count
   */
  extend(count) {
    const start = this.length;
    this.length += count;
    if (this.length > this.numbers.length) this.#grow();
    return start;
  }

  #grow() {
    const larger = new Float64Array(Math.max(this.length + SHORT, 2 * this.numbers.length));
    larger.set(this.numbers);
    this.numbers = larger;
  }

  /** @param {number} value */
  push(value) {
    const index = this.extend(1);
    this.numbers[index] = value;
  }
}
