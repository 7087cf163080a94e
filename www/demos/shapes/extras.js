// What sets a few rows of the catalog apart.

import { bounding_circle, contact, overlaps } from "../../index.js";
import { seeded } from "../random.js";
import { HEIGHT, WIDTH, brief } from "../scene.js";
import { moved } from "./handles.js";
import { circle, line, rect } from "./make.js";

/**
 * @import { Shape } from "../../index.js"
 * @import { Row } from "./catalog.js"
 */

const random = seeded(11);

/** Falling shapes wrap round this far off screen. */
const MARGIN = 30;
const speeds = Array.from({ length: 150 }, () => random(30, 120));

/** @type {Pick<Row, "b" | "animate">} */
export const falling = {
  b: speeds.map((_, i) => {
    const [x, y] = [random(0, WIDTH), random(-MARGIN, HEIGHT + MARGIN)];
    if (i < 50) return circle(x, y, random(8, 20));
    if (i < 100) return rect(x, y, random(8, 20), random(8, 20));
    return line(x, y, x + random(-20, 20), y + random(-20, 20));
  }),
  animate(shapes, seconds) {
    for (let i = 1; i < shapes.length; i++) {
      const wraps = bounding_circle(shapes[i]).y > HEIGHT + MARGIN;
      shapes[i] = moved(shapes[i], 0, speeds[i - 1] * seconds - (wraps ? HEIGHT + 2 * MARGIN : 0));
    }
  },
};

export const scatteredSquares = [14, 19, 29, 46, 49, 55, 75, 81].map((cell) =>
  rect(50 * (cell % 12), 50 * Math.floor(cell / 12), 50, 50),
);

/** @param {Shape[]} shapes @param {number} seconds */
export function spinning(shapes, seconds) {
  shapes.forEach((shape, i) => {
    if (shape.type === "rect" || shape.type === "ellipse") {
      shapes[i] = { ...shape, angle: (shape.angle ?? 0) + 1.2 * seconds };
    }
  });
}

/** @type {Partial<Row>} */
export const boundingCircle = {
  under(pen, a, b) {
    const around = bounding_circle(b);
    const color = overlaps(a, around) ? pen.colors.hit : pen.colors.target;
    pen.fill(around, color, 0.2);
    pen.outline(around, color);
  },
  caption: (a, b) =>
    !overlaps(a, b) &&
    (overlaps(a, bounding_circle(b))
      ? "False hit: in the bounding circle only."
      : "Clear: outside the bounding circle."),
  readout: (a, b) => [
    `overlaps(a, bounding_circle(b)) → ${overlaps(a, bounding_circle(b))}`,
    `overlaps(a, b) → ${overlaps(a, b)}`,
  ],
};

/** @type {Partial<Row>} */
export const pushOut = {
  over(pen, a, b) {
    const found = contact(b, a);
    if (!found) return;
    const { depth, normal } = found;
    const { x, y } = bounding_circle(a);
    const freed = moved(a, normal[0] * depth, normal[1] * depth);
    pen.fill(freed, pen.colors.background, 0.55, 3);
    pen.outline(freed);
    pen.arrow([x, y], normal, depth);
    const { x: freedX, y: freedY, r } = bounding_circle(freed);
    pen.text(`depth ${depth.toFixed(1)}`, [freedX, freedY - r - 12 * pen.zoom]);
  },
  readout(a, b) {
    const found = contact(b, a);
    const answer =
      found && `depth ${brief(found.depth)}, normal [${found.normal.map(brief).join(", ")}]`;
    return [`contact(b, a) → ${answer}`];
  },
};
