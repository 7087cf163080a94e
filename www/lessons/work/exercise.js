// One learner's work on one lesson: their code in each language, and where they have got to.

import { LANGUAGES, languageNamed } from "../languages/names.js";
import { stubOf } from "../languages/starting-code.js";
import { Draft, withPlainLineEnds } from "./draft.js";
import { announce, read, write } from "./storage.js";
import { keyFor, readLearner, readWork, writeLearner } from "./store.js";

/**
 * @import { LessonLanguage } from "../../lesson-definition.js"
 * @import { Lesson } from "../definition/define.js"
 */

/** FNV-1a. Saved work is filed under this, so it can never change. @param {string} text */
function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

export class Exercise {
  /** @type {Partial<Record<LessonLanguage, Draft>>} */
  #drafts = {};
  #name;
  #start;
  #first;
  /** @type {LessonLanguage} */
  language;

  /** An author's own starting code makes another exercise, with work of its own.
   * @param {Lesson} lesson @param {string | null} start @param {LessonLanguage | undefined} first the language of that code
   */
  constructor(lesson, start, first) {
    this.lesson = lesson;
    this.#start = start && withPlainLineEnds(start);
    this.#name = this.#start ? `${lesson.name}#${fingerprint(this.#start)}` : lesson.name;
    this.#first = first ?? (start ? "javascript" : undefined);
    this.language = this.#likeliest();
  }

  /** Their choice here, then the author's, then one that they have work in, then their last choice anywhere. */
  #likeliest() {
    const usual = languageNamed(readLearner().language) ?? "javascript";
    const begun = [usual, ...LANGUAGES].find((language) => readWork(keyFor(this.#name, language)));
    return languageNamed(this.#place.language) ?? this.#first ?? begun ?? usual;
  }

  get #place() {
    return read(`place:${this.#name}`) ?? {};
  }

  /** @param {LessonLanguage} language */
  choose(language) {
    if (language === this.language) return;
    this.language = language;
    write(`place:${this.#name}`, { ...this.#place, language });
    writeLearner({ language });
    announce();
  }

  /** @returns {number} */
  get step() {
    const { step } = this.#place;
    return Number.isInteger(step) && step >= 0 ? step : 0;
  }

  set step(step) {
    write(`place:${this.#name}`, { ...this.#place, step });
  }

  /** @param {LessonLanguage} language */
  draftIn(language) {
    const made = () => {
      const stub = stubOf(this.lesson, language);
      return new Draft(
        keyFor(this.#name, language),
        stub,
        (language === this.#first && this.#start) || stub,
      );
    };
    return (this.#drafts[language] ??= made());
  }

  get draft() {
    return this.draftIn(this.language);
  }

  get attempt() {
    return { lesson: this.lesson, language: this.language, code: this.draft.code };
  }
}
