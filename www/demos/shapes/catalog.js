// Every demo of a mover against still shapes is a row here.

import { boundingCircle, falling, pushOut, scatteredSquares, spinning } from "./extras.js";
import { circle, ellipse, line, point, polygon, radial, rect } from "./make.js";
import { workingFor } from "./methods/index.js";

/**
 * @import { Shape, Vec2 } from "../../index.js"
 * @import { Say } from "../messages.js"
 * @import { Pen } from "../pen.js"
 * @import { Method } from "./methods/index.js"
 */

/**
 * @typedef {object} Row
 * @property {Shape} a The mover, which starts in full view, near the target and clear of it.
 * @property {Shape | Shape[]} b The target, or many that each light by themselves.
 * @property {Record<string, (Vec2 | Shape)[]>} [presets] By the key of its label, after "preset.":
 *   where the mover goes or what it becomes, and then perhaps another target.
 * @property {number} [tolerance] For the tests that take one.
 * @property {boolean} [triangle] Asks `tri_point` rather than `poly_point`.
 * @property {boolean} [soft] The targets are see-through, like the mover.
 * @property {boolean} [floods] A hit lights the background instead of the target.
 * @property {boolean} [steered] False if the mover ignores the pointer.
 * @property {Method} [method] What `explain` draws, if not the method for the pair.
 * @property {"closest" | "crossings"} [marks]
 * @property {(shape: Shape, index: number, seconds: number) => Shape} [animate] Index 0 is the mover.
 * @property {(pen: Pen, a: Shape | null, b: Shape) => void} [under] Draws beneath the shapes.
 * @property {(pen: Pen) => void} [shade] Draws between the targets and the mover.
 * @property {(pen: Pen, a: Shape, b: Shape, say: Say) => void} [over]
 * @property {(a: Shape, b: Shape) => string | false} [caption] Its key, after "caption.".
 * @property {(a: Shape, b: Shape, say: Say) => string[]} [readout] Replaces the usual explanation.
 */

const DOT = point(150, 130);
const BALL = circle(130, 130, 30);
const TILE = rect(120, 120, 30, 30);
const POINTER_LINE = line(20, 20, 160, 150);
const DISC = circle(300, 200, 100);
const SQUARE = rect(200, 100, 200, 200);
const SEGMENT = line(100, 300, 500, 100);
const TRAPEZOID = polygon(200, 100, 400, 100, 350, 300, 250, 300);
const CUP = polygon(170, 90, 250, 90, 250, 230, 350, 230, 350, 90, 430, 90, 430, 310, 170, 310);

/** @type {Record<string, Row>} */
export const SHAPE_DEMOS = {
  introduction: { a: circle(300, 200, 30), soft: true, ...falling },
  "point-point": {
    a: point(240, 160),
    b: point(300, 200),
    tolerance: 6,
    floods: true,
    presets: { touching: [[294, 200]] },
  },
  "point-circle": {
    a: DOT,
    b: DISC,
    presets: { touching: [[220, 140]], inside: [[260, 170]] },
  },
  "circle-circle": {
    a: BALL,
    b: DISC,
    presets: { touching: [[170, 200]], inside: [[255, 170]] },
  },
  "point-rect": {
    a: DOT,
    b: SQUARE,
    presets: { touching: [[200, 160]], inside: [[260, 170]] },
  },
  "rect-rect": {
    a: TILE,
    b: SQUARE,
    presets: { touching: [[170, 150]], inside: [[240, 140]], "one-axis": [[100, 150]] },
  },
  "circle-rect": {
    a: circle(115, 50, 30),
    b: SQUARE,
    presets: { touching: [[182, 76]], inside: [[255, 165]], "near-corner": [[175, 75]] },
  },
  "line-point": {
    a: point(230, 160),
    b: SEGMENT,
    tolerance: 7.5,
    presets: { "on-line": [[200, 250]], collinear: [[560, 70]] },
  },
  "line-circle": {
    a: circle(220, 140, 30),
    b: SEGMENT,
    marks: "closest",
    presets: { touching: [[524, 82]], collinear: [[50, 325]] },
  },
  "line-line": {
    a: line(20, 20, 230, 170),
    b: SEGMENT,
    marks: "crossings",
    presets: {
      touching: [[200, 250]],
      collinear: [line(40, 330, 200, 250)],
      parallel: [line(100, 240, 400, 90)],
    },
  },
  "line-rect": {
    a: POINTER_LINE,
    b: SQUARE,
    marks: "crossings",
    presets: {
      touching: [[200, 200]],
      through: [[520, 290]],
      inside: [line(240, 150, 350, 180)],
    },
  },
  "poly-point": {
    a: DOT,
    b: TRAPEZOID,
    presets: {
      touching: [[225, 200]],
      level: [[120, 100]],
      concave: [[210, 160], CUP],
    },
  },
  "poly-circle": {
    a: BALL,
    b: TRAPEZOID,
    presets: { touching: [[300, 70]], inside: [[290, 150]], concave: [[292, 130], CUP] },
  },
  "poly-rect": {
    a: TILE,
    b: TRAPEZOID,
    presets: { touching: [[195, 200]], inside: [[265, 130]], concave: [[275, 130], CUP] },
  },
  "poly-line": {
    a: POINTER_LINE,
    b: radial(300, 200, Array(16).fill(100)),
    presets: {
      through: [[520, 290]],
      inside: [line(245, 170, 335, 145)],
      concave: [line(120, 140, 480, 170), CUP],
    },
  },
  "poly-poly": {
    a: radial(120, 130, [50, 44, 31, 47, 38, 50, 33, 45, 40, 30]),
    b: radial(300, 200, Array(5).fill(100)),
    presets: { touching: [[450, 200]], inside: [[280, 190]], concave: [[300, 50], CUP] },
  },
  "tri-point": {
    a: point(190, 160),
    b: polygon(300, 100, 450, 300, 150, 300),
    triangle: true,
    presets: {
      touching: [[225, 200]],
      inside: [[280, 250]],
      collinear: [[520, 300], polygon(150, 300, 300, 300, 450, 300)],
    },
  },
  "object-oriented": { a: circle(180, 180, 30), b: scatteredSquares },
  transformations: {
    a: rect(150, 150, 100, 100),
    b: rect(300, 100, 200, 200),
    steered: false,
    animate: spinning,
    // The separating axis is drawn even at the instant that both are upright.
    method: (call, say) =>
      workingFor(call.name === "rect_rect" ? { ...call, name: "overlaps" } : call, say),
  },
  "bounding-circle": {
    a: circle(110, 130, 30),
    b: radial(300, 200, [140, 62, 118, 80, 132, 55, 140, 70, 105, 58, 128, 84]),
    ...boundingCircle,
    presets: { "false-hit": [[290, 65]], "real-hit": [[185, 180]] },
  },
  "ellipse-ellipse": {
    a: ellipse(110, 110, 70, 28, 0.7),
    b: ellipse(300, 200, 150, 60, -0.35),
    presets: {
      "near-miss": [[120, 155]],
      inside: [ellipse(270, 212, 70, 28, -0.2)],
      crossed: [ellipse(340, 185, 130, 24, 1.1)],
    },
  },
  contact: {
    a: circle(95, 160, 30),
    b: CUP,
    ...pushOut,
    presets: { shallow: [[155, 200]], "in-corner": [[262, 216]], inside: [[300, 278]] },
  },
};
