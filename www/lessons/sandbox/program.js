// One version of a learner's code, in a sandbox of its own.

import { Frame, after } from "./frame.js";

/**
 * @import { Movable } from "./arguments.js"
 * @import { Batch, Fault, Source } from "./runner.js"
 * @typedef {(line: string) => void} Log
 */

/** In seconds: to start a language, for one batch of calls, and for all the calls of a check. */
const PATIENCE = { start: 30, batch: 2.5, all: 30 };
/** Batches are sized to take about this long, so that the picture, a game and a check can take turns. */
const BATCH = { ms: 12, most: 6000 };

/** Its `name` is the language's own, or "Blocked", "Missing", "Timeout", "NoFunction" or "Stopped". */
export class ProgramError extends Error {
  /** @param {Partial<Fault> & { name: string }} fault @param {unknown[]} [args] of the call that failed */
  constructor({ name, message, line }, args) {
    super(message?.slice(0, 400));
    this.name = name.slice(0, 80);
    this.line = line;
    this.args = args;
  }
}

export class Program {
  #port;
  /** @type {Frame | undefined} */
  #frame;
  /** @type {ProgramError | undefined} */
  #ended;
  /** @type {{ settle(reply: Batch | ProgramError): void, log?: Log } | undefined} */
  #waiting;
  /** @type {Promise<unknown>} */
  #last;
  #batchSize = 1;
  /** Fails as the code does, if it does not parse, throws at once or declares no function. */
  loaded;

  /**
   * @param {Element | ShadowRoot} parent where the frame goes
   * @param {Promise<string>} script the worker's, for the code's language
   * @param {Source} source @param {Log} [log] for what it prints as it loads
   */
  constructor(parent, script, source, log) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) =>
      "log" in data ? this.#waiting?.log?.(`${data.log}`) : this.#waiting?.settle(data);
    this.#last = script.then(
      (script) => {
        if (this.#ended) return undefined;
        this.#frame = new Frame(parent, script, port2, () => this.stop("Blocked"));
        return this.#reply(PATIENCE.start).then(
          ({ fault }) => fault && this.#end(new ProgramError(fault)),
          () => {},
        );
      },
      () => this.stop("Missing"),
    );
    this.loaded = this.#queue("load", source, log).then(({ fault }) => {
      if (fault) throw new ProgramError(fault);
    });
    this.loaded.catch((error) => this.#end(error));
  }

  /** The answer to each call. @param {unknown[][]} calls @param {Log} [log] */
  async call(calls, log) {
    /** @type {unknown[]} */
    const all = [];
    for (let spent = 0; all.length < calls.length;) {
      if (spent > 1000 * PATIENCE.all) throw new ProgramError({ name: "Timeout" });
      const { answers, ms, fault } = await this.#batch(
        "call",
        calls.slice(all.length, all.length + this.#batchSize),
        log,
      );
      if (fault) throw new ProgramError(fault, calls[all.length + answers.length]);
      all.push(...answers);
      spent += ms;
    }
    return all;
  }

  /** The answers for the next few places of the mover. @param {Movable} movable @param {number} from */
  survey(movable, from) {
    return this.#batch("survey", { movable, from, count: this.#batchSize });
  }

  get isRunning() {
    return !this.#ended;
  }

  stop(name = "Stopped") {
    this.#end(new ProgramError({ name }));
  }

  /** @param {ProgramError} error */
  #end(error) {
    this.#ended ??= error;
    this.#port.close();
    this.#frame?.remove();
    this.#waiting?.settle(this.#ended);
    return error;
  }

  /** @param {string} job @param {unknown} input @param {Log} [log] */
  async #batch(job, input, log) {
    await this.loaded;
    const batch = await this.#queue(job, input, log);
    const { answers, ms, fault } = batch;
    // The code may have kept what it took, so it is not asked again.
    if (fault && (fault.name === "MemoryError" || !answers))
      throw this.#end(new ProgramError(fault));
    // What comes after a fault is sent in vain. And a clock may be too coarse to see a small batch.
    const fits = fault ? 2 * answers.length : Math.floor((answers.length * BATCH.ms) / ms);
    if (fault || answers.length >= this.#batchSize || ms > BATCH.ms)
      this.#batchSize = Math.max(1, Math.min(fits, 4 * this.#batchSize, BATCH.most));
    return batch;
  }

  /** @param {string} job @param {unknown} input @param {Log} [log] */
  #queue(job, input, log) {
    const done = this.#last.then(() => {
      if (this.#ended) throw this.#ended;
      this.#port.postMessage({ job, input, logs: Boolean(log) });
      return this.#reply(PATIENCE.batch, log);
    });
    this.#last = done.catch(() => {});
    return done;
  }

  /** @param {number} seconds @param {Log} [log] @returns {Promise<Batch>} */
  #reply(seconds, log) {
    return new Promise((resolve, reject) => {
      const cancel = after(seconds, async () => {
        this.#port.onmessage = null;
        // Only a want of memory crashes a frame.
        this.stop((await this.#frame?.answers(2)) ? "Timeout" : "MemoryError");
      });
      const settle = (/** @type {Batch | ProgramError} */ reply) => {
        cancel();
        this.#waiting = undefined;
        if (reply instanceof ProgramError) reject(reply);
        else resolve(reply);
      };
      this.#waiting = { settle, log };
    });
  }
}
