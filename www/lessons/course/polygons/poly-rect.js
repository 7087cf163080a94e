import { line_rect, poly_point } from "../../../index.js";
import { CUP, DIAMOND, TRAPEZOID, against } from "../case-shapes.js";
import { cornersOf, edgesOf } from "../slips.js";

/** @param {import("../slips.js").Edge[]} edges @param {number[]} shape */
const meetsAny = (edges, [rx, ry, rw, rh]) =>
  edges.some((edge) => line_rect(...edge, rx, ry, rw, rh));

/** @type {import("../pair-lesson.js").PairLesson} */
export const polyRect = {
  name: "poly-rect",
  title: "Polygon and rectangle",
  steps: [
    {
      title: "The edge test.",
      text: "Try each edge of [target:the polygon] against [mover:the rectangle] with `line_rect`. That tries four sides in its turn, and the picture marks [across:each pair that meets].",
      formula: "pairs that meet: {meetings} of {pairs}",
    },
    {
      title: "Which could hold which?",
      text: "If no edges meet, the shapes are apart, or one is wholly inside the other. `line_rect` already finds an edge that is inside the rectangle, so a swallowed polygon is covered.",
    },
    {
      title: "The inside test.",
      text: "That leaves one kind of **containment**: the rectangle inside the polygon. [down:Any one corner] will tell.",
      formula: "a corner is inside: {inside}\npoly_rect(…) → {hit}",
    },
  ],
  cost: "Four `line_line` for each edge of the polygon, and one `poly_point`.",
  trap: "Testing only corners. A thin rectangle can lie right across the polygon, with no corner of either inside the other.",
  task: "Return `true` if the polygon and the rectangle touch or overlap.",
  signature: "poly_rect(points, rx, ry, rw, rh)",
  listing: {
    javascript: `function poly_rect(points, rx, ry, rw, rh) {
  for (let i = 0; i < points.length; i++) {
    const a = points[i];
    const b = points[(i + 1) % points.length];
    if (line_rect(a.x, a.y, b.x, b.y, rx, ry, rw, rh))
      return true;
  }
  return poly_point(points, rx, ry);
}`,
    python: `def poly_rect(points, rx, ry, rw, rh):
    for i, a in enumerate(points):
        b = points[(i + 1) % len(points)]
        if line_rect(a.x, a.y, b.x, b.y, rx, ry, rw, rh):
            return True
    return poly_point(points, rx, ry)`,
  },
  moverSecond: true,
  cases: {
    overlapping: against(TRAPEZOID, "r -1 -6 3 3") + against(DIAMOND, "r -2 -8 5 5"),
    apart: against(TRAPEZOID, "r -1 -9 3 3"),
    inside: against(TRAPEZOID, "r -1 -1 2 2") + against(DIAMOND, "r -6 -7 16 16"),
    crossing: against(DIAMOND, "r -9 1 18 1"),
    touching: against(TRAPEZOID, "r -1 -8 4 4") + against(DIAMOND, "r -2 -8 4 4", "r 2 -6 4 4"),
    corner: against(DIAMOND, "r 3 3 4 4"),
    "unequal-sides": against(DIAMOND, "r -12 -1 9 2", "r -7 -5 2 10"),
    concave: against(CUP, "r -2 -2 4 4", "r -7 1 2 2"),
    "level-with-vertex": against(DIAMOND, "r -1 0 2 2", "r -9 0 2 2", "r -9 -4 2 2"),
    "zero-size": against(TRAPEZOID, "r 1 1 0 0", "r 9 1 0 0") + against("g 1 1", "r 0 0 2 2"),
    "negative-size": against(DIAMOND, "r 7 7 -14 -14", "r 9 9 -3 -3"),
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
      like: "tests only the rectangle's corners",
      answer: (points, ...box) => cornersOf(box).some(({ x, y }) => poly_point(points, x, y)),
    },
  ],
};
