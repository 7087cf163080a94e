/** Reads the numbers of a reply off its front. The readers in pkg/wire.js use it. */
export class Reply {
  /** @type {ArrayLike<number>} */
  #numbers = new Float64Array(0);
  #at = 0;
  #end = 0;

  /** @param {ArrayLike<number>} numbers @param {number} start @param {number} length */
  open(numbers, start = 0, length = numbers.length) {
    this.#numbers = numbers;
    this.#at = start;
    this.#end = start + length;
    return this;
  }

  get isEmpty() {
    return this.#at >= this.#end;
  }

  number() {
    return this.#numbers[this.#at++];
  }

  /** @param {number} dimensions @returns {any} */
  vector(dimensions) {
    const x = this.number();
    const y = this.number();
    return dimensions === 2 ? [x, y] : [x, y, this.number()];
  }

  /** Reads as many as there are.
   * @template T
   * @param {(reply: Reply) => T} read @param {T[]} list
   */
  all(read, list = []) {
    while (!this.isEmpty) list.push(read(this));
    return list;
  }
}
