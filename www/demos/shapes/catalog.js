// Every demo of a mover against still shapes is a row here.

import { boundingCircle, falling, pushOut, scatteredSquares, spinning } from "./extras.js";
import { circle, ellipse, line, point, polygon, radial, rect } from "./make.js";

/**
 * @import { Shape, Vec2 } from "../../index.js"
 * @import { Pen } from "../pen.js"
 */

/**
 * @typedef {object} Row
 * @property {Shape} a The mover.
 * @property {Shape | Shape[]} b The target, or many that each light by themselves.
 * @property {Record<string, (Vec2 | Shape)[]>} [presets] For each, where the mover goes or what
 *   it becomes, and then perhaps another target.
 * @property {number} [tolerance] For the tests that take one.
 * @property {boolean} [triangle] Asks `tri_point` rather than `poly_point`.
 * @property {boolean} [opaque] The mover is not see-through.
 * @property {boolean} [soft] The targets are.
 * @property {boolean} [floods] A hit lights the background instead of the target.
 * @property {boolean} [steered] False if the mover ignores the pointer.
 * @property {number} [lineWidth]
 * @property {"closest" | "crossings"} [marks]
 * @property {(shapes: Shape[], seconds: number) => void} [animate] Gets the mover, then the targets.
 * @property {(pen: Pen, a: Shape, b: Shape) => void} [under] Draws beneath the shapes.
 * @property {(pen: Pen, a: Shape, b: Shape) => void} [over]
 * @property {(a: Shape, b: Shape) => string | false} [caption]
 * @property {(a: Shape, b: Shape) => string[]} [readout] Replaces the usual explanation.
 */

const DOT = point(0, 0);
const BALL = circle(0, 0, 30);
const TILE = rect(0, 0, 30, 30);
const POINTER_LINE = line(20, 20, 0, 0);
const DISC = circle(300, 200, 100);
const SQUARE = rect(200, 100, 200, 200);
const SEGMENT = line(100, 300, 500, 100);
const TRAPEZOID = polygon(200, 100, 400, 100, 350, 300, 250, 300);
const CUP = polygon(170, 90, 250, 90, 250, 230, 350, 230, 350, 90, 430, 90, 430, 310, 170, 310);

const TOUCHING = "Just touching";

/** @type {Record<string, Row>} */
export const SHAPE_DEMOS = {
  introduction: { a: circle(300, 200, 30), soft: true, lineWidth: 5, ...falling },
  "point-point": {
    a: DOT,
    b: point(300, 200),
    tolerance: 6,
    floods: true,
    presets: { [TOUCHING]: [[294, 200]] },
  },
  "point-circle": {
    a: DOT,
    b: DISC,
    opaque: true,
    presets: { [TOUCHING]: [[220, 140]], Inside: [[260, 170]] },
  },
  "circle-circle": {
    a: BALL,
    b: DISC,
    presets: { [TOUCHING]: [[170, 200]], Inside: [[255, 170]] },
  },
  "point-rect": {
    a: DOT,
    b: SQUARE,
    opaque: true,
    presets: { [TOUCHING]: [[200, 160]], Inside: [[260, 170]] },
  },
  "rect-rect": {
    a: TILE,
    b: SQUARE,
    presets: { [TOUCHING]: [[170, 150]], Inside: [[240, 140]], "One axis only": [[100, 150]] },
  },
  "circle-rect": {
    a: BALL,
    b: SQUARE,
    presets: { [TOUCHING]: [[182, 76]], Inside: [[255, 165]], "Near a corner": [[175, 75]] },
  },
  "line-point": {
    a: DOT,
    b: SEGMENT,
    tolerance: 7.5,
    presets: { "On the line": [[200, 250]], Collinear: [[560, 70]] },
  },
  "line-circle": {
    a: BALL,
    b: SEGMENT,
    marks: "closest",
    presets: { [TOUCHING]: [[524, 82]], Collinear: [[50, 325]] },
  },
  "line-line": {
    a: POINTER_LINE,
    b: SEGMENT,
    marks: "crossings",
    presets: {
      [TOUCHING]: [[200, 250]],
      Collinear: [line(40, 330, 200, 250)],
      Parallel: [line(100, 240, 400, 90)],
    },
  },
  "line-rect": {
    a: POINTER_LINE,
    b: SQUARE,
    marks: "crossings",
    lineWidth: 5,
    presets: {
      [TOUCHING]: [[200, 200]],
      Through: [[520, 290]],
      Inside: [line(240, 150, 350, 180)],
    },
  },
  "poly-point": {
    a: DOT,
    b: TRAPEZOID,
    presets: {
      [TOUCHING]: [[225, 200]],
      "Level with a vertex": [[120, 100]],
      Concave: [[210, 160], CUP],
    },
  },
  "poly-circle": {
    a: BALL,
    b: TRAPEZOID,
    presets: { [TOUCHING]: [[300, 70]], Inside: [[290, 150]], Concave: [[292, 130], CUP] },
  },
  "poly-rect": {
    a: TILE,
    b: TRAPEZOID,
    presets: { [TOUCHING]: [[195, 200]], Inside: [[265, 130]], Concave: [[275, 130], CUP] },
  },
  "poly-line": {
    a: POINTER_LINE,
    b: radial(300, 200, Array(16).fill(100)),
    presets: {
      Through: [[520, 290]],
      Inside: [line(245, 170, 335, 145)],
      Concave: [line(120, 140, 480, 170), CUP],
    },
  },
  "poly-poly": {
    a: radial(0, 0, [50, 44, 31, 47, 38, 50, 33, 45, 40, 30]),
    b: radial(300, 200, Array(5).fill(100)),
    presets: { [TOUCHING]: [[450, 200]], Inside: [[280, 190]], Concave: [[300, 50], CUP] },
  },
  "tri-point": {
    a: DOT,
    b: polygon(300, 100, 450, 300, 150, 300),
    triangle: true,
    presets: {
      [TOUCHING]: [[225, 200]],
      Inside: [[280, 250]],
      Collinear: [[520, 300], polygon(150, 300, 300, 300, 450, 300)],
    },
  },
  "object-oriented": { a: BALL, b: scatteredSquares },
  transformations: {
    a: rect(150, 150, 100, 100),
    b: rect(300, 100, 200, 200),
    steered: false,
    animate: spinning,
  },
  "bounding-circle": {
    a: BALL,
    b: radial(300, 200, [140, 62, 118, 80, 132, 55, 140, 70, 105, 58, 128, 84]),
    ...boundingCircle,
    presets: { "False hit": [[290, 65]], "Real hit": [[185, 180]] },
  },
  "ellipse-ellipse": {
    a: ellipse(0, 0, 70, 28, 0.7),
    b: ellipse(300, 200, 150, 60, -0.35),
    presets: {
      "Near miss": [[120, 155]],
      Inside: [ellipse(270, 212, 70, 28, -0.2)],
      Crossed: [ellipse(340, 185, 130, 24, 1.1)],
    },
  },
  contact: {
    a: BALL,
    b: CUP,
    ...pushOut,
    presets: { Shallow: [[155, 200]], "In a corner": [[262, 216]], Inside: [[300, 278]] },
  },
};
