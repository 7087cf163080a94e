// One large step of an integrator, with the trial slopes that it is made from.

import { HEIGHT, WIDTH, distance, paced, replayable, series, setting } from "../scene.js";
import { circle, point } from "../shapes/make.js";
import { G, PLANETS } from "./planets.js";
import { START, fly, trueFlight } from "./venus.js";

/**
 * @import { Integrator } from "../../index.js"
 * @import { Pen } from "../pen.js"
 * @import { Scene, Viewer } from "../scene.js"
 * @typedef {{ p: number[], v?: number[], a?: number[] }} Trial A place, and what is sampled there.
 */

const [SUN, , VENUS] = PLANETS;
/** Scene units to an AU. */
const SCALE = 380;
const place = (/** @type {number[]} */ [x, y]) => [245 + x * SCALE, 382 + y * SCALE];
/** An arrow shows where its slope would lead in these days, or days squared. */
const ARROWS = { v: 9, a: 230 };

/** @param {number[]} p @param {number[]} q @param {number} k */
const add = (p, q, k) => p.map((part, axis) => part + k * q[axis]);
/** @param {number[]} p */
const pull = (p) => add([0, 0], p, -G / Math.hypot(...p) ** 3);

/** The trials that a method makes, as its lesson writes them. Where it lands is left to `step`.
 * @param {Exclude<Integrator, "adaptive">} method @param {number} dt
 * @returns {Trial[]}
 */
export function trialsOf(method, dt) {
  const [p, v] = START;
  const first = { p, v, a: pull(p) };
  /** @param {Required<Trial>} slopes @param {number} time */
  const ahead = (slopes, time) => {
    const at = add(p, slopes.v, time);
    return { p: at, v: add(v, slopes.a, time), a: pull(at) };
  };
  const second = ahead(first, dt / 2);
  const third = ahead(second, dt / 2);
  const drifted = add(p, second.v, dt);
  return {
    euler: [first],
    "semi-implicit-euler": [first, { p, v: add(v, first.a, dt) }],
    rk2: [first, second],
    rk4: [first, second, third, ahead(third, dt)],
    verlet: [first, { p, v: second.v }, { p: drifted, a: pull(drifted) }],
  }[method];
}

/** @param {number[]} vector */
const written = (vector) => `[${vector.map((part) => +part.toPrecision(3)).join(", ")}]`;

/** @param {Exclude<Integrator, "adaptive">} method @param {Viewer} viewer @returns {Scene} */
export function oneStep(method, viewer) {
  const { say } = viewer;
  const days = setting("time-step", series(5, 5, 8), 35, reset);
  const orbit = trueFlight(2, 45).map(([position]) => place(position));
  let now = worked();
  /** At 0 the whole step shows. Then it is built up again, a trial at a time. */
  let stage = 0;

  function worked() {
    const dt = days.value;
    const [[, landed], [, [truth]]] = [fly(method, dt, 1), trueFlight(dt, 1)];
    return { trials: trialsOf(method, dt), landed, truth, error: distance(landed[0], truth) };
  }

  function reset() {
    [now, stage] = [worked(), 0];
  }

  /** @param {Pen} pen @param {Trial} trial @param {number} number */
  function drawTrial(pen, trial, number) {
    const at = place(trial.p);
    pen.line([place(START[0]), at], { width: 1, alpha: 0.5, dashed: true });
    for (const name of /** @type {const} */ (["v", "a"])) {
      const [slope, color] = [trial[name], name === "v" ? pen.colors.across : pen.colors.down];
      if (!slope) continue;
      const length = Math.hypot(...slope);
      const direction = add([0, 0], slope, 1 / length);
      pen.arrow(at, direction, length * ARROWS[name] * SCALE, color);
      const [x, y] = add(at, slope, ARROWS[name] * SCALE);
      if (viewer.explain)
        pen.label(`${name}${number}`, circle(x, y, 3), { color, toward: direction });
    }
    pen.dot(at, pen.colors.ink, pen.colors.background, 0.8);
  }

  /** @type {() => Record<string, string | number>} */
  const working = () => ({
    dt: days.value,
    error: now.error.toPrecision(2),
    nextPosition: written(now.landed[0]),
    nextVelocity: written(now.landed[1]),
    ...Object.fromEntries(
      now.trials.flatMap((trial, i) =>
        Object.entries(trial).map(([name, vector]) => [name + (i + 1), written(vector)]),
      ),
    ),
  });

  const nextStage = () => void (stage = (stage + 1) % (now.trials.length + 3));
  const names = () => ({ integrator: say(`integrator.${method}`) });
  return {
    label: () => say("one-step.picture", names()),
    settings: [days],
    motion: replayable(
      paced(
        nextStage,
        () => 0.8,
        () => stage,
      ),
    ),
    reset,
    hit: () => false,
    numbers: () => ({ error: now.error }),
    values: working,
    caption: () =>
      say("one-step.caption", { ...names(), count: now.trials.filter(({ a }) => a).length }),
    readout() {
      const values = working();
      const slopes = now.trials.map((_, i) =>
        [`v${i + 1}`, `a${i + 1}`]
          .filter((name) => name in values)
          .map((name) => `${name} ${values[name]}`)
          .join(", "),
      );
      const call = `step(world, ${days.value}) → ${values.nextPosition}`;
      return [...(viewer.explain ? [call, ...slopes] : []), say("one-step.error", values)];
    },
    draw(pen) {
      const [[startX, startY], [sunX, sunY]] = [START[0], [0, 0]].map(place);
      const [landed, truth] = [now.landed[0], now.truth].map(place);
      const trials = now.trials.slice(0, stage || undefined);
      pen.line(orbit, { width: 3, alpha: 0.16 });
      pen.disc([sunX, sunY], 14, SUN.color);
      pen.label(say("planet.sun"), circle(sunX, sunY, 14), { toward: [1, 0] });
      pen.label(say("one-step.start"), point(startX, startY), { toward: [-1, 0] });
      pen.outline(circle(truth[0], truth[1], 8), VENUS.color, false);
      pen.keepClear(truth, 9);
      pen.label(say("one-step.truth"), circle(truth[0], truth[1], 8), { toward: [1, 1] });
      if (stage === 0 || stage > now.trials.length) {
        pen.line([[startX, startY], landed], { color: VENUS.color, width: 2 });
        pen.dot(landed, VENUS.color, pen.colors.background, 1.4);
        pen.label(say("one-step.landed"), circle(landed[0], landed[1], 8), { toward: [1, -1] });
      }
      trials.forEach((trial, i) => drawTrial(pen, trial, i + 1));
      [
        ["velocity", pen.colors.across],
        ["acceleration", pen.colors.down],
      ].forEach(([key, color], i) => {
        const [x, y] = [WIDTH - 150 * pen.zoom, HEIGHT - (38 - 22 * i) * pen.zoom];
        pen.arrow([x, y], [1, 0], 24 * pen.zoom, color);
        pen.text(say(`one-step.${key}`), [x + 28 * pen.zoom, y], { align: "left", color });
      });
    },
  };
}
