// What a language needs in order to run. Only JavaScript's comes with the lessons.

import worker from "../sandbox/javascript-worker.js?text";

/**
 * @import { StreamParser } from "@codemirror/language"
 * @import { LessonLanguage } from "../../lesson-definition.js"
 * @typedef {{ worker: string, mode?: StreamParser<unknown> }} Pack Its worker's script, and its editor's mode.
 * @typedef {(language: LessonLanguage) => Promise<Pack>} FetchPack
 */

/** @type {Map<LessonLanguage, Promise<Pack>>} */
const packs = new Map([["javascript", Promise.resolve({ worker })]]);
/** @type {FetchPack} */
let fetchPack;

/** A module and a plain script each have their own way. @param {FetchPack} fetch */
export const fetchPacksBy = (fetch) => void (fetchPack = fetch);

/** One that could not be fetched is tried again the next time. @param {LessonLanguage} language */
export function packFor(language) {
  const pack = packs.get(language) ?? fetchPack(language);
  packs.set(language, pack);
  pack.catch(() => packs.delete(language));
  return pack;
}
