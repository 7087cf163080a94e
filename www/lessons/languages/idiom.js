// A lesson's scraps of code, and its values, as each language would write them.

import { snakeCase } from "../definition/signature.js";

/** @import { LessonLanguage } from "../../lesson-definition.js" */

/** @type {Record<string, string>} */
const PYTHON_WORDS = {
  true: "True",
  false: "False",
  null: "None",
  undefined: "None",
  Infinity: "math.inf",
  NaN: "math.nan",
  "Math.PI": "math.pi",
  "console.log": "print",
  "&&": "and",
  "||": "or",
  "===": "==",
  "!==": "!=",
};
const PYTHON_KEYWORDS =
  /^(and|as|assert|async|await|def|del|elif|except|from|global|is|lambda|nonlocal|not|or|pass|raise|yield)$/;

/** @param {string} name of a variable */
export const pythonName = (name) => snakeCase(name).replace(PYTHON_KEYWORDS, "$&_");

/** For a word or an expression, and no more. @param {LessonLanguage} language @param {string} code in JavaScript */
export const spelled = (language, code) =>
  language !== "python"
    ? code
    : code
        .replace(
          /\b(true|false|null|undefined|Infinity|NaN|Math\.PI|console\.log)\b|&&|\|\||[=!]==/g,
          (word) => PYTHON_WORDS[word],
        )
        .replace(/\bMath\.(?=(min|max|abs|round)\b)/g, "")
        .replace(/\bMath\./g, "math.")
        .replace(/\b(\w+)\.length\b/g, "len($1)")
        .replace(/!(?=[\w(])/g, "not ")
        .replace(/^!$/, "not")
        .replace(/\b[a-z][a-z\d]*[A-Z]\w*/g, snakeCase);

/** An argument or an answer, as it would be typed.
 * @param {LessonLanguage} language @param {unknown} value
 * @returns {string}
 */
export function written(language, value, digits = 7) {
  const each = (/** @type {unknown} */ part) => written(language, part, digits);
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number" && !Number.isInteger(value)) value = +value.toPrecision(digits);
  if (typeof value !== "object" || !value) return spelled(language, `${value}`);
  if (Array.isArray(value))
    return `[${value.slice(0, 40).map(each).join(", ")}${value.length > 40 ? ", …" : ""}]`;
  const entries = Object.entries(value).slice(0, 40);
  if (language !== "python")
    return `{ ${entries.map(([key, part]) => `${key}: ${each(part)}`).join(", ")} }`;
  const name = Object.keys(value).sort().join() === "x,y" ? "Point" : "Record";
  return `${name}(${entries.map(([key, part]) => `${key}=${each(part)}`).join(", ")})`;
}
