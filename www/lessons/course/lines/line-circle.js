import { line_circle, point_circle } from "../../../index.js";
import { TRIFLE, fromLine, isBeside } from "../slips.js";
import {
  drawCapsule,
  drawPerpendicular,
  drawRuler,
  drawShadows,
  drawWays,
  shadowValues,
} from "./projection-drawings.js";

/** @type {import("../pair-lesson.js").PairLesson} */
export const lineCircle = {
  name: "line-circle",
  title: "Line and circle",
  steps: [
    {
      title: "One point decides.",
      text: "If any point of [target:the segment] is in [mover:the circle], then [mark:the one closest to the centre] is. So there is no need to find where the two cross. Find that **closest point**, and test it alone.",
      draw: drawWays,
    },
    {
      title: "Go square on to the line.",
      text: "The shortest way from the centre to a line meets it at a right angle. Any other way is the long side of a right triangle, so it is longer. [mark:The place where it lands] is the **projection** of the centre.",
      draw: drawPerpendicular,
    },
    {
      title: "Add two shadows.",
      text: "From the first end, the centre is [across:a step across] and [down:a step down]. Their shadows on the line add up to the way to the projection. Each is its step times the line's own share of that direction: `dx / length` or `dy / length`. Leave out the division, and the sum is called the **dot product**.",
      formula:
        "dot = (cx - x1) * dx + (cy - y1) * dy\n= {stepX} * {dx} + {stepY} * {dy} = {dot}\nshadow = dot / length = {shadow}",
      draw: drawShadows,
    },
    {
      title: "Make it a fraction.",
      text: "Divide the shadow by the length, and you have [across:the fraction of the way along]: 0 at the first end, and 1 at the second. That is two divisions by the length, so no square root is needed.",
      formula: "along = dot / (dx² + dy²)\n= {dot} / {lengthSquared} = {along}",
      draw: drawRuler,
    },
    {
      title: "Clamp it to the ends.",
      text: "Here the projection is past an end. The dashed line goes on, but the segment does not, so its closest point is that end. **Clamp** the fraction between 0 and 1, and go that far along.",
      formula:
        "t = clamp({along}, 0, 1) = {t}\nclosestX = x1 + t * dx = {closestX}\nclosestY = y1 + t * dy = {closestY}",
      args: [100, 300, 400, 150, 510, 160, 45],
    },
    {
      title: "Compare with the radius.",
      text: "The closest point is in the circle if it is within one radius of the centre. That is `point_circle`.",
      formula: "distance ≤ r\n{distance} ≤ {r} → {hit}",
    },
    {
      title: "See it another way.",
      text: "It is a hit when the centre is in [reach:the segment grown by the radius], a shape called a **capsule**. Growing one shape by another is called a **Minkowski sum**, and it turns any test of a circle into a test of a point.",
      draw: drawCapsule,
    },
  ],
  cost: "One projection and one `point_circle`.",
  trap: "Measuring to the endless line gives false hits past the ends. Giving up whenever the projection is past an end misses a circle that covers that end.",
  task: "Return `true` if the segment touches the circle, crosses it or lies inside it.",
  signature: "line_circle(x1, y1, x2, y2, cx, cy, r)",
  listing: {
    javascript: `function line_circle(x1, y1, x2, y2, cx, cy, r) {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const dot = (cx - x1) * dx + (cy - y1) * dy;
  const squared = dx ** 2 + dy ** 2;
  // A segment with no length is its first end.
  const along = squared > 0 ? dot / squared : 0;
  const t = clamp(along, 0, 1);
  const closestX = x1 + t * dx;
  const closestY = y1 + t * dy;
  return point_circle(closestX, closestY, cx, cy, r);
}`,
    python: `def line_circle(x1, y1, x2, y2, cx, cy, r):
    dx, dy = x2 - x1, y2 - y1
    dot = (cx - x1) * dx + (cy - y1) * dy
    squared = dx ** 2 + dy ** 2
    # A segment with no length is its first end.
    along = dot / squared if squared else 0
    t = clamp(along, 0, 1)
    closest_x = x1 + t * dx
    closest_y = y1 + t * dy
    return point_circle(closest_x, closest_y, cx, cy, r)`,
  },
  moverSecond: true,
  cases: {
    overlapping: "l -8 -4 8 4 | c 1 3 3; l -9 -5 8 4 | c -3 -2 2",
    apart: "l -8 -4 8 4 | c -2 4 3",
    "beyond-end":
      "l -8 -4 0 0 | c 6 3 3; l -8 -4 0 0 | c 2 1 3; l -8 0 0 0 | c 2.5 2.5 3; l 0 0 8 0 | c 0 2 3",
    touching: "l -4 0 4 0 | c 1 3 3; l -8 0 0 0 | c 2 0 2; l -8 0 0 0 | c 3 4 5",
    inside: "l -2 -1 2 1 | c 0 2 7",
    upright: "l 0 -6 0 6 | c 2 1 3; l 0 -6 0 6 | c 4 1 3",
    "zero-size": "l 0 0 0 0 | c 1 1 2; l 0 0 0 0 | c 3 1 2; l -4 0 4 0 | c 1 0 0",
  },
  values: shadowValues,
  slips: [
    {
      like: "calls a touch a miss",
      answer: (x1, y1, x2, y2, cx, cy, r) => line_circle(x1, y1, x2, y2, cx, cy, r - TRIFLE),
    },
    {
      like: "measures to the endless line, and not to the segment",
      answer: (...args) => fromLine(args) <= args[6],
    },
    {
      like: "gives up when the projection is past an end",
      answer: (...args) => isBeside(args) && fromLine(args) <= args[6],
    },
    {
      like: "tests only the segment's ends",
      answer: (x1, y1, x2, y2, cx, cy, r) =>
        point_circle(x1, y1, cx, cy, r) || point_circle(x2, y2, cx, cy, r),
    },
  ],
};
