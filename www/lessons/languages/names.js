/** @import { LessonLanguage } from "../../lesson-definition.js" */

/** @type {Record<LessonLanguage, string>} */
export const LANGUAGE_NAMES = {
  javascript: "JavaScript",
  typescript: "TypeScript",
  python: "Python",
};
export const LANGUAGES = /** @type {LessonLanguage[]} */ (Object.keys(LANGUAGE_NAMES));

/** As people write it: "Python 3" and "py" are "python". @param {unknown} text */
export function languageNamed(text) {
  const name = `${text}`.toLowerCase().replace(/[\s\d]/g, "");
  return LANGUAGES.find((language, i) => name === language || name === ["js", "ts", "py"][i]);
}
