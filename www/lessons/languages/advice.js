// Advice on an error, for the slips that learners bring from other languages. Each rests on the line itself.

import { bare, foreignLanguage, unclosedBracket } from "./recognise.js";

/**
 * @import { LessonLanguage } from "../../lesson-definition.js"
 * @typedef {{ key: string, values?: Record<string, string>, line?: number }} Advice
 */

/** Names from Processing, p5.js and the other language, and what to write for each.
 * @type {Record<string, [javascript?: string, python?: string] | undefined>}
 */
const INSTEAD = {
  dist: ["Math.hypot(x2 - x1, y2 - y1)", "math.hypot(x2 - x1, y2 - y1)"],
  mag: ["Math.hypot(x, y)", "math.hypot(x, y)"],
  sq: ["x ** 2", "x ** 2"],
  constrain: ["Math.max(low, Math.min(x, high))", "max(low, min(x, high))"],
  clamp: ["Math.max(low, Math.min(x, high))", "max(low, min(x, high))"],
  pi: ["Math.PI", "math.pi"],
  print: ["console.log"],
  println: ["console.log", "print"],
  console: [undefined, "print"],
  len: ["list.length"],
  length: [undefined, "len(points)"],
  push: [undefined, "append"],
  append: ["push"],
  true: ["true", "True"],
  false: ["false", "False"],
  none: ["null", "None"],
  null: ["null", "None"],
};

/** As V8 and SpiderMonkey, JavaScriptCore, and MicroPython tell of a name that is missing. */
const MISSING = /(\w+) is not (?:defined|a function)|variable: (\w+)|(?:name|attribute) '(\w+)'/;

/** What a line of each language may hold that its parser refuses, and what to write.
 * @type {Record<"javascript" | "python", [RegExp, string][]>}
 */
const NOT_SYNTAX = {
  javascript: [
    [/\band\b/, "&&"],
    [/\bor\b/, "||"],
    [/\bnot\b/, "!"],
    [/\belif\b/, "else if"],
    [/#/, "//"],
    [/=<|≤/, "<="],
    [/≥/, ">="],
    [/²/, "** 2"],
  ],
  python: [
    [/&&/, "and"],
    [/\|\|/, "or"],
    [/===/, "=="],
    [/!==/, "!="],
    [/!(?!=)/, "not"],
    [/\belse if\b/, "elif"],
    [/\+\+/, "+= 1"],
    [/^\s*\/\//, "#"],
    [/=</, "<="],
    [/=>/, ">="],
  ],
};

/** @param {string} wrong @param {string} right @returns {Advice} */
const instead = (wrong, right) => ({ key: "lesson.advice.instead", values: { wrong, right } });

/** @param {string} word @param {string} text its line @param {boolean} isPython */
function onMissing(word, text, isPython) {
  const isModule = /^math$/i.test(word);
  if (isPython && word === "math") return { key: "lesson.advice.import" };
  const name = isModule ? (new RegExp(`${word}\\.(\\w+)`).exec(text)?.[1] ?? "") : word;
  const wrong = isModule ? `${word}.${name}` : word;
  const listed = Object.hasOwn(INSTEAD, name.toLowerCase())
    ? INSTEAD[name.toLowerCase()]?.[Number(isPython)]
    : undefined;
  const prefix = !isPython ? "Math." : /^(min|max|abs|round)$/.test(name) ? "" : "math.";
  const right = listed ?? (Object.hasOwn(Math, name) ? prefix + name : undefined);
  return right && right !== wrong ? instead(wrong, right) : undefined;
}

/** @param {string} code @param {string} text the line that was refused @param {LessonLanguage} language @returns {Advice | undefined} */
function onSyntax(code, text, language) {
  if (foreignLanguage(code, language) === "java") return { key: "lesson.advice.java" };
  for (const [sign, right] of NOT_SYNTAX[language === "python" ? language : "javascript"]) {
    const wrong = sign.exec(text)?.[0].trim();
    if (wrong) return instead(wrong, right);
  }
  const unclosed = unclosedBracket(code, language);
  if (unclosed)
    return {
      key: "lesson.advice.bracket",
      values: { open: unclosed.open, close: unclosed.close },
      line: unclosed.line,
    };
  if (language !== "python") return undefined;
  if (/^\s*match\b.*:\s*$/.test(text)) return { key: "lesson.advice.match" };
  if (/^\s*(def|if|elif|else|for|while|class)\b[^:]*$/.test(text))
    return { key: "lesson.advice.colon" };
  const lines = bare(code, language)
    .split("\n")
    .filter((line) => line.trim());
  const above = lines[lines.indexOf(text) - 1] ?? "";
  return /:\s*$/.test(above) && text.search(/\S/) <= above.search(/\S/)
    ? { key: "lesson.advice.indent" }
    : undefined;
}

/**
 * @param {{ name: string, message: string, line?: number }} error @param {string} code @param {LessonLanguage} language
 * @returns {Advice | undefined}
 */
export function adviceOn({ name, message, line = 0 }, code, language) {
  const text = bare(code, language).split("\n")[line - 1] ?? "";
  if (name === "SyntaxError") return onSyntax(code, text, language);
  if (name === "ImportError") return { key: "lesson.advice.module" };
  if (message.includes("__xor__")) return instead("^", "**");
  const word = MISSING.exec(message)?.slice(1).find(Boolean);
  return word ? onMissing(word, text, language === "python") : undefined;
}
