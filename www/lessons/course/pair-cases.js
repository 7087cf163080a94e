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
import { endsOf } from "../../demos/shapes/methods/marks.js";
import { heldAt, moved } from "../../demos/shapes/moves.js";
import { isHit, nudges } from "../checker/answers.js";
import { randomPairs, shifted } from "./random-pairs.js";

/**
 * @import { Shape } from "../../index.js"
 * @import { Pair, PairLesson } from "./pair-lesson.js"
 * @typedef {Pick<PairLesson, "cases" | "oneShort" | "ordered" | "moverSecond">} Listed
 * @typedef {{ row: Pair, argumentsOf(pair: Pair): unknown[], answer(...args: any[]): unknown }} Question
 */

/** Kinds that do not decide whether a lesson is passed. */
const HARDER = ["zero-size", "negative-size", "along-the-wall"];
const GRID = 16;
/** For a world that is measured in metres, not pixels. */
const FINE_GRID = 1 / 32;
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
  if (shape.type === "line") return MAKERS.l(...endsOf(shape).flatMap(map));
  if (shape.type !== "rect") {
    const [from, to] = [heldAt(shape), map(heldAt(shape))];
    return moved(shape, to[0] - from[0], to[1] - from[1]);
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

/** @param {Listed} lesson @param {string} text one case @param {boolean} varied @param {number} grid @returns {Pair[]} */
function variations(lesson, text, varied, grid) {
  const [first, second, extra = "0"] = text.split("|");
  const given = [first, second].map((text) => shapeFrom(text, grid));
  /** @param {Shape[]} shapes */
  const pairOf = (shapes) => {
    const [p, q] = shapes.map((shape) => moved(shape, 300, 200));
    return { ...(lesson.moverSecond ? { a: q, b: p } : { a: p, b: q }), extra: grid * +extra };
  };
  if (!varied) return [pairOf(given)];
  const orders =
    given[0].type === given[1].type && !lesson.ordered ? [given, [given[1], given[0]]] : [given];
  return orders.flatMap((shapes) =>
    SYMMETRIES.flatMap((map) => {
      const [firsts, seconds] = shapes.map((shape) => listings(mapped(shape, map)));
      // Two polygons have too many pairs of listings, so each takes its turn.
      const isWanted = (/** @type {number} */ i, /** @type {number} */ j) =>
        seconds.length <= 2 || i * j === 0;
      return firsts.flatMap((p, i) =>
        seconds.flatMap((q, j) => (isWanted(i, j) ? [pairOf([p, q])] : [])),
      );
    }),
  );
}

/** Every kind that has words of its own. @param {PairLesson["cases"]} cases @param {PairLesson["oneShort"]} oneShort */
export const kindsOf = (cases, oneShort) => [
  ...Object.keys(cases),
  ...(oneShort ? ["closing-edge"] : []),
  "hair",
  "small-shapes",
  "negative-place",
];

/** The three rounds of a definition. The simplest case of each kind comes first.
 * @param {Listed} lesson @param {Question} question
 */
export function pairCases(lesson, { row, argumentsOf, answer }) {
  const kinds = Object.keys(lesson.cases);
  const hits = (/** @type {Pair} */ pair) => isHit(answer(...argumentsOf(pair)));
  /** @param {number} margin @returns {(pair: Pair) => boolean} */
  const isClearBy = (margin) => (pair) =>
    nudges(margin).every((move) => hits(shifted(pair, move)) === hits(pair));
  /** @param {string} kind */
  const listedAs = (kind, grid = GRID) =>
    (lesson.cases[kind] ?? "")
      .split(";")
      .filter((text) => text.trim())
      .flatMap((text) => variations(lesson, text, kind !== "negative-size", grid));
  /** @param {boolean} isHarder */
  const round = (isHarder) =>
    Object.fromEntries(
      kinds
        .filter((kind) => HARDER.includes(kind) === isHarder)
        .map((kind) => [kind, listedAs(kind).map(argumentsOf)]),
    );

  return {
    cases() {
      const [listed, { oneShort }] = [round(false), lesson];
      if (!oneShort) return listed;
      const closing = new Set(
        Object.values(listed)
          .flat()
          .filter((args) => oneShort.some((slip) => slip(...args) !== answer(...args))),
      );
      const others = Object.entries(listed).map(([kind, calls]) => [
        kind,
        calls.filter((args) => !closing.has(args)),
      ]);
      return { ...Object.fromEntries(others), "closing-edge": [...closing] };
    },
    more_cases() {
      const random = randomPairs(row, hits).filter(isClearBy(HAIR));
      const pairs = {
        // Of many ties, a third is plenty, and still has each from every side.
        hair: listedAs("touching")
          .filter((_, i, all) => i % 3 === 0 || all.length < 100)
          .flatMap((pair) => nudges(HAIR).map((move) => shifted(pair, move)))
          .filter(isClearBy(HAIR / 4)),
        anywhere: random,
        "small-shapes": kinds.slice(0, 2).flatMap((kind) => listedAs(kind, FINE_GRID)),
        "negative-place": random
          .filter((_, i) => i % 4 === 0)
          .map((pair) => ({ ...pair, a: moved(pair.a, -300, -200), b: moved(pair.b, -300, -200) })),
      };
      return Object.fromEntries(
        Object.entries(pairs).map(([kind, some]) => [kind, some.map(argumentsOf)]),
      );
    },
    harder: () => round(true),
  };
}
