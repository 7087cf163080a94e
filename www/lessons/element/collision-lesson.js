import { point_point } from "../../index.js";
import { nearestLang, watchAncestors, windowOf } from "../../element/ancestors.js";
import { afterScripts, html } from "../../element/dom.js";
import { speaker } from "../../element/language.js";
import { adoptEarlyProperties } from "../../element/properties.js";
import { watchShared } from "../../element/shared.js";
import { adoptStyle } from "../../element/style.js";
import { inLesson, lessonNamed, lessonNames } from "../definition/define.js";
import { LANGUAGES, languageNamed } from "../languages/names.js";
import { Exercise } from "../work/exercise.js";
import { watchWork } from "../work/storage.js";
import { LessonView } from "./lesson-view.js";
import { openLesson, runCheck } from "./run-check.js";
import { errorInWords, resultOf } from "./report.js";
import { voiceFor } from "./voice.js";
import css from "./style.css";

/**
 * @import { LessonResult } from "../../lesson-types.js"
 */

/** A function, because a server has no HTMLElement to extend. */
export function defineLessonElement() {
  class CollisionLesson extends HTMLElement {
    static observedAttributes = ["name", "code", "language"];

    #root = this.attachShadow({ mode: "open" });
    #refusal = html("p", { class: "refusal", role: "alert" });
    #lang = "";
    #speaker = speaker("");
    /** @type {Exercise | undefined} */
    #exercise;
    /** @type {LessonView | undefined} */
    #view;
    #isStale = true;
    #hasConnected = false;
    /** @type {AbortController | undefined} */
    #attached;
    /** Ends the checks of the lesson that is open. */
    #opened = new AbortController();

    constructor() {
      super();
      adoptEarlyProperties(this, ["name", "code", "language"]);
    }

    get name() {
      return this.getAttribute("name") ?? "";
    }

    set name(name) {
      this.setAttribute("name", name ?? "");
    }

    get code() {
      return this.#catchUp()?.draft.code ?? "";
    }

    /** A framework gives the author's starting code this way, and must not wipe the learner's. */
    set code(code) {
      if (this.#hasConnected) this.#catchUp()?.draft.replace(`${code ?? ""}`, "replaced");
      else this.setAttribute("code", code ?? "");
    }

    /** @returns {string} */
    get language() {
      return (
        this.#catchUp()?.language ?? languageNamed(this.getAttribute("language")) ?? "javascript"
      );
    }

    /** As with `code`, what is set early is the author's. */
    set language(language) {
      const exercise = this.#hasConnected && language && this.#catchUp();
      if (exercise) exercise.choose(this.#languageNamed(language));
      else this.setAttribute("language", language ?? "");
    }

    /** @returns {Promise<LessonResult>} */
    async check() {
      const exercise = this.#catchUp();
      if (!exercise)
        return { passed: false, failures: [], error: { message: `${this.#refusal.textContent}` } };
      const [{ attempt, draft }, view] = [exercise, this.#view];
      view?.beginCheck();
      const solve = draft.solver();
      const finding = await runCheck(
        this.isConnected ? this.#root : document.body,
        attempt,
        this.#opened.signal,
      );
      const voice = voiceFor(this.#speaker.say, attempt.lesson, attempt.language);
      const result = finding.verdict
        ? resultOf(finding.verdict)
        : { passed: false, failures: [], error: errorInWords(finding.error, attempt, voice) };
      if (result.passed) solve();
      if (view === this.#view) view?.endCheck(finding);
      this.#announce(attempt.lesson.name, result);
      return result;
    }

    /** @param {string} name @param {string | null} before @param {string | null} after */
    attributeChangedCallback(name, before, after) {
      if (before === after) return;
      const language = name === "language" && !this.#isStale && languageNamed(after);
      if (language && this.#exercise) return this.#exercise.choose(language);
      this.#isStale = true;
      queueMicrotask(() => this.#catchUp());
    }

    connectedCallback() {
      if (!this.ownerDocument.defaultView) return;
      const { signal } = (this.#attached = new AbortController());
      this.#hasConnected = this.#isStale = true;
      watchShared(() => {
        this.#isStale ||= this.#exercise?.lesson !== lessonNamed(this.name) || !this.#view;
        queueMicrotask(() => (this.#isStale ? this.#catchUp() : this.#speak()));
      }, signal);
      watchAncestors(this, () => nearestLang(this) === this.#lang || this.#speak(), signal);
      watchWork(() => this.#view?.update(), signal);
      queueMicrotask(() => this.#catchUp());
    }

    disconnectedCallback() {
      this.#attached?.abort();
      this.#close();
    }

    #close() {
      this.#opened.abort();
      this.#opened = new AbortController();
      this.#view?.destroy();
      this.#view = undefined;
      this.#refusal.remove();
    }

    /** @param {string} name */
    #languageNamed(name) {
      const language = languageNamed(name);
      if (language) return language;
      throw new RangeError(
        this.#speaker.say("lesson.unknown-language", {
          name: `${name}`.slice(0, 80),
          names: LANGUAGES.join(", "),
        }),
      );
    }

    #catchUp() {
      if (!this.#isStale) return this.#exercise;
      this.#isStale = false;
      this.#close();
      this.#exercise = undefined;
      this.#speak();
      try {
        this.#open();
      } catch (error) {
        this.#exercise = undefined;
        this.#refuse(inLesson(this.name, error).message);
      }
      return this.#exercise;
    }

    #open() {
      const [{ say }, lesson, isShown] = [
        this.#speaker,
        lessonNamed(this.name),
        this.#attached?.signal.aborted === false,
      ];
      if (isShown && !adoptStyle(this.#root, css)) throw new Error(say("error.old-browser"));
      // Throws the reason, if the wasm could not start.
      point_point(0, 0, 0, 0);
      if (!lesson)
        throw new Error(
          say("lesson.unknown", { name: this.name.slice(0, 80), names: lessonNames().join(", ") }),
        );
      const language = this.getAttribute("language")?.trim();
      this.#exercise = new Exercise(
        openLesson(lesson, say),
        this.getAttribute("code"),
        language ? this.#languageNamed(language) : undefined,
      );
      if (isShown)
        this.#view = new LessonView(this.#root, this.#exercise, this.#speaker, () => this.check());
    }

    /** @param {string} message */
    #refuse(message) {
      this.#root.replaceChildren(Object.assign(this.#refusal, { textContent: message }));
      const { signal } = this.#opened;
      afterScripts(
        this.ownerDocument,
        () =>
          signal.aborted || this.dispatchEvent(new CustomEvent("error", { detail: { message } })),
      );
    }

    #speak() {
      this.#speaker = speaker((this.#lang = nearestLang(this)));
      this.#view?.speak(this.#speaker);
    }

    /** @param {string} name @param {LessonResult} result */
    #announce(name, result) {
      const window = windowOf(this);
      this.dispatchEvent(
        new CustomEvent("result", { detail: result, bubbles: true, composed: true }),
      );
      // The page that embeds a lesson may be anywhere, and learns no more than this.
      if (window.parent !== window)
        window.parent.postMessage(
          { type: "collision-lab:result", name, passed: result.passed },
          "*",
        );
    }
  }
  customElements.define("collision-lesson", CollisionLesson);
}
