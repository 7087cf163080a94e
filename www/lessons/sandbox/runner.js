// Runs a learner's function, in any language. It is given no right answers, so it has none to give away.

import { argumentsAt, coordinatesOf, placesInOrder } from "./arguments.js";
import { plain } from "./values.js";

/** @import { Movable } from "./arguments.js" */

/**
 * @typedef {object} Source
 * @property {string} code
 * @property {string[]} names Those that the function may have, the likeliest first.
 * @property {Given[]} given What is in scope.
 * @property {boolean} isTest Only the truth of an answer matters.
 * @property {string} [harness] A function in JavaScript, which stands between a case and the learner's.
 * @typedef {{ names: string[], javascript: string, python?: string }} Given Each declares its first name.
 */

/**
 * @typedef {{ name: string, message: string, line?: number }} Fault
 * @typedef {{ answers: unknown[], ms: number, fault?: Fault }} Batch The call after the last answer has the fault.
 *
 * @typedef {object} Declared The learner's function.
 * @property {(...args: any[]) => any} call
 * @property {(calls: unknown[][], answers: unknown[]) => void} callAll Adds each answer, as plain data.
 *
 * @typedef {object} Runtime
 * @property {(source: Source) => () => Declared} compile What it gives runs the code from its top.
 * @property {(error: unknown) => Fault} describe
 *
 * @typedef {{ print(line: string): void, isMuted: boolean }} Output
 */

/** A function from what its `toString` gave, which for a method is no expression.
 * @param {string} text
 * @returns {Function}
 */
const functionFrom = (text) =>
  (0, eval)(
    /^(?!function\b)[\w$]+\s*\(/.test(text) ? `Object.values({ ${text} })[0]` : `(${text})`,
  );

/** The jobs that can be asked of some code.
 * @param {Runtime} runtime @param {Source} source @param {Output} output
 */
export function runnerFor(runtime, source, output) {
  const load = runtime.compile(source);
  const declared = load();
  const harness = source.harness && functionFrom(source.harness);

  /** A harness may call many times, and the code may remember those calls. So each case has its own. */
  function fresh() {
    const { isMuted } = output;
    output.isMuted = true;
    const { call } = load();
    output.isMuted = isMuted;
    return call;
  }

  /** @param {unknown[][]} calls @returns {Batch} */
  function call(calls) {
    const [answers, start] = [/** @type {unknown[]} */ ([]), performance.now()];
    try {
      if (harness) for (const args of calls) answers.push(plain(harness(fresh(), ...args)));
      else declared.callAll(calls, answers);
      return { answers, ms: performance.now() - start };
    } catch (error) {
      return { answers, ms: performance.now() - start, fault: runtime.describe(error) };
    }
  }

  return {
    call,
    /** The answers for some places of the mover. @param {{ movable: Movable, from: number, count: number }} job */
    survey: ({ movable, from, count }) =>
      call(
        Array.from(placesInOrder().subarray(from, from + count), (place) =>
          argumentsAt(movable, ...coordinatesOf(place)),
        ),
      ),
  };
}

/** @typedef {ReturnType<typeof runnerFor>} Runner */
