import { World, point_point } from "../../index.js";
import { nearestLang, watchAncestors, windowOf } from "../../element/ancestors.js";
import { isSameName } from "../../element/attributes.js";
import { afterScripts, html } from "../../element/dom.js";
import { speaker } from "../../element/language.js";
import { adoptEarlyProperties } from "../../element/properties.js";
import { watchShared } from "../../element/shared.js";
import { adoptStyle } from "../../element/style.js";
import { check } from "../checker/check.js";
import { COURSE, sourceFor } from "../course/index.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { Draft } from "../work/draft.js";
import { watchWork } from "../work/store.js";
import { LessonView } from "./lesson-view.js";
import { errorInWords, resultOf } from "./report.js";
import css from "./style.css";

/**
 * @import { Say } from "../../demos/messages.js"
 * @import { LessonResult } from "../../lesson-types.js"
 * @import { Lesson } from "../course/lesson.js"
 * @import { Program } from "../sandbox/sandbox.js"
 */

/** Code is run once typing has paused for this long. */
const PAUSE_MS = 350;

/** A function, because a server has no HTMLElement to extend. */
export function defineLesson() {
  class CollisionLesson extends HTMLElement {
    static observedAttributes = ["name", "code"];

    #root = this.attachShadow({ mode: "open" });
    #refusal = html("p", { class: "refusal", role: "alert" });
    #sandbox = new Sandbox();
    #lang = "";
    #speaker = speaker("");
    /** @type {Say} */
    #say = (key, values) => this.#speaker.say(key, values);
    /** @type {{ lesson: Lesson, draft: Draft } | undefined} */
    #open;
    #isStale = true;
    #hasConnected = false;
    /** @type {LessonView | undefined} */
    #view;
    /** The code that drives the pictures. @type {{ code: string, program?: Program } | undefined} */
    #live;
    #pause = 0;
    /** @type {AbortController | undefined} */
    #attached;

    constructor() {
      super();
      adoptEarlyProperties(this, ["name", "code"]);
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
      if (this.#hasConnected) this.#catchUp()?.draft.write(`${code ?? ""}`);
      else this.setAttribute("code", code ?? "");
    }

    /** @returns {Promise<LessonResult>} */
    async check() {
      const open = this.#catchUp();
      if (!open) return { passed: false, failures: [], error: { message: this.#unknownName() } };
      const [{ lesson, draft }, { code }, view] = [open, open.draft, this.#view];
      this.#run();
      view?.show({ isChecking: true });
      const program = this.#start(lesson, code);
      // What has changed meanwhile is not what this is about.
      const shownIn = () => (view === this.#view && code === draft.code ? view : undefined);
      /** @type {LessonResult} */
      let result;
      try {
        const verdict = await check(lesson, program, view?.newLog());
        result = resultOf(verdict);
        if (result.passed) draft.solve(code);
        shownIn()?.show({ verdict });
        const pair = verdict.failures[0]?.pair;
        if (pair) shownIn()?.pictures.show(pair);
      } catch (thrown) {
        const error = /** @type {Error} */ (thrown);
        result = { passed: false, failures: [], error: errorInWords(error, this.#say) };
        shownIn()?.show({ verdict: undefined, error });
      }
      program.stop();
      if (view === this.#view) view?.show({ isChecking: false });
      this.#announce(lesson.name, result);
      return result;
    }

    /** @param {string} _name @param {string | null} before @param {string | null} after */
    attributeChangedCallback(_name, before, after) {
      this.#isStale ||= before !== after;
      queueMicrotask(() => this.#catchUp());
    }

    connectedCallback() {
      if (!this.ownerDocument.defaultView) return;
      const { signal } = (this.#attached = new AbortController());
      this.#hasConnected = this.#isStale = true;
      watchShared(() => {
        this.#speak();
        this.#isStale ||= this.#refusal.isConnected;
        queueMicrotask(() => this.#catchUp());
      }, signal);
      watchAncestors(this, () => nearestLang(this) === this.#lang || this.#speak(), signal);
      watchWork(() => this.#showDraft(), signal);
      queueMicrotask(() => this.#catchUp());
    }

    disconnectedCallback() {
      this.#attached?.abort();
      this.#close();
      this.#sandbox.close();
    }

    #close() {
      clearTimeout(this.#pause);
      this.#live?.program?.stop();
      this.#view?.destroy();
      this.#refusal.remove();
      this.#view = this.#live = undefined;
    }

    #unknownName() {
      const names = COURSE.map(({ name }) => name).join(", ");
      return this.#say("lesson.unknown", { name: this.name.slice(0, 80), names });
    }

    #catchUp() {
      if (!this.#isStale) return this.#open;
      this.#isStale = false;
      this.#close();
      const lesson = COURSE.find(({ name }) => isSameName(name, this.name));
      this.#open = lesson && { lesson, draft: new Draft(lesson, this.getAttribute("code")) };
      if (this.#attached?.signal.aborted === false) this.#build();
      return this.#open;
    }

    #build() {
      this.#speak();
      try {
        if (!adoptStyle(this.#root, css)) throw new Error(this.#say("error.old-browser"));
        // Throws the reason, if the wasm could not start.
        point_point(0, 0, 0, 0);
        if (!this.#open) throw new Error(this.#unknownName());
        // collision-shapes.js has no World.
        if ("method" in this.#open.lesson && !World)
          throw new Error(this.#say("error.script", { name: this.#open.lesson.name }));
      } catch (error) {
        const { message } = /** @type {Error} */ (error);
        this.#root.append(Object.assign(this.#refusal, { textContent: message }));
        const announce = () =>
          this.#refusal.isConnected &&
          this.dispatchEvent(new CustomEvent("error", { detail: { message } }));
        return void afterScripts(this.ownerDocument, announce);
      }
      const { lesson, draft } = this.#open;
      this.#view = new LessonView(this.#root, lesson, draft.code, this.#say, {
        edited: (code) => draft.write(code),
        check: () => this.check(),
        startOver: () => draft.startOver(),
        undo: () => draft.undo(),
        failed: (error) => this.#fail(error),
      });
      this.#root.prepend(this.#view.element);
      this.#view.speak(this.#speaker.lang);
      this.#view.canUndo = draft.canUndo;
      this.#run();
    }

    #speak() {
      this.#speaker = speaker((this.#lang = nearestLang(this)));
      this.#view?.speak(this.#speaker.lang);
    }

    /** The draft may have been changed here, by another element or tab, or by a file. */
    #showDraft() {
      const [view, draft] = [this.#view, this.#open?.draft];
      if (!view || !draft) return;
      view.editor.code = draft.code;
      view.canUndo = draft.canUndo;
      if (draft.code !== this.#live?.code) view.outdate();
      clearTimeout(this.#pause);
      this.#pause = windowOf(this).setTimeout(() => this.#run(), PAUSE_MS);
    }

    /** @param {Lesson} lesson @param {string} code @param {(line: string) => void} [log] */
    #start(lesson, code, log) {
      return this.#sandbox.start(
        this.isConnected ? this.#root : document.body,
        sourceFor(lesson, code),
        log,
      );
    }

    /** Hands the pictures the code as it now stands. */
    #run() {
      const [view, open] = [this.#view, this.#open];
      if (!view || !open || open.draft.code === this.#live?.code) return;
      const [{ lesson }, { code, isStub }] = [open, open.draft];
      this.#live?.program?.stop();
      view.clearConsole();
      view.show({ error: undefined });
      const program =
        isStub && !("game" in lesson) ? undefined : this.#start(lesson, code, view.newLog("load"));
      this.#live = { code, program };
      view.pictures.use(program, !isStub);
    }

    /** @param {Error} error from the code that drives the pictures */
    #fail(error) {
      this.#live?.program?.stop();
      this.#view?.pictures.use(undefined, false);
      this.#view?.show({ error });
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
