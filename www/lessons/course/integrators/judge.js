// Judges an integrator by how it behaves, so that any method of the right kind passes.

import { G } from "../../../demos/motion/planets.js";
import { START, fly, trueFlight } from "../../../demos/motion/venus.js";
import { distance } from "../../../demos/scene.js";

/**
 * @import { State } from "../../../demos/motion/venus.js"
 * @import { Judgement } from "../../../lesson-definition.js"
 * @import { Flight, Flown } from "./harness.js"
 * @import { Method } from "./integrator-lesson.js"
 */

export const FAULTS = [
  "not-a-state",
  "no-force",
  "not-converging",
  "force-not-resampled",
  "order-too-low",
  "order-too-high",
  "semi-implicit",
  "explicit",
  "not-symplectic",
];
/** In days. Each divides the length of the flights. */
export const STEP_SIZES = [16, 8, 4, 2, 1, 0.5];
const DAYS = 48;
/** An error in velocity counts as the distance that it makes in this many days. */
const VELOCITY_DAYS = 30;
/** The measured order may be this far from a whole number. */
const LEEWAY = 0.35;
/** Under a spring, x and y start as two sides of a unit square in the plane of position and velocity. */
const SPRING = {
  start: [
    [1, 0],
    [0, 1],
  ],
  dt: 0.5,
  steps: 1,
  strength: 1,
  power: 1,
};

/** @param {number} dt @param {number} steps @returns {Flight} */
export const roundTheSun = (dt, steps) => ({ start: START, dt, steps, strength: G, power: -2 });

/** @type {State[] | undefined} */
let truth;

/** The worst error on the way, in AU.
 * @param {number[][][]} states @param {number} dt
 */
function errorOf(states, dt) {
  truth ??= trueFlight(STEP_SIZES[0], DAYS / STEP_SIZES[0]);
  const errors = truth.map(([position, velocity], i) => {
    const [p, v] = states[(i * STEP_SIZES[0]) / dt] ?? [[Infinity, 0], velocity];
    return Math.hypot(distance(p, position), VELOCITY_DAYS * distance(v, velocity));
  });
  return Math.max(...errors);
}

/** The errors of the library's own method. @param {Method["method"]} method */
export const modelErrors = (method) =>
  STEP_SIZES.map((dt) => errorOf(fly(method, dt, DAYS / dt), dt));

/** @param {Method} lesson @param {Flown} first @param {Flown} spring @param {number} order */
function faultOf(lesson, first, spring, order) {
  if (first.refused !== undefined) return "not-a-state";
  if (first.sampled === 0) return "no-force";
  if (order < 1 - LEEWAY) return "not-converging";
  if (order < lesson.order - LEEWAY)
    return first.sampled === 1 ? "force-not-resampled" : "order-too-low";
  if (order > lesson.order + LEEWAY) return "order-too-high";
  const [[x, y], [vx, vy]] = spring.states.at(-1) ?? SPRING.start;
  const keepsArea = Math.abs(x * vy - y * vx - 1) < 1e-9;
  if (keepsArea === (lesson.symplectic ?? keepsArea)) return undefined;
  return keepsArea ? "semi-implicit" : lesson.order === 1 ? "explicit" : "not-symplectic";
}

/** One for each step size, as the calls of a harness. */
export const trialFlights = () => STEP_SIZES.map((dt) => [roundTheSun(dt, DAYS / dt)]);

/** @param {Flown[]} flown the trial flights */
export function measured(flown) {
  const errors = STEP_SIZES.map((dt, i) => errorOf(flown[i].states, dt));
  // Over the last two halvings, where the leading term of the error has taken over.
  const slope = Math.log2(errors[errors.length - 3] / errors[errors.length - 1]) / 2;
  return { errors, order: Number.isFinite(slope) ? Math.round(100 * slope) / 100 + 0 : 0 };
}

/** @param {Method} lesson @param {(calls: Flight[][]) => Promise<Flown[]>} call @returns {Promise<Judgement>} */
export async function judge(lesson, call) {
  const flown = await call([...trialFlights(), [SPRING]]);
  const [{ order }, [first], [dt]] = [measured(flown), flown, STEP_SIZES];
  const kind = faultOf(lesson, first, flown[STEP_SIZES.length], order);
  const step = {
    args: [...START, dt],
    expected: fly(lesson.method, dt, 1)[1],
    got: first.states[1] ?? first.refused,
    input: [roundTheSun(dt, 1)],
  };
  return { failures: kind ? [{ kind, ...step }] : [], values: { order, wanted: lesson.order } };
}
