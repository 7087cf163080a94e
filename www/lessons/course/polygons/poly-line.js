import { line_line, poly_point } from "../../../index.js";
import { CUP, DIAMOND, TRAPEZOID, against } from "../case-shapes.js";
import { edgesOf } from "../slips.js";

/** @param {import("../slips.js").Edge[]} edges @param {number[]} shape */
const meetsAny = (edges, [x1, y1, x2, y2]) =>
  edges.some((edge) => line_line(...edge, x1, y1, x2, y2));

/** @type {import("../pair-lesson.js").PairLesson} */
export const polyLine = {
  name: "poly-line",
  title: "Polygon and line",
  steps: [
    {
      title: "The edge test.",
      text: "Try [mover:the segment] against each edge of [target:the polygon] with `line_line`. One [across:meeting] is enough, so you can stop at the first.",
      formula: "edges met: {meetings} of {pairs}",
    },
    {
      title: "The inside test.",
      text: "A segment that meets no edge is all inside or all outside. Ask `poly_point` about [down:one end].",
      formula: "an end is inside: {inside}\npoly_line(…) → {hit}",
    },
    {
      title: "Use it to see.",
      text: "This is **line of sight**. A guard can see the player if the segment between them hits no wall.",
    },
  ],
  cost: "One `line_line` for each edge, and one `poly_point`.",
  trap: "Both ends outside does not mean a miss, and nor does an even number of meetings: the segment may go in and out again.",
  task: "Return `true` if the segment touches the polygon, crosses it or lies inside it.",
  signature: "poly_line(points, x1, y1, x2, y2)",
  listing: {
    javascript: `function poly_line(points, x1, y1, x2, y2) {
  for (let i = 0; i < points.length; i++) {
    const a = points[i];
    const b = points[(i + 1) % points.length];
    if (line_line(a.x, a.y, b.x, b.y, x1, y1, x2, y2))
      return true;
  }
  return poly_point(points, x1, y1);
}`,
    python: `def poly_line(points, x1, y1, x2, y2):
    for i, a in enumerate(points):
        b = points[(i + 1) % len(points)]
        if line_line(a.x, a.y, b.x, b.y, x1, y1, x2, y2):
            return True
    return poly_point(points, x1, y1)`,
  },
  moverSecond: true,
  cases: {
    overlapping: against(TRAPEZOID, "l -1 -9 1 1"),
    apart: against(TRAPEZOID, "l -1 -11 1 -6", "l 5 -7 10 2"),
    inside: against(TRAPEZOID, "l -2 -1 3 2"),
    crossing: against(TRAPEZOID, "l -2 -9 1 9", "l -11 -1 11 1"),
    touching: against(TRAPEZOID, "l -1 -8 1 -4") + against(DIAMOND, "l -4 -4 4 -4"),
    collinear: against(TRAPEZOID, "l -8 -4 8 -4", "l -2 -4 2 -4", "l 6 -4 10 -4"),
    concave: against(CUP, "l -2 -2 2 1", "l -2 -7 1 2", "l -7 1 -5 6"),
    "level-with-vertex": against(DIAMOND, "l -1 0 1 0", "l -10 0 -6 0", "l -8 0 8 0"),
    "zero-size": against(TRAPEZOID, "l 1 1 1 1", "l 9 1 9 1") + against("g 1 0", "l 0 0 4 0"),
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
      like: "tests only the segment's ends",
      answer: (points, x1, y1, x2, y2) => poly_point(points, x1, y1) || poly_point(points, x2, y2),
    },
  ],
};
