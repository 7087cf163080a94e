// The picture of a lesson on an integrator: the learner's Venus, the true one, and a plot of the error.

import { drawLogAxes } from "../../../demos/motion/log-axes.js";
import { PLANETS } from "../../../demos/motion/planets.js";
import { START, trueFlight } from "../../../demos/motion/venus.js";
import { HEIGHT, WIDTH, distance, paced, setting } from "../../../demos/scene.js";
import { circle, point, rect } from "../../../demos/shapes/make.js";
import { STEP_SIZES, measured, modelErrors, roundTheSun, trialFlights } from "./judge.js";

/**
 * @import { Say } from "../../../demos/messages.js"
 * @import { Pen } from "../../../demos/pen.js"
 * @import { Scene } from "../../../demos/scene.js"
 * @import { LearnersCode, LessonScene, SceneMaker } from "../../../lesson-definition.js"
 * @import { Method } from "./integrator-lesson.js"
 * @typedef {{ code: LearnersCode, flight?: { dt: number, states: number[][][] }, order?: number, errors?: number[] }} Known
 */

const [SUN, , VENUS] = PLANETS;
const SKY = rect(0, 0, 330, HEIGHT);
const PLOT = rect(SKY.w + 2, 0, WIDTH - SKY.w - 8, HEIGHT);
/** Scene units to an AU. */
const SCALE = 135;
/** Days in a flight, which is three orbits, and in a second of it. */
const [DAYS, PACE] = [675, 90];
/** The powers of ten that get a line in the plot. */
const POWERS = [0, -4, -8, -12];

const place = (/** @type {number[]} */ [x, y]) => [SKY.w / 2 + x * SCALE, SKY.h / 2 + y * SCALE];

/** Both axes are logarithmic, so a method's line is straight, and its slope is the order.
 * @param {Pen} pen @param {Say} say @param {number[]} model @param {number[] | undefined} learner
 */
function drawPlot(pen, say, model, learner) {
  const [title, unit] = [say("lesson.flight.error-axis"), say("lesson.flight.step-axis")];
  const share = (/** @type {number} */ i) => 1 - i / (STEP_SIZES.length - 1);
  /** @type {[number, string][]} */
  const ticks = STEP_SIZES.flatMap((dt, i) => (i % 2 ? [] : [[share(i), `${dt}`]]));
  const { inside: region, place } = drawLogAxes(pen, PLOT, { title, unit, powers: POWERS, ticks });
  const [ours, theirs] = [model, learner ?? []].map((errors) =>
    errors.map((error, i) => place(share(i), error)),
  );
  pen.line(ours, { width: 5, alpha: 0.2 });
  pen.label(say("lesson.flight.library"), point(ours[3][0], ours[3][1]), {
    toward: [1, 1],
    region,
  });
  if (!learner) return;
  const color = pen.colors.across;
  pen.line(theirs, { color });
  for (const at of theirs) pen.dot(at, color);
  pen.label(say("lesson.flight.yours"), point(theirs[3][0], theirs[3][1]), {
    toward: [-1, -1],
    color,
    region,
  });
}

/** @param {Method["method"]} method @param {Parameters<SceneMaker>[0]} viewer @returns {Scene & LessonScene} */
export function flightPicture(method, { say, refresh }) {
  /** @type {Known | undefined} */
  let known;
  const days = setting("time-step", [1, 2, 3, 5, 9, 15, 25], 5, restart);
  const steps = () => Math.round(DAYS / days.value);
  const [model, orbit] = [
    modelErrors(method),
    trueFlight(3, 76).map(([position]) => place(position)),
  ];
  let [truth, stepsDone] = [trueFlight(days.value, steps()), 0];

  function restart() {
    [truth, stepsDone] = [trueFlight(days.value, steps()), 0];
    if (known) launch(known);
  }

  /** @param {Known} own */
  async function launch(own) {
    const dt = days.value;
    // The console shows one step, and not every step of the flight.
    if (!(await own.code.trace([roundTheSun(dt, 1)], [...START, dt]))) return;
    const flown = await own.code.call([
      ...trialFlights(),
      [roundTheSun(dt, Math.round(DAYS / dt))],
    ]);
    if (!flown || own !== known || dt !== days.value) return;
    Object.assign(own, measured(flown), {
      flight: { dt, states: flown[STEP_SIZES.length].states },
    });
    stepsDone = 0;
    refresh();
  }

  /** The learner's places so far. */
  const path = () =>
    known?.flight?.dt === days.value
      ? known.flight.states.slice(0, stepsDone + 1).map(([at]) => at)
      : [];
  function error() {
    const at = path()[stepsDone];
    return at ? distance(at, truth[stepsDone][0]) : null;
  }
  const day = () => stepsDone * days.value;
  const tick = () => void (stepsDone = (stepsDone + 1) % truth.length);

  return {
    use(code) {
      known = code && !code.isStub ? { code } : undefined;
      if (known) launch(known);
    },
    label: () => say("lesson.flight.picture"),
    settings: [days],
    motion: paced(tick, () => PACE / days.value, day),
    reset: () => void (stepsDone = 0),
    hit: () => false,
    numbers: () => ({ error: error() }),
    caption: () =>
      known?.order === undefined
        ? say("lesson.flight.waiting")
        : say("lesson.flight.order", { order: known.order }),
    readout() {
      const off = error()?.toPrecision(2);
      return [
        off
          ? say("lesson.flight.readout", { day: day(), error: off })
          : say("integrators.day", { day: day() }),
      ];
    },
    /** @param {Pen} pen */
    draw(pen) {
      pen.within(SKY, () => {
        const [[x, y], trail] = [place(truth[stepsDone][0]), path().map(place)];
        pen.line(orbit, { width: 4, alpha: 0.16 });
        pen.disc(place([0, 0]), 13, SUN.color);
        pen.outline(circle(x, y, 9), VENUS.color, false);
        pen.line(trail, { color: pen.colors.across });
        for (const at of trail.slice(-1))
          pen.dot(at, pen.colors.across, pen.colors.background, 1.3);
      });
      drawPlot(pen, say, model, known?.errors);
    },
  };
}
