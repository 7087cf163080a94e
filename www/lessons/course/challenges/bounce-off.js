import { line } from "../../../demos/shapes/make.js";
import { between, endsOf } from "../../../demos/shapes/methods/marks.js";
import { pong } from "../../games/pong.js";

/** A wall with no length gives NaN, which is no answer. @param {number[]} args */
function reflected(...[vx, vy, x1, y1, x2, y2]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = (vx * dx + vy * dy) / (dx ** 2 + dy ** 2);
  return [2 * along * dx - vx, 2 * along * dy - vy];
}

/** @type {import("../pair-lesson.js").PairLesson} */
export const bounceOff = {
  name: "bounce-off",
  title: "Challenge: Pong under a roof",
  steps: [
    {
      title: "The goal.",
      text: "Return the ball six times. Whenever it meets a wall, the sloping roof or your paddle, the game asks your function which way it goes next.",
    },
    {
      title: "A lead.",
      text: "Split the velocity into a part along the wall and a part straight into it. A bounce keeps the first and reverses the second, which is called a **reflection**. You found a part along a line in the lesson on a line and a point.",
    },
  ],
  task: "A ball with velocity `vx, vy` meets the wall from `x1, y1` to `x2, y2`. Return its new velocity, `[vx, vy]`, as a mirror would send it.",
  signature: "bounce_off(vx, vy, x1, y1, x2, y2)",
  listing: {
    javascript: `function bounce_off(vx, vy, x1, y1, x2, y2) {
  const dx = x2 - x1, dy = y2 - y1;
  const along = (vx * dx + vy * dy) / (dx ** 2 + dy ** 2);
  // Twice the part along the wall, less the whole.
  return [2 * along * dx - vx, 2 * along * dy - vy];
}`,
    python: `def bounce_off(vx, vy, x1, y1, x2, y2):
    dx, dy = x2 - x1, y2 - y1
    along = (vx * dx + vy * dy) / (dx ** 2 + dy ** 2)
    # Twice the part along the wall, less the whole.
    return [2 * along * dx - vx, 2 * along * dy - vy]`,
  },
  row: { a: line(60, 110, 150, 250), b: line(110, 310, 490, 210) },
  shapes: [
    { type: "line", x1: 60, y1: 110, dx: "vx", dy: "vy" },
    { type: "line", x1: "x1", y1: "y1", x2: "x2", y2: "y2" },
  ],
  answer: reflected,
  draw(pen, { target, vx, vy, answer, yours }) {
    const [from, to] = endsOf(target);
    const middle = between(from, to, 0.5);
    /** @param {number[]} start @param {any} velocity @param {string} color */
    function arrow(start, velocity, color) {
      const [x, y] = Array.isArray(velocity) ? velocity : [velocity?.x, velocity?.y];
      const length = Math.hypot(x, y);
      if (length > 0) pen.arrow(start, [x / length, y / length], length, color);
    }
    arrow([middle[0] - vx, middle[1] - vy], [vx, vy], pen.colors.mover);
    arrow(middle, yours, pen.colors.mark);
    arrow(middle, answer, pen.colors.down);
  },
  ordered: true,
  game: pong,
  cases: {
    "level-wall": "l -4 -6 0 0 | l -8 0 8 0",
    slope: "l -2 -7 0 0 | l -8 2 8 -2; l -6 -1 0 0 | l -5 5 5 -5",
    "head-on": "l -3 -4 0 0 | l -8 6 8 -6",
  },
  stub: { returns: "[vx, vy]" },
  slips: [
    {
      like: "leaves the velocity as it was",
      answer: (vx, vy) => [vx, vy],
    },
    {
      like: "sends the ball straight back",
      answer: (vx, vy) => [-vx, -vy],
    },
    {
      like: "takes every wall for a floor",
      answer: (vx, vy) => [vx, -vy],
    },
    {
      like: "reverses the part along the wall, and keeps the part into it",
      answer: (...args) => reflected(...args).map((part) => -part),
    },
  ],
};
