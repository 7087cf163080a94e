// The steps that count how often a level ray crosses a polygon.

import { bounding_circle } from "../../../index.js";
import { WIDTH } from "../../../demos/scene.js";
import { line, point } from "../../../demos/shapes/make.js";
import { between, extend, measure } from "../../../demos/shapes/methods/marks.js";
import { edgesOf } from "../slips.js";

/**
 * @import { Draw, LessonPen } from "../../../lesson-definition.js"
 */

/** The edges that a level line through the point crosses, from left to right. @param {any} now */
const straddling = ({ points, py }) =>
  edgesOf(points)
    .filter(([, y1, , y2]) => y1 > py !== y2 > py)
    .map(([x1, y1, x2, y2]) => {
      const [a, b, t] = [[x1, y1], [x2, y2], (py - y1) / (y2 - y1)];
      return { a, b, t, at: between(a, b, t) };
    })
    .sort((p, q) => p.at[0] - q.at[0]);

/** @param {LessonPen} pen @param {any} now */
const drawRay = (pen, { px, py }) =>
  measure(pen, [px, py], [WIDTH, py], "", { color: pen.colors.down, width: 1.5 });

/** @type {Draw} */
export function drawVertices(pen, { points, target }) {
  const middle = bounding_circle(target);
  edgesOf(points).forEach(([x1, y1, x2, y2], i) => {
    const color = i === points.length - 1 ? pen.colors.across : pen.colors.ink;
    const length = Math.hypot(x2 - x1, y2 - y1);
    if (length > 0)
      pen.arrow([x1, y1], [(x2 - x1) / length, (y2 - y1) / length], length - 8, color);
    pen.label(`points[${i}]`, point(x1, y1), { toward: [x1 - middle.x, y1 - middle.y] });
  });
}

/** @type {Draw} */
export function drawInAndOut(pen, now, { say }) {
  const stops = [
    now.px,
    ...straddling(now)
      .map(({ at }) => at[0])
      .filter((x) => x > now.px),
    WIDTH,
  ];
  for (let i = 1; i < stops.length; i++) {
    // The last stretch is outside.
    const isInside = (stops.length - i) % 2 === 0;
    const [from, to] = [stops[i - 1], stops[i]];
    measure(pen, [from, now.py], [to, now.py], "", {
      color: pen.colors.down,
      width: isInside ? 5 : 1.5,
    });
    pen.label(say(isInside ? "value.inside" : "value.outside"), line(from, now.py, to, now.py), {
      toward: [0, isInside ? -1 : 1],
      color: pen.colors.down,
    });
    if (i > 1) pen.dot([from, now.py], pen.colors.down);
  }
}

/** @type {Draw} */
export function drawStraddling(pen, now) {
  extend(pen, [0, now.py], [1, now.py], pen.colors.down);
  drawRay(pen, now);
  for (const { a, b } of straddling(now))
    measure(pen, a, b, "", { color: pen.colors.across, width: 4 });
  // Those below the ray are ringed.
  for (const { x, y } of now.points)
    if (y > now.py) pen.dot([x, y], pen.colors.ink, pen.colors.background, 2.2);
}

/** @type {Draw} */
export function drawCrossing(pen, now, { say, spell }) {
  const [edges, { across, down, mark }] = [straddling(now), pen.colors];
  drawRay(pen, now);
  const edge = edges.find(({ at }) => at[0] > now.px) ?? edges.at(-1);
  if (!edge) return;
  const { a, b, t, at } = edge;
  pen.line([a, [b[0], a[1]], b], { width: 1, dashed: true });
  const corner = [at[0], a[1]];
  const fraction = say("value.named", { name: "t", value: t });
  pen.area([a, corner, at], mark, 0.14);
  measure(pen, a, corner, fraction, { color: across, width: 3, away: at });
  measure(pen, corner, at, fraction, { color: down, width: 3, away: a });
  pen.label("a", point(a[0], a[1]), { toward: [a[0] - b[0], a[1] - b[1]] });
  pen.label("b", point(b[0], b[1]), { toward: [b[0] - a[0], b[1] - a[1]] });
  pen.dot(at, mark);
  pen.label(spell("crossX"), point(at[0], at[1]), { toward: [1, 1], color: mark });
}
