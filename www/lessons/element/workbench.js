// Where the learner writes: the task, the editor, and all that is round it.

import { button, html, setText } from "../../element/dom.js";
import { claimKeys } from "../../element/keyboard.js";
import { lessonNamed } from "../definition/define.js";
import { helpersOf } from "../definition/helpers.js";
import { LANGUAGES, LANGUAGE_NAMES, languageNamed } from "../languages/names.js";
import { foreignLanguage } from "../languages/recognise.js";
import { headOf, listingOf } from "../languages/starting-code.js";
import { workPanel } from "../work/panel.js";
import { Console } from "./console.js";
import { Editor } from "./editor.js";
import { Feedback } from "./feedback.js";
import { HistoryList } from "./history-list.js";
import { folded, listing } from "./listing.js";

/**
 * @import { Exercise } from "../work/exercise.js"
 * @import { Paste } from "./editor.js"
 * @import { detailsOf } from "./report.js"
 * @import { Voice } from "./voice.js"
 * @typedef {{ voice(): Voice, lang(): string, check(): void, cases: Parameters<typeof detailsOf>[3] }} Owner
 */

/** A longer list of helpers starts folded. */
const FEW_HELPERS = 6;

export class Workbench {
  element = html("div", { class: "work" });
  console;
  feedback;
  #task = html("div", { class: "task" });
  #languageLabel = html("span");
  #menu = html(
    "select",
    {},
    ...LANGUAGES.map((value) => html("option", { value }, LANGUAGE_NAMES[value])),
  );
  #keys = html("span", { class: "quiet keys" });
  #offer = html("p", { class: "offer", "aria-live": "polite" });
  #answer = html("div");
  #history = new HistoryList();
  #file = html("div");
  /** @type {Paste | undefined} */
  #paste;
  /** Ends what was made for the present words. */
  #spoken = new AbortController();
  #editor;
  #buttons;
  #exercise;
  #owner;

  /** @param {ShadowRoot} root @param {Exercise} exercise @param {Owner} owner */
  constructor(root, exercise, owner) {
    this.#exercise = exercise;
    this.#owner = owner;
    this.#editor = new Editor(root, {
      check: owner.check,
      edited: (code, paste) => {
        this.#paste = paste ?? this.#paste;
        if (paste?.replaces) exercise.draft.replace(code, "paste");
        else exercise.draft.write(code);
      },
    });
    this.console = new Console(owner.voice);
    this.feedback = new Feedback({ ...owner, markError: (line) => this.#editor.markError(line) });
    this.#buttons = {
      check: button("", owner.check),
      "start-over": button("", () => exercise.draft.startOver()),
      undo: button("", () => exercise.draft.undo()),
    };
    this.#buttons.check.className = "main";
    this.#menu.addEventListener("change", () =>
      exercise.choose(languageNamed(this.#menu.value) ?? "javascript"),
    );
    this.element.append(
      this.#task,
      html(
        "div",
        { class: "above" },
        html("label", {}, this.#languageLabel, this.#menu),
        this.#keys,
      ),
      this.#editor.element,
      html("div", { class: "buttons" }, ...Object.values(this.#buttons)),
      this.#offer,
      this.feedback.element,
      this.console.element,
      this.#answer,
      this.#history.element,
      this.#file,
    );
    claimKeys(this.element, (key) => key !== "Tab" && key !== "Escape");
  }

  /** Writes every word afresh. */
  speak() {
    const [{ say, prose, language }, { lesson }] = [this.#owner.voice(), this.#exercise];
    this.#spoken.abort();
    this.#spoken = new AbortController();
    this.show();
    this.#task.replaceChildren(
      html(
        "p",
        { dir: "auto" },
        html("strong", {}, say("lesson.write")),
        " ",
        ...prose(lesson.keys.task),
      ),
      this.#helpers(),
    );
    setText(this.#languageLabel, say("lesson.language"));
    setText(this.#keys, say("lesson.keys"));
    this.#editor.label = `${say("lesson.editor")} ${say("lesson.keys")}`;
    for (const [key, button] of Object.entries(this.#buttons))
      setText(button, say(`lesson.${key}`));
    this.console.element.ariaLabel = say("lesson.console");
    const model = listingOf(lesson, language);
    this.#answer.replaceChildren(
      model ? folded("answer", [say("lesson.listing")], () => [listing(model, language)]) : "",
    );
    const titleOf = (/** @type {string} */ name) => {
      const known = lessonNamed(name);
      return known && "keys" in known ? say(known.keys.title) : undefined;
    };
    this.#file.replaceChildren(workPanel(say, titleOf, this.#spoken.signal));
    this.feedback.speak();
  }

  #helpers() {
    const [{ say, language }, helpers] = [this.#owner.voice(), helpersOf(this.#exercise.lesson)];
    const items = helpers.map(({ signature, javascript, python }) =>
      folded("helper", [html("code", {}, headOf(language, signature))], () => [
        language === "python" && python
          ? listing(python, language)
          : listing(javascript, "javascript"),
      ]),
    );
    const attributes = { class: "helpers", ...(items.length <= FEW_HELPERS && { open: "" }) };
    return items[0]
      ? html(
          "details",
          attributes,
          html("summary", {}, say("lesson.helpers", { count: items.length })),
          ...items,
        )
      : "";
  }

  /** The draft may have been changed here, by another element or tab, or by a file. */
  show() {
    const { draft, language } = this.#exercise;
    this.#menu.value = language;
    this.#editor.show(draft.code, language);
    // It stays, since hiding it would take the keyboard's focus away.
    this.#buttons.undo.ariaDisabled = `${!draft.earlier}`;
    this.#history.show(draft, this.#owner.voice(), this.#owner.lang(), () => this.#editor.focus());
    this.feedback.show({ code: draft.code });
  }

  /** Offers to take code that does not parse to the language that it is in. @param {Error | undefined} error */
  offer(error) {
    const [exercise, { say }] = [this.#exercise, this.#owner.voice()];
    const { draft, language } = exercise;
    const paste =
      this.#paste &&
      draft.code.includes(this.#paste.text) &&
      foreignLanguage(this.#paste.text, language)
        ? this.#paste
        : undefined;
    const other =
      error?.name === "SyntaxError" && foreignLanguage(paste?.text ?? draft.code, language);
    if (!other || other === "java") return this.#offer.replaceChildren();
    const values = { language: LANGUAGE_NAMES[other] };
    const move = () => {
      const isAllThere = paste && draft.code.includes(paste.text);
      const code = isAllThere ? paste.text : draft.code;
      exercise.draftIn(other).replace(code, "paste");
      if (isAllThere) draft.replace(paste.before, "replaced");
      exercise.choose(other);
      this.#editor.focus();
    };
    this.#offer.replaceChildren(
      say("lesson.foreign", values),
      " ",
      button(say("lesson.foreign.switch", values), move),
    );
  }

  destroy() {
    this.#spoken.abort();
    this.#editor.destroy();
  }
}
