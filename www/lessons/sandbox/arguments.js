// A function's arguments for every place of the mover, in a form that a worker can be sent.

import { HEIGHT as ROWS, WIDTH as COLUMNS } from "../../demos/scene.js";

export { COLUMNS, ROWS };

/**
 * @typedef {[origin: unknown[], perX: unknown[], perY: unknown[]]} Movable
 *   The arguments with the mover at 0, 0, and what each gains as it moves one unit.
 */

/** Combines the numbers that stand in the same place in three values of one form.
 * @param {any} p @param {any} q @param {any} r
 * @param {(p: number, q: number, r: number) => number} combine
 * @returns {any}
 */
export function zipNumbers(p, q, r, combine) {
  if (typeof p === "number") return combine(p, q, r);
  if (typeof p !== "object" || !p) return p;
  if (Array.isArray(p)) return p.map((part, i) => zipNumbers(part, q[i], r[i], combine));
  const zipped = { ...p };
  for (const key in p) zipped[key] = zipNumbers(p[key], q[key], r[key], combine);
  return zipped;
}

/** @param {Movable} movable @param {number} x @param {number} y @returns {unknown[]} */
export const argumentsAt = ([origin, perX, perY], x, y) =>
  zipNumbers(origin, perX, perY, (origin, perX, perY) => origin + x * perX + y * perY);

/** The side of the squares that the first places stand for. */
export const COARSEST = 32;
/** @type {Uint32Array | undefined} */
let order;

/** Every place, as y × COLUMNS + x. They are interlaced, so that any first part covers the picture. */
export function placesInOrder() {
  if (order) return order;
  const places = [];
  for (let gap = COARSEST; gap >= 1; gap /= 2) {
    for (let y = 0; y < ROWS; y += gap)
      for (let x = 0; x < COLUMNS; x += gap)
        if (gap === COARSEST || (x | y) & gap) places.push(y * COLUMNS + x);
  }
  return (order = Uint32Array.from(places));
}

/** @param {number} place */
export const coordinatesOf = (place) =>
  /** @type {const} */ ([place % COLUMNS, Math.floor(place / COLUMNS)]);
