// A mover and its targets at one moment, and what the library says of them.

import { closest_points, overlaps } from "../../index.js";
import { ask } from "./question.js";

/**
 * @import { Row } from "./catalog.js"
 * @import { Styled } from "./make.js"
 */

/** It never changes, so each answer is worked out once. Index 0 is the mover, then the targets. */
export class Arrangement {
  #row;
  /** @type {boolean[] | undefined} */
  #lit;
  /** @type {number[] | undefined} */
  #distances;
  /** @type {ReturnType<typeof ask> | undefined} */
  #pair;

  /** @param {Partial<Row>} row @param {Styled | null} mover @param {Styled[]} targets */
  constructor(row, mover, targets) {
    this.#row = row;
    this.mover = mover;
    this.targets = targets;
  }

  /** @param {number} index @returns {Styled | null | undefined} */
  at(index) {
    return index === 0 ? this.mover : this.targets[index - 1];
  }

  /** @param {number} index @param {Styled} shape */
  with(index, shape) {
    const targets = this.targets.map((target, i) => (i + 1 === index ? shape : target));
    return new Arrangement(this.#row, index === 0 ? shape : this.mover, targets);
  }

  /** Whether each target is hit. */
  get lit() {
    const { mover, targets } = this;
    return (this.#lit ??= targets.map(
      (target) =>
        mover !== null &&
        (targets.length === 1 ? this.pair?.hit === true : overlaps(mover, target)),
    ));
  }

  /** The index of the target that is nearest to the mover, and how far it is. */
  get nearest() {
    const { mover, targets } = this;
    if (!mover) return undefined;
    this.#distances ??= targets.map((target) => closest_points(mover, target).distance);
    const distance = this.#distances.reduce((least, next) => Math.min(least, next));
    return { index: 1 + this.#distances.indexOf(distance), distance };
  }

  /** The pair that is explained: the mover and the nearest target. */
  get pair() {
    const { mover, targets } = this;
    const index = () => (targets.length === 1 ? 1 : (this.nearest?.index ?? 1));
    return mover && (this.#pair ??= ask(this.#row, mover, targets[index() - 1]));
  }
}
