// The table of learner by lesson, and what lies behind one of its marks.

import { button, html, setText } from "../../element/dom.js";
import { listing } from "../element/listing.js";
import { detailsOf, errorInWords, summaryOf } from "../element/report.js";
import { voiceFor } from "../element/voice.js";
import { LANGUAGE_NAMES } from "../languages/names.js";
import { bestOf, columnsOf, totalOf } from "./marks.js";

/**
 * @import { Say } from "../../demos/messages.js"
 * @import { Answer, Row } from "./marks.js"
 */

const SIGNS = { passed: "✓", waiting: "…", failed: "✗", error: "!", unchecked: "?" };

/** `update` changes it in place, so that it keeps its focus as the marks come in.
 * @param {Row[]} rows @param {Say} say @param {(title: string, answers: Answer[]) => void} open
 */
export function tableOf(rows, say, open) {
  const columns = columnsOf(rows);
  /** @type {(() => void)[]} */
  const updates = [];

  /** @param {Row} row @param {string} lesson */
  function cellFor({ learner, exercises }, lesson) {
    const answers = exercises.get(lesson);
    if (!answers) return html("td");
    const sign = button("", () => open(`${learner}, ${lesson}`, answers));
    updates.push(() => {
      const { mark } = bestOf(answers);
      if (sign.className === `is-${mark}`) return;
      Object.assign(sign, { className: `is-${mark}`, textContent: SIGNS[mark] });
      sign.title = sign.ariaLabel = say("marking.cell", {
        learner,
        lesson,
        mark: say(`marking.${mark}`),
      });
    });
    return html("td", {}, sign);
  }

  /** @param {Row} row */
  function rowFor(row) {
    const name = html("th", { scope: "row", title: row.file }, html("bdi", {}, row.learner));
    if (row.refusal)
      return html(
        "tr",
        {},
        name,
        html("td", { colspan: columns.length + 1, class: "error" }, say(...row.refusal)),
      );
    const total = html("td");
    updates.push(() => setText(total, `${totalOf(row)}`));
    return html("tr", {}, name, total, ...columns.map((lesson) => cellFor(row, lesson)));
  }

  const heads = [
    ...["learner", "total"].map((key) => html("th", { scope: "col" }, say(`marking.${key}`))),
    ...columns.map((lesson) =>
      html("th", { scope: "col" }, html("span", { class: "upright" }, lesson.slice(0, 60))),
    ),
  ];
  const key = Object.entries(SIGNS)
    .map(([mark, sign]) => `${sign} ${say(`marking.${mark}`)}`)
    .join(" · ");
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...heads)),
    html("tbody", {}, ...rows.map(rowFor)),
  );
  const sheet = html(
    "div",
    { class: "sheet", role: "group", tabindex: 0, "aria-label": say("marking.table") },
    table,
  );
  return {
    parts: [sheet, html("p", { class: "quiet" }, key)],
    update: () => updates.forEach((update) => update()),
  };
}

/** @param {Answer} answer @param {Say} say */
export function answerInFull({ language, code, isSolution, mark, finding, problem }, say) {
  const head = say(isSolution ? "marking.solution" : "marking.latest", {
    language: LANGUAGE_NAMES[language],
  });
  /** @type {(Node | string)[]} */
  const said = [html("p", {}, problem ?? "")];
  if (finding) {
    const { attempt, verdict, error } = finding;
    const voice = voiceFor(say, attempt.lesson, language);
    const { message, line } = error
      ? errorInWords(error, attempt, voice)
      : { message: "", line: 0 };
    if (verdict)
      said.push(
        html("p", {}, summaryOf(attempt.lesson, verdict, voice)),
        ...detailsOf(attempt, verdict, voice),
      );
    else
      said.push(
        html("p", { class: "error" }, line ? say("lesson.error.line", { line, message }) : message),
      );
  }
  return html(
    "div",
    {},
    html("p", { class: "summary" }, `${head}: ${say(`marking.${mark}`)}`),
    listing(code, language),
    ...said,
  );
}
