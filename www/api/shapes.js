// Checks a shape, and lays it out as the numbers that src/bindings/shape.rs reads: a tag, and then the
// fields. Each type is written out, since an engine cannot inline a loop over names.

import { choice, invalid, isObject, isValid, wrongType } from "./checks.js";
import { Draft } from "./draft.js";
import { writeChain, writePoints } from "./points.js";

/** In order of tag. */
const TYPES = ["point", "circle", "rect", "line", "ellipse", "polygon", "capsule", "polyline"];

/** What stands in for a field that is missing.
 * @type {Record<string, string>}
 */
export const OTHER_NAMES = { r: "radius", w: "width", h: "height" };

/** @typedef {Record<string, unknown>} Fields */

/** @param {Fields} shape @param {string} name @param {string} field @param {unknown} value */
function badField(shape, name, field, value) {
  const stoodIn = value !== undefined && shape[field] === undefined;
  return invalid(`${name}.${stoodIn ? OTHER_NAMES[field] : field}`, value);
}

/** @param {Fields} shape @param {string} name @param {string} field @param {unknown} value */
function checked(shape, name, field, value) {
  if (isValid(value)) return value;
  throw badField(shape, name, field, value);
}

/** Makes room for a shape with so many fields, and gives the index of the first.
 * @param {Draft} draft @param {number} tag @param {number} count
 */
function begin(draft, tag, count) {
  const at = draft.extend(1 + count);
  draft.numbers[at] = tag;
  return at + 1;
}

/** @typedef {(draft: Draft, shape: Fields, name: string) => void} Writer */

/** @type {Writer} */
function writePoint(draft, shape, name) {
  const at = begin(draft, 0, 2);
  draft.numbers[at] = checked(shape, name, "x", shape.x);
  draft.numbers[at + 1] = checked(shape, name, "y", shape.y);
}

/** @type {Writer} */
function writeCircle(draft, shape, name) {
  const { x, y, r = shape.radius } = shape;
  const at = begin(draft, 1, 3);
  draft.numbers[at] = checked(shape, name, "x", x);
  draft.numbers[at + 1] = checked(shape, name, "y", y);
  draft.numbers[at + 2] = checked(shape, name, "r", r);
}

/** @type {Writer} */
function writeRect(draft, shape, name) {
  const { x, y, w = shape.width, h = shape.height, angle = 0 } = shape;
  const at = begin(draft, 2, 5);
  draft.numbers[at] = checked(shape, name, "x", x);
  draft.numbers[at + 1] = checked(shape, name, "y", y);
  draft.numbers[at + 2] = checked(shape, name, "w", w);
  draft.numbers[at + 3] = checked(shape, name, "h", h);
  draft.numbers[at + 4] = checked(shape, name, "angle", angle);
}

/** @type {Writer} */
function writeLine(draft, shape, name) {
  const at = begin(draft, 3, 4);
  draft.numbers[at] = checked(shape, name, "x1", shape.x1);
  draft.numbers[at + 1] = checked(shape, name, "y1", shape.y1);
  draft.numbers[at + 2] = checked(shape, name, "x2", shape.x2);
  draft.numbers[at + 3] = checked(shape, name, "y2", shape.y2);
}

/** @type {Writer} */
function writeEllipse(draft, shape, name) {
  const { x, y, rx, ry, angle = 0 } = shape;
  const at = begin(draft, 4, 5);
  draft.numbers[at] = checked(shape, name, "x", x);
  draft.numbers[at + 1] = checked(shape, name, "y", y);
  draft.numbers[at + 2] = checked(shape, name, "rx", rx);
  draft.numbers[at + 3] = checked(shape, name, "ry", ry);
  draft.numbers[at + 4] = checked(shape, name, "angle", angle);
}

/** @type {Writer} */
function writePolygon(draft, shape, name) {
  begin(draft, 5, 0);
  writePoints(draft, shape.points, `${name}.points`);
}

/** @type {Writer} */
function writeCapsule(draft, shape, name) {
  const { r = shape.radius } = shape;
  const at = begin(draft, 6, 5);
  draft.numbers[at] = checked(shape, name, "x1", shape.x1);
  draft.numbers[at + 1] = checked(shape, name, "y1", shape.y1);
  draft.numbers[at + 2] = checked(shape, name, "x2", shape.x2);
  draft.numbers[at + 3] = checked(shape, name, "y2", shape.y2);
  draft.numbers[at + 4] = checked(shape, name, "r", r);
}

/** @type {Writer} */
function writePolyline(draft, shape, name) {
  begin(draft, 7, 0);
  writeChain(draft, shape.points, `${name}.points`);
}

/** @param {Draft} draft @param {unknown} shape @param {string} name */
export function writeShape(draft, shape, name) {
  if (!isObject(shape)) throw wrongType(name, "a shape", shape);
  const { type } = shape;
  if (type === "point") writePoint(draft, shape, name);
  else if (type === "circle") writeCircle(draft, shape, name);
  else if (type === "rect") writeRect(draft, shape, name);
  else if (type === "line") writeLine(draft, shape, name);
  else if (type === "ellipse") writeEllipse(draft, shape, name);
  else if (type === "polygon") writePolygon(draft, shape, name);
  else if (type === "capsule") writeCapsule(draft, shape, name);
  else if (type === "polyline") writePolyline(draft, shape, name);
  else choice(type, `${name}.type`, TYPES);
}

/** For the bindings, which copy the numbers at once.
 * @param {unknown} shape @param {string} name
 */
export function shapeNumbers(shape, name) {
  const draft = Draft.begin();
  writeShape(draft, shape, name);
  return draft.end().numbers.subarray(0, draft.length);
}

/** @param {Fields} old @param {Fields} changes some fields, under any of their names */
export function changedShape(old, changes) {
  const shape = { ...old, ...changes };
  for (const [own, other] of Object.entries(OTHER_NAMES))
    if (changes[own] === undefined && other in changes) shape[own] = changes[other];
  return shape;
}
