// A lesson's cases: the few that it lists, seen from every side, and random ones.
//
// It lists them as "first | second | extra; …", in the order of its function's arguments, on a grid
// of 16 units about the middle of the scene. A shape is p, c, r, l or g, for point, circle, rect,
// line or polygon, and then its numbers.
//
// Honest code must not fail by rounding. So where shapes just touch, the edge that they touch on
// goes a power of two in x and in y, and a distance lies along an axis or a 3-4-5 triangle.

import { bounding_box, vertices } from "../../index.js";
import { circle, line, point, pointsOf, polygon, rect } from "../../demos/shapes/make.js";
import { moved } from "../../demos/shapes/moves.js";
import { argumentsOf, isHit, nudges, oracleOf, shifted } from "./question.js";
import { randomPairs } from "./random-pairs.js";

/**
 * @import { Shape } from "../../index.js"
 * @import { Answer, PairLesson } from "../course/lesson.js"
 * @import { Pair } from "./question.js"
 */

/**
 * @typedef {Pair & { kind: string, args: unknown[], expected: Answer, family?: object }} Case
 *   Those of one `family` differ only in which vertex a polygon's list starts from.
 */

/** Kinds that do not decide whether a lesson is passed. */
export const HARDER = ["zero-size", "negative-size", "along-the-wall"];
const GRID = 16;
/** For a world that is measured in metres, not pixels. */
const FINE_GRID = 1 / 8;
/** Too small a gap to see, and far too large to be rounding. */
const HAIR = 1 / 16;
/** @type {Record<string, (...numbers: number[]) => Shape>} */
const MAKERS = { p: point, c: circle, r: rect, l: line, g: polygon };
/** The eight ways to mirror and turn a square, as where each sends a point. */
const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => (/** @type {number[]} */ [x, y]) => {
  const [u, v] = [bits & 1 ? -x : x, bits & 2 ? -y : y];
  return bits & 4 ? [v, u] : [u, v];
});

/** @param {string} text @param {number} grid */
function shapeFrom(text, grid) {
  const [type, ...numbers] = text.trim().split(" ");
  return MAKERS[type](
    ...numbers.map((number, i) => +number * (type === "r" && i === 4 ? 1 : grid)),
  );
}

/** @param {Shape} shape @param {(at: number[]) => number[]} map @returns {Shape} */
function mapped(shape, map) {
  if (shape.type === "polygon") return polygon(...pointsOf(shape).flatMap(map));
  if (shape.type === "line") return MAKERS.l(...vertices(shape).flatMap(map));
  if (shape.type !== "rect") {
    const [x, y] = map([shape.x, shape.y]);
    return { ...shape, x, y };
  }
  const { x, y, w, h, angle } = shape;
  if (!angle) return bounding_box(polygon(...vertices(shape).flatMap(map)));
  const [[middleX, middleY], [dx, dy]] = [
    [x + w / 2, y + h / 2],
    [Math.cos(angle), Math.sin(angle)],
  ].map(map);
  return {
    ...shape,
    x: middleX - w / 2,
    y: middleY - h / 2,
    angle: +Math.atan2(dy, dx).toFixed(2),
  };
}

/** The same shape, listed from each of its vertices.
 * @param {Shape} shape @returns {Shape[]}
 */
function listings(shape) {
  if (shape.type === "line") return [shape, line(shape.x2, shape.y2, shape.x1, shape.y1)];
  if (shape.type !== "polygon") return [shape];
  return pointsOf(shape).map((_, i, all) => ({
    ...shape,
    points: [...all.slice(i), ...all.slice(0, i)],
  }));
}

/** @param {PairLesson} lesson @param {string} text one case @param {boolean} varied @param {number} grid */
function variations(lesson, text, varied, grid) {
  const [first, second, extra = "0"] = text.split("|");
  const given = [first, second].map((text) => shapeFrom(text, grid));
  /** @param {Shape[]} shapes @param {object} [family] */
  const pairOf = (shapes, family) => {
    const [p, q] = shapes.map((shape) => moved(shape, 300, 200));
    return {
      ...(lesson.moverSecond ? { a: q, b: p } : { a: p, b: q }),
      extra: grid * +extra,
      family,
    };
  };
  if (!varied) return [pairOf(given)];
  const orders =
    given[0].type === given[1].type && lesson.returns !== "vector"
      ? [given, [given[1], given[0]]]
      : [given];
  return orders.flatMap((shapes) =>
    SYMMETRIES.flatMap((map) => {
      const [firsts, seconds] = shapes.map((shape) => listings(mapped(shape, map)));
      const families = firsts.concat(seconds).map(() => ({}));
      // A segment's two directions are no matter of a closing edge, so they are two families.
      const familyOf = (/** @type {Shape} */ q, /** @type {number} */ j) =>
        families[q.type === "line" ? j : 0];
      return firsts.flatMap((p) => seconds.map((q, j) => pairOf([p, q], familyOf(q, j))));
    }),
  );
}

/** @param {PairLesson} lesson @returns {Case[]} */
function makeCases(lesson) {
  const oracle = oracleOf(lesson);
  /** @param {string} kind @returns {(pair: Pair) => Case} */
  const asKind = (kind) => (pair) => {
    const args = argumentsOf(lesson, pair);
    return { ...pair, kind, args, expected: oracle(...args) };
  };
  const hits = (/** @type {Pair} */ pair) => isHit(oracle(...argumentsOf(lesson, pair)));
  /** @param {number} margin @returns {(pair: Pair) => boolean} */
  const isClearBy = (margin) => (pair) =>
    nudges(margin).every((move) => hits(shifted(pair, move)) === hits(pair));

  /** @param {string} kind @param {number} grid */
  const listedAs = (kind, grid) =>
    lesson.cases[kind]
      .split(";")
      .filter((text) => text.trim())
      .flatMap((text) => variations(lesson, text, !HARDER.includes(kind), grid));
  const kinds = Object.keys(lesson.cases);
  const listed = kinds.flatMap((kind) => listedAs(kind, GRID).map(asKind(kind)));
  const small = kinds.slice(0, 2).flatMap((kind) => listedAs(kind, FINE_GRID));
  // Of many ties, a third is plenty, and still has each from every side.
  const nearTies = listed
    .filter(({ kind }, i) => kind === "touching" && (i % 3 === 0 || listed.length < 500))
    .flatMap((pair) =>
      nudges(HAIR).map((move) => shifted({ a: pair.a, b: pair.b, extra: pair.extra }, move)),
    )
    .filter(isClearBy(HAIR / 4));
  const random = randomPairs(lesson, hits).filter(isClearBy(HAIR));
  const aboutOrigin = random
    .filter((_, i) => i % 4 === 0)
    .map((pair) => ({ ...pair, a: moved(pair.a, -300, -200), b: moved(pair.b, -300, -200) }));
  return [
    ...listed,
    ...nearTies.map(asKind("hair")),
    ...random.map(asKind("anywhere")),
    ...small.map(asKind("small-shapes")),
    ...aboutOrigin.map(asKind("negative-place")),
  ];
}

/** @type {Map<PairLesson, Case[]>} */
const made = new Map();

/** The simplest of each kind comes first. @param {PairLesson} lesson */
export function casesOf(lesson) {
  if (!made.has(lesson)) made.set(lesson, makeCases(lesson));
  return /** @type {Case[]} */ (made.get(lesson));
}
