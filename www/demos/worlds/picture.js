// Draws a world into a part of the canvas.

import { bounding_box, transform } from "../../index.js";
import { WIDTH, series } from "../scene.js";
import { circle, rect, ringsOf } from "../shapes/make.js";

/**
 * @import { Rect, Shape } from "../../index.js"
 * @import { Pen } from "../pen.js"
 * @import { Description } from "./description.js"
 * @import { Run } from "./run.js"
 * @typedef {{ scale: number, place: (at: ArrayLike<number>) => number[] }} Camera
 */

const ZIGZAGS = 14;
/** The smallest radius that a body is drawn with. */
const SPECK = 1.5;
/** What lies or reaches farther on the canvas is not drawn, since the library could not take it. */
const FARTHEST = 1e30;

/** The largest that shows all of `view` in the middle of `region`.
 * @param {Rect} view @param {Rect} region @returns {Camera}
 */
export function camera(view, { x, y, w, h }) {
  const scale = Math.min(w / view.w, h / view.h, FARTHEST);
  const place = (/** @type {ArrayLike<number>} */ at) => [
    x + w / 2 + (at[0] - view.x - view.w / 2) * scale,
    y + h / 2 + (at[1] - view.y - view.h / 2) * scale,
  ];
  return { scale, place };
}

/** @param {Shape} shape @param {Camera} camera */
function seen(shape, { scale, place }) {
  const [box, [x, y]] = [bounding_box(shape), place([0, 0])];
  if (Math.hypot(x, y) + Math.hypot(box.x, box.y, box.w, box.h) * scale > FARTHEST) return null;
  /** @type {any} */
  const scaled = { ...shape };
  if (shape.type === "polygon")
    scaled.points = ringsOf(shape).map((ring) => ring.map(([x, y]) => [x * scale, y * scale]));
  for (const key in scaled)
    if (typeof scaled[key] === "number" && key !== "angle") scaled[key] *= scale;
  return transform(scaled, { x, y });
}

/** @param {Pen} pen @param {number[]} from @param {number[]} to */
function drawSpring(pen, [x, y], to) {
  const [dx, dy] = [to[0] - x, to[1] - y];
  const width = 5 / Math.max(20, Math.hypot(dx, dy));
  const coils = series(0, 1, ZIGZAGS).map((i) => {
    const [along, aside] = [
      0.2 + (0.6 * i) / (ZIGZAGS - 1),
      i % (ZIGZAGS - 1) && width * (-1) ** i,
    ];
    return [x + dx * along - dy * aside, y + dy * along + dx * aside];
  });
  pen.line([[x, y], ...coils, to], { width: 1.2, alpha: 0.7 });
}

/**
 * @param {Pen} pen @param {Run} run @param {Description} description @param {Camera} camera
 * @param {Rect} region @param {boolean} [asBlocks] Squares for discs, which along one line collide alike.
 */
export function drawWorld(pen, run, { start, looks }, camera, region, asBlocks) {
  const [{ colors }, { world }, { scale, place }] = [pen, run, camera];
  /** @param {string | undefined} label @param {Shape} shape */
  const name = (label, shape) => label && pen.label(label, shape, { region });
  const { bounds } = /** @type {any} */ (start.settings);
  if (bounds) {
    // A far wall is drawn just off the canvas, or its rounding would shift the near ones.
    const [[x, y], [right, bottom]] = [bounds.min, bounds.max].map((corner) =>
      place(corner).map((at) => Math.min(Math.max(at, -WIDTH), 2 * WIDTH)),
    );
    pen.outline(rect(x, y, right - x, bottom - y), colors.ink, false);
  }
  for (const { id, shape, sensor, velocity } of start.obstacles) {
    const { color, label } = looks.obstacles[id] ?? {};
    const drawn = seen((velocity.some(Boolean) && world.obstacle(id)?.shape) || shape, camera);
    if (!drawn) continue;
    if (sensor) pen.outline(drawn, colors.of(color, colors.down));
    else pen.shape(drawn, colors.of(color, colors.ink), 0.6);
    name(label, drawn);
  }

  const bodies = run.bodies();
  const fixed = new Set(start.bodies.filter(({ fixed }) => fixed).map(({ id }) => id));
  const colorOf = (/** @type {number} */ id) =>
    colors.of(looks.bodies[id]?.color, fixed.has(id) ? colors.ink : colors.target);
  for (const [id, trail] of run.trails)
    pen.line(trail.map(place), { color: colorOf(id), alpha: 0.4 });
  const centres = new Map(bodies.map(({ id, at }) => [id, place(at)]));
  for (const { id } of start.springs) {
    const { a = -1, b = -1 } = world.spring(id) ?? {};
    const [from, to] = [centres.get(a), centres.get(b)];
    if (from && to) drawSpring(pen, from, to);
  }
  for (const { id, at, radius } of bodies) {
    const [[x, y], r] = [place(at), Math.max(radius * scale, SPECK * pen.zoom)];
    if (Math.hypot(x, y, r) > FARTHEST) continue;
    const color = run.glows(id) ? colors.hit : colorOf(id);
    if (asBlocks) pen.shape(rect(x - r, y - r, 2 * r, 2 * r), color);
    else pen.disc([x, y], r, color);
    name(looks.bodies[id]?.label, circle(x, y, r));
  }
}
