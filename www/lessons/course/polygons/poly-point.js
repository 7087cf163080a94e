import { line_line, line_point } from "../../../index.js";
import { CUP, DIAMOND, FLAT, TRAPEZOID, against } from "../case-shapes.js";
import { edgesOf } from "../slips.js";
import { drawCrossing, drawInAndOut, drawStraddling, drawVertices } from "./ray-drawings.js";

/** @param {number[]} numbers */
const pointsFrom = (...numbers) =>
  numbers.flatMap((x, i) => (i % 2 ? [] : [{ x, y: numbers[i + 1] }]));
const DENTED = pointsFrom(
  170,
  90,
  250,
  90,
  250,
  230,
  350,
  230,
  350,
  90,
  430,
  90,
  430,
  310,
  170,
  310,
);
const KITE = pointsFrom(280, 70, 460, 240, 280, 330, 140, 200);

/** @param {import("../slips.js").Edge[]} edges @param {number} px @param {number} py */
const crossingsOf = (edges, px, py) =>
  edges.filter(
    ([x1, y1, x2, y2]) => y1 > py !== y2 > py && x1 + ((py - y1) / (y2 - y1)) * (x2 - x1) > px,
  ).length;
/** @param {import("../slips.js").Edge[]} edges @param {number} px @param {number} py */
const isOnAny = (edges, px, py) => edges.some((edge) => line_point(...edge, px, py));

/** @type {import("../pair-lesson.js").PairLesson} */
export const polyPoint = {
  name: "poly-point",
  title: "Polygon and point",
  steps: [
    {
      title: "Walk the edges.",
      text: "[target:A polygon] is a list of corners, called **vertices**, each with an `x` and a `y`. An edge joins each to the next, and [across:one more] joins the last to the first. The remainder, `%`, does that wrapping round.",
      formula: "a = points[i]\nb = points[(i + 1) % points.length]",
      draw: drawVertices,
    },
    {
      title: "Each edge is a way in or out.",
      text: "Walk from [mover:the point] [down:straight to the right] for ever. You end up outside, and each edge that you cross swaps in for out. So an odd count means that you began inside, whatever the shape. This is **ray casting**, with the **even-odd rule**.",
      formula: "crossings = {crossings}",
      args: [DENTED, 205, 160],
      draw: drawInAndOut,
    },
    {
      title: "Pass over most edges.",
      text: "The ray is level. So it can only cross [across:an edge that has one end below it, and one that is not]. Those below it are ringed in the picture. Ask of each end whether it is below, and see whether the two answers differ.",
      formula: "(a.y > py) !== (b.y > py)",
      draw: drawStraddling,
    },
    {
      title: "Find where it is crossed.",
      text: "An edge is straight, so when it has gone some fraction of its way down, it has gone the same fraction of its way across. That is **linear interpolation**. Count the edge only if [mark:that place] is to the right of the point.",
      formula:
        "t = (py - a.y) / (b.y - a.y)\ncrossX = a.x + t * (b.x - a.x)\ncount it if crossX > px",
      args: [KITE, 250, 150],
      draw: drawCrossing,
    },
    {
      title: "Go through a vertex.",
      text: "A vertex belongs to two edges, so might it count twice? A vertex on the ray is not below it, just as if the ray were a hair lower. So passing through counts once, and grazing a tip counts twice or not at all. Each edge is said to be **half-open**.",
      formula: "crossings = {crossings}",
      args: [KITE, 250, 240],
      draw: drawStraddling,
    },
    {
      title: "Give the border to the polygon.",
      text: "For a point on an edge, the count can go either way. Touching is a hit, so ask `line_point` about each edge first.",
      formula: "on an edge: {onEdge}\npoly_point(…) → {hit}",
    },
  ],
  cost: "One pass over the edges, so twice the vertices take twice the time.",
  trap: "Counting with `line_line` finds two edges where the ray goes through a vertex, and turns inside into outside. Stopping the loop one short leaves out the closing edge.",
  task: "Return `true` if the point is inside the polygon or on its edge. The polygon may have dents, which is called **concave**.",
  signature: "poly_point(points, px, py)",
  listing: {
    javascript: `function poly_point(points, px, py) {
  let crossings = 0;
  for (let i = 0; i < points.length; i++) {
    const a = points[i];
    const b = points[(i + 1) % points.length];
    if (line_point(a.x, a.y, b.x, b.y, px, py))
      return true;
    if ((a.y > py) !== (b.y > py)) {
      const t = (py - a.y) / (b.y - a.y);
      const crossX = a.x + t * (b.x - a.x);
      if (crossX > px) crossings++;
    }
  }
  return crossings % 2 === 1;
}`,
    python: `def poly_point(points, px, py):
    crossings = 0
    for i, a in enumerate(points):
        b = points[(i + 1) % len(points)]
        if line_point(a.x, a.y, b.x, b.y, px, py):
            return True
        if (a.y > py) != (b.y > py):
            t = (py - a.y) / (b.y - a.y)
            cross_x = a.x + t * (b.x - a.x)
            if cross_x > px:
                crossings += 1
    return crossings % 2 == 1`,
  },
  moverSecond: true,
  cases: {
    overlapping: against(TRAPEZOID, "p 1 1", "p -5 3"),
    apart: against(TRAPEZOID, "p -11 1", "p 7 -3", "p 1 -7"),
    touching: against(TRAPEZOID, "p 1 -4", "p 4 -4") + against(DIAMOND, "p 4 0"),
    concave: against(CUP, "p 1 -1", "p -6 1", "p 1 6"),
    "level-with-vertex":
      against(DIAMOND, "p -1 0", "p -7 0", "p -7 -4") +
      against(TRAPEZOID, "p -7 -4") +
      against(CUP, "p -6 4", "p -10 4", "p 1 -4"),
    "zero-size": against(FLAT, "p 1 0", "p 6 0") + against("g 1 1", "p 1 1", "p 2 1"),
  },
  oneShort: [
    (points, px, py) => {
      const edges = edgesOf(points).slice(0, -1);
      return isOnAny(edges, px, py) || crossingsOf(edges, px, py) % 2 === 1;
    },
  ],
  colors: { crossX: "mark" },
  slips: [
    {
      like: "counts crossings, and does not test the border",
      answer: (points, px, py) => crossingsOf(edgesOf(points), px, py) % 2 === 1,
    },
    {
      like: "counts a vertex on the ray twice",
      answer: (points, px, py) =>
        isOnAny(edgesOf(points), px, py) ||
        edgesOf(points).filter((edge) => line_line(...edge, px, py, 1e6, py)).length % 2 === 1,
    },
    {
      like: "takes any crossing to mean inside",
      answer: (points, px, py) =>
        isOnAny(edgesOf(points), px, py) || crossingsOf(edgesOf(points), px, py) > 0,
    },
  ],
  hints: {
    touching:
      "This point is on the border, where a count of crossings can go either way. `line_point` can find it there.",
  },
};
