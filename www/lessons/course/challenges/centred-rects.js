import { rect_rect } from "../../../index.js";
import { rect } from "../../../demos/shapes/make.js";
import { RECT_PAIRS } from "../case-shapes.js";

/** @type {import("../pair-lesson.js").PairLesson} */
export const centredRects = {
  name: "centred-rects",
  title: "Challenge: held by the centre",
  steps: [
    {
      title: "The goal.",
      text: "Many engines place a sprite by [mark:its centre], not by its corner. Test two rectangles that are given that way.",
    },
    {
      title: "A lead.",
      text: "You could work out the corners. Or think of circles: on each axis, how far apart may the centres be?",
    },
  ],
  task: "Return `true` if the rectangles touch or overlap. Each `x, y` is a centre, and `w, h` the whole width and height.",
  signature: "centred_rects(x1, y1, w1, h1, x2, y2, w2, h2)",
  listing: {
    javascript: `function centred_rects(x1, y1, w1, h1, x2, y2, w2, h2) {
  return Math.abs(x2 - x1) <= (w1 + w2) / 2 &&
    Math.abs(y2 - y1) <= (h1 + h2) / 2;
}`,
    python: `def centred_rects(x1, y1, w1, h1, x2, y2, w2, h2):
    return (abs(x2 - x1) <= (w1 + w2) / 2
        and abs(y2 - y1) <= (h1 + h2) / 2)`,
  },
  row: { a: rect(70, 80, 80, 40), b: rect(220, 130, 200, 140) },
  answer: (x1, y1, w1, h1, x2, y2, w2, h2) =>
    rect_rect(x1 - w1 / 2, y1 - h1 / 2, w1, h1, x2 - w2 / 2, y2 - h2 / 2, w2, h2),
  shapes: [
    { type: "rect", cx: "x1", cy: "y1", w: "w1", h: "h1" },
    { type: "rect", cx: "x2", cy: "y2", w: "w2", h: "h2" },
  ],
  draw(pen, { x1, y1, x2, y2 }) {
    pen.dot([x1, y1], pen.colors.mark);
    pen.dot([x2, y2], pen.colors.mark);
  },
  cases: RECT_PAIRS,
  slips: [
    {
      like: "takes each centre for a top left corner",
      answer: (x1, y1, w1, h1, x2, y2, w2, h2) => rect_rect(x1, y1, w1, h1, x2, y2, w2, h2),
    },
    {
      like: "does not halve the sizes",
      answer: (x1, y1, w1, h1, x2, y2, w2, h2) =>
        Math.abs(x2 - x1) <= w1 + w2 && Math.abs(y2 - y1) <= h1 + h2,
    },
  ],
  hints: {
    apart:
      "These are well apart. From its centre, a rectangle reaches only half its width and half its height.",
  },
};
