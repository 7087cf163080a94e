import { line_circle, poly_point } from "../../../index.js";
import { CUP, DIAMOND, TRAPEZOID, against } from "../case-shapes.js";
import { edgesOf } from "../slips.js";

/** @param {import("../slips.js").Edge[]} edges @param {number[]} shape */
const meetsAny = (edges, [cx, cy, r]) => edges.some((edge) => line_circle(...edge, cx, cy, r));

/** @type {import("../pair-lesson.js").PairLesson} */
export const polyCircle = {
  name: "poly-circle",
  title: "Polygon and circle",
  steps: [
    {
      title: "The edge test.",
      text: "Go round [target:the polygon], and try each edge with `line_circle`. The picture shows [across:the nearest edge]. This also finds a polygon that is wholly inside [mover:the circle].",
      formula: "distance ≤ r\n{distance} ≤ {r} → {edge}",
    },
    {
      title: "The inside test.",
      text: "Put the circle in the middle: it reaches no edge, and yet it is a hit. If it meets no edge, it is all inside or all outside, so its centre can speak for it. That is the test for **containment**: `poly_point`, with [down:its ray].",
      formula: "crossings = {crossings} → {inside}",
    },
    {
      title: "Either will do.",
      text: "Neither test cares whether the polygon has dents, which is called being **concave**.",
      formula: "{edge} || {inside} → {hit}",
    },
  ],
  cost: "Two passes over the edges.",
  trap: "Testing only the vertices misses a circle on the middle of a long edge. Testing only the edges lets a fast ball land inside a wall, unnoticed.",
  task: "Return `true` if the polygon and the circle touch or overlap. `points` is a list of `{ x, y }`.",
  signature: "poly_circle(points, cx, cy, r)",
  listing: {
    javascript: `function poly_circle(points, cx, cy, r) {
  for (let i = 0; i < points.length; i++) {
    const a = points[i];
    const b = points[(i + 1) % points.length];
    if (line_circle(a.x, a.y, b.x, b.y, cx, cy, r))
      return true;
  }
  return poly_point(points, cx, cy);
}`,
    python: `def poly_circle(points, cx, cy, r):
    for i, a in enumerate(points):
        b = points[(i + 1) % len(points)]
        if line_circle(a.x, a.y, b.x, b.y, cx, cy, r):
            return True
    return poly_point(points, cx, cy)`,
  },
  moverSecond: true,
  cases: {
    overlapping: against(TRAPEZOID, "c 1 -5 2", "c 7 -1 2"),
    apart: against(TRAPEZOID, "c 1 -7 2", "c 9 -3 2"),
    inside: against(TRAPEZOID, "c 1 1 2") + against(DIAMOND, "c 5 1 11"),
    touching: against(TRAPEZOID, "c 1 -6 2") + against(DIAMOND, "c 0 -6 2"),
    corner: against(DIAMOND, "c 1 -5 2") + against(TRAPEZOID, "c 6 -6 2.5"),
    concave: against(CUP, "c 1 -1 2", "c -6 1 1", "c 1 3 2"),
    "level-with-vertex": against(DIAMOND, "c -1 0 1", "c -8 0 1", "c -8 -4 1"),
    "zero-size": against(TRAPEZOID, "c 1 1 0", "c 9 1 0") + against("g 1 1", "c 2 1 2", "c 5 1 2"),
  },
  oneShort: [
    (points, ...shape) =>
      meetsAny(edgesOf(points).slice(0, -1), shape) || poly_point(points, shape[0], shape[1]),
  ],
  slips: [
    {
      like: "tests only the edges",
      answer: (points, ...shape) => meetsAny(edgesOf(points), shape),
    },
    {
      like: "tests only the circle's centre",
      answer: (points, cx, cy) => poly_point(points, cx, cy),
    },
  ],
};
