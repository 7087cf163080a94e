import { roundsOf } from "../checker/rounds.js";
import { sourceFor } from "../definition/helpers.js";
import { packFor } from "../languages/packs.js";
import { Program } from "./program.js";

/**
 * @import { LessonLanguage } from "../../lesson-definition.js"
 * @import { Lesson } from "../definition/define.js"
 * @typedef {{ lesson: Lesson, language: LessonLanguage, code: string }} Attempt A learner's answer to a lesson.
 */

/** @param {Element | ShadowRoot} parent @param {Attempt} attempt @param {import("./program.js").Log} [log] */
export function startProgram(parent, { lesson, language, code }, log) {
  const source = sourceFor(
    lesson,
    code,
    roundsOf(lesson).form === "test" && !lesson.definition.harness,
  );
  return new Program(
    parent,
    packFor(language).then(({ worker }) => worker),
    source,
    log,
  );
}
