// Questions about one shape or two.

import wasm from "../pkg/shapes.js";
import { isList, isObject, number, vector, wrongType } from "./checks.js";
import { Draft } from "./draft.js";
import { accepted } from "./refusal.js";
import { writeShape } from "./shapes.js";

/** @import { Circle, ClosestPoints, Contact, Impact, PathTarget, Rect, Shape, ShapeLike, Transform, Vec2, VectorLike } from "./types.js" */

/** @param {ShapeLike} shape */
function withShape(shape) {
  const draft = Draft.begin();
  writeShape(draft, shape, "shape");
  return wasm.instance.post(draft.end());
}

/** @param {ShapeLike} a @param {ShapeLike} b */
function withPair(a, b) {
  const draft = Draft.begin();
  writeShape(draft, a, "a");
  writeShape(draft, b, "b");
  return wasm.instance.post(draft.end());
}

/** Two circles are the commonest pair, and cross as plain arguments. Anything odd about them gives a
 * negative status, and they then go the long way, which knows how to name it.
 * @param {any} a @param {any} b @param {"overlaps" | "contact"} query
 */
function asCircles(a, b, query) {
  if (a?.type !== "circle" || b?.type !== "circle") return -1;
  const { x, y, r = a.radius } = a;
  const { x: bx, y: by, r: br = b.radius } = b;
  const areNumbers =
    typeof x === "number" &&
    typeof y === "number" &&
    typeof r === "number" &&
    typeof bx === "number" &&
    typeof by === "number" &&
    typeof br === "number";
  if (!areNumbers) return -1;
  const { calls, unguarded } = wasm.instance;
  return query === "overlaps"
    ? unguarded.circles_plainly_touch(x, y, r, bx, by, br)
    : calls.circles_contact(x, y, r, bx, by, br);
}

/** @param {number} status */
const replyTo = (status) => wasm.instance.reply(status);

/** Whether two shapes have a point in common. Touching counts, and so does lying inside.
 * @param {ShapeLike} a @param {ShapeLike} b
 */
export function overlaps(a, b) {
  const quick = asCircles(a, b, "overlaps");
  return (quick < 0 ? accepted(withPair(a, b).overlaps()) : quick) === 1;
}

/** The distance between two shapes, and the points that span it.
 * @param {ShapeLike} a @param {ShapeLike} b
 * @returns {ClosestPoints}
 */
export function closest_points(a, b) {
  const reply = replyTo(withPair(a, b).closest_points());
  return { distance: reply[0], a: [reply[1], reply[2]], b: [reply[3], reply[4]] };
}

/** The shortest move of `b` that frees it from `a`, or `null` exactly when they do not overlap.
 * For a deep overlap of concave polygons with over 64 vertices, the move may be longer.
 * @param {ShapeLike} a @param {ShapeLike} b
 * @returns {Contact | null}
 */
export function contact(a, b) {
  const quick = asCircles(a, b, "contact");
  const status = quick < 0 ? withPair(a, b).contact() : quick;
  if (status === 0) return null;
  const reply = replyTo(status);
  return { depth: reply[0], normal: [reply[1], reply[2]], point: [reply[3], reply[4]] };
}

/** The first touch as `a` moves by `motion`, or `null` if it never touches `b`.
 * @param {ShapeLike} a @param {VectorLike} motion `[dx, dy]`
 * @param {ShapeLike} b
 * @returns {Impact | null}
 */
export function sweep(a, motion, b) {
  const [dx, dy] = vector(motion, "motion", 2);
  const status = withPair(a, b).sweep(dx, dy);
  if (status === 0) return null;
  const reply = replyTo(status);
  return { time: reply[0], point: [reply[1], reply[2]], normal: [reply[3], reply[4]] };
}

/** The shape turned about the origin by `angle`, then moved by `x, y`. Each is 0 unless given.
 * @template {ShapeLike} T
 * @param {T} shape @param {Transform} to
 * @returns {Extract<Shape, { type: T["type"] }>}
 */
export function transform(shape, to) {
  if (!isObject(to) || isList(to)) throw wrongType("to", "{ x, y, angle }", to);
  const { x = 0, y = 0, angle = 0 } = to;
  const moved = withShape(shape).transform(number(x, "x"), number(y, "y"), number(angle, "angle"));
  return /** @type {Extract<Shape, { type: T["type"] }>} */ (moved);
}

/** The smallest upright rect around a shape.
 * @param {ShapeLike} shape
 * @returns {Rect}
 */
export function bounding_box(shape) {
  const reply = replyTo(withShape(shape).bounding_box());
  return { type: "rect", x: reply[0], y: reply[1], w: reply[2], h: reply[3] };
}

/** The smallest circle around a shape.
 * @param {ShapeLike} shape
 * @returns {Circle}
 */
export function bounding_circle(shape) {
  const reply = replyTo(withShape(shape).bounding_circle());
  return { type: "circle", x: reply[0], y: reply[1], r: reply[2] };
}

/** The corners of a rect or polygon, the ends of a segment, or the point, in order and without
 * repeats in a row, ring after ring. Circles and ellipses have none.
 * @param {ShapeLike} shape
 * @returns {Vec2[]}
 */
export function vertices(shape) {
  const length = withShape(shape).vertices();
  const reply = replyTo(length);
  return Array.from({ length: length / 2 }, (_, i) => [reply[2 * i], reply[2 * i + 1]]);
}

/** Adds a shape's outline, with any holes, to a `Path2D` or to a context's current path. The caller
 * then fills or strokes it.
 * @param {ShapeLike} shape @param {PathTarget} path
 */
export function trace(shape, path) {
  wasm.instance.calls.trace(shape, path);
}
