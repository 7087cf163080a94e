import { line_circle, poly_circle, poly_point } from "../../../index.js";
import { circle, polygon } from "../../../demos/shapes/make.js";
import { spikePit } from "../../games/spike-pit.js";
import { TRIANGLE, against } from "../case-shapes.js";

/** @type {import("../pair-lesson.js").PairLesson} */
export const triCircle = {
  name: "tri-circle",
  title: "Challenge: the spike pit",
  steps: [
    {
      title: "The goal.",
      text: "Lead the ball to the flag without touching a spike. The spikes are triangles, and your function is all that the game knows of them. Too keen, and you are hurt by thin air. Too lax, and the win does not count.",
    },
    {
      title: "A lead.",
      text: "Use the recipe: the edge test, three times, and then the inside test.",
    },
  ],
  task: "Return `true` if the triangle and the circle touch or overlap.",
  signature: "tri_circle(x1, y1, x2, y2, x3, y3, cx, cy, r)",
  listing: {
    javascript: `function tri_circle(x1, y1, x2, y2, x3, y3, cx, cy, r) {
  return line_circle(x1, y1, x2, y2, cx, cy, r) ||
    line_circle(x2, y2, x3, y3, cx, cy, r) ||
    line_circle(x3, y3, x1, y1, cx, cy, r) ||
    tri_point(x1, y1, x2, y2, x3, y3, cx, cy);
}`,
    python: `def tri_circle(x1, y1, x2, y2, x3, y3, cx, cy, r):
    return (line_circle(x1, y1, x2, y2, cx, cy, r)
        or line_circle(x2, y2, x3, y3, cx, cy, r)
        or line_circle(x3, y3, x1, y1, cx, cy, r)
        or tri_point(x1, y1, x2, y2, x3, y3, cx, cy))`,
  },
  row: { a: circle(150, 130, 25), b: polygon(320, 70, 460, 320, 180, 320) },
  moverSecond: true,
  answer: (...args) => poly_circle(args.slice(0, 6), args[6], args[7], args[8]),
  game: spikePit,
  cases: {
    overlapping: against(TRIANGLE, "c 0 -5 2", "c 3 1 2"),
    apart: against(TRIANGLE, "c 1 -7 2", "c 5 2 2"),
    inside: against(TRIANGLE, "c 0 -1 1", "c 3 2 10"),
    touching: against(TRIANGLE, "c 1 -6 2", "c 0 6 2"),
    corner: against(TRIANGLE, "c 0 7 2", "c 1 5 2", "c 7 -5 2"),
    "zero-size": against("g -4 0 0 0 4 0", "c 1 1 2", "c 8 0 2"),
  },
  slips: [
    {
      like: "tests only the circle's centre",
      answer: (...args) => poly_point(args.slice(0, 6), args[6], args[7]),
    },
    {
      like: "tests only the edges",
      answer: (x1, y1, x2, y2, x3, y3, cx, cy, r) =>
        line_circle(x1, y1, x2, y2, cx, cy, r) ||
        line_circle(x2, y2, x3, y3, cx, cy, r) ||
        line_circle(x3, y3, x1, y1, cx, cy, r),
    },
  ],
};
