// A picture's shapes are a view of the function's arguments. This goes from each to the other.

import { DefinitionError, fields, listOf, oneOf, refuse, words } from "../definition/rules.js";

/**
 * @import { Styled } from "../../demos/shapes/make.js"
 * @import { Bound, LessonPicture } from "../../lesson-definition.js"
 * @import { Rule } from "../definition/rules.js"
 * @import { Signature } from "../definition/signature.js"
 * @typedef {LessonPicture["shapes"][number]} BoundShape
 */

/** The ways to give each type. A rect may be held by its centre, and a line by its step. */
const FORMS = {
  point: ["x y"],
  circle: ["x y r"],
  ellipse: ["x y rx ry"],
  rect: ["x y w h", "cx cy w h"],
  line: ["x1 y1 x2 y2", "x1 y1 dx dy"],
  capsule: ["x1 y1 x2 y2 r"],
  polygon: ["points"],
  polyline: ["points"],
};

/** From the list of arguments down to the value, for "ball.x" or "v[0]". @param {Signature} signature @param {string} bound */
function keysOf({ parameters }, bound) {
  const [name, ...keys] = bound.match(/\w+/g) ?? [];
  return [parameters.findIndex((parameter) => parameter.name === name), ...keys];
}

/** @param {Signature} signature @param {any} args @param {Bound} bound */
const read = (signature, args, bound) =>
  typeof bound === "number"
    ? bound
    : keysOf(signature, bound).reduce((value, key) => value?.[key], args);

/** @param {any} point */
const pairOf = (point) => (Array.isArray(point) ? [point[0], point[1]] : [point?.x, point?.y]);

/** @param {any} shape @param {string} path @param {Signature} signature @param {unknown[]} args */
export function checkShape(shape, path, signature, args) {
  const type = oneOf(...Object.keys(FORMS));
  type(shape?.type, `${path}.type`);
  const names = signature.parameters.map(({ name }) => name).join(", ");
  /** @type {Rule} */
  const number = (bound, path) =>
    void (
      Number.isFinite(typeof bound === "string" ? read(signature, args, bound) : bound) ||
      refuse(path, `a number, or the name of an argument that is one (${names})`, bound)
    );
  /** @type {Rule} */
  function points(bound, path) {
    const list = typeof bound === "string" ? read(signature, args, bound) : bound;
    if (!list?.[0] || !Array.isArray(list))
      refuse(path, "a list of points, or the name of an argument that is one", bound);
    listOf((point, path) => listOf(number)(pairOf(point), path))(list, path);
  }
  const forms = Object(FORMS)[shape.type].map((/** @type {string} */ form) => form.split(" "));
  /** @type {string[]} */
  const form = forms[Number(forms.length > 1 && ("cx" in shape || "dx" in shape))];
  const needed = Object.fromEntries(
    form.map((field) => [field, field === "points" ? points : number]),
  );
  const turns = ["rect", "ellipse"].includes(shape.type);
  fields({ type, ...needed }, { label: words, color: words, ...(turns && { angle: number }) })(
    shape,
    path,
  );
  const radius = ["r", "rx", "ry"].find(
    (field) => field in shape && read(signature, args, shape[field]) < 0,
  );
  if (radius) throw new DefinitionError(`${path}.${radius} must not start below 0`);
}

/** @param {Signature} signature @param {BoundShape} bound @param {unknown[]} args @returns {Styled} */
export function shapeOf(signature, { type, label, color, points, ...numbers }, args) {
  const value = (/** @type {any} */ bound) => read(signature, args, bound);
  const { cx, cy, dx, dy, ...shape } = Object.fromEntries(
    Object.entries(numbers).map(([field, bound]) => [field, value(bound)]),
  );
  if (cx !== undefined) Object.assign(shape, { x: cx - shape.w / 2, y: cy - shape.h / 2 });
  if (dx !== undefined) Object.assign(shape, { x2: shape.x1 + dx, y2: shape.y1 + dy });
  if (points)
    shape.points = (Array.isArray(points) ? points : value(points)).map(
      (/** @type {unknown} */ point) => pairOf(point).map(value),
    );
  return /** @type {Styled} */ ({
    type,
    ...shape,
    ...(label && { label }),
    ...(color && { color }),
  });
}

/** The arguments with those that a shape is bound to taken from it.
 * @param {Signature} signature @param {BoundShape} bound @param {any} shape @param {unknown[]} args
 * @returns {unknown[]}
 */
export function withShape(signature, { points, ...numbers }, shape, args) {
  /** @type {(value: any, keys: (string | number)[], part: unknown) => any} */
  const put = (value, [key, ...keys], part) =>
    key === undefined
      ? part
      : Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
          [key]: put(value?.[key], keys, part),
        });
  /** @param {unknown} bound @param {unknown} part */
  const write = (bound, part) =>
    void (typeof bound === "string" && (args = put(args, keysOf(signature, bound), part)));

  const { x, y, w, h, x1, y1, x2, y2 } = shape;
  const all = { angle: 0, ...shape, cx: x + w / 2, cy: y + h / 2, dx: x2 - x1, dy: y2 - y1 };
  for (const [field, bound] of Object.entries(numbers))
    if (typeof all[field] === "number") write(bound, all[field]);
  if (Array.isArray(points))
    points.forEach((point, i) =>
      pairOf(point).forEach((bound, axis) => write(bound, shape.points[i][axis])),
    );
  else if (points) {
    const arePairs = Array.isArray(read(signature, args, points)?.[0]);
    write(
      points,
      shape.points.map((/** @type {number[]} */ [x, y]) => (arePairs ? [x, y] : { x, y })),
    );
  }
  return args;
}
