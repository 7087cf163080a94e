import { point_rect } from "../../../index.js";
import { PLANK, SQUARE } from "../case-shapes.js";

/** @type {import("../pair-lesson.js").PairLesson} */
export const pointRect = {
  name: "point-rect",
  title: "Point and rectangle",
  steps: [
    {
      title: "Find the four sides.",
      text: "[target:A rectangle] is given by its top left corner, a width and a height. Adding gives the other two sides.",
      formula:
        "left = rx = {left2}\nright = rx + rw = {right2}\ntop = ry = {top2}\nbottom = ry + rh = {bottom2}",
    },
    {
      title: "Take one axis at a time.",
      text: "Imagine a light from below, so that everything casts [across:a shadow on the top edge]. Such a shadow is called a **projection**, and a stretch of numbers like this is an **interval**. Is the shadow of [mover:the point] within that of the rectangle? Then do the same with [down:the shadows on the left].",
      formula:
        "left ≤ px ≤ right\n{left2} ≤ {px} ≤ {right2} → {overlapX}\ntop ≤ py ≤ bottom\n{top2} ≤ {py} ≤ {bottom2} → {overlapY}",
    },
    {
      title: "Both must hold.",
      text: "One alone puts the point in a band that runs right across the picture. The rectangle is where the two bands cross.",
      formula: "{overlapX} && {overlapY} → {hit}",
    },
  ],
  cost: "Two additions and four comparisons.",
  trap: {
    javascript:
      "`left <= px <= right` runs, but compares `true` or `false` with `right`. Write two comparisons and join them with `&&`. And `rw` is a width, not the place of the right side.",
    python:
      "`rw` is a width, and not the place of the right side. And y grows downwards, so the top is the smaller y.",
  },
  task: "Return `true` if the point is inside the rectangle or on its edge.",
  signature: "point_rect(px, py, rx, ry, rw, rh)",
  listing: {
    javascript: `function point_rect(px, py, rx, ry, rw, rh) {
  // A width or a height may be negative.
  const left = Math.min(rx, rx + rw);
  const right = Math.max(rx, rx + rw);
  const top = Math.min(ry, ry + rh);
  const bottom = Math.max(ry, ry + rh);
  return left <= px && px <= right &&
    top <= py && py <= bottom;
}`,
    python: `def point_rect(px, py, rx, ry, rw, rh):
    # Sorted, since a width may be negative.
    left, right = sorted([rx, rx + rw])
    top, bottom = sorted([ry, ry + rh])
    return left <= px <= right and top <= py <= bottom`,
  },
  cases: {
    overlapping: `p 1 2 | ${SQUARE}`,
    apart: `p 7 1 | ${SQUARE}`,
    touching: `p 4 1 | ${SQUARE}; p 4 4 | ${SQUARE}`,
    corner: `p 5 5 | ${SQUARE}; p 3.5 3.5 | ${SQUARE}`,
    "unequal-sides": `p 5 0 | ${PLANK}; p 0 4 | ${PLANK}`,
    "zero-size": "p 0 1 | r 0 -2 0 6; p 1 1 | r 0 -2 0 6",
    "negative-size": "p 1 1 | r 4 4 -8 -8; p 6 6 | r 4 4 -8 -8; p 1 1 | r 4 -4 -8 8",
  },
  slips: [
    {
      like: "calls a touch a miss",
      answer: (px, py, rx, ry, rw, rh) => rx < px && px < rx + rw && ry < py && py < ry + rh,
    },
    {
      like: "takes the width and height for the places of two sides",
      answer: (px, py, rx, ry, rw, rh) => rx <= px && px <= rw && ry <= py && py <= rh,
    },
    {
      like: "is content with one axis, where both must hold",
      answer: (px, py, rx, ry, rw, rh) =>
        (rx <= px && px <= rx + rw) || (ry <= py && py <= ry + rh),
    },
    {
      like: "swaps the width and the height",
      answer: (px, py, rx, ry, rw, rh) => point_rect(px, py, rx, ry, rh, rw),
    },
  ],
  hints: {
    apart: {
      javascript:
        "One of the four comparisons is false here, and all must hold. If you wrote `left <= px <= right`, JavaScript does not read it as you do: join two comparisons with `&&`.",
      python: "One of the four comparisons is false here, and all must hold.",
    },
  },
};
