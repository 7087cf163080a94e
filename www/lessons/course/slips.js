// What the course's wrong functions are made of.

/** @typedef {[x1: number, y1: number, x2: number, y2: number]} Edge */

/** Taken from a radius, it turns a touch into a miss, and changes no other case. */
export const TRIFLE = 1e-9;

/** @param {number[]} args a segment and a point */
export const side = ([x1, y1, x2, y2, px, py]) => (x2 - x1) * (py - y1) - (y2 - y1) * (px - x1);

/** The distance to the endless line. @param {number[]} args a segment and a point */
export const fromLine = (args) =>
  Math.abs(side(args)) / Math.hypot(args[2] - args[0], args[3] - args[1]);

/** Whether the projection falls on the segment. @param {number[]} args a segment and a point */
export function isBeside([x1, y1, x2, y2, px, py]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  return (px - x1) * dx + (py - y1) * dy >= 0 && (px - x2) * dx + (py - y2) * dy <= 0;
}

/** @param {number[]} rect */
export const cornersOf = ([x, y, w, h]) => [
  { x, y },
  { x: x + w, y },
  { x: x + w, y: y + h },
  { x, y: y + h },
];

/** @param {{ x: number, y: number }[]} points @returns {Edge[]} */
export const edgesOf = (points) =>
  points.map(({ x, y }, i) => {
    const next = points[(i + 1) % points.length];
    return [x, y, next.x, next.y];
  });
