// The tests that go round a shape's edges, and then ask whether one shape is inside the other.

import { closest_points, overlaps, vertices } from "../../../index.js";
import { WIDTH } from "../../scene.js";
import { hasRings, line, point } from "../make.js";
import { compared, endsOf, measure } from "./marks.js";

/**
 * @import { Line, Shape, Vec2 } from "../../../index.js"
 * @import { Say } from "../../messages.js"
 * @import { Method, Working } from "./index.js"
 */

/** Past this, a polygon's edges are too many to go through in every frame. */
const MOST_EDGES = 200;

/** @param {Shape} shape */
export const hasEdges = (shape) =>
  ["line", "rect", "polygon"].includes(shape.type) &&
  !hasRings(shape) &&
  vertices(shape).length <= MOST_EDGES;

/** @param {Shape} shape @returns {Line[]} */
function edgesOf(shape) {
  const corners = vertices(shape);
  return shape.type === "line"
    ? [shape]
    : corners.map((from, i) => line(...from, ...corners[(i + 1) % corners.length]));
}

/** Each edge of one shape that meets an edge of the other, with that edge.
 * @param {Shape} a @param {Shape} b
 */
function meetings(a, b) {
  if (!hasEdges(a) || !hasEdges(b)) return [];
  const ours = edgesOf(a).filter((edge) => overlaps(edge, b));
  const theirs = edgesOf(b).filter((edge) => overlaps(edge, a));
  return ours.flatMap((p) => theirs.filter((q) => overlaps(p, q)).map((q) => [p, q]));
}

/** @param {Shape} a @param {Shape} b */
export const crossings = (a, b) => meetings(a, b).map(([p, q]) => closest_points(p, q).a);

/** A point is inside when a ray from it crosses the boundary an odd number of times.
 * @param {Vec2} from @param {Shape} shape @param {Say} say
 * @returns {Working}
 */
function rayFrom([x, y], shape, say) {
  // A hair low, which settles a ray through a vertex the way the lesson does.
  const ray = line(x, y + 1e-6, Math.max(x + WIDTH, ...vertices(shape).map(([x]) => x)), y + 1e-6);
  const found = crossings(ray, shape).sort((p, q) => p[0] - q[0]);
  const [count, onEdge] = [
    found.length,
    edgesOf(shape).some((edge) => overlaps(edge, point(x, y))),
  ];
  return {
    values: { crossings: count, onEdge: `${onEdge}`, inside: `${overlaps(shape, point(x, y))}` },
    lines: [say(`reason.${onEdge ? "on-edge" : count % 2 ? "odd" : "even"}`, { count })],
    draw(pen) {
      measure(pen, [x, y], [ray.x2, y], "", { color: pen.colors.down, width: 1.5 });
      found.forEach((at, i) => {
        pen.dot(at, pen.colors.down);
        pen.label(`${i + 1}`, point(...at), { toward: [1, 1], color: pen.colors.down });
      });
    },
  };
}

/** @type {Method} */
export const byRay = ({ shapes: [polygon, { x, y }] }, say) => rayFrom([x, y], polygon, say);

/** @type {Method} */
export function byEdgesAndRadius({ shapes: [polygon, disc] }, say) {
  const nearest = edgesOf(polygon)
    .map((edge) => ({ edge, ...closest_points(point(disc.x, disc.y), edge) }))
    .reduce((best, next) => (next.distance < best.distance ? next : best));
  const reaches = overlaps(nearest.edge, disc);
  const ray = rayFrom([disc.x, disc.y], polygon, say);
  const values = {
    ...ray.values,
    ...compared(nearest.distance, disc.r, reaches),
    edge: `${reaches}`,
  };
  return {
    values,
    lines: [
      say("reason.edge-test", { result: say("reason.radius", values) }),
      say("reason.inside-test", { result: ray.lines[0] }),
    ],
    draw(pen) {
      const [from, to] = endsOf(nearest.edge);
      ray.draw(pen);
      measure(pen, from, to, "", { color: pen.colors.across, width: 3 });
      measure(pen, nearest.a, nearest.b, say("value.distance", values));
      pen.dot(nearest.b, pen.colors.mark);
    },
  };
}

/** @type {Method} */
export function byEdges({ a: q, b: p }, say) {
  const met = meetings(p, q);
  const pairs = edgesOf(p).length * edgesOf(q).length;
  // One corner speaks for its whole shape. A segment has no inside to be in.
  const tried = [
    { corner: vertices(q)[0], around: p },
    { corner: vertices(p)[0], around: q },
  ].filter(({ around }) => around.type !== "line");
  const within = tried.find(({ corner, around }) => overlaps(point(...corner), around));
  const { corner, around } = within ?? tried[0];
  const [x, y] = corner;
  const values = { pairs, meetings: met.length, inside: `${Boolean(within)}` };
  const edgeTest = say("reason.edge-test", {
    result: say("reason.edges", { count: met.length, pairs }),
  });
  const insideTest = say("reason.inside-test", {
    result: say(within ? "reason.corner-in" : "reason.corner-out", { x, y }),
  });
  return {
    values,
    lines: met.length > 0 ? [edgeTest] : [edgeTest, insideTest],
    draw(pen) {
      for (const [from, to] of met.flat().map(endsOf))
        measure(pen, from, to, "", { color: pen.colors.across, width: 2.5 });
      for (const [first, second] of met) pen.dot(closest_points(first, second).a, pen.colors.mark);
      if (met.length > 0) return;
      if (around.type === "polygon") rayFrom(corner, around, say).draw(pen);
      pen.dot(corner, pen.colors.down, pen.colors.background, 1.3);
      pen.label(say(within ? "value.inside" : "value.outside"), point(x, y), {
        color: pen.colors.down,
      });
    },
  };
}
