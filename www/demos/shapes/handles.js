// Taking hold of a shape: where its handles are, and what dragging each makes of it.

import { bounding_circle } from "../../index.js";
import { HEIGHT, WIDTH, clamp } from "../scene.js";
import { pointsOf, withPoints } from "./make.js";
import { movedInView } from "./moves.js";

/** @import { Capsule, Line, Shape, Vec2 } from "../../index.js" */

/**
 * @typedef {object} ShapeHandle
 * @property {string} kind The key of its name, after "handle.".
 * @property {number} [number] Which one of its kind, from 1.
 * @property {Vec2} at
 * @property {Vec2} [outward] Where it would go if the shape grew, of length 1.
 * @property {Vec2} [stem] The point of the shape that it stands off from.
 * @property {(to: Vec2) => Shape} drag
 * @property {(arrow: Vec2, distance: number) => Shape} nudge
 */

/** A polygon with more vertices than this would vanish under its handles. */
const MOST_VERTEX_HANDLES = 64;
/** How far the handle that turns a shape stands off from it. */
const STEM = 28;
/** Angles are whole multiples of one part in this many of a radian. */
const ANGLE_STEPS = 50;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** A handle that goes wherever it is taken, but no farther out of the scene than it is.
 * @param {string} kind @param {Vec2} at @param {(to: Vec2) => Shape} remake
 * @returns {ShapeHandle}
 */
function freeHandle(kind, at, remake) {
  /** @param {number[]} to */
  const drag = ([x, y]) =>
    remake([
      clamp(x, Math.min(at[0], 0), Math.max(at[0], WIDTH)),
      clamp(y, Math.min(at[1], 0), Math.max(at[1], HEIGHT)),
    ]);
  /** @param {Vec2} arrow @param {number} distance */
  const nudge = (arrow, distance) => drag(at.map((from, axis) => from + arrow[axis] * distance));
  return { kind, at, drag, nudge };
}

/** The one that moves the whole shape is first.
 * @param {Shape} shape
 * @returns {ShapeHandle[]}
 */
export function handlesOf(shape) {
  const { x, y } = bounding_circle(shape);
  const angle = ("angle" in shape && shape.angle) || 0;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  /** A direction along the shape's own axes. @param {number[]} local @returns {Vec2} */
  const turned = ([u, v]) => [u * cos - v * sin, u * sin + v * cos];
  /** @param {number[]} local from the middle @returns {Vec2} */
  const inScene = (local) => [x + turned(local)[0], y + turned(local)[1]];
  /** @param {Vec2} at */
  const inShape = ([atX, atY]) => [
    (atX - x) * cos + (atY - y) * sin,
    (atY - y) * cos - (atX - x) * sin,
  ];
  const size = (/** @type {number} */ length) => Math.round(Math.abs(length));

  /**
   * @param {string} kind @param {Vec2} axis @param {number} radius
   * @param {(local: number[]) => object} changes
   * @returns {ShapeHandle}
   */
  function radiusHandle(kind, axis, radius, changes) {
    const [at, outward] = [inScene(axis.map((part) => part * radius)), turned(axis)];
    const handle = freeHandle(kind, at, (to) => ({ ...shape, ...changes(inShape(to)) }));
    return {
      ...handle,
      outward,
      nudge([dx, dy], distance) {
        // Arrows across its track work as on a slider.
        const along = dx * outward[0] + dy * outward[1];
        const sign = Math.sign(Math.abs(along) > 0.5 ? along : dx - dy);
        return handle.nudge(outward, Math.max(sign * distance, -radius));
      },
    };
  }

  /** @param {number} top @returns {ShapeHandle} */
  function angleHandle(top) {
    const turnedTo = (/** @type {number} */ radians) => ({
      ...shape,
      angle: Math.round(ANGLE_STEPS * radians) / ANGLE_STEPS,
    });
    return {
      kind: "angle",
      at: inScene([0, -top - STEM]),
      stem: inScene([0, -top]),
      drag: ([toX, toY]) => turnedTo(Math.atan2(toX - x, y - toY)),
      nudge: ([dx, dy], distance) => turnedTo(angle + ((dx - dy) * distance) / ANGLE_STEPS),
    };
  }

  /** @param {{ w: number, h: number }} rect @param {number[]} side @param {number} i */
  function cornerHandle({ w, h }, [sideX, sideY], i) {
    const [cornerU, cornerV] = [(sideX * Math.abs(w)) / 2, (sideY * Math.abs(h)) / 2];
    const handle = freeHandle("corner", inScene([cornerU, cornerV]), (to) => {
      // The opposite corner stays put.
      const [u, v] = inShape(to);
      const [w, h] = [size(u + cornerU), size(v + cornerV)];
      const [middleX, middleY] = inScene([(u - cornerU) / 2, (v - cornerV) / 2]);
      return { ...shape, x: Math.round(middleX - w / 2), y: Math.round(middleY - h / 2), w, h };
    });
    const outward = turned([sideX * Math.SQRT1_2, sideY * Math.SQRT1_2]);
    return { ...handle, number: i + 1, outward };
  }

  /** @param {Line | Capsule} segment */
  const endHandles = (segment) =>
    [
      freeHandle("end", [segment.x1, segment.y1], ([x1, y1]) => ({ ...segment, x1, y1 })),
      freeHandle("end", [segment.x2, segment.y2], ([x2, y2]) => ({ ...segment, x2, y2 })),
    ].map((handle, i) => ({ ...handle, number: i + 1 }));

  /** @param {Capsule} capsule */
  function thicknessHandle({ x1, y1, x2, y2, r }) {
    const across = Math.atan2(x1 - x2, y2 - y1);
    const [u, v] = [Math.cos(across), Math.sin(across)];
    return radiusHandle("radius", [u, v], r, (to) => ({ r: size(to[0] * u + to[1] * v) }));
  }

  /** @returns {ShapeHandle[]} */
  function reshaping() {
    switch (shape.type) {
      case "circle":
        return [radiusHandle("radius", [1, 0], shape.r, (to) => ({ r: size(Math.hypot(...to)) }))];
      case "ellipse":
        return [
          radiusHandle("rx", [1, 0], shape.rx, ([u]) => ({ rx: size(u) })),
          radiusHandle("ry", [0, 1], shape.ry, ([, v]) => ({ ry: size(v) })),
          angleHandle(shape.ry),
        ];
      case "rect":
        return [
          ...CORNERS.map((side, i) => cornerHandle(shape, side, i)),
          angleHandle(Math.abs(shape.h) / 2),
        ];
      case "line":
        return endHandles(shape);
      case "capsule":
        return [...endHandles(shape), thicknessHandle(shape)];
      case "polyline":
      case "polygon": {
        const corners = pointsOf(shape);
        return (corners.length <= MOST_VERTEX_HANDLES ? corners : []).map((at, i) => ({
          ...freeHandle("vertex", at, (to) => withPoints(shape, (old, j) => (j === i ? to : old))),
          number: i + 1,
        }));
      }
      default:
        return [];
    }
  }

  return [
    freeHandle("position", [x, y], ([toX, toY]) => movedInView(shape, toX - x, toY - y)),
    ...reshaping(),
  ];
}
