import { COLLINEAR, LINE_PAIRS } from "../case-shapes.js";
import { SIDE } from "../given.js";
import { side } from "../slips.js";
import { drawBoxes, drawHalves, drawSign, drawSlopes } from "./side-drawings.js";

/** @param {(first: number[], second: number[]) => boolean} test of the sides of each one's ends @returns {(...args: number[]) => boolean} */
const bySides = (test) => (x1, y1, x2, y2, x3, y3, x4, y4) =>
  test(
    [side([x3, y3, x4, y4, x1, y1]), side([x3, y3, x4, y4, x2, y2])],
    [side([x1, y1, x2, y2, x3, y3]), side([x1, y1, x2, y2, x4, y4])],
  );

/** @type {import("../pair-lesson.js").PairLesson} */
export const lineLine = {
  name: "line-line",
  title: "Line and line",
  steps: [
    {
      title: "To cross is to change sides.",
      text: "The line through [target:a segment] cuts the picture in two. [mover:Yours] can reach it only with one end in each half, or an end on the line. It is then said to **straddle** the line. So we need a way to tell which side a point is on.",
      draw: drawHalves,
    },
    {
      title: "Compare two slopes.",
      text: "From its first end, the line goes `dx` across and `dy` down. The way to your first end goes `stepX` across and `stepY` down. That end is on the line if the two have the same **slope**. Multiply out the fractions, so that an upright line does not divide by 0.",
      formula:
        "stepY / stepX = dy / dx\ndx * stepY = dy * stepX\n{dx} * {stepY} against {dy} * {stepX}",
      draw: drawSlopes,
    },
    {
      title: "Subtract, and read the sign.",
      text: "The difference of those two products is 0 on the line and nowhere else. So it can change sign only as the point crosses: it is plus on one side, and minus on the other. It is called the **cross product**, and this use of it an **orientation test**. You will need it four times, so make it a function, `side`.",
      formula: "side = dx * stepY - dy * stepX\n= {side1}",
      draw: drawSign,
    },
    {
      title: "Try both of your ends.",
      text: "If both are on the same side of [across:the other's line], yours cannot reach it. Two numbers have the same sign when their product is above 0.",
      formula: "side1 = {side1}, side2 = {side2}\nside1 * side2 > 0 means a miss",
    },
    {
      title: "Then swap.",
      text: "Here yours straddles the line, and still misses, as it crosses beyond the end of the segment. You can tell, because the other's ends are both on one side of [down:your line]. Each must straddle the other.",
      formula: "side3 = {side3}, side4 = {side4}\nside3 * side4 > 0 means a miss",
      args: [400, 50, 520, 250, 100, 300, 340, 180],
    },
    {
      title: "Mind the case of one line.",
      text: "If all four are 0, the segments are **collinear**: on one line, but perhaps far apart along it. Then they meet only if the upright boxes round them do. Segments that cross always pass that test too, so it can simply come last.",
      formula: "line_line(…) → {hit}",
      args: [100, 300, 240, 230, 320, 190, 500, 100],
      draw: drawBoxes,
    },
  ],
  cost: "Four cross products, and no division.",
  trap: "The usual formula finds how far along each segment the crossing is, as two fractions. For parallel lines it divides by 0, and so misses collinear segments that overlap.",
  task: "Return `true` if the two segments have any point in common.",
  signature: "line_line(x1, y1, x2, y2, x3, y3, x4, y4)",
  listing: {
    javascript: `${SIDE.listing.javascript}

function line_line(x1, y1, x2, y2, x3, y3, x4, y4) {
  const side1 = side(x3, y3, x4, y4, x1, y1);
  const side2 = side(x3, y3, x4, y4, x2, y2);
  const side3 = side(x1, y1, x2, y2, x3, y3);
  const side4 = side(x1, y1, x2, y2, x4, y4);
  if (side1 * side2 > 0) return false;
  if (side3 * side4 > 0) return false;
  // On one line, the boxes round them decide.
  return rect_rect(x1, y1, x2 - x1, y2 - y1,
    x3, y3, x4 - x3, y4 - y3);
}`,
    python: `${SIDE.listing.python}

def line_line(x1, y1, x2, y2, x3, y3, x4, y4):
    side1 = side(x3, y3, x4, y4, x1, y1)
    side2 = side(x3, y3, x4, y4, x2, y2)
    side3 = side(x1, y1, x2, y2, x3, y3)
    side4 = side(x1, y1, x2, y2, x4, y4)
    if side1 * side2 > 0 or side3 * side4 > 0:
        return False
    # On one line, the boxes round them decide.
    return rect_rect(x1, y1, x2 - x1, y2 - y1,
                     x3, y3, x4 - x3, y4 - y3)`,
  },
  colors: {
    dx: "reach",
    dy: "reach",
    stepX: "mark",
    stepY: "mark",
    side1: "across",
    side2: "across",
    side3: "down",
    side4: "down",
  },
  cases: {
    ...LINE_PAIRS,
    collinear: COLLINEAR,
    "zero-size": "l 1 0 1 0 | l -4 0 4 0; l 1 1 1 1 | l -4 -2 4 6; l 1 1 1 1 | l 2 2 2 2",
  },
  stub: { types: { px: "number", py: "number" } },
  values: (x1, y1, _x2, _y2, x3, y3, x4, y4) => ({
    dx: x4 - x3,
    dy: y4 - y3,
    stepX: x1 - x3,
    stepY: y1 - y3,
  }),
  slips: [
    {
      like: "calls it a miss whenever an end is on the other's line",
      answer: bySides(([a, b], [c, d]) => a * b < 0 && c * d < 0),
    },
    {
      like: "calls all collinear segments a hit",
      answer: bySides(([a, b], [c, d]) => a * b <= 0 && c * d <= 0),
    },
    {
      like: "calls all parallel segments a miss, even those on one line",
      answer: bySides(([a, b], [c, d]) => a !== b && a * b <= 0 && c * d <= 0),
    },
    {
      like: "tries only the first segment's ends against the second's line",
      answer: bySides(([a, b]) => a * b <= 0),
    },
  ],
};
