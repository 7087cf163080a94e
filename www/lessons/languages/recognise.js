// What can be told from the text of code that did not run: its language, and a bracket that it lacks.

/** @import { LessonLanguage } from "../../lesson-definition.js" */

const PYTHON_TEXT = /#.*|("""|''')[^]*?\1|(["'])(?:\\.|(?!\2).)*\2/g;
const OTHER_TEXT = /\/\/.*|\/\*[^]*?\*\/|`(?:\\[^]|[^`])*`|(["'])(?:\\.|(?!\1).)*\1/g;

/** With its comments and strings blanked out. @param {string} code @param {LessonLanguage} language */
export const bare = (code, language) =>
  code.replace(language === "python" ? PYTHON_TEXT : OTHER_TEXT, (text) => text.replace(/./g, " "));

/** The first that fits is taken. "java" stands for Processing, C and C# too.
 * @type {[LessonLanguage | "java", RegExp][]}
 */
const SIGNS = [
  ["python", /^[ \t]*def[ \t]+\w+[ \t]*\(/m],
  [
    "java",
    /^[ \t]*((public|private|static|inline)[ \t]+)*(boolean|bool|float|double|int|void|PVector)[ \t]+\w+[ \t]*[(=;,]/m,
  ],
  [
    "typescript",
    /\w\??[ \t]*:[ \t]*(number|boolean|Point|Vec2)\b|^[ \t]*(interface[ \t]+\w+[ \t]*\{|type[ \t]+\w+[ \t]*=[ \t]*[{[])/m,
  ],
  ["javascript", /\bfunction\b[ \t]*\w*[ \t]*\(|^[ \t]*(const|let|var)[ \t]+\w+[ \t]*=/m],
];

/** The language that some code is in, if that is plainly not the one that is chosen.
 * @param {string} code @param {LessonLanguage} chosen
 */
export function foreignLanguage(code, chosen) {
  const text = bare(bare(code, "python"), "javascript");
  const seen = SIGNS.filter(([, sign]) => sign.test(text)).map(([language]) => language);
  const isScript = seen.includes("javascript");
  // A hint in Python reads like a type, and JavaScript is TypeScript too.
  return seen.find(
    (language) =>
      language !== chosen &&
      (language !== "typescript" || isScript) &&
      (language !== "javascript" || chosen === "python"),
  );
}

/** A parser notices a missing bracket only at the end. The indentation tells which was left open.
 * @param {string} code @param {LessonLanguage} language
 * @returns {{ line: number, open: string, close: string } | undefined}
 */
export function unclosedBracket(code, language) {
  const lines = bare(code, language).split("\n");
  const found = ["{}", "()", "[]"].flatMap(([open, close]) => {
    /** @type {{ line: number, indent: number }[]} */
    const stack = [];
    let outdented;
    for (const [i, text] of lines.entries()) {
      const indent = text.search(/\S/);
      // The body of a block is indented more than its head, and its end as much.
      const top = stack.at(-1);
      if (top && indent >= 0 && indent + Number(text[indent] === close) <= top.indent)
        outdented ??= top;
      for (const sign of text) {
        if (sign === open) stack.push({ line: i + 1, indent });
        else if (sign === close && !stack.pop()) return [];
      }
    }
    const culprit =
      stack.length > 0 && (open === "{" && outdented ? outdented : stack[stack.length - 1]);
    return culprit ? [{ line: culprit.line, open, close }] : [];
  });
  return found[0];
}
