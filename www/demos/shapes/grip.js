// What a press takes hold of.

import { overlaps } from "../../index.js";
import { carried, handlesOf, heldAt } from "./handles.js";
import { circle } from "./make.js";

/**
 * @import { Shape, Vec2 } from "../../index.js"
 * @import { Handle } from "./handles.js"
 * @typedef {{ index: number, handle: Handle }} Grip `index` is the shape that `handle` remakes.
 */

/** The nearest handle within reach, on the shapes at `indices`.
 * @param {Shape[]} shapes @param {number[]} indices @param {Vec2} at @param {number} reach
 */
export function gripOnHandle(shapes, indices, [x, y], reach) {
  /** @type {Grip | undefined} */
  let grip;
  for (const index of indices) {
    for (const handle of handlesOf(shapes[index])) {
      const distance = Math.hypot(handle.at[0] - x, handle.at[1] - y);
      if (distance < reach) [reach, grip] = [distance, { index, handle }];
    }
  }
  return grip;
}

/** The whole mover, if any of it is within reach.
 * @param {Shape} mover @param {Vec2} at @param {number} reach
 * @returns {Grip | undefined}
 */
export function gripOnMover(mover, at, reach) {
  if (!overlaps(circle(...at, reach), mover)) return undefined;
  return { index: 0, handle: { at: heldAt(mover), drag: (to) => carried(mover, to) } };
}
