import { overlaps } from "../../../index.js";
import { point, rect } from "../../../demos/shapes/make.js";

/** @param {number[]} args */
const isOnCard = (...[px, py, cx, cy, w, h, angle]) =>
  overlaps(point(px, py), { ...rect(cx - w / 2, cy - h / 2, w, h), angle });

/** @type {import("../pair-lesson.js").PairLesson} */
export const pointTurnedRect = {
  name: "point-turned-rect",
  title: "Challenge: a turned rectangle",
  steps: [
    {
      title: "The goal.",
      text: "Tell whether a click has landed on [target:a card that lies at an angle], which is called an **oriented bounding box**. Drag the handle on the stem to turn it.",
    },
    {
      title: "A lead.",
      text: "Do not turn the rectangle. Turn [mover:the point] the other way about the centre, and the rectangle is upright again: you are in its **local coordinates**. This turns a step `dx, dy` back by an angle:",
      formula:
        "u =  dx * Math.cos(angle) + dy * Math.sin(angle)\nv = -dx * Math.sin(angle) + dy * Math.cos(angle)",
    },
  ],
  task: "Return `true` if the point is in the rectangle. `cx, cy` is its centre, and it is turned clockwise on the screen by `angle` radians.",
  signature: "point_turned_rect(px, py, cx, cy, w, h, angle)",
  listing: {
    javascript: `function point_turned_rect(px, py, cx, cy, w, h, angle) {
  const dx = px - cx, dy = py - cy;
  const cos = Math.cos(angle), sin = Math.sin(angle);
  const u = dx * cos + dy * sin;
  const v = -dx * sin + dy * cos;
  return Math.abs(u) <= w / 2 && Math.abs(v) <= h / 2;
}`,
    python: `import math

def point_turned_rect(px, py, cx, cy, w, h, angle):
    dx, dy = px - cx, py - cy
    cos, sin = math.cos(angle), math.sin(angle)
    u = dx * cos + dy * sin
    v = -dx * sin + dy * cos
    return abs(u) <= w / 2 and abs(v) <= h / 2`,
  },
  row: { a: point(150, 250), b: { ...rect(170, 140, 260, 120), angle: 0.5 } },
  shapes: [
    { type: "point", x: "px", y: "py" },
    { type: "rect", cx: "cx", cy: "cy", w: "w", h: "h", angle: "angle" },
  ],
  answer: isOnCard,
  cases: {
    overlapping: "p 1 0 | r -6 -3 12 6 0.5",
    apart: "p -7 8 | r -6 -3 12 6 0.5; p 9 5 | r -6 -3 12 6 0.5",
    turned: "p 5 4 | r -7 -2 14 4 0.6; p 5 -3 | r -7 -2 14 4 0.6; p 6 0 | r -7 -2 14 4 0.6",
    "unequal-sides": "p 5 0 | r -6 -2 12 4; p 0 4 | r -6 -2 12 4",
  },
  slips: [
    {
      like: "turns the point the wrong way",
      answer: (...args) => isOnCard(...args.slice(0, 6), -args[6]),
    },
    {
      like: "leaves out the angle",
      answer: (...args) => isOnCard(...args.slice(0, 6), 0),
    },
    {
      like: "takes the angle to be in degrees",
      answer: (...args) => isOnCard(...args.slice(0, 6), (args[6] * Math.PI) / 180),
    },
  ],
};
