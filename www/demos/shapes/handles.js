// Taking hold of a shape: where its handles are, and what dragging each makes of it.

import { bounding_circle, vertices } from "../../index.js";

/**
 * @import { Shape, Vec2 } from "../../index.js"
 * @typedef {{ at: Vec2, drag: (to: Vec2) => Shape, stem?: Vec2 }} Handle
 */

/** A polygon with more vertices than this would vanish under its handles. */
const MOST_VERTEX_HANDLES = 64;
/** How far the handle that turns a shape stands off from it. */
const STEM = 28;

/** Drops the rounding noise that many moves would pile up.
 * @param {number} value
 */
const tidy = (value) => +value.toFixed(9);

/**
 * @param {Shape} shape @param {number} dx @param {number} dy
 * @returns {Shape}
 */
export function moved(shape, dx, dy) {
  if (shape.type === "polygon")
    return { ...shape, points: vertices(shape).map(([x, y]) => [tidy(x + dx), tidy(y + dy)]) };
  if (shape.type !== "line") return { ...shape, x: shape.x + dx, y: shape.y + dy };
  return { ...shape, x1: shape.x1 + dx, y1: shape.y1 + dy, x2: shape.x2 + dx, y2: shape.y2 + dy };
}

/** Where the pointer holds a mover: a rect's corner, a segment's end, or else the middle.
 * @param {Shape} shape
 * @returns {Vec2}
 */
export function heldAt(shape) {
  if (shape.type === "line") return [shape.x2, shape.y2];
  if (shape.type !== "polygon") return [shape.x, shape.y];
  // Rounded, so that whole-number vertices stay whole as it moves.
  const { x, y } = bounding_circle(shape);
  return [Math.round(x), Math.round(y)];
}

/**
 * @param {Shape} shape @param {Vec2} to
 * @returns {Shape}
 */
export function carried(shape, [x, y]) {
  if (shape.type === "line") return { ...shape, x2: x, y2: y };
  if (shape.type !== "polygon") return { ...shape, x, y };
  const [fromX, fromY] = heldAt(shape);
  return moved(shape, x - fromX, y - fromY);
}

/** The one that moves the whole shape is first.
 * @param {Shape} shape
 * @returns {Handle[]}
 */
export function handlesOf(shape) {
  const { x, y } = bounding_circle(shape);
  // The shape's own axes, about its middle.
  const frame = new DOMMatrix()
    .translate(x, y)
    .rotate((("angle" in shape && shape.angle) || 0) * (180 / Math.PI));
  /** @param {DOMMatrix} matrix @param {Vec2} at @returns {Vec2} */
  const through = (matrix, [x, y]) => {
    const point = matrix.transformPoint({ x, y });
    return [point.x, point.y];
  };
  /** @param {Vec2} at in the shape's axes @param {(local: Vec2) => object} changes @returns {Handle} */
  const handle = (at, changes) => ({
    at: through(frame, at),
    drag: (to) => ({ ...shape, ...changes(through(frame.inverse(), to)) }),
  });
  /** @param {number} top @returns {Handle} */
  const turner = (top) => ({
    at: through(frame, [0, -top - STEM]),
    stem: through(frame, [0, -top]),
    drag: ([toX, toY]) => ({ ...shape, angle: Math.round(50 * Math.atan2(toX - x, y - toY)) / 50 }),
  });
  const size = (/** @type {number} */ length) => Math.round(Math.abs(length));

  /** @type {Handle[]} */
  const handles = [
    { at: [x, y], drag: ([toX, toY]) => moved(shape, Math.round(toX - x), Math.round(toY - y)) },
  ];
  if (shape.type === "circle") {
    handles.push(handle([shape.r, 0], (local) => ({ r: size(Math.hypot(...local)) })));
  } else if (shape.type === "ellipse") {
    handles.push(handle([shape.rx, 0], ([u]) => ({ rx: size(u) })));
    handles.push(
      handle([0, shape.ry], ([, v]) => ({ ry: size(v) })),
      turner(shape.ry),
    );
  } else if (shape.type === "rect") {
    for (const [sideX, sideY] of [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ]) {
      const [cornerU, cornerV] = [(sideX * shape.w) / 2, (sideY * shape.h) / 2];
      const resize = (/** @type {Vec2} */ [u, v]) => {
        // The opposite corner stays put.
        const [w, h] = [size(u + cornerU), size(v + cornerV)];
        const [middleX, middleY] = through(frame, [(u - cornerU) / 2, (v - cornerV) / 2]);
        return { x: Math.round(middleX - w / 2), y: Math.round(middleY - h / 2), w, h };
      };
      handles.push(handle([cornerU, cornerV], resize));
    }
    handles.push(turner(Math.abs(shape.h) / 2));
  } else if (shape.type === "line") {
    handles.push({ at: [shape.x1, shape.y1], drag: ([x1, y1]) => ({ ...shape, x1, y1 }) });
    handles.push({ at: [shape.x2, shape.y2], drag: ([x2, y2]) => ({ ...shape, x2, y2 }) });
  } else if (shape.type === "polygon") {
    const corners = vertices(shape);
    for (const at of corners.length <= MOST_VERTEX_HANDLES ? corners : []) {
      handles.push({
        at,
        drag: (to) => ({
          ...shape,
          points: corners.map((corner) => (corner === at ? to : corner)),
        }),
      });
    }
  }
  return handles;
}
