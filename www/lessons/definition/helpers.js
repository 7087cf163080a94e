// The functions that a lesson gives the learner, and all that the sandbox needs to run their code.

import { lessonNamed } from "./define.js";
import { DefinitionError, refuse } from "./rules.js";
import { namesOf, signatureOf } from "./signature.js";

/**
 * @import { ByLanguage, LessonHelper } from "../../lesson-definition.js"
 * @import { Source } from "../sandbox/runner.js"
 * @import { Lesson } from "./define.js"
 * @import { Signature } from "./signature.js"
 * @typedef {{ signature: Signature, javascript: string, python?: string }} Helper
 */

/** @param {ByLanguage | undefined} listing */
export const byLanguage = (listing) =>
  typeof listing === "string" ? { javascript: listing } : { ...listing };

/** Those that it names, and those that they need. @param {Lesson} lesson @returns {Helper[]} */
export function helpersOf(lesson) {
  /** @type {Map<string, Helper>} */
  const found = new Map();
  /** @param {string | LessonHelper} given @param {string} path */
  function add(given, path) {
    const helper = typeof given === "string" ? Object(lessonNamed(given)).definition : given;
    const { javascript, python } = byLanguage(helper?.listing);
    if (!javascript) refuse(path, "the name of a lesson that has a listing in JavaScript", given);
    const signature = /** @type {Signature} */ (signatureOf(helper.signature));
    if (namesOf(lesson.signature).includes(signature.name))
      throw new DefinitionError(`${path} would give the learner ${signature.name} itself`);
    if (found.has(signature.name)) return;
    found.set(signature.name, { signature, javascript, python });
    for (const needed of helper.helpers ?? []) add(needed, path);
  }
  lesson.definition.helpers?.forEach((given, i) => add(given, `helpers[${i}]`));
  return [...found.values()];
}

/** @param {Lesson} lesson @param {string} code @param {boolean} isTest @returns {Source} */
export function sourceFor(lesson, code, isTest) {
  // If two of its names are declared, the later is the one that was pasted under the stub.
  const declaredAt = (/** @type {string} */ name) =>
    code.search(new RegExp(`(function|const|let|var|def)\\s+${name}\\b`));
  return {
    code,
    names: namesOf(lesson.signature).sort((p, q) => declaredAt(q) - declaredAt(p)),
    given: helpersOf(lesson).map(({ signature, ...listings }) => ({
      names: namesOf(signature),
      ...listings,
    })),
    isTest,
    harness: lesson.definition.harness?.toString(),
  };
}
