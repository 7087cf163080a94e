// The steps that find a segment's closest point to a point, or to a circle's centre.

import { clamp, distance, series } from "../../../demos/scene.js";
import { point } from "../../../demos/shapes/make.js";
import { between, endsOf, extend, measure } from "../../../demos/shapes/methods/marks.js";

/** @import { Draw } from "../../../lesson-definition.js" */

/** @param {number[]} args a segment and a point */
export function shadowValues(...[x1, y1, x2, y2, px, py]) {
  const [stepX, stepY, length] = [px - x1, py - y1, Math.hypot(x2 - x1, y2 - y1)];
  return { stepX, stepY, shadow: length && (stepX * (x2 - x1) + stepY * (y2 - y1)) / length };
}

/** @param {any} now */
function partsOf({ mover, target, along }) {
  const [start, end] = endsOf(target);
  return { start, end, at: [mover.x, mover.y], foot: between(start, end, along) };
}

/** @type {Draw} */
export function drawWays(pen, now, { say }) {
  const { start, end, at } = partsOf(now);
  for (const t of series(0, 1 / 10, 11))
    pen.line([at, between(start, end, t)], { width: 1, alpha: 0.3 });
  const closest = [now.closestX, now.closestY];
  measure(pen, at, closest, "", { color: pen.colors.mark, width: 3 });
  pen.dot(closest, pen.colors.mark);
  pen.label(say("value.closest"), point(closest[0], closest[1]), {
    toward: [closest[0] - at[0], closest[1] - at[1]],
    color: pen.colors.mark,
  });
}

/** @type {Draw} */
export function drawPerpendicular(pen, now) {
  const { start, end, at, foot } = partsOf(now);
  const other = between(start, end, now.along + (now.along > 0.5 ? -0.35 : 0.35));
  extend(pen, start, end);
  pen.area([at, foot, other], pen.colors.mark, 0.12);
  const towards = (/** @type {number[]} */ to) =>
    between(foot, to, clamp(12 / (distance(foot, to) || 1), 0, 1));
  const [p, q] = [towards(at), towards(other)];
  pen.line([p, [p[0] + q[0] - foot[0], p[1] + q[1] - foot[1]], q], { width: 1 });
  measure(pen, at, other, distance(at, other).toFixed(0), { width: 1.5, away: foot });
  measure(pen, at, foot, distance(at, foot).toFixed(0), {
    color: pen.colors.mark,
    width: 3,
    away: other,
  });
  pen.dot(foot, pen.colors.mark);
}

/** @type {Draw} */
export function drawShadows(pen, now, { spell }) {
  const [{ start, end, at, foot }, { across, down, mark }] = [partsOf(now), pen.colors];
  const corner = [at[0], start[1]];
  const middle = between(start, end, (now.stepX * now.dx) / (now.lengthSquared || 1));
  extend(pen, start, end);
  pen.area([start, corner, middle], across, 0.14);
  pen.area([corner, at, foot, middle], down, 0.14);
  for (const ray of [
    [corner, middle],
    [at, foot],
  ])
    pen.line(ray, { width: 1, dashed: true });
  measure(pen, start, corner, spell("stepX"), { color: across, away: at });
  measure(pen, corner, at, spell("stepY"), { color: down, away: start });
  // The second may run back over the first, so it is the thinner.
  measure(pen, start, middle, "", { color: across, width: 7 });
  measure(pen, middle, foot, "", { color: down, width: 3.5 });
  pen.dot(foot, mark);
}

/** @type {Draw} */
export function drawRuler(pen, now, { say }) {
  const [{ start, end, at, foot }, { across, mark }] = [partsOf(now), pen.colors];
  extend(pen, start, end);
  pen.line([at, foot], { width: 1, dashed: true });
  measure(pen, start, foot, "", { color: across, width: 4 });
  const away = [foot[0] - at[0], foot[1] - at[1]];
  for (const t of series(0, 0.25, 5)) {
    const [x, y] = between(start, end, t);
    pen.dot([x, y], pen.colors.ink, pen.colors.background, 0.6);
    pen.label(`${t}`, point(x, y), { toward: away });
  }
  pen.dot(foot, mark);
  pen.label(say("value.named", { name: "along", value: now.along }), point(foot[0], foot[1]), {
    toward: away,
    color: across,
  });
}

/** @type {Draw} */
export function drawCapsule(pen, { target, cx, cy, r }) {
  pen.band(target, r, pen.colors.reach, 0.22);
  pen.dot([cx, cy], pen.colors.ink);
}
