// Moving a whole shape, and keeping it where it can be seen.

import { bounding_box, bounding_circle, closest_points } from "../../index.js";
import { HEIGHT, WIDTH, clamp, series } from "../scene.js";
import { hasPoints, withPoints } from "./make.js";

/** @import { Shape, Vec2 } from "../../index.js" */

/** A point, or the end of a segment, stays this far inside the scene. */
const MARGIN = 4;
/** Of a shape that spans more of the scene than this, only the middle need show, or it could not move. */
const MOST_IN_VIEW = 0.75;
/** A mover starts about this far from its targets. */
const STARTING_GAP = { least: 15, most: 80 };

/** Drops the rounding noise that many moves would pile up.
 * @param {number} value
 */
const tidy = (value) => +value.toFixed(9);

/**
 * @template {Shape} T
 * @param {T} shape @param {number} dx @param {number} dy
 * @returns {T}
 */
export function moved(shape, dx, dy) {
  if (hasPoints(shape))
    return withPoints(/** @type {T} */ (shape), ([x, y]) => [tidy(x + dx), tidy(y + dy)]);
  if (shape.type !== "line" && shape.type !== "capsule")
    return { ...shape, x: shape.x + dx, y: shape.y + dy };
  return { ...shape, x1: shape.x1 + dx, y1: shape.y1 + dy, x2: shape.x2 + dx, y2: shape.y2 + dy };
}

/** The least and the most whole units that a shape can move along each axis and be in view.
 * @param {Shape} shape
 */
function leeway(shape) {
  const { x, y, w, h } = bounding_box(shape);
  return [
    [x, w, WIDTH],
    [y, h, HEIGHT],
  ].map(([start, size, side]) => {
    const [middle, half] = [start + size / 2, clamp(size / 2, MARGIN, (MOST_IN_VIEW * side) / 2)];
    return [Math.ceil(half - middle), Math.floor(side - half - middle)];
  });
}

/** Moved, but no farther out of view than it is.
 * @param {Shape} shape @param {number} dx @param {number} dy
 */
export function movedInView(shape, dx, dy) {
  const [x, y] = leeway(shape).map(([least, most], axis) =>
    clamp(Math.round(axis ? dy : dx), Math.min(least, 0), Math.max(most, 0)),
  );
  return moved(shape, x, y);
}

/** Where the pointer holds a mover: a rect's corner, a segment's end, or else the middle.
 * @param {Shape} shape
 * @returns {Vec2}
 */
export function heldAt(shape) {
  if (shape.type === "line") return [shape.x2, shape.y2];
  if (!hasPoints(shape) && shape.type !== "capsule") return [shape.x, shape.y];
  // Rounded, so that whole-number vertices stay whole as it moves.
  const { x, y } = bounding_circle(shape);
  return [Math.round(x), Math.round(y)];
}

/** A mover held at a place, or as near to it as leaves it in view.
 * @param {Shape} shape @param {Vec2} to
 * @returns {Shape}
 */
export function carried(shape, [x, y]) {
  if (shape.type === "line")
    return {
      ...shape,
      x2: clamp(x, MARGIN, WIDTH - MARGIN),
      y2: clamp(y, MARGIN, HEIGHT - MARGIN),
    };
  const [fromX, fromY] = heldAt(shape);
  const there =
    hasPoints(shape) || shape.type === "capsule"
      ? moved(shape, x - fromX, y - fromY)
      : { ...shape, x, y };
  const [backX, backY] = leeway(there).map(([least, most]) => clamp(0, least, most));
  return moved(there, backX, backY);
}

/** A demo's own mover among an author's targets: near them and clear of them, if there is room.
 * @param {Shape} mover @param {Shape[]} targets
 */
export function startingAmong(mover, targets) {
  const [fromX, fromY] = heldAt(mover);
  const away = (/** @type {Vec2} */ [x, y]) => Math.hypot(x - fromX, y - fromY);
  const places = series(50, 50, 11)
    .flatMap((x) => series(50, 50, 7).map((y) => /** @type {Vec2} */ ([x, y])))
    .sort((p, q) => away(p) - away(q));
  let clear;
  for (const tried of [mover, ...places.map((place) => carried(mover, place))]) {
    const gapTo = (/** @type {Shape} */ target) => closest_points(tried, target).distance;
    if (targets.some((target) => gapTo(target) < STARTING_GAP.least)) continue;
    if (targets.some((target) => gapTo(target) <= STARTING_GAP.most)) return tried;
    clear ??= tried;
  }
  return clear ?? mover;
}
