// The teaching text of a lesson. One step is the present one, and the formulas' numbers follow the picture.

import { button, html, setText } from "../../element/dom.js";

/**
 * @import { Lesson } from "../definition/define.js"
 * @import { Voice } from "./voice.js"
 */

export class Steps {
  element = html("div", { class: "text" });
  #back = button("‹", () => this.#go(-1));
  #next = button("›", () => this.#go(1));
  #place = html("span", { "aria-live": "polite" });
  /** Goes under the picture, which on a phone is always in view. */
  stepper = html("div", { class: "stepper" }, this.#back, this.#place, this.#next);
  /** @type {{ item: HTMLElement, lead: HTMLElement, formula?: HTMLElement }[]} */
  #items = [];
  #lesson;
  #voice;
  #chosen;

  /** @param {Lesson} lesson @param {() => Voice} voice @param {number} present @param {(step: number) => void} chosen */
  constructor(lesson, voice, present, chosen) {
    this.#lesson = lesson;
    this.#voice = voice;
    this.#chosen = chosen;
    this.present = present < lesson.keys.steps.length ? present : 0;
    this.stepper.hidden = lesson.keys.steps.length < 2;
  }

  /** @param {number} by */
  #go(by) {
    const step = this.present + by;
    if (!this.#items[step]) return;
    this.#choose(step);
    this.#items[step].item.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} step */
  #choose(step) {
    this.present = step;
    this.#mark();
    this.#chosen(step);
  }

  #mark() {
    const [{ say }, { present }, { length }] = [this.#voice(), this, this.#items];
    this.#items.forEach(({ item, lead }, i) => {
      item.classList.toggle("present", i === present && length > 1);
      lead.ariaCurrent = i === present ? "step" : null;
    });
    setText(this.#place, say("lesson.step", { step: present + 1, steps: length }));
    [this.#back.ariaLabel, this.#next.ariaLabel] = [
      say("lesson.step.back"),
      say("lesson.step.next"),
    ];
    [this.#back.ariaDisabled, this.#next.ariaDisabled] = [
      `${present === 0}`,
      `${present === length - 1}`,
    ];
  }

  /** Writes every word afresh. */
  speak() {
    const [{ say, prose }, { steps, cost, trap }] = [this.#voice(), this.#lesson.keys];
    this.#items = steps.map(({ title, text, formula: hasFormula }, i) => {
      const lead = html("button", { type: "button", class: "lead" }, ...prose(title));
      const formula = hasFormula ? html("pre", { class: "formula" }) : undefined;
      const item = html(
        "li",
        {},
        html("p", { dir: "auto" }, lead, " ", ...(text ? prose(text) : [])),
        formula ?? "",
      );
      item.addEventListener("click", () => this.#choose(i));
      return { item, lead, formula };
    });
    const notes = Object.entries({ cost, trap }).flatMap(([name, key]) =>
      key
        ? [
            html(
              "p",
              { dir: "auto" },
              html("strong", {}, say(`lesson.${name}`)),
              " ",
              ...prose(key),
            ),
          ]
        : [],
    );
    this.element.replaceChildren(html("ol", {}, ...this.#items.map(({ item }) => item)), ...notes);
    this.#mark();
  }

  /** @param {Record<string, unknown>} values */
  update(values) {
    const { say, spell, code } = this.#voice();
    this.#items.forEach(({ formula }, i) => {
      const text = formula && say(`${this.#lesson.keys.steps[i].formula}`, values);
      if (text && spell(text) !== formula.textContent) formula.replaceChildren(...code(text));
    });
  }
}
