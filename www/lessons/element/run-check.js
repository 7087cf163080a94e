// What the lesson's element and the marking table both do with a lesson.

import { World } from "../../index.js";
import { check } from "../checker/check.js";
import { INTEGRATORS } from "../course/index.js";
import { helpersOf } from "../definition/helpers.js";
import { firstValues } from "../picture/live-values.js";
import { startProgram } from "../sandbox/start.js";

/**
 * @import { Say } from "../../demos/messages.js"
 * @import { Verdict } from "../checker/check.js"
 * @import { Lesson } from "../definition/define.js"
 * @import { Attempt } from "../sandbox/start.js"
 */

/** Runs a lesson's own functions once, and throws the reason if it cannot be used.
 * @param {Lesson | Error} lesson @param {Say} say
 */
export function openLesson(lesson, say) {
  if (lesson instanceof Error) throw lesson;
  // collision-shapes.js has no World.
  if (!World && INTEGRATORS.includes(lesson.definition))
    throw new Error(say("error.script", { name: lesson.name }));
  helpersOf(lesson);
  firstValues(lesson);
  return lesson;
}

/** Checks code in a sandbox of its own. It never rejects.
 * @param {Element | ShadowRoot} parent @param {Attempt} attempt @param {AbortSignal} signal
 * @returns {Promise<{ attempt: Attempt } & ({ verdict: Verdict, error?: undefined } | { verdict?: undefined, error: Error })>}
 */
export async function runCheck(parent, attempt, signal) {
  const program = startProgram(parent, attempt);
  const stop = () => program.stop();
  signal.addEventListener("abort", stop);
  try {
    return { attempt, verdict: await check(attempt.lesson, (calls) => program.call(calls)) };
  } catch (error) {
    return { attempt, error: /** @type {Error} */ (error) };
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}
