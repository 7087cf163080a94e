// Makes the definition of a lesson on an integrator from a short form.

import { oneStep } from "../../../demos/motion/one-step.js";
import { ADD } from "../given.js";
import { wordsFor } from "../messages.js";
import { flightPicture } from "./flight-picture.js";
import { fly } from "./harness.js";
import { FAULTS, judge } from "./judge.js";

/**
 * @import { Integrator } from "../../../index.js"
 * @import { Viewer } from "../../../demos/scene.js"
 * @import { LessonDefinition } from "../../../lesson-definition.js"
 * @typedef {{ method: Exclude<Integrator, "adaptive">, order: number, symplectic?: boolean }} Method
 *   `symplectic` is whether the learner's must, or must not, keep areas.
 * @typedef {Omit<LessonDefinition, "signature"> & Method} IntegratorLesson
 */

export const TASK =
  "Return the next `[position, velocity]`. Vectors are `[x, y]`. `acceleration(position)` gives the Sun's pull there, and `add(a, b, k)` gives a + k × b.";

/** @param {IntegratorLesson} lesson @returns {LessonDefinition} */
export function integratorLesson({ method, order, symplectic, ...rest }) {
  return {
    ...rest,
    signature: "advance(position, velocity, dt, acceleration)",
    stub: {
      returns: "[position, velocity]",
      types: {
        position: "Vec2",
        velocity: "Vec2",
        dt: "number",
        acceleration: "(at: Vec2) => Vec2",
        return: "[Vec2, Vec2]",
      },
    },
    helpers: [ADD],
    harness: fly,
    judge: (call) => judge({ method, order, symplectic }, call),
    titles: wordsFor("kind", FAULTS),
    hints: wordsFor("hint", FAULTS),
    summary: { passed: "lesson.order-passed", failed: "lesson.order-failed" },
    colors: {
      ...Object.fromEntries(["velocity", "v1", "v2", "v3", "v4"].map((name) => [name, "across"])),
      ...Object.fromEntries(["acceleration", "a1", "a2", "a3", "a4"].map((name) => [name, "down"])),
    },
    figure: (viewer) => oneStep(method, /** @type {Viewer} */ (viewer)),
    picture: (viewer) => flightPicture(method, viewer),
  };
}
