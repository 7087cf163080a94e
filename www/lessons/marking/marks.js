// A class's files, and what a check makes of each answer in them. Nothing here reads or writes stored work.

import { inLesson, lessonNamed, lessonNames } from "../definition/define.js";
import { openLesson, runCheck } from "../element/run-check.js";
import { stubOf } from "../languages/starting-code.js";
import { withPlainLineEnds } from "../work/draft.js";
import { readFile } from "../work/file.js";
import { partsOf } from "../work/store.js";

/**
 * @import { Say } from "../../demos/messages.js"
 * @import { LessonLanguage } from "../../lesson-definition.js"
 * @import { Finding } from "../element/feedback.js"
 * @import { Saved } from "../work/file.js"
 */

/** From best to worst. A lesson gets the best of its answers. */
const MARKS = /** @type {const} */ (["passed", "waiting", "failed", "error", "unchecked"]);
/** These say nothing of the code. */
const NO_CHECK = ["Blocked", "Missing", "Stopped"];

/**
 * @typedef {typeof MARKS[number]} Mark
 * @typedef {object} Answer
 * @property {string} name Of its lesson.
 * @property {LessonLanguage} language
 * @property {string} code
 * @property {boolean} isSolution The file says that it passed, which counts for nothing.
 * @property {Mark} mark
 * @property {Finding} [finding]
 * @property {string} [problem] Why it could not be checked.
 * @typedef {{ learner: string, file: string, refusal?: Parameters<Say>, exercises: Map<string, Answer[]> }} Row
 */

/** @param {Answer[]} answers */
export const bestOf = (answers) =>
  answers.reduce((best, next) =>
    MARKS.indexOf(next.mark) < MARKS.indexOf(best.mark) ? next : best,
  );

/** @param {Row} row */
export const totalOf = ({ exercises }) =>
  [...exercises.values()].filter((answers) => bestOf(answers).mark === "passed").length;

/** @param {Saved["lessons"]} lessons @param {Say} say */
function exercisesOf(lessons, say) {
  /** @type {Row["exercises"]} */
  const exercises = new Map();
  for (const [key, work] of lessons) {
    const { exercise, name, language } = partsOf(key);
    let [stub, problem] = ["", ""];
    try {
      stub = stubOf(
        openLesson(lessonNamed(name) ?? new Error(say("marking.unknown")), say),
        language,
      );
    } catch (error) {
      problem = inLesson(name, error).message;
    }
    for (const given of new Set([work.solution ?? work.code, work.code])) {
      const code = withPlainLineEnds(given);
      if (code === stub) continue;
      /** @type {Answer} */
      const answer = {
        name,
        language,
        code,
        isSolution: given === work.solution,
        problem,
        mark: problem ? "unchecked" : "waiting",
      };
      exercises.set(exercise, [...(exercises.get(exercise) ?? []), answer]);
    }
  }
  return exercises;
}

/** @param {File} file @param {Say} say @returns {Promise<Row>} */
export async function rowFor(file, say) {
  const read = await readFile(file);
  const { learner = "", lessons = [] } = read.refusal ? {} : read.saved;
  return {
    learner: learner || file.name.replace(/\.json$/i, ""),
    file: file.name,
    refusal: read.refusal,
    exercises: exercisesOf(lessons, say),
  };
}

/** Those that anyone has tried, in the order of the course. @param {Row[]} rows */
export function columnsOf(rows) {
  const names = lessonNames();
  const rank = (/** @type {string} */ exercise) => names.indexOf(partsOf(exercise).name) >>> 0;
  return [...new Set(rows.flatMap(({ exercises }) => [...exercises.keys()]))].sort(
    (p, q) => rank(p) - rank(q),
  );
}

/** @param {Row[]} rows */
export const answersIn = (rows) => rows.flatMap(({ exercises }) => [...exercises.values()].flat());

/** Marks an answer, and any others that are the same. Each has a sandbox of its own, so none can spoil another.
 * @param {Answer} answer @param {Answer[]} all @param {ShadowRoot} root @param {AbortSignal} signal @param {Say} say
 */
export async function mark({ name, language, code }, all, root, signal, say) {
  const lesson = openLesson(lessonNamed(name) ?? new Error(), say);
  const finding = await runCheck(root, { lesson, language, code }, signal);
  if (signal.aborted) return;
  const { verdict, error } = finding;
  const mark = verdict
    ? verdict.failures[0]
      ? "failed"
      : "passed"
    : NO_CHECK.includes(error.name)
      ? "unchecked"
      : "error";
  for (const same of all.filter(
    (other) => other.name === name && other.language === language && other.code === code,
  ))
    Object.assign(same, { mark, finding });
}
