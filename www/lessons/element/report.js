// What a check or an error tells the learner, and the page.

import { button, html } from "../../element/dom.js";
import { adviceOn } from "../languages/advice.js";
import { LANGUAGE_NAMES } from "../languages/names.js";
import { FRAME_HASH } from "../sandbox/frame.js";
import { ProgramError } from "../sandbox/program.js";

/**
 * @import { LessonResult } from "../../lesson-types.js"
 * @import { Failure, Round, Verdict } from "../checker/check.js"
 * @import { Lesson } from "../definition/define.js"
 * @import { Attempt } from "../sandbox/start.js"
 * @import { Voice } from "./voice.js"
 */

const OWN_ERRORS = ["Blocked", "Missing", "Timeout", "MemoryError", "NoFunction", "Stopped"];

/** @param {Error} error @param {Attempt} attempt @param {Voice} voice @returns {{ message: string, line?: number }} */
export function errorInWords(error, { lesson, language, code }, { say }) {
  if (!(error instanceof ProgramError))
    return { message: say("lesson.error.lesson", { message: `${error}` }) };
  const { name, message } = error;
  const values = {
    name,
    message,
    function: lesson.signature.name,
    hash: FRAME_HASH,
    language: LANGUAGE_NAMES[language],
    script: `collision-${language}.js`,
  };
  const text = say(OWN_ERRORS.includes(name) ? `lesson.error.${name}` : "lesson.error", values);
  const advice = adviceOn(error, code, language);
  const line = advice?.line ?? error.line;
  return {
    message: advice
      ? `${text.replace(/\.$/, "")}. ${say(advice.key, { ...values, ...advice.values })}`
      : text,
    ...(line && { line }),
  };
}

/** @param {Failure[]} failures */
const asData = (failures) =>
  structuredClone(failures.map(({ kind, args, expected, got }) => ({ kind, args, expected, got })));

/** @param {Verdict} verdict @returns {LessonResult} */
export const resultOf = ({ failures, values, harder }) => ({
  ...values,
  passed: failures.length === 0,
  failures: asData(failures),
  ...(harder && {
    harder: {
      passed: !harder.error && harder.failures.length === 0,
      failures: asData(harder.failures),
    },
  }),
});

/** @param {Lesson} lesson @param {Round} round @param {Voice} voice */
export function summaryOf({ keys }, { failures, count, values }, { say }) {
  const outcome = failures.length > 0 ? "failed" : "passed";
  return say(keys.summary.get(outcome) ?? `lesson.${outcome}`, {
    count: failures.length || count,
    ...values,
  });
}

/** A kind that its lesson has no words for goes by its name. @param {Lesson} lesson @param {string} kind @param {Voice} voice */
export function titleOf({ keys }, kind, { say }) {
  const key = keys.titles.get(kind);
  return key
    ? say(key)
    : kind.replace(/[-_]/g, " ").replace(/^./, (letter) => letter.toUpperCase());
}

/**
 * @param {Attempt} attempt @param {Verdict} verdict @param {Voice} voice
 * @param {{ canShow(failure: Failure): boolean, show(failure: Failure): void }} [viewer] puts a case on show
 */
export function detailsOf(
  attempt,
  { right, failures, likeness, count, values, harder },
  voice,
  viewer,
) {
  const [{ lesson }, { say, prose, written }] = [attempt, voice];
  /** @param {Failure} failure @param {boolean} isOpen */
  function itemFor(failure, isOpen) {
    const { kind, args, expected, got, wrong, of } = failure;
    const hint = lesson.keys.hints.get(kind);
    const answers = say("lesson.answers", { got: written(got), expected: written(expected) });
    return html(
      "details",
      { class: "failure", ...(isOpen && { open: "" }) },
      html("summary", {}, titleOf(lesson, kind, voice)),
      wrong ? html("p", { dir: "auto" }, say("lesson.seen", { count: wrong, of })) : "",
      html("pre", {}, `${voice.call(args)}\n${answers}`),
      hint ? html("p", { dir: "auto" }, ...prose(hint, values)) : "",
      viewer
        ? button(say(viewer.canShow(failure) ? "lesson.show" : "lesson.run"), () =>
            viewer.show(failure),
          )
        : "",
    );
  }
  /** @param {string} text */
  const quiet = (text) => html("p", { class: "quiet", dir: "auto" }, text);
  const like = likeness?.slip && say(likeness.slip);
  const kinds = right.map((kind) => titleOf(lesson, kind, voice)).join(" · ");
  const isHarderLeft = harder?.error || harder?.failures.length;
  return [
    likeness &&
      html(
        "p",
        { class: "likeness", dir: "auto" },
        ...prose(`lesson.like.${likeness.pattern}`, {
          count,
          like,
          answer: written(likeness.answer),
        }),
      ),
    ...failures.map((failure, i) => itemFor(failure, i === 0)),
    kinds && quiet(say("lesson.right", { kinds })),
    harder && html("p", {}, say(isHarderLeft ? "lesson.harder-failed" : "lesson.harder-passed")),
    harder?.error && quiet(errorInWords(harder.error, attempt, voice).message),
    ...(harder?.failures.map((failure) => itemFor(failure, false)) ?? []),
  ].flatMap((part) => part || []);
}
