// The steps that tell which side of a line a point is on.

import { bounding_box } from "../../../index.js";
import { point } from "../../../demos/shapes/make.js";
import { between, endsOf, extend, measure } from "../../../demos/shapes/methods/marks.js";

/**
 * @import { Draw, LessonPen } from "../../../lesson-definition.js"
 */

/** Farther than anything in the picture. */
const FAR = 2000;

/** The colour of a side. @param {LessonPen} pen @param {number} side */
const colorOf = ({ colors }, side) =>
  side > 0 ? colors.down : side < 0 ? colors.across : colors.ink;

/** @param {LessonPen} pen @param {any} now */
function tintHalves(pen, { target, dx, dy }) {
  const [[start, end], scale] = [endsOf(target), FAR / (Math.hypot(dx, dy) || Infinity)];
  const ends = [-scale, scale].map((t) => between(start, end, t));
  for (const side of [1, -1]) {
    const beyond = ends.map(([x, y]) => [x - side * scale * dy, y + side * scale * dx]);
    pen.area([...ends, ...beyond.reverse()], colorOf(pen, side), 0.1);
  }
  extend(pen, start, end);
}

/** @type {Draw} */
export function drawHalves(pen, now) {
  tintHalves(pen, now);
  endsOf(now.mover).forEach((end, i) =>
    pen.dot(end, colorOf(pen, now[`side${i + 1}`]), pen.colors.background, 2.4),
  );
}

/** @type {Draw} */
export function drawSlopes(pen, { target, x1, y1 }, { spell }) {
  const [start, end] = endsOf(target);
  /** @param {number[]} to @param {string[]} names @param {string} color */
  function triangle(to, [across, down], color) {
    const corner = [to[0], start[1]];
    pen.area([start, corner, to], color, 0.12);
    pen.line([start, to], { color, width: 1.5, dashed: true });
    measure(pen, start, corner, spell(across), { color, away: to });
    measure(pen, corner, to, spell(down), { color, away: start });
  }
  triangle(end, ["dx", "dy"], pen.colors.reach);
  triangle([x1, y1], ["stepX", "stepY"], pen.colors.mark);
}

/** @type {Draw} */
export function drawSign(pen, now, { say }) {
  const [{ x1, y1, dx, dy, side1 }, [start, end]] = [now, endsOf(now.target)];
  tintHalves(pen, now);
  const [[x, y], scale] = [between(start, end, 0.8), 40 / (Math.hypot(dx, dy) || Infinity)];
  for (const side of [1, -1])
    pen.label(
      side > 0 ? "side > 0" : "side < 0",
      point(x - side * scale * dy, y + side * scale * dx),
      { toward: [-side * dy, side * dx], color: colorOf(pen, side) },
    );
  pen.dot([x1, y1], colorOf(pen, side1), pen.colors.background, 2.4);
  pen.label(say("value.named", { name: "side", value: side1 }), point(x1, y1), {
    color: colorOf(pen, side1),
  });
}

/** @type {Draw} */
export function drawBoxes(pen, { mover, target }) {
  const [start, end] = endsOf(target);
  extend(pen, start, end);
  for (const box of [mover, target].map(bounding_box)) {
    pen.shape(box, pen.colors.reach, 0.12);
    pen.outline(box, pen.colors.reach);
  }
}
