// One learner's code for one lesson, in one language.

import { announce } from "./storage.js";
import { historyOf, keep, readWork, writeWork } from "./store.js";

/** @import { Version } from "./store.js" */

/** As an editor holds it. @param {string} code */
export const withPlainLineEnds = (code) => code.replace(/\r\n?/g, "\n");

export class Draft {
  #key;
  #start;
  #stub;

  /** @param {string} key @param {string} stub @param {string} start */
  constructor(key, stub, start) {
    this.#key = key;
    this.#stub = stub;
    this.#start = start;
  }

  get #work() {
    return readWork(this.#key) ?? { code: this.#start };
  }

  get code() {
    return withPlainLineEnds(this.#work.code);
  }

  get isStub() {
    return this.code === this.#stub;
  }

  get isBegun() {
    return readWork(this.#key) !== undefined;
  }

  history() {
    return historyOf(this.#key);
  }

  /** The latest version that differs from the present code. */
  get earlier() {
    const { code } = this;
    return this.history().find((version) => withPlainLineEnds(version.code) !== code);
  }

  /** For typing. @param {string} code */
  write(code) {
    if (code === this.code) return;
    writeWork(this.#key, { ...this.#work, code }, this.#start);
    announce();
  }

  /** For anything else. @param {string} code @param {Version["why"]} why */
  replace(code, why) {
    if (![withPlainLineEnds(code), this.#start].includes(this.code))
      keep(this.#key, this.code, why);
    this.write(code);
  }

  startOver() {
    this.replace(this.#start, "start-over");
  }

  undo() {
    this.replace(this.earlier?.code ?? this.code, "replaced");
  }

  /** Gives what records a pass for the present code, unless the work has been put away by then. */
  solver() {
    const { code, isBegun } = this;
    return () => {
      if (isBegun && !this.isBegun) return;
      const work = this.#work;
      if (work.solution !== undefined) keep(this.#key, work.solution, "passed", 0);
      keep(this.#key, code, "passed");
      writeWork(this.#key, { ...work, solution: code });
      announce();
    };
  }
}
