// Code to read, coloured as in the editor.

import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { StreamLanguage } from "@codemirror/language";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { html } from "../../element/dom.js";
import { packFor } from "../languages/packs.js";

/**
 * @import { Language } from "@codemirror/language"
 * @import { LessonLanguage } from "../../lesson-definition.js"
 */

/** Longer code is left plain, since colouring it would hold up the page. */
const LONGEST = 50_000;
/** @type {Partial<Record<LessonLanguage, Language>>} */
const syntaxes = { javascript: javascriptLanguage, typescript: typescriptLanguage };

/** `undefined` if it could not be fetched. @param {LessonLanguage} language */
export async function syntaxOf(language) {
  if (syntaxes[language]) return syntaxes[language];
  const pack = await packFor(language).catch(() => undefined);
  return (syntaxes[language] ??= pack?.mode && StreamLanguage.define(pack.mode));
}

/** @param {string} code @param {LessonLanguage} language */
export function listing(code, language) {
  const element = html("pre", { class: "listing" }, code);
  syntaxOf(language).then((syntax) => {
    if (!syntax || code.length > LONGEST) return;
    element.replaceChildren();
    highlightCode(
      code,
      syntax.parser.parse(code),
      classHighlighter,
      (text, classes) => element.append(classes ? html("span", { class: classes }, text) : text),
      () => element.append("\n"),
    );
  });
  return element;
}

/** A part that folds away, and is filled in when it is opened.
 * @param {string} name its class @param {(Node | string)[]} label @param {() => (Node | string)[]} contents
 */
export function folded(name, label, contents) {
  const summary = html("summary", {}, ...label);
  const details = html("details", { class: name }, summary);
  details.addEventListener(
    "toggle",
    () => details.children.length > 1 || details.append(...contents()),
  );
  return details;
}
