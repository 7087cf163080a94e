// One whole check of a learner's code. It says only what the answers show.

import { agree, isRight, meaningOf, rightAnswer } from "./answers.js";
import { roundsOf } from "./rounds.js";

/**
 * @import { Judgement } from "../../lesson-definition.js"
 * @import { Lesson } from "../definition/define.js"
 * @import { Case } from "./rounds.js"
 * @typedef {(calls: unknown[][]) => Promise<unknown[]>} Call
 * @typedef {Judgement["failures"][number] & { wrong?: number, of?: number }} Failure The first of its kind,
 *   with how many of that kind are wrong.
 *
 * @typedef {object} Round
 * @property {Failure[]} failures
 * @property {string[]} right The kinds that pass.
 * @property {number} count Of the cases.
 * @property {{ pattern: "constant" | "opposite" | "slip", answer?: unknown, slip?: string }} [likeness]
 *   What all its answers are like. It is the only way in which a cause is ever stated.
 * @property {Record<string, number>} [values]
 *
 * @typedef {Round & { harder?: Round & { error?: Error } }} Verdict
 *   The harder round is tried only once the rest passes, and nothing in it can undo that.
 */

/** If every answer is of one of these forms, the method is not what is wrong.
 * @type {{ kind: string, fits(answer: unknown, isTest: boolean): boolean }[]}
 */
const WRONG_FORMS = [
  {
    kind: "not-true-or-false",
    fits: (answer, isTest) =>
      isTest && answer !== null && ["string", "object"].includes(typeof answer),
  },
  { kind: "no-answer", fits: (answer) => answer === null },
];

/** @param {Lesson} lesson @param {Case[]} cases @param {unknown[]} answers @returns {Round["likeness"]} */
function likenessOf({ definition, keys }, cases, answers) {
  if (cases.length < 2) return undefined;
  if (answers.every((answer) => agree(answers[0], answer, 0)))
    return { pattern: "constant", answer: answers[0] };
  if (cases.every(({ expected }, i) => typeof expected === "boolean" && answers[i] === !expected))
    return { pattern: "opposite" };
  const index = (definition.slips ?? []).findIndex((slip) =>
    cases.every(({ args }, i) =>
      agree(rightAnswer(slip, structuredClone(args)), answers[i], definition.tolerance),
    ),
  );
  return index < 0 ? undefined : { pattern: "slip", slip: keys.slips[index] };
}

/** @param {Lesson} lesson @param {Case[]} cases @param {Call} call @returns {Promise<Round>} */
async function tryCases(lesson, cases, call) {
  const [{ form }, count] = [roundsOf(lesson), cases.length];
  const given = await call(cases.map(({ args }) => args));
  const answers = given.map((answer) => meaningOf(form, answer));
  const wrong = cases
    .map((each, i) => ({ ...each, got: answers[i], given: given[i] }))
    .filter(({ args, expected, got }) => !isRight(lesson.definition, args, expected, got));
  if (wrong.length === 0) return { failures: [], right: [], count };

  const wrongForm = WRONG_FORMS.find(({ fits }) =>
    given.every((answer) => fits(answer, form === "test")),
  );
  if (wrongForm && form !== "optional") {
    const [{ args, expected, given }] = wrong;
    return {
      failures: [{ kind: wrongForm.kind, args, expected, got: given ?? undefined }],
      right: [],
      count,
    };
  }
  const kindsIn = (/** @type {Case[]} */ some) => [
    ...new Set(some.filter(({ isSpare }) => !isSpare).map(({ kind }) => kind)),
  ];
  const failing = kindsIn(wrong).length > 0 ? kindsIn(wrong) : [wrong[0].kind];
  const failures = failing.map((kind) => {
    const own = wrong.filter((each) => each.kind === kind);
    const [{ args, expected, got }] = own;
    return {
      kind,
      args,
      expected,
      got,
      wrong: own.length,
      of: cases.filter((each) => each.kind === kind).length,
    };
  });
  const right = kindsIn(cases).filter((kind) => !wrong.some((each) => each.kind === kind));
  return { failures, right, count, likeness: likenessOf(lesson, cases, answers) };
}

/** All that decides a pass. @param {Lesson} lesson @param {Call} call @returns {Promise<Round>} */
export async function mainRound(lesson, call) {
  const { judge } = lesson.definition;
  if (!judge) return tryCases(lesson, roundsOf(lesson).main, call);
  let count = 0;
  const { failures, values } = await judge((calls) => ((count += calls.length), call(calls)));
  return { failures, values, right: [], count };
}

/** @param {Lesson} lesson @param {Call} call @returns {Promise<Verdict>} or the error that the code gave */
export async function check(lesson, call) {
  const [round, { harder }] = [await mainRound(lesson, call), roundsOf(lesson)];
  if (round.failures.length > 0 || harder.length === 0) return round;
  const failed = (/** @type {Error} */ error) => ({
    failures: [],
    right: [],
    count: harder.length,
    error,
  });
  return { ...round, harder: await tryCases(lesson, harder, call).catch(failed) };
}
