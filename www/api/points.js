// Writes a polygon's vertices as a count and their coordinates.

import { VERTICES } from "../pkg/limits.js";
import { invalid, isList, isObject, isValid, overLimit, wrongType } from "./checks.js";

/** @import { Draft } from "./draft.js" */

/**
 * @param {Draft} draft
 * @param {unknown} points
 * @param {string} owner with `field`, names the argument; joined only for an error
 * @param {string} field
 */
export function writePoints(draft, points, owner, field = "") {
  if (!isList(points)) throw wrongType(owner + field, "a list of points", points);
  const length = points.length;
  const flat = !isObject(points[0]) && (length < 2 || !isObject(points[1]));
  const count = flat ? Math.ceil(length / 2) : length;
  if (!(count >= 1 && count <= VERTICES.most)) throw overLimit(owner + field, VERTICES, count);
  let at = draft.extend(1 + 2 * count);
  const { numbers } = draft;
  numbers[at++] = count;
  if (flat) {
    for (let i = 0; i < 2 * count; i++) {
      const value = points[i];
      if (!isValid(value)) throw invalid(`${owner}${field}[${i}]`, value);
      numbers[at++] = value;
    }
    return;
  }
  for (let i = 0; i < count; i++) {
    const point = points[i];
    if (!isObject(point)) throw wrongType(`${owner}${field}[${i}]`, "[x, y] or { x, y }", point);
    const listed = isList(point);
    const x = listed ? point[0] : point.x;
    const y = listed ? point[1] : point.y;
    if (!isValid(x)) throw invalid(`${owner}${field}[${i}]${listed ? "[0]" : ".x"}`, x);
    if (!isValid(y)) throw invalid(`${owner}${field}[${i}]${listed ? "[1]" : ".y"}`, y);
    numbers[at++] = x;
    numbers[at++] = y;
  }
}
