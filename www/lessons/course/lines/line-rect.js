import { line_line, point_rect, rect_rect } from "../../../index.js";
import { SQUARE } from "../case-shapes.js";
import { cornersOf, edgesOf } from "../slips.js";

/** @type {import("../pair-lesson.js").PairLesson} */
export const lineRect = {
  name: "line-rect",
  title: "Line and rectangle",
  steps: [
    {
      title: "Break it into edges.",
      text: "The border of [target:a rectangle] is four segments, and you can test a segment. If [mover:the line] meets [across:any of them], it is a hit.",
      formula: "edges met: {meetings} of {pairs}",
    },
    {
      title: "Look inside.",
      text: "A line can lie within the rectangle and meet no edge. But a line that crosses no edge is all inside or all outside, so [down:either end] can speak for it.",
      formula: "point_rect(an end, …) → {inside}",
    },
    {
      title: "Keep the recipe.",
      text: "Try the edges, and then try one point for **containment**, which means being wholly inside. Most tests in the next chapter are made this way.",
      formula: "line_rect(…) → {hit}",
    },
  ],
  cost: "One `point_rect`, and up to four `line_line`. Do the cheap one first.",
  trap: "Testing only the edges, so that a short line inside goes unseen. Testing only the ends, so that a long one passes straight through.",
  task: "Return `true` if the segment touches the rectangle, crosses it or lies inside it.",
  signature: "line_rect(x1, y1, x2, y2, rx, ry, rw, rh)",
  listing: {
    javascript: `function line_rect(x1, y1, x2, y2, rx, ry, rw, rh) {
  const right = rx + rw, bottom = ry + rh;
  return point_rect(x1, y1, rx, ry, rw, rh) ||
    line_line(x1, y1, x2, y2, rx, ry, right, ry) ||
    line_line(x1, y1, x2, y2, right, ry, right, bottom) ||
    line_line(x1, y1, x2, y2, right, bottom, rx, bottom) ||
    line_line(x1, y1, x2, y2, rx, bottom, rx, ry);
}`,
    python: `def line_rect(x1, y1, x2, y2, rx, ry, rw, rh):
    right, bottom = rx + rw, ry + rh
    line = (x1, y1, x2, y2)
    return (point_rect(x1, y1, rx, ry, rw, rh)
        or line_line(rx, ry, right, ry, *line)
        or line_line(right, ry, right, bottom, *line)
        or line_line(right, bottom, rx, bottom, *line)
        or line_line(rx, bottom, rx, ry, *line))`,
  },
  cases: {
    overlapping: `l -9 -2 -1 1 | ${SQUARE}`,
    apart: `l -10 -3 -6 5 | ${SQUARE}; l -11 -1 -6 1 | ${SQUARE}`,
    crossing: `l -9 -2 9 1 | ${SQUARE}; l -9 1 9 1 | ${SQUARE}`,
    inside: `l -2 -1 2 2 | ${SQUARE}`,
    touching: `l -8 -1 -4 1 | ${SQUARE}; l -8 0 0 -8 | ${SQUARE}; l -8 1 -4 1 | ${SQUARE}`,
    corner: `l -9 0 0 -9 | ${SQUARE}; l -8 1 1 -8 | ${SQUARE}`,
    collinear: `l -8 -4 8 -4 | ${SQUARE}; l -2 -4 2 -4 | ${SQUARE}; l -10 -4 -6 -4 | ${SQUARE}`,
    "unequal-sides": "l 4 -6 5 5 | r -6 -2 12 4; l -8 4 3 5 | r -6 -2 12 4",
    "zero-size": `l 1 1 1 1 | ${SQUARE}; l 6 1 6 1 | ${SQUARE}; l -4 0 4 0 | r 0 -2 0 4`,
    "negative-size": "l -2 -1 2 2 | r 4 4 -8 -8; l 6 6 9 7 | r 4 4 -8 -8",
  },
  slips: [
    {
      like: "tests only the edges",
      answer: (x1, y1, x2, y2, ...box) =>
        edgesOf(cornersOf(box)).some((edge) => line_line(...edge, x1, y1, x2, y2)),
    },
    {
      like: "tests only the segment's ends",
      answer: (x1, y1, x2, y2, rx, ry, rw, rh) =>
        point_rect(x1, y1, rx, ry, rw, rh) || point_rect(x2, y2, rx, ry, rw, rh),
    },
    {
      like: "tests the box round the segment",
      answer: (x1, y1, x2, y2, rx, ry, rw, rh) =>
        rect_rect(x1, y1, x2 - x1, y2 - y1, rx, ry, rw, rh),
    },
  ],
};
