// What an answer means, and whether it is the right one.

import { argumentsAt } from "../sandbox/arguments.js";

/**
 * @import { LessonDefinition } from "../../lesson-definition.js"
 * @import { Movable } from "../sandbox/arguments.js"
 * @typedef {"test" | "optional" | "value"} Form Right answers are all booleans, are sometimes null, or neither.
 */

/** Unless a lesson has a tolerance, numbers that differ by this share are the same answer. */
const ROUNDING = 1e-6;
/** A place this near to where the answer changes is a tie. */
const TIE = 1e-7;

/** A test may give anything truthy, and a miss `false` for `null`. @param {Form} form @param {unknown} answer */
export const meaningOf = (form, answer) =>
  form === "test" ? Boolean(answer) : form === "optional" && answer === false ? null : answer;

/** @param {unknown} answer */
export const isHit = (answer) => answer !== false && answer !== null && answer !== undefined;

/** `[x, y]` and `{ x, y }` are the same vector.
 * @param {any} expected @param {any} got @param {number} [tolerance]
 * @returns {boolean}
 */
export function agree(expected, got, tolerance) {
  if (expected === got) return true;
  if (typeof expected === "number")
    return (
      typeof got === "number" &&
      Number.isFinite(expected) &&
      Math.abs(expected - got) <= (tolerance ?? ROUNDING * (1 + Math.abs(expected)))
    );
  if (typeof expected !== "object" || typeof got !== "object" || !expected || !got) return false;
  const keys = Object.keys(expected);
  if (Array.isArray(expected) !== Array.isArray(got)) {
    const [list, other] = Array.isArray(got) ? [got, expected] : [expected, got];
    const vector = [other.x, other.y];
    return (
      keys.length === 2 &&
      (list === got ? agree(vector, got, tolerance) : agree(expected, vector, tolerance))
    );
  }
  return (
    (!Array.isArray(got) || got.length === expected.length) &&
    keys.every((key) => agree(expected[key], got[key], tolerance))
  );
}

/** @param {LessonDefinition} definition @param {unknown[]} args @param {unknown} expected @param {unknown} got */
export function isRight({ accepts, tolerance }, args, expected, got) {
  if (agree(expected, got, tolerance)) return true;
  try {
    return Boolean(accepts?.(structuredClone(got), ...structuredClone(args)));
  } catch {
    // It was written for answers of the right form.
    return false;
  }
}

/** @param {any} answer @returns {boolean} */
export const isDefined = (answer) =>
  typeof answer === "object" && answer
    ? Object.values(answer).every(isDefined)
    : answer !== undefined && !Number.isNaN(answer);

/** `undefined` where there is none, as there may be for shapes that a reader has made. It may change `args`.
 * @param {Pick<LessonDefinition, "answer">} definition @param {unknown[]} args
 */
export function rightAnswer({ answer }, args) {
  try {
    const right = answer?.(...args);
    return isDefined(right) ? right : undefined;
  } catch {
    return undefined;
  }
}

/** The four small moves by which a tie is told. @param {number} size */
export const nudges = (size) => [
  [size, 0],
  [-size, 0],
  [0, size],
  [0, -size],
];

/** Whether rounding could change the right answer with the mover at a place.
 * @param {LessonDefinition} definition @param {Movable} movable @param {number} x @param {number} y @param {unknown} expected
 */
export const isTie = (definition, movable, x, y, expected) =>
  nudges(TIE).some(
    ([dx, dy]) =>
      !agree(
        expected,
        rightAnswer(definition, argumentsAt(movable, x + dx, y + dy)),
        definition.tolerance,
      ),
  );
