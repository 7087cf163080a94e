import { nearestLang } from "../../element/ancestors.js";
import { button, download, html, setText } from "../../element/dom.js";
import { speaker } from "../../element/language.js";
import { watchShared } from "../../element/shared.js";
import { adoptStyle } from "../../element/style.js";
import css from "../element/style.css";
import { csvOf } from "./csv.js";
import { answersIn, mark, rowFor } from "./marks.js";
import { answerInFull, tableOf } from "./table.js";

/** @import { Answer, Row } from "./marks.js" */

/** A function, because a server has no HTMLElement to extend. */
export function defineMarkingElement() {
  class CollisionMarking extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    #card = html("div", { class: "card marking" });
    #picker = html("input", {
      type: "file",
      multiple: "",
      accept: ".json,application/json",
      hidden: "",
    });
    #status = html("p", { role: "status" });
    #sheet = html("div");
    #behind = html("div", { class: "behind", tabindex: -1 });
    #buttons = {
      choose: button("", () => this.#picker.click()),
      download: button("", () =>
        download("collision-lab-marks.csv", "text/csv", csvOf(this.#rows, this.#say)),
      ),
      clear: button("", () => this.#clear()),
    };
    #say = speaker("").say;
    /** By the file's name and contents, so that one that is dropped twice has one row. @type {Map<string, Row>} */
    #files = new Map();
    /** @type {{ title: string, answers: Answer[] } | undefined} */
    #opened;
    #updateTable = () => {};
    #isMarking = false;
    #attached = new AbortController();

    constructor() {
      super();
      this.#buttons.choose.className = "main";
      this.#picker.addEventListener("change", () => {
        this.#add([...(this.#picker.files ?? [])]);
        this.#picker.value = "";
      });
      this.addEventListener("dragover", (event) => event.preventDefault());
      this.addEventListener("drop", (event) => {
        event.preventDefault();
        this.#add([...(event.dataTransfer?.files ?? [])]);
      });
      this.#root.append(this.#card);
    }

    get #rows() {
      return [...this.#files.values()].sort((p, q) =>
        p.learner.localeCompare(q.learner, undefined, { numeric: true }),
      );
    }

    connectedCallback() {
      adoptStyle(this.#root, css);
      this.#attached = new AbortController();
      watchShared(() => this.#speak(), this.#attached.signal);
      this.#speak();
      this.#markAll();
    }

    disconnectedCallback() {
      this.#attached.abort();
    }

    #speak() {
      const { say, lang } = speaker(nearestLang(this));
      [this.#say, this.#card.lang] = [say, lang];
      for (const [key, button] of Object.entries(this.#buttons))
        setText(button, say(`marking.${key}`));
      this.#card.replaceChildren(
        html("p", { class: "title", part: "title" }, say("marking.title")),
        html(
          "div",
          { class: "drop" },
          html("p", {}, say("marking.intro")),
          html("div", { class: "buttons" }, ...Object.values(this.#buttons), this.#picker),
        ),
        this.#status,
        html("div", { class: "layout" }, this.#sheet, this.#behind),
      );
      this.#showTable();
    }

    /** @param {File[]} files */
    async #add(files) {
      for (const row of await Promise.all(files.map((file) => rowFor(file, this.#say)))) {
        const id = JSON.stringify([row.file, row.learner, [...row.exercises]]);
        if (!this.#files.has(id)) this.#files.set(id, row);
      }
      this.#showTable();
      this.#markAll();
    }

    #clear() {
      this.#files.clear();
      this.#opened = undefined;
      this.#showTable();
      this.#buttons.choose.focus();
    }

    async #markAll() {
      if (this.#isMarking) return;
      this.#isMarking = true;
      for (
        let all, next;
        this.isConnected &&
        (next = (all = answersIn(this.#rows)).find(({ mark }) => mark === "waiting"));
      ) {
        await mark(next, all, this.#root, this.#attached.signal, this.#say);
        this.#showProgress();
        const { code } = next;
        if (this.#opened?.answers.some((answer) => answer.code === code)) this.#showBehind();
      }
      this.#isMarking = false;
    }

    #showTable() {
      const rows = this.#rows;
      const { parts, update } = tableOf(rows, this.#say, (title, answers) => {
        this.#opened = { title, answers };
        this.#showBehind();
        this.#behind.focus();
      });
      this.#updateTable = update;
      this.#sheet.replaceChildren(...(rows[0] ? parts : []));
      this.#buttons.download.hidden = this.#buttons.clear.hidden = !rows[0];
      this.#showProgress();
      this.#showBehind();
    }

    #showProgress() {
      const answers = answersIn(this.#rows).filter(({ problem }) => !problem);
      const [count, done] = [
        answers.length,
        answers.filter(({ mark }) => mark !== "waiting").length,
      ];
      setText(
        this.#status,
        this.#files.size > 0
          ? this.#say(done < count ? "marking.progress" : "marking.done", { count, done })
          : "",
      );
      this.#updateTable();
    }

    #showBehind() {
      const { title, answers = [] } = this.#opened ?? {};
      this.#behind.replaceChildren(
        title ? html("p", { class: "title" }, title) : "",
        ...answers.map((answer) => answerInFull(answer, this.#say)),
      );
    }
  }
  customElements.define("collision-marking", CollisionMarking);
}
