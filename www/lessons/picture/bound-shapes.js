// The shapes of a picture as they now stand, and the ways in which a reader can change them.

import { bounding_box, overlaps } from "../../index.js";
import { HEIGHT, WIDTH } from "../../demos/scene.js";
import { Arrangement } from "../../demos/shapes/arrangement.js";
import { circle, rect } from "../../demos/shapes/make.js";
import { carried, heldAt } from "../../demos/shapes/moves.js";
import { shapeHandles } from "../../demos/shapes/shape-handles.js";
import { agree, nudges } from "../checker/answers.js";
import { shapeOf, withShape } from "./binding.js";

/**
 * @import { Mover, Viewer } from "../../demos/scene.js"
 * @import { Styled } from "../../demos/shapes/make.js"
 * @import { LessonPicture } from "../../lesson-definition.js"
 * @import { Signature } from "../definition/signature.js"
 */

/** Shapes that all lie within a smaller box than this cannot be made out. */
const SMALLEST = 16;
const ARROWS = /** @type {[number, number][]} */ (nudges(1));

export class BoundShapes {
  #signature;
  #bound;
  args;
  now;

  /** @param {Signature} signature @param {LessonPicture} picture @param {unknown[]} args */
  constructor(signature, { shapes }, args) {
    this.#signature = signature;
    this.#bound = shapes;
    this.args = args;
    this.now = this.#arranged(args);
  }

  /** @param {unknown[]} args */
  #arranged(args) {
    const [mover, ...targets] = this.#bound.map((bound) => shapeOf(this.#signature, bound, args));
    return new Arrangement({}, mover, targets);
  }

  /** @param {unknown[]} args */
  set(args) {
    [this.args, this.now] = [args, this.#arranged(args)];
  }

  /** Whether a case could be seen here. @param {unknown[]} args */
  canShow(args) {
    try {
      const { mover, targets } = this.#arranged(args);
      const boxes = [/** @type {Styled} */ (mover), ...targets].map(bounding_box);
      const span = (/** @type {number[]} */ ends) => Math.max(...ends) - Math.min(...ends);
      const size =
        span(boxes.flatMap(({ x, w }) => [x, x + w])) +
        span(boxes.flatMap(({ y, h }) => [y, y + h]));
      const isInView = (/** @type {typeof boxes[0]} */ box) =>
        overlaps(box, rect(1, 1, WIDTH - 2, HEIGHT - 2));
      return size >= SMALLEST && boxes.every(isInView);
    } catch {
      // They are no shapes, as a circle is none with a negative radius.
      return false;
    }
  }

  /** The arguments with one shape changed, and whether they can say all of that change.
   * @param {number} index @param {Styled} shape
   */
  #with(index, shape) {
    const args = withShape(this.#signature, this.#bound[index], shape, this.args);
    return { args, isWhole: agree(shape, shapeOf(this.#signature, this.#bound[index], args)) };
  }

  /** @param {number} index @param {Styled} shape */
  #replace(index, shape) {
    const { args, isWhole } = this.#with(index, shape);
    this.set(args);
    // A drag goes on from the very shape that it made.
    if (isWhole) this.now = this.now.with(index, shape);
  }

  /** @type {Mover} */
  mover = {
    position: () => heldAt(/** @type {Styled} */ (this.now.mover)),
    moveTo: (to) => this.#replace(0, carried(/** @type {Styled} */ (this.now.mover), to)),
    isNear: (at, reach) => overlaps(circle(...at, reach), /** @type {Styled} */ (this.now.mover)),
  };

  /** One for each way to change the arguments, so none for a fixed number, and one for a shared centre.
   * @param {Viewer} viewer
   */
  handles(viewer) {
    const [unchanged, offered] = [JSON.stringify(this.args), new Set()];
    return shapeHandles(
      () => this.now,
      (index, shape) => this.#replace(index, shape),
      viewer,
      (handle, index) => {
        const changes = ARROWS.map((arrow) => this.#with(index, handle.nudge(arrow, 2)))
          .filter(({ isWhole }) => isWhole)
          .map(({ args }) => JSON.stringify(args))
          .filter((change) => change !== unchanged);
        return changes.length > 0 && offered.size < offered.add(`${changes}`).size;
      },
    );
  }
}
