// What the constructions are drawn and written with.

import { line } from "../make.js";

/** @typedef {Pick<import("../../pen.js").Pen, "line" | "label"> & { colors: { ink: string, background: string } }} Pen */

/** With as many decimals as it takes to show which is larger.
 * @param {number} value @param {number} limit @param {boolean} within
 */
export function compared(value, limit, within) {
  let digits = 1;
  while (!within && +value.toFixed(digits) <= limit && digits < 9) digits++;
  return { distance: value.toFixed(digits), sign: within ? "≤" : ">", limit };
}

/** A line that shows on any fill, with its name beside it.
 * @param {Pen} pen @param {number[]} from @param {number[]} to @param {string} text
 * @param {{ color?: string, width?: number, away?: number[] }} style the name keeps to the far side from `away`
 */
export function measure(
  pen,
  from,
  to,
  text,
  { color = pen.colors.ink, width = 2, away = [0, 1e4] } = {},
) {
  pen.line([from, to], { color: pen.colors.background, width: width + 2.5 });
  pen.line([from, to], { color, width });
  const normal = [to[1] - from[1], from[0] - to[0]];
  const side = normal[0] * (away[0] - from[0]) + normal[1] * (away[1] - from[1]) > 0 ? -1 : 1;
  const toward = normal.map((part) => part * side);
  if (text) pen.label(text, line(from[0], from[1], to[0], to[1]), { toward, color });
}

/** The whole line through two points, faintly.
 * @param {Pen} pen @param {number[]} from @param {number[]} to
 */
export function extend(pen, from, to, color = pen.colors.ink) {
  const scale = 1500 / (Math.hypot(to[0] - from[0], to[1] - from[1]) || Infinity);
  const ends = [-scale, scale].map((t) => between(from, to, t));
  pen.line(ends, { color, width: 1, alpha: 0.55, dashed: true });
}

/** @param {number[]} from @param {number[]} to @param {number} t */
export const between = (from, to, t) => from.map((part, axis) => part + t * (to[axis] - part));

/** @param {{ x1: number, y1: number, x2: number, y2: number }} segment */
export const endsOf = ({ x1, y1, x2, y2 }) => [
  [x1, y1],
  [x2, y2],
];
