// CodeMirror, set up for a few lines of code.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { html } from "../../element/dom.js";
import { syntaxOf } from "./listing.js";

/**
 * @import { Command } from "@codemirror/view"
 * @import { LessonLanguage } from "../../lesson-definition.js"
 * @typedef {{ text: string, before: string, replaces: boolean }} Paste `before` is the code that it was pasted into.
 * @typedef {{ edited(code: string, paste?: Paste): void, check(): void }} Listeners
 */

/** Elsewhere Tab moves the focus on, so that the keyboard is not trapped. @param {Command} command @returns {Command} */
const inMargin = (command) => (view) => {
  const { from, empty } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
  return from > 0 && (!empty || !before.trim()) && command(view);
};
const PYTHON = [
  indentUnit.of("    "),
  keymap.of([{ key: "Tab", run: inMargin(indentMore), shift: inMargin(indentLess) }]),
];

export class Editor {
  element = html("div", { class: "editor", part: "editor" });
  #errorMark = new Compartment();
  #label = new Compartment();
  #syntax = new Compartment();
  /** @type {LessonLanguage | undefined} */
  #language;
  #view;
  #on;

  /** @param {ShadowRoot} root @param {Listeners} on */
  constructor(root, on) {
    this.#on = on;
    this.#view = new EditorView({ root, parent: this.element });
  }

  /** Other code starts a new history, or Ctrl+Z would bring back another language's, or another learner's.
   * @param {string} code @param {LessonLanguage} language
   */
  show(code, language) {
    const [view, on] = [this.#view, this.#on];
    const [{ state }, isSameLanguage] = [view, language === this.#language];
    if (isSameLanguage && `${state.doc}` === code) return;
    this.#language = language;
    const extensions = [
      keymap.of([
        { key: "Mod-Enter", run: () => (on.check(), true) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      [history(), lineNumbers(), bracketMatching(), indentOnInput(), EditorView.lineWrapping],
      [syntaxHighlighting(classHighlighter), language === "python" ? PYTHON : []],
      this.#syntax.of((isSameLanguage && this.#syntax.get(state)) || []),
      [this.#errorMark.of([]), this.#label.of(this.#label.get(state) ?? [])],
      EditorView.updateListener.of(({ docChanged, changes, startState, state, transactions }) => {
        if (!docChanged) return;
        const paste = { text: "", before: `${startState.doc}`, replaces: false };
        changes.iterChanges((from, to, _from, _to, text) =>
          Object.assign(paste, { text: `${text}`, replaces: from < to }),
        );
        on.edited(
          `${state.doc}`,
          transactions.some((each) => each.isUserEvent("input.paste")) ? paste : undefined,
        );
      }),
    ];
    view.setState(EditorState.create({ doc: code, extensions }));
    if (isSameLanguage) return;
    syntaxOf(language).then(
      (syntax) =>
        syntax &&
        language === this.#language &&
        view.dispatch({ effects: this.#syntax.reconfigure(syntax) }),
    );
  }

  /** @param {string} label */
  set label(label) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  /** @param {number | undefined} line */
  markError(line) {
    const marks = EditorView.decorations.compute(["doc"], ({ doc }) =>
      Decoration.set(
        line && line <= doc.lines
          ? Decoration.line({ class: "faulty" }).range(doc.line(line).from)
          : [],
      ),
    );
    this.#view.dispatch({ effects: this.#errorMark.reconfigure(marks) });
  }

  focus() {
    this.#view.focus();
  }

  destroy() {
    this.#language = undefined;
    this.#view.destroy();
  }
}
