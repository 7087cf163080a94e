// The code in the editor, as the pictures and games run it.

import { mainRound } from "../checker/check.js";
import { startProgram } from "../sandbox/start.js";

/**
 * @import { Round } from "../checker/check.js"
 * @import { Movable } from "../sandbox/arguments.js"
 * @import { Program, ProgramError } from "../sandbox/program.js"
 * @import { Attempt } from "../sandbox/start.js"
 * @import { Console } from "./console.js"
 */

export class LiveCode {
  /** @type {Program | undefined} */
  #started;
  /** @type {Promise<Round | undefined> | undefined} */
  #round;
  #isStopped = false;
  #root;
  #console;
  #failed;

  /**
   * @param {ShadowRoot} root @param {Attempt} attempt @param {boolean} isStub Only a game runs one.
   * @param {Console} console @param {(error: ProgramError | undefined) => void} failed
   */
  constructor(root, attempt, isStub, console, failed) {
    this.#root = root;
    this.#console = console;
    this.#failed = failed;
    this.attempt = attempt;
    this.isStub = isStub;
    if (!isStub) this.#reporting(this.#program.loaded);
  }

  get #program() {
    this.#started ??= startProgram(this.#root, this.attempt, this.#console.forLoading());
    if (this.#isStopped) this.#started.stop();
    return this.#started;
  }

  get isRunning() {
    return this.#started?.isRunning ?? !this.#isStopped;
  }

  /** @template T @param {Promise<T>} job */
  #reporting(job) {
    return job.catch((error) => void (this.#isStopped || this.#failed(error)));
  }

  /** @param {unknown[][]} calls */
  call(calls) {
    return this.#reporting(this.#program.call(calls));
  }

  /** @param {unknown[]} args @param {unknown[]} shown */
  async trace(args, shown = args) {
    const { log, end } = this.#console.forCall(shown);
    const answers = await this.#reporting(this.#program.call([args], log));
    if (this.#isStopped) return undefined;
    end();
    if (answers) this.#failed(undefined);
    return answers && { answer: answers[0] };
  }

  /** @param {Movable} movable @param {number} from */
  survey(movable, from) {
    return this.#reporting(this.#program.survey(movable, from));
  }

  /** An error in some other case is left for *Check* to tell of. */
  check() {
    return (this.#round ??= mainRound(this.attempt.lesson, (calls) =>
      this.#program.call(calls),
    ).catch((error) => void (this.isRunning || this.#isStopped || this.#failed(error))));
  }

  stop() {
    this.#isStopped = true;
    this.#started?.stop();
  }
}
