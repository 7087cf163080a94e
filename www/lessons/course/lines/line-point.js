import { fromLine, isBeside } from "../slips.js";
import {
  drawPerpendicular,
  drawRuler,
  drawShadows,
  drawWays,
  shadowValues,
} from "./projection-drawings.js";

/** @type {import("../pair-lesson.js").PairLesson} */
export const linePoint = {
  name: "line-point",
  title: "Line and point",
  steps: [
    {
      title: "Look for the closest point again.",
      text: "[target:A line] here is a **line segment**, with two ends and no width. [mover:Your point] is near the segment if it is near any point of it. So find [mark:the closest one], and measure to that.",
      draw: drawWays,
    },
    {
      title: "The shortest way is square on.",
      text: "Go to the line so that you meet it at a right angle. The way to any other place on it is then the long side of a right triangle, so by Pythagoras it is longer. [mark:The place where you land] is called the **projection** of your point.",
      draw: drawPerpendicular,
    },
    {
      title: "Cast a shadow on the line.",
      text: "How far along the line is that place? From the first end, your point is [across:a step across] and then [down:a step down]. Shine a light square on to the line, and the shadows of the two steps add up to just that distance.",
      formula: "stepX = px - x1 = {stepX}\nstepY = py - y1 = {stepY}",
      draw: drawShadows,
    },
    {
      title: "Work out the shadows.",
      text: "The line goes `dx` across in its whole `length`. A step across makes the same angle with the line, so its shadow is shorter in that same ratio. Likewise for a step down, with `dy`. Multiplying two steps part by part and adding, like this, is called the **dot product**.",
      formula:
        "dot = stepX * dx + stepY * dy\n= {stepX} * {dx} + {stepY} * {dy} = {dot}\nshadow = dot / length = {shadow}",
      draw: drawShadows,
    },
    {
      title: "Make it a fraction.",
      text: "Divide by the length once more, and you have [across:the fraction of the way along]: 0 at the first end, and 1 at the second. Dividing twice by the length is dividing by its square, so no square root is needed.",
      formula: "along = dot / (dx² + dy²)\n= {dot} / {lengthSquared} = {along}",
      draw: drawRuler,
    },
    {
      title: "Stay on the segment.",
      text: "Past an end, the fraction is below 0 or above 1, and the closest point is that end. So **clamp** it. Then go that fraction of the way from the first end, which is called **linear interpolation**.",
      formula:
        "t = clamp({along}, 0, 1) = {t}\nclosestX = x1 + t * dx = {closestX}\nclosestY = y1 + t * dy = {closestY}",
      args: [100, 300, 400, 150, 520, 170, 20],
    },
    {
      title: "Measure.",
      text: "What is left is `point_point`. The pale band shows all that is within the tolerance.",
      formula: "distance ≤ tolerance\n{distance} ≤ {tolerance} → {hit}",
    },
  ],
  cost: "Six multiplications and a division, then one `point_point`.",
  trap: "`y = m * x + b` divides by zero for an upright line. Adding the distances to the two ends, and comparing with the length, tests an ellipse that is far too fat in the middle.",
  task: "Return `true` if the point is at most `tolerance` from the segment.",
  signature: "line_point(x1, y1, x2, y2, px, py, tolerance = 0)",
  listing: {
    javascript: `function line_point(x1, y1, x2, y2, px, py, tolerance = 0) {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const dot = (px - x1) * dx + (py - y1) * dy;
  const squared = dx ** 2 + dy ** 2;
  // A segment with no length is its first end.
  const along = squared > 0 ? dot / squared : 0;
  const t = clamp(along, 0, 1);
  const closestX = x1 + t * dx;
  const closestY = y1 + t * dy;
  return point_point(px, py, closestX, closestY, tolerance);
}`,
    python: `def line_point(x1, y1, x2, y2, px, py, tolerance=0):
    dx, dy = x2 - x1, y2 - y1
    dot = (px - x1) * dx + (py - y1) * dy
    squared = dx ** 2 + dy ** 2
    # A segment with no length is its first end.
    along = dot / squared if squared else 0
    t = clamp(along, 0, 1)
    closest_x = x1 + t * dx
    closest_y = y1 + t * dy
    return point_point(px, py, closest_x, closest_y, tolerance)`,
  },
  extra: 20,
  moverSecond: true,
  cases: {
    overlapping: "l -8 -4 8 4 | p 2 2 | 2; l -7 -5 6 4 | p -3 -2 | 1",
    apart: "l -8 -4 8 4 | p -2 4 | 2; l -10 -1 10 1 | p 0 3 | 2",
    "beyond-end":
      "l -8 -4 0 0 | p 6 3 | 2; l -8 -4 0 0 | p 1 1 | 2; l -8 0 0 0 | p 1.75 1.75 | 2; l 0 0 8 0 | p 0 1 | 2",
    touching:
      "l -4 0 4 0 | p 1 2 | 2; l -4 0 4 0 | p 1 0 | 0; l -4 0 4 0 | p 4 0 | 0; l -8 0 0 0 | p 3 4 | 5",
    upright: "l 0 -6 0 6 | p 1 2 | 2; l 0 -6 0 6 | p 3 2 | 2",
    "zero-size": "l 0 0 0 0 | p 1 1 | 2; l 0 0 0 0 | p 3 1 | 2",
  },
  values: shadowValues,
  colors: { stepX: "across", stepY: "down" },
  draw: (pen, { target, tolerance }) => pen.band(target, tolerance, pen.colors.target),
  slips: [
    {
      like: "measures to the endless line, and not to the segment",
      answer: (...args) => fromLine(args) <= args[6],
    },
    {
      like: "gives up when the projection is past an end",
      answer: (...args) => isBeside(args) && fromLine(args) <= args[6],
    },
  ],
};
