// All that is said of the code, under the editor.

import { html, setText } from "../../element/dom.js";
import { detailsOf, errorInWords, summaryOf } from "./report.js";

/**
 * @import { Verdict } from "../checker/check.js"
 * @import { Attempt } from "../sandbox/start.js"
 * @import { Voice } from "./voice.js"
 * @typedef {{ attempt: Attempt, verdict?: Verdict, error?: Error }} Finding
 */

export class Feedback {
  #error = html("p", { class: "error", role: "alert" });
  #errorCall = html("pre", { class: "error-call" });
  #summary = html("p", { class: "summary", role: "status" });
  #details = html("div", { class: "details" });
  element = html("div", {}, this.#error, this.#errorCall, this.#summary, this.#details);
  /** Of the last check, and of the code that drives the pictures.
   * @type {{ code?: string, checked?: Finding, live?: Finding, checking?: number }}
   */
  #state = {};
  /** @type {Verdict | undefined} */
  #detailed;
  #owner;

  /** @param {{ voice(): Voice, markError(line?: number): void, cases: Parameters<typeof detailsOf>[3] }} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @param {{ code?: string, checked?: Finding, live?: Finding, checking?: number }} changes */
  show(changes) {
    const { code, checked, live, checking } = Object.assign(this.#state, changes);
    const voice = this.#owner.voice();
    const fault = [checked, live].find(
      (finding) => finding?.error && finding.attempt.code === code,
    );
    const { message = "", line } = fault?.error
      ? errorInWords(fault.error, fault.attempt, voice)
      : {};
    const { args } = Object(fault?.error);
    setText(this.#error, line ? voice.say("lesson.error.line", { line, message }) : message);
    setText(
      this.#errorCall,
      args && !fault?.attempt.lesson.definition.harness ? voice.call(args) : "",
    );
    this.#owner.markError(line);

    // A pass no longer holds once the code has changed. Hints stay, to be worked from.
    const [isOld, hasPassed] = [
      checked?.attempt.code !== code,
      checked?.verdict?.failures.length === 0,
    ];
    const verdict = isOld && hasPassed ? undefined : checked?.verdict;
    const old = checked?.verdict && voice.say(hasPassed ? "lesson.old-pass" : "lesson.old");
    const summary = isOld
      ? old
      : checked?.verdict && summaryOf(checked.attempt.lesson, checked.verdict, voice);
    setText(this.#summary, checking ? voice.say("lesson.checking") : (summary ?? ""));
    this.#summary.classList.toggle("passed", !checking && !isOld && hasPassed);
    this.element.classList.toggle("old", isOld);
    if (verdict === this.#detailed) return;
    this.#detailed = verdict;
    this.#details.replaceChildren(
      ...(checked && verdict ? detailsOf(checked.attempt, verdict, voice, this.#owner.cases) : []),
    );
  }

  /** Writes every word afresh. */
  speak() {
    this.#detailed = undefined;
    this.#details.replaceChildren();
    this.show({});
  }
}
