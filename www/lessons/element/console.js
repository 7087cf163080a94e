// What the code printed as it loaded, and in the one call that is on show.

import { html } from "../../element/dom.js";

/** @import { Voice } from "./voice.js" */

export class Console {
  element = html("pre", { class: "console", role: "group", tabindex: 0 });
  #parts = { loading: html("span"), call: html("span") };
  /** The latest call. An earlier one that is still printing is not heard. */
  #turn = {};
  #voice;

  /** @param {() => Voice} voice */
  constructor(voice) {
    this.#voice = voice;
  }

  clear() {
    this.#turn = {};
    for (const part of Object.values(this.#parts)) part.replaceChildren();
    this.#show();
  }

  #show() {
    this.element.replaceChildren(
      ...Object.values(this.#parts).filter((part) => part.hasChildNodes()),
    );
  }

  forLoading() {
    return (/** @type {string} */ line) => (this.#parts.loading.append(`${line}\n`), this.#show());
  }

  /** The lines of the call before stay until this one prints or ends, so that they do not flicker.
   * @param {unknown[]} args
   */
  forCall(args) {
    const [turn, part] = [(this.#turn = {}), html("span")];
    const end = () => {
      if (turn !== this.#turn) return;
      this.#parts.call = part;
      this.#show();
    };
    /** @param {string} line */
    const log = (line) => {
      if (!part.hasChildNodes())
        part.append(html("span", { class: "call" }, `${this.#voice().call(args)}\n`));
      part.append(`${line}\n`);
      end();
    };
    return { log, end };
  }
}
