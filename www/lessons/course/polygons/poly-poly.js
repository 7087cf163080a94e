import { line_line, poly_line, poly_point } from "../../../index.js";
import { CUP, DIAMOND, TRAPEZOID, against } from "../case-shapes.js";
import { edgesOf } from "../slips.js";

/** @param {import("../slips.js").Edge[]} edges @param {{ x: number, y: number }[]} points */
const meetsAny = (edges, points) => edges.some((edge) => poly_line(points, ...edge));

/** @param {{ x: number, y: number }[]} first @param {{ x: number, y: number }[]} second */
const oneShort = (first, second) =>
  meetsAny(edgesOf(second).slice(0, -1), first) || poly_point(second, first[0].x, first[0].y);

/** @type {import("../pair-lesson.js").PairLesson} */
export const polyPoly = {
  name: "poly-poly",
  title: "Polygon and polygon",
  steps: [
    {
      title: "The edge test.",
      text: "Any edge of [mover:one polygon] may meet any edge of [target:the other]. Try each edge of the second against the whole of the first, with `poly_line`.",
      formula: "pairs that meet: {meetings} of {pairs}",
    },
    {
      title: "The inside test.",
      text: "Either may hold the other, so test **containment** both ways. `poly_line` has found the second inside the first. For the first inside the second, ask about [down:one vertex].",
      formula: "a vertex is inside: {inside}\npoly_poly(…) → {hit}",
    },
    {
      title: "Look back.",
      text: "This calls `poly_line`, which calls `line_line` and `poly_point`, which calls `line_point`, which calls `point_point`. Each is a few lines, and together they test any two outlines.",
    },
  ],
  cost: "Every edge against every edge: two polygons of 100 vertices make 10,000 pairs. So try their bounding circles or boxes first.",
  trap: "Testing inside one way only. And the quicker test by the **separating axis theorem** works only for polygons with no dents.",
  task: "Return `true` if the polygons touch or overlap. Either may be concave.",
  signature: "poly_poly(points1, points2)",
  listing: {
    javascript: `function poly_poly(points1, points2) {
  for (let i = 0; i < points2.length; i++) {
    const a = points2[i];
    const b = points2[(i + 1) % points2.length];
    if (poly_line(points1, a.x, a.y, b.x, b.y))
      return true;
  }
  const { x, y } = points1[0];
  return poly_point(points2, x, y);
}`,
    python: `def poly_poly(points1, points2):
    for i, a in enumerate(points2):
        b = points2[(i + 1) % len(points2)]
        if poly_line(points1, a.x, a.y, b.x, b.y):
            return True
    x, y = points1[0]
    return poly_point(points2, x, y)`,
  },
  cases: {
    overlapping: against(TRAPEZOID, "g -2 -9 3 -8 1 -1"),
    apart: against(TRAPEZOID, "g -2 -11 3 -10 1 -6", "g 6 -5 10 -6 9 1"),
    inside: against(TRAPEZOID, "g -2 -1 3 -2 1 2") + against(DIAMOND, DIAMOND),
    crossing: against(DIAMOND, "g -9 1 9 1 9 2 -9 2"),
    touching: against(TRAPEZOID, "g -1 -8 3 -8 1 -4", "g -2 -4 2 -4 0 -8", "g 4 -4 8 -8 8 -4"),
    collinear: against(TRAPEZOID, "g 6 -4 10 -4 8 -8"),
    concave: against(CUP, "g -2 -2 2 -1 1 2", "g -7 1 -5 2 -6 6"),
    "level-with-vertex": against(DIAMOND, "g -1 0 1 0 0 1", "g -10 0 -6 0 -8 -4"),
    "zero-size": against(TRAPEZOID, "g 1 1", "g 9 1", "g -9 0 0 0 9 0"),
  },
  oneShort: [oneShort, (first, second) => oneShort(second, first)],
  slips: [
    {
      like: "never asks whether the first is inside the second",
      answer: (first, second) => meetsAny(edgesOf(second), first),
    },
    {
      like: "never asks whether the second is inside the first",
      answer: (first, second) => meetsAny(edgesOf(first), second),
    },
    {
      like: "tests only the edges",
      answer: (first, second) =>
        edgesOf(first).some((p) => edgesOf(second).some((q) => line_line(...p, ...q))),
    },
  ],
};
