import { FLAT, TRIANGLE, against } from "../case-shapes.js";
import { side } from "../slips.js";

/** @param {(sides: number[]) => boolean} test @returns {(...args: number[]) => boolean} */
const bySides = (test) => (x1, y1, x2, y2, x3, y3, px, py) =>
  test([
    side([x1, y1, x2, y2, px, py]),
    side([x2, y2, x3, y3, px, py]),
    side([x3, y3, x1, y1, px, py]),
  ]);

/** @type {import("../pair-lesson.js").PairLesson} */
export const triPoint = {
  name: "tri-point",
  title: "Triangle and point",
  steps: [
    {
      title: "Walk round it.",
      text: "Go round [target:the triangle] from corner to corner. A point inside stays on the same hand all the way. For a point outside, some edge has it on the other.",
    },
    {
      title: "Ask which side, three times.",
      text: "Use `side`, the **cross product** from the lesson on two lines, with each edge in turn and [mover:the point]. An edge is [down:green] where it is positive, and [across:pink] where it is negative.",
      formula: "side1 = {side1}\nside2 = {side2}\nside3 = {side3}",
    },
    {
      title: "Look for disagreement.",
      text: "The corners may be listed either way round, which is called their **winding order**, so inside may be all plus or all minus. A 0 is on an edge's line, and agrees with anything. It is a miss only when there is both a plus and a minus.",
      formula: "tri_point(…) → {hit}",
    },
  ],
  cost: "Three cross products, with no loop or division. It works for any **convex** polygon, which is one with no dents.",
  trap: "Expecting all three to be positive fails when the corners go the other way round. Adding up three areas, and comparing with the whole by `===`, fails as soon as the numbers are rounded.",
  task: "Return `true` if the point is inside the triangle or on its edge.",
  signature: "tri_point(x1, y1, x2, y2, x3, y3, px, py)",
  listing: {
    javascript: `function tri_point(x1, y1, x2, y2, x3, y3, px, py) {
  const side1 = side(x1, y1, x2, y2, px, py);
  const side2 = side(x2, y2, x3, y3, px, py);
  const side3 = side(x3, y3, x1, y1, px, py);
  const anyPlus = side1 > 0 || side2 > 0 || side3 > 0;
  const anyMinus = side1 < 0 || side2 < 0 || side3 < 0;
  // A flat triangle is no more than its edges.
  if (!anyPlus && !anyMinus)
    return line_point(x1, y1, x2, y2, px, py) ||
      line_point(x2, y2, x3, y3, px, py);
  return !(anyPlus && anyMinus);
}`,
    python: `def tri_point(x1, y1, x2, y2, x3, y3, px, py):
    sides = [
        side(x1, y1, x2, y2, px, py),
        side(x2, y2, x3, y3, px, py),
        side(x3, y3, x1, y1, px, py),
    ]
    # A flat triangle is no more than its edges.
    if not any(sides):
        return (line_point(x1, y1, x2, y2, px, py)
            or line_point(x2, y2, x3, y3, px, py))
    return min(sides) >= 0 or max(sides) <= 0`,
  },
  moverSecond: true,
  cases: {
    overlapping: against(TRIANGLE, "p 1 -1", "p -2 -3"),
    apart: against(TRIANGLE, "p 3 2", "p 1 -6", "p -9 1"),
    touching: against(TRIANGLE, "p 1 -4", "p 0 4", "p 2 0"),
    corner: against(TRIANGLE, "p 0 6", "p 0 3", "p 6 -5"),
    collinear: against(TRIANGLE, "p 7 -4", "p -2 8"),
    "zero-size": against(FLAT, "p 6 0", "p 1 0", "p 1 1"),
  },
  slips: [
    {
      like: "calls a touch a miss",
      answer: bySides((sides) => Math.min(...sides) > 0 || Math.max(...sides) < 0),
    },
    {
      like: "expects the corners to go clockwise on the screen",
      answer: bySides((sides) => Math.min(...sides) >= 0),
    },
    {
      like: "expects the corners to go anticlockwise on the screen",
      answer: bySides((sides) => Math.max(...sides) <= 0),
    },
  ],
  hints: {
    overlapping:
      "This point is well inside. The corners may go either way round, so the three signs may all be minus as well as plus. The edges are 1 to 2, 2 to 3, and 3 to 1.",
    collinear:
      "This point is on an edge's endless line, so one side is 0. That alone does not put it on the edge: the other two signs must still agree.",
  },
};
