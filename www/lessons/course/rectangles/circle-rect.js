import { circle_rect, point_rect } from "../../../index.js";
import { PLANK, SQUARE } from "../case-shapes.js";
import { CLAMP } from "../given.js";
import { TRIFLE } from "../slips.js";

/** @type {import("../pair-lesson.js").PairLesson} */
export const circleRect = {
  name: "circle-rect",
  title: "Circle and rectangle",
  steps: [
    {
      title: "Find the one point that matters.",
      text: "If any of [target:the rectangle] is in [mover:the circle], then [mark:the part of it nearest to the centre] is. Find that **closest point**, and the rest is a test you have written.",
    },
    {
      title: "Clamp.",
      text: "To **clamp** a number is to hold it between two limits: too small becomes the lower, and too large the upper. You can make a `clamp` from `Math.min` and `Math.max`. Clamp the centre's x between [across:the left and right sides], and its y between [down:the top and bottom].",
      formula:
        "closestX = clamp({cx}, {left}, {right}) = {closestX}\nclosestY = clamp({cy}, {top}, {bottom}) = {closestY}",
    },
    {
      title: "Test that point.",
      text: "Circle the rectangle and watch. Beside a side the point slides along it. Past a corner it sticks there. Inside, it is the centre itself, at distance 0. One rule covers all nine, which are called the rectangle's **Voronoi regions**.",
      formula: "distance ≤ r\n{distance} ≤ {r} → {hit}",
    },
  ],
  cost: "Four comparisons, and one `point_circle`.",
  trap: "Growing the rectangle by `r` on every side and testing the centre. That is right along the sides, but gives square corners where they should be round.",
  task: "Return `true` if the circle and the rectangle touch or overlap.",
  signature: "circle_rect(cx, cy, r, rx, ry, rw, rh)",
  listing: {
    javascript: `${CLAMP.listing.javascript}

function circle_rect(cx, cy, r, rx, ry, rw, rh) {
  // A width or a height may be negative.
  const left = Math.min(rx, rx + rw);
  const top = Math.min(ry, ry + rh);
  const closestX = clamp(cx, left, left + Math.abs(rw));
  const closestY = clamp(cy, top, top + Math.abs(rh));
  return point_circle(closestX, closestY, cx, cy, r);
}`,
    python: `${CLAMP.listing.python}

def circle_rect(cx, cy, r, rx, ry, rw, rh):
    # Sorted, since a width may be negative.
    left, right = sorted([rx, rx + rw])
    top, bottom = sorted([ry, ry + rh])
    closest_x = clamp(cx, left, right)
    closest_y = clamp(cy, top, bottom)
    return point_circle(closest_x, closest_y, cx, cy, r)`,
  },
  cases: {
    overlapping: `c -5 1 2 | ${SQUARE}`,
    apart: `c -7 1 2 | ${SQUARE}; c -10 2 2 | ${SQUARE}`,
    touching: `c -6 1 2 | ${SQUARE}; c -5 -6 5 | r -2 -2 6 6`,
    inside: `c 1 0 2 | ${SQUARE}; c 1 1 9 | r -2 -2 4 4`,
    corner: `c -6.5 -6.5 3 | ${SQUARE}; c -6 -6 3 | ${SQUARE}`,
    "unequal-sides": `c 7 0 2 | ${PLANK}; c 0 5 2 | ${PLANK}; c 5 3 2 | ${PLANK}`,
    "zero-size": `c 1 1 0 | ${SQUARE}; c 1 1 2 | r 0 0 0 0; c 4 1 2 | r 0 -4 0 8`,
    "negative-size": "c -5 0 2 | r 4 4 -8 -8; c 9 9 2 | r 4 4 -8 -8; c 0 0 1 | r -4 4 8 -8",
  },
  stub: { types: { value: "number", low: "number", high: "number" } },
  slips: [
    {
      like: "calls a touch a miss",
      answer: (cx, cy, r, rx, ry, rw, rh) => circle_rect(cx, cy, r - TRIFLE, rx, ry, rw, rh),
    },
    {
      like: "grows the rectangle by the radius, with square corners",
      answer: (cx, cy, r, rx, ry, rw, rh) =>
        point_rect(cx, cy, rx - r, ry - r, rw + 2 * r, rh + 2 * r),
    },
    {
      like: "tests only the circle's centre",
      answer: (cx, cy, _, rx, ry, rw, rh) => point_rect(cx, cy, rx, ry, rw, rh),
    },
  ],
};
