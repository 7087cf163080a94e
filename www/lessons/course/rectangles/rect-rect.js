import { rect_rect } from "../../../index.js";
import { RECT_PAIRS, SQUARE } from "../case-shapes.js";

/** @type {import("../pair-lesson.js").PairLesson} */
export const rectRect = {
  name: "rect-rect",
  title: "Rectangle and rectangle",
  steps: [
    {
      title: "Cast two shadows each.",
      text: "Each rectangle has [across:a shadow across], from its left side to its right, and [down:a shadow down], from its top to its bottom.",
      formula:
        "left1 = {left1}, right1 = x1 + w1 = {right1}\nleft2 = {left2}, right2 = x2 + w2 = {right2}",
    },
    {
      title: "Think about missing.",
      text: "Two shadows can overlap in many ways, but miss in only two: one ends before the other starts, or the reverse. So they overlap when each starts no later than the other ends.",
      formula:
        "left2 ≤ right1 && left1 ≤ right2\n{left2} ≤ {right1} && {left1} ≤ {right2} → {overlapX}",
    },
    {
      title: "Do the same downwards.",
      text: "A gap on either axis is room for a straight line between [mover:one rectangle] and [target:the other]. An axis with a gap is called a **separating axis**. They hit only when there is none.",
      formula:
        "top2 ≤ bottom1 && top1 ≤ bottom2\n{top2} ≤ {bottom1} && {top1} ≤ {bottom2} → {overlapY}\n{overlapX} && {overlapY} → {hit}",
    },
  ],
  cost: "Four additions and four comparisons. That is why games wrap other shapes in upright boxes, known as **axis-aligned bounding boxes**, or AABBs.",
  trap: "Asking whether a corner of one is inside the other. Two long rectangles can cross like a plus sign, with every corner outside.",
  task: "Return `true` if the rectangles touch or overlap. Each is a top left corner, a width and a height.",
  signature: "rect_rect(x1, y1, w1, h1, x2, y2, w2, h2)",
  listing: {
    javascript: `function rect_rect(x1, y1, w1, h1, x2, y2, w2, h2) {
  // A width or a height may be negative.
  const { min, max } = Math;
  const overlapX = min(x2, x2 + w2) <= max(x1, x1 + w1) &&
    min(x1, x1 + w1) <= max(x2, x2 + w2);
  const overlapY = min(y2, y2 + h2) <= max(y1, y1 + h1) &&
    min(y1, y1 + h1) <= max(y2, y2 + h2);
  return overlapX && overlapY;
}`,
    python: `def rect_rect(x1, y1, w1, h1, x2, y2, w2, h2):
    # Sorted, since a width may be negative.
    left1, right1 = sorted([x1, x1 + w1])
    left2, right2 = sorted([x2, x2 + w2])
    top1, bottom1 = sorted([y1, y1 + h1])
    top2, bottom2 = sorted([y2, y2 + h2])
    overlap_x = left2 <= right1 and left1 <= right2
    overlap_y = top2 <= bottom1 and top1 <= bottom2
    return overlap_x and overlap_y`,
  },
  cases: {
    ...RECT_PAIRS,
    "negative-size": `r 6 6 -4 -4 | ${SQUARE}; r 9 9 -3 -3 | ${SQUARE}; r 2 2 4 4 | r 4 4 -8 -8`,
  },
  slips: [
    {
      like: "calls a touch a miss",
      answer: (x1, y1, w1, h1, x2, y2, w2, h2) =>
        x2 < x1 + w1 && x1 < x2 + w2 && y2 < y1 + h1 && y1 < y2 + h2,
    },
    {
      like: "is content with one axis, where both must overlap",
      answer: (x1, y1, w1, h1, x2, y2, w2, h2) =>
        (x2 <= x1 + w1 && x1 <= x2 + w2) || (y2 <= y1 + h1 && y1 <= y2 + h2),
    },
    {
      like: "swaps the widths and the heights",
      answer: (x1, y1, w1, h1, x2, y2, w2, h2) => rect_rect(x1, y1, h1, w1, x2, y2, h2, w2),
    },
  ],
};
