import { sweep } from "../../../index.js";
import { line, point } from "../../../demos/shapes/make.js";
import { between, endsOf } from "../../../demos/shapes/methods/marks.js";
import { laserMaze } from "../../games/laser-maze.js";
import { COLLINEAR, LINE_PAIRS } from "../case-shapes.js";

/** @param {number[]} args */
const reach = (...[x1, y1, x2, y2, x3, y3, x4, y4]) =>
  sweep(point(x1, y1), [x2 - x1, y2 - y1], line(x3, y3, x4, y4))?.time ?? null;

/** @type {import("../pair-lesson.js").PairLesson} */
export const laserReach = {
  name: "laser-reach",
  title: "Challenge: the laser maze",
  steps: [
    {
      title: "The goal.",
      text: "Aim the laser, and light all three crystals by way of the mirrors. The game asks your function where the beam meets each wall, and stops it at the nearest. That is called a **raycast**. Until you write it, the beam goes through everything.",
    },
    {
      title: "A lead.",
      text: "In `line_line`, the value of `side` changes steadily from `side1` at the start of the beam to `side2` at its end. At what fraction of the way is it 0?",
    },
  ],
  task: "The first segment is the beam, and the second a wall. Return how far along the beam they meet, from 0 to 1, or `null` if they do not.",
  signature: "laser_reach(x1, y1, x2, y2, x3, y3, x4, y4)",
  listing: {
    javascript: `function laser_reach(x1, y1, x2, y2, x3, y3, x4, y4) {
  if (!line_line(x1, y1, x2, y2, x3, y3, x4, y4))
    return null;
  const side1 = side(x3, y3, x4, y4, x1, y1);
  const side2 = side(x3, y3, x4, y4, x2, y2);
  if (side1 !== side2) return side1 / (side1 - side2);
  // Along the wall: project its ends on to the beam.
  const dx = x2 - x1, dy = y2 - y1;
  const dot3 = (x3 - x1) * dx + (y3 - y1) * dy;
  const dot4 = (x4 - x1) * dx + (y4 - y1) * dy;
  const nearer = Math.min(dot3, dot4);
  return nearer > 0 ? nearer / (dx ** 2 + dy ** 2) : 0;
}`,
    python: `def laser_reach(x1, y1, x2, y2, x3, y3, x4, y4):
    if not line_line(x1, y1, x2, y2, x3, y3, x4, y4):
        return None
    side1 = side(x3, y3, x4, y4, x1, y1)
    side2 = side(x3, y3, x4, y4, x2, y2)
    if side1 != side2:
        return side1 / (side1 - side2)
    # Along the wall: project its ends on to the beam.
    dx, dy = x2 - x1, y2 - y1
    dot3 = (x3 - x1) * dx + (y3 - y1) * dy
    dot4 = (x4 - x1) * dx + (y4 - y1) * dy
    nearer = min(dot3, dot4)
    return nearer / (dx ** 2 + dy ** 2) if nearer > 0 else 0`,
  },
  row: { a: line(60, 60, 420, 280), b: line(200, 340, 440, 80) },
  answer: reach,
  draw(pen, { mover, answer, yours }) {
    const [from, to] = endsOf(mover);
    if (typeof answer === "number")
      pen.dot(between(from, to, answer), pen.colors.background, pen.colors.ink, 2);
    if (typeof yours === "number") pen.dot(between(from, to, yours), pen.colors.mark);
  },
  game: laserMaze,
  cases: { ...LINE_PAIRS, "along-the-wall": COLLINEAR },
  slips: [
    {
      like: "gives the fraction along the wall, and not along the beam",
      answer: (...args) => reach(...args.slice(4), ...args.slice(0, 4)),
    },
    {
      like: "measures from the far end of the beam",
      answer: (x1, y1, x2, y2, ...wall) => reach(x2, y2, x1, y1, ...wall),
    },
  ],
  hints: {
    overlapping:
      "These plainly cross. The answer is a number: the fraction along the first segment, measured from `x1, y1`.",
    touching:
      "A beam that just touches has met the wall. 0 and 1 are both good answers, and 0 is not `null`.",
  },
};
