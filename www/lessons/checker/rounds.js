// All of a lesson's cases, with their right answers.

import { seeded } from "../../demos/random.js";
import { HEIGHT, WIDTH, series } from "../../demos/scene.js";
import { attempt, listOf, refuse, tableOf } from "../definition/rules.js";
import { caseFor, checkKinds } from "../definition/validate.js";
import { movableFor, shapesPictureOf } from "../picture/places.js";
import { argumentsAt } from "../sandbox/arguments.js";
import { plain } from "../sandbox/values.js";
import { isDefined, isTie, rightAnswer } from "./answers.js";

/**
 * @import { Lesson } from "../definition/define.js"
 * @import { Form } from "./answers.js"
 * @typedef {{ kind: string, args: unknown[], expected: unknown, isSpare: boolean }} Case
 *   A spare one says little about the cause, so it is reported only if no other fails.
 * @typedef {{ main: Case[], harder: Case[], form: Form }} Rounds
 */

const RANDOM_CASES = 200;
/** Between the places of the picture that are cases too. */
const GRID = 20;

/** Fills in the defaults, so that the learner's function need not have them. @param {Lesson} lesson @param {unknown[]} args */
export const completed = ({ definition, signature }, args) =>
  definition.harness
    ? args
    : signature.parameters.map(({ initial }, i) => (i < args.length ? args[i] : initial));

/** What the picture would shade as wrong must not pass. @param {Lesson} lesson @returns {Case[]} */
function pictureCases(lesson) {
  const [picture, { definition }] = [shapesPictureOf(lesson), lesson];
  if (!picture) return [];
  const movable = movableFor(lesson, picture, completed(lesson, picture.args));
  return series(7, GRID, HEIGHT / GRID).flatMap((y) =>
    series(13, GRID, WIDTH / GRID).flatMap((x) => {
      const expected = rightAnswer(definition, argumentsAt(movable, x, y));
      if (expected === undefined || isTie(definition, movable, x, y, expected)) return [];
      return [
        {
          kind: "picture",
          args: argumentsAt(movable, x, y),
          expected: plain(expected),
          isSpare: true,
        },
      ];
    }),
  );
}

/** @param {Lesson} lesson @returns {Rounds} */
function makeRounds(lesson) {
  const { definition, signature } = lesson;
  const { answer, random } = definition;
  if (!answer) return { main: [], harder: [], form: "value" };
  const checkCase = caseFor(definition, signature);

  /** @param {string} kind @param {unknown[]} given @param {boolean} isSpare @returns {Case} */
  function caseOf(kind, given, isSpare) {
    const args = completed(lesson, given);
    const text = JSON.stringify(args);
    const path = `answer(${text.slice(1, -1).slice(0, 200)})`;
    const expected = attempt(path, () => answer?.(...structuredClone(args)));
    if (!isDefined(expected) || typeof expected === "function" || expected instanceof Promise)
      refuse(
        path,
        "a boolean, a number other than NaN, text, null, or a list or object of those",
        expected,
      );
    return { kind, args, expected: plain(expected), isSpare };
  }

  /** @type {string[]} */
  const kinds = [];
  /** @param {"cases" | "more_cases" | "harder"} field */
  function listed(field) {
    const given = definition[field] ?? {};
    const table = typeof given === "function" ? attempt(field, given) : given;
    tableOf(listOf(checkCase))(table, field);
    kinds.push(...Object.keys(table));
    return Object.entries(table).flatMap(([kind, calls]) =>
      calls.map((args) => caseOf(kind, args, field === "more_cases")),
    );
  }

  const source = seeded(1);
  const randomCases = series(0, 1, random ? RANDOM_CASES : 0).map(() => {
    const args = attempt("random", () => random?.(source)) ?? [];
    checkCase(args, "random()");
    return caseOf("anywhere", args, true);
  });
  const [first, more, harder] = [listed("cases"), listed("more_cases"), listed("harder")];
  if (first.length === 0) refuse("cases", "an object with at least one case", definition.cases);
  checkKinds(definition, kinds);
  const main = [...first, ...more, ...randomCases, ...pictureCases(lesson)];
  const answers = [...main, ...harder].map(({ expected }) => expected);
  const isTest = answers.every((each) => typeof each === "boolean");
  return {
    main,
    harder,
    form: isTest
      ? "test"
      : answers.includes(null) && !answers.includes(false)
        ? "optional"
        : "value",
  };
}

/** @type {WeakMap<Lesson, Rounds>} */
const made = new WeakMap();

/** It throws if the lesson's own functions do, or give what they should not. @param {Lesson} lesson */
export function roundsOf(lesson) {
  if (!made.has(lesson)) made.set(lesson, makeRounds(lesson));
  return /** @type {Rounds} */ (made.get(lesson));
}
