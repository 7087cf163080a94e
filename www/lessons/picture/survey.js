// What is known of one version of a learner's code: its answer for the picture, and for every other place.

import { meaningOf } from "../checker/answers.js";
import { roundsOf } from "../checker/rounds.js";
import { movableFor } from "./places.js";
import { Shading, THROWN } from "./shading.js";

/**
 * @import { LessonPicture } from "../../lesson-definition.js"
 * @import { Lesson } from "../definition/define.js"
 * @import { LiveCode } from "../element/live-code.js"
 */

/** The places that are tried before anything else is asked, so that some shading shows at once. */
const FIRST_PLACES = 250;

export class Survey {
  /** The latest call, which may be a frame behind the mover. `got` is missing if the code threw.
   * @type {{ args: unknown[], got?: unknown } | undefined}
   */
  last;
  /** @type {Shading | undefined} */
  shading;
  /** @type {boolean | undefined} */
  passes;
  /** @type {unknown[]} */
  #args = [];
  #isBusy = false;
  #lesson;
  #picture;
  #code;
  #progressed;

  /** @param {Lesson} lesson @param {LessonPicture} picture @param {LiveCode} code @param {() => void} progressed */
  constructor(lesson, picture, code, progressed) {
    this.#lesson = lesson;
    this.#picture = picture;
    this.#code = code;
    this.#progressed = progressed;
  }

  /** Asks one thing at a time, so that nothing is ever stale. @param {unknown[]} args */
  async follow(args) {
    this.#args = args;
    if (this.#isBusy) return;
    this.#isBusy = true;
    for (let job; this.#code.isRunning && (job = this.#nextJob()); this.#progressed()) await job;
    this.#isBusy = false;
  }

  #nextJob() {
    const [args, code] = [this.#args, this.#code];
    if (JSON.stringify(args) !== JSON.stringify(this.last?.args)) return this.#ask(args);
    const movable = movableFor(this.#lesson, this.#picture, args);
    if (JSON.stringify(movable) !== JSON.stringify(this.shading?.movable)) {
      // Code that throws here most likely does so everywhere.
      this.shading =
        this.last && "got" in this.last ? new Shading(this.#lesson, movable) : undefined;
    }
    const { shading } = this;
    if (!shading || shading.progress === 1) return undefined;
    return code.survey(movable, shading.done).then((batch) => {
      shading.add([...(batch?.answers ?? []), ...(batch?.fault ? [THROWN] : [])]);
      if (this.passes === false) shading.showTies();
      if (this.passes === undefined && shading.done >= FIRST_PLACES) this.#check();
    });
  }

  /** @param {unknown[]} args */
  async #ask(args) {
    const traced = await this.#code.trace(args);
    this.last = {
      args,
      ...(traced && { got: meaningOf(roundsOf(this.#lesson).form, traced.answer) }),
    };
  }

  async #check() {
    const passes = (await this.#code.check())?.failures.length === 0;
    if (this.passes !== undefined) return;
    this.passes = passes;
    if (!passes) this.shading?.showTies();
    this.#progressed();
  }

  /** What the shading means at present. @returns {[kind: string, count?: number][]} */
  key() {
    const { shading, passes, last } = this;
    if (!this.#code.isRunning || (last && !("got" in last) && !shading)) return [["waiting"]];
    const [progress, counts] = [shading?.progress ?? 0, shading?.counts() ?? []];
    if (progress < 1 || passes === undefined)
      return [["working", Math.floor(100 * progress)], ...counts];
    return counts.length > 0 ? counts : [[passes ? "none" : "none-here"]];
  }
}
