// A mover among many shapes, either of which an author can replace.

import { Space, overlaps } from "../../index.js";
import { SOFT } from "../pen.js";
import { circle } from "../shapes/make.js";
import { drawLabels } from "../shapes/picture.js";

/**
 * @import { Vec2 } from "../../index.js"
 * @import { Pen } from "../pen.js"
 * @import { Shapes } from "../scene.js"
 * @import { Styled } from "../shapes/make.js"
 */

/** @implements {Shapes} */
export class Level {
  /** The ids in the space are the places in `targets`. */
  space = new Space();
  /** @type {Styled[]} */
  targets = [];
  /** @type {Styled | null} */
  mover = null;
  /** @type {Styled | null} */
  #start = null;
  #own;

  /** @param {Styled} mover @param {Styled[]} targets @param {() => void} changed */
  constructor(mover, targets, changed) {
    this.#own = { mover, targets, changed };
  }

  get() {
    return { a: this.mover, b: this.targets === this.#own.targets ? undefined : this.targets };
  }

  /** @param {Styled | null} mover */
  setMover(mover = this.#own.mover) {
    this.#start = mover;
    this.reset();
  }

  setTargets(targets = this.#own.targets) {
    this.space.clear();
    [this.space, this.targets] = [new Space(targets), targets];
    this.#own.changed();
  }

  reset() {
    this.mover = this.#start;
    this.#own.changed();
  }

  /** @param {Vec2} at @param {number} reach */
  isNear = (at, reach) => this.mover !== null && overlaps(circle(...at, reach), this.mover);

  /** @param {Pen} pen @param {(id: number) => boolean} isLit */
  draw(pen, isLit) {
    const { colors } = pen;
    this.targets.forEach((target, id) =>
      pen.shape(target, isLit(id) ? colors.hit : colors.of(target.color, colors.target)),
    );
    if (this.mover) pen.shape(this.mover, colors.of(this.mover.color, colors.mover), SOFT);
    drawLabels(pen, this);
  }
}
