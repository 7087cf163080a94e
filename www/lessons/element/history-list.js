// The earlier versions of a learner's code, each of which they can go back to.

import { button, html, setText } from "../../element/dom.js";
import { folded, listing } from "./listing.js";

/**
 * @import { Draft } from "../work/draft.js"
 * @import { Voice } from "./voice.js"
 */

export class HistoryList {
  #label = html("summary");
  #list = html("div");
  element = html("details", { class: "history" }, this.#label, this.#list);
  #shown = "";

  /** @param {Draft} draft @param {Voice} voice @param {string} lang @param {() => void} restored */
  show(draft, { say, language }, lang, restored) {
    const versions = draft.history();
    setText(this.#label, say("lesson.history", { count: versions.length }));
    if (
      this.#shown ===
      (this.#shown = JSON.stringify([versions, language, say("lesson.history.restore")]))
    )
      return;
    const dates = new Intl.DateTimeFormat(/^[a-z]{2,3}\b/.exec(lang)?.[0], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const items = versions.map(({ code, why, time }) =>
      folded(
        "version",
        [
          say(`lesson.history.${why}`),
          html("span", { class: "quiet" }, time ? ` ${dates.format(time)}` : ""),
        ],
        () => [
          listing(code, language),
          button(
            say("lesson.history.restore"),
            () => (draft.replace(code, "replaced"), restored()),
          ),
        ],
      ),
    );
    this.#list.replaceChildren(
      ...(items[0] ? items : [html("p", { class: "quiet" }, say("lesson.history.empty"))]),
    );
  }
}
