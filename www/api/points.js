// A polygon's vertices, in the layout that src/bindings/shape.rs reads.

import { invalid, isList, isObject, isValid, outOfRange, wrongType } from "./checks.js";

/** @import { Draft } from "./draft.js" */

/** As in src/error.rs. It is checked here too, so that a longer list is never copied. */
const MAX_VERTICES = 100_000;
/** A GeoJSON position may have a height and a measure too. A longer list of numbers is a ring. */
const LONGEST_POINT = 4;

/** @param {string} name @param {number | string} count */
const overLimit = (name, count) =>
  outOfRange(`${name} must have from 1 to the limit of 100,000 vertices`, count);

/** Whether a list holds lists of points, rather than points or numbers.
 * @param {ArrayLike<unknown>} list
 */
function holdsRings(list) {
  const first = list[0];
  return isList(first) && (isObject(first[0]) || first.length > LONGEST_POINT);
}

/** @param {ArrayLike<unknown>} points */
const isFlat = (points) => !isObject(points[0]) && (points.length < 2 || !isObject(points[1]));

/** @param {unknown} points @param {string} name */
function measured(points, name) {
  if (!isList(points)) throw wrongType(name, "a list of points", points);
  const flat = isFlat(points);
  return { points, name, flat, count: flat ? Math.ceil(points.length / 2) : points.length };
}

/** The rings of a GeoJSON Polygon's coordinates, or of all the parts of a MultiPolygon's.
 * @param {ArrayLike<unknown>} list @param {string} name
 * @returns {ReturnType<typeof measured>[]}
 */
function ringsOf(list, name, hasParts = holdsRings(/** @type {unknown[]} */ (list[0]))) {
  if (list.length > MAX_VERTICES) throw overLimit(name, `${list.length} rings`);
  return Array.from(list, (item, i) =>
    hasParts && isList(item)
      ? ringsOf(item, `${name}[${i}]`, false)
      : measured(item, `${name}[${i}]`),
  ).flat();
}

/**
 * @param {Draft} draft
 * @param {unknown} points
 * @param {string} name
 */
export function writePoints(draft, points, name) {
  if (isList(points) && holdsRings(points)) writeRings(draft, ringsOf(points, name), name);
  else writeChain(draft, points, name);
}

/** One plain list. @param {Draft} draft @param {unknown} points @param {string} name */
export function writeChain(draft, points, name) {
  if (!isList(points)) throw wrongType(name, "a list of points", points);
  const flat = isFlat(points);
  const count = flat ? Math.ceil(points.length / 2) : points.length;
  checkCount(count, name);
  const at = draft.extend(2);
  draft.numbers[at] = 0;
  draft.numbers[at + 1] = count;
  writeRing(draft, points, name, flat, count);
}

/** @param {Draft} draft @param {ReturnType<typeof measured>[]} all @param {string} name */
function writeRings(draft, all, name) {
  const rings = all.filter(({ count }) => count > 0);
  const lengths = rings.map(({ count }) => count);
  const total = lengths.reduce((sum, count) => sum + count, 0);
  checkCount(total, name);
  for (const number of [rings.length, ...lengths, total]) draft.push(number);
  for (const { points, name, flat, count } of rings) writeRing(draft, points, name, flat, count);
}

/** @param {number} count @param {string} name */
function checkCount(count, name) {
  if (!(count >= 1 && count <= MAX_VERTICES)) throw overLimit(name, count);
}

/**
 * @param {Draft} draft @param {ArrayLike<unknown>} points @param {string} name
 * @param {boolean} flat @param {number} count
 */
function writeRing(draft, points, name, flat, count) {
  let at = draft.extend(2 * count);
  const { numbers } = draft;
  if (flat) {
    for (let i = 0; i < 2 * count; i++) {
      const value = points[i];
      if (!isValid(value)) throw invalid(`${name}[${i}]`, value);
      numbers[at++] = value;
    }
    return;
  }
  for (let i = 0; i < count; i++) {
    const point = /** @type {Record<string, unknown>} */ (points[i]);
    const listed = isList(point);
    if (listed ? point.length > LONGEST_POINT : !isObject(point))
      throw wrongType(`${name}[${i}]`, "[x, y] or { x, y }", point);
    const x = listed ? point[0] : point.x;
    const y = listed ? point[1] : point.y;
    if (!isValid(x)) throw invalid(`${name}[${i}]${listed ? "[0]" : ".x"}`, x);
    if (!isValid(y)) throw invalid(`${name}[${i}]${listed ? "[1]" : ".y"}`, y);
    numbers[at++] = x;
    numbers[at++] = y;
  }
}
