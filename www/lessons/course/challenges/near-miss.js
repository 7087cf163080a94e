import { circle_circle } from "../../../index.js";
import { circle } from "../../../demos/shapes/make.js";

/** @type {import("../pair-lesson.js").PairLesson} */
export const nearMiss = {
  name: "near-miss",
  title: "Challenge: a near miss",
  steps: [
    {
      title: "The goal.",
      text: "Some games give points for grazing a bullet without being hit. [reach:A buffer zone] lies round [target:the blue circle]. Tell when [mover:yours] has reached the zone, but has not touched the circle.",
    },
    {
      title: "A lead.",
      text: "The zone's outer edge is a circle too. How large is it?",
    },
  ],
  task: "Return `true` if the circles do not touch, but the gap between them is at most `buffer`.",
  signature: "near_miss(c1x, c1y, c1r, c2x, c2y, c2r, buffer)",
  listing: {
    javascript: `function near_miss(c1x, c1y, c1r, c2x, c2y, c2r, buffer) {
  const inZone =
    circle_circle(c1x, c1y, c1r, c2x, c2y, c2r + buffer);
  const hit = circle_circle(c1x, c1y, c1r, c2x, c2y, c2r);
  return inZone && !hit;
}`,
    python: `def near_miss(c1x, c1y, c1r, c2x, c2y, c2r, buffer):
    mine = (c1x, c1y, c1r)
    in_zone = circle_circle(*mine, c2x, c2y, c2r + buffer)
    hit = circle_circle(*mine, c2x, c2y, c2r)
    return in_zone and not hit`,
  },
  row: { a: circle(110, 110, 30), b: circle(320, 210, 70) },
  extra: 40,
  answer: (x1, y1, r1, x2, y2, r2, buffer) =>
    circle_circle(x1, y1, r1, x2, y2, r2 + buffer) && !circle_circle(x1, y1, r1, x2, y2, r2),
  draw: (pen, { c2x, c2y, c2r, buffer }) =>
    pen.outline(circle(c2x, c2y, c2r + buffer), pen.colors.reach),
  colors: { buffer: "reach" },
  cases: {
    "in-zone": "c -5 0 2 | c 2 0 4 | 2; c -4 -4 2 | c 1 1 3 | 3",
    apart: "c -7 0 2 | c 2 0 4 | 2; c -5 -5 2 | c 1 1 3 | 3",
    overlapping: "c -3 0 2 | c 2 0 4 | 2; c 1 1 1 | c 0 0 5 | 2",
    touching: "c -4 0 2 | c 2 0 4 | 2; c -6 0 2 | c 2 0 4 | 2; c -3 -4 2 | c 3 4 5 | 3",
    "zero-size": "c -5 0 2 | c 2 0 4 | 0; c -4 0 2 | c 2 0 4 | 0",
  },
  slips: [
    {
      like: "counts a real hit as a near miss",
      answer: (x1, y1, r1, x2, y2, r2, buffer) => circle_circle(x1, y1, r1, x2, y2, r2 + buffer),
    },
    {
      like: "adds the buffer to both circles",
      answer: (x1, y1, r1, x2, y2, r2, buffer) =>
        circle_circle(x1, y1, r1 + buffer, x2, y2, r2 + buffer) &&
        !circle_circle(x1, y1, r1, x2, y2, r2),
    },
  ],
  hints: {
    overlapping: "These circles have hit, and a hit is not a near miss.",
    apart:
      "The gap between the edges is more than `buffer` here. The buffer counts once, and not once for each circle.",
    touching:
      "Circles that just touch have hit, so that is `false`. A gap of exactly `buffer` is `true`.",
  },
};
