// From a lesson's two shapes to a call, and from what a call gives to a verdict.

import { SHAPE_DEMOS } from "../../demos/shapes/catalog.js";
import * as tests from "../../demos/shapes/flat-tests.js";
import { FIELDS } from "../../demos/shapes/make.js";
import { moved } from "../../demos/shapes/moves.js";
import { functionName } from "../course/lesson.js";

/**
 * @import { Shape } from "../../index.js"
 * @import { Row } from "../../demos/shapes/catalog.js"
 * @import { Answer, PairLesson } from "../course/lesson.js"
 * @typedef {{ a: Shape, b: Shape, extra: number }} Pair The mover, the target, and any last argument.
 */

/** Numbers this close are the same answer. */
const ROUNDING = 1e-6;

/** @param {PairLesson} lesson */
export const rowOf = (lesson) =>
  /** @type {Row & { b: Shape }} */ (lesson.row ?? SHAPE_DEMOS[lesson.name]);

/** @param {any} shape @returns {unknown[]} */
const numbersOf = (shape) =>
  shape.type === "polygon"
    ? [shape.points.map((/** @type {number[]} */ [x, y]) => ({ x, y }))]
    : FIELDS[shape.type].slice(0, 4).map((field) => shape[field]);

/** @param {PairLesson} lesson @param {Pair} pair */
export function argumentsOf(lesson, { a, b, extra }) {
  const [p, q] = lesson.moverSecond ? [b, a] : [a, b];
  const args = lesson.args?.(p, q) ?? [p, q].flatMap(numbersOf);
  return lesson.extra === undefined ? args : [...args, extra];
}

/** @param {PairLesson} lesson @returns {(...args: unknown[]) => Answer} */
export const oracleOf = (lesson) => lesson.answer ?? Reflect.get(tests, functionName(lesson));

/** What a learner's answer means: a test may give anything truthy, and a miss `false` for `null`.
 * @param {PairLesson} lesson @param {Answer} answer
 */
export const meaningOf = ({ returns }, answer) =>
  !returns ? Boolean(answer) : answer === false ? null : answer;

/** @param {Answer | undefined} answer */
export const isHit = (answer) => answer !== false && answer !== null && answer !== undefined;

/** @param {Answer} expected @param {Answer} got @returns {boolean} */
export function agree(expected, got) {
  if (Array.isArray(expected))
    return Array.isArray(got) && expected.every((part, i) => agree(part, got[i]));
  if (typeof expected !== "number" || typeof got !== "number") return expected === got;
  return Math.abs(expected - got) <= ROUNDING * (1 + Math.abs(expected));
}

/** The four small moves by which a tie is told. @param {number} size */
export const nudges = (size) => [
  [size, 0],
  [-size, 0],
  [0, size],
  [0, -size],
];

/** @param {Pair} pair @param {number[]} move @returns {Pair} */
export const shifted = (pair, [dx, dy]) => ({ ...pair, a: moved(pair.a, dx, dy) });

/** @param {unknown} value a call's argument or answer, as it would be typed @returns {string} */
export function written(value) {
  if (typeof value === "number") return `${+value.toPrecision(7)}`;
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (typeof value !== "object" || !value) return `${value}`;
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${key}: ${written(part)}`)
    .join(", ")} }`;
}
