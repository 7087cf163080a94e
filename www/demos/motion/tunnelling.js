import { overlaps, sweep } from "../../index.js";
import { SOFT } from "../pen.js";
import { HEIGHT, WIDTH, brief, paced, series } from "../scene.js";
import { circle, line, rect } from "../shapes/make.js";

/** @import { Scene, Setting } from "../scene.js" */

const [START, RADIUS] = [40, 14];
const WALL = rect(400, 0, 4, HEIGHT);
/** The heights of the two lanes. */
const [UPPER, LOWER] = [115, 305];
/** Frames for which the outcome stays on show. */
const LINGER = 5;

/** @returns {Scene} */
export function tunnelling() {
  /** @type {Setting<number>} */
  const speed = {
    label: "Speed",
    choices: series(10, 10, 15),
    value: 80,
    unit: " a frame",
    changed: reset,
  };
  /** Where each ball has been, frame by frame, and the last answer that it got. */
  let tested = { path: [START], hit: false };
  let swept = { path: [START], impact: /** @type {ReturnType<typeof sweep>} */ (null) };
  let lingered = 0;
  const last = (/** @type {{ path: number[] }} */ { path }) => path[path.length - 1];
  const through = () => !tested.hit && last(tested) > WALL.x;

  function reset() {
    [tested, swept, lingered] = [{ path: [START], hit: false }, { path: [START], impact: null }, 0];
  }

  function tick() {
    if (!tested.hit && last(tested) + speed.value < WIDTH) {
      tested.path.push(last(tested) + speed.value);
      tested.hit = overlaps(circle(last(tested), UPPER, RADIUS), WALL);
    } else if (++lingered > LINGER) {
      return reset();
    }
    if (!swept.impact) {
      swept.impact = sweep(circle(last(swept), LOWER, RADIUS), [speed.value, 0], WALL);
      swept.path.push(last(swept) + speed.value * (swept.impact?.time ?? 1));
    }
  }

  return {
    label: "Two fast balls and a thin wall. One is tested once a frame, the other is swept.",
    settings: [speed],
    motion: paced(tick, () => Math.max(3, 200 / speed.value)),
    reset,
    hit: () => swept.impact !== null,
    caption() {
      if (!swept.impact) return "Both balls are on their way.";
      return through()
        ? "The test missed the wall. The sweep found it."
        : "A frame fell on the wall, so both found it.";
    },
    readout: (explain) =>
      explain
        ? [
            `overlaps(ball, wall) → ${tested.hit}`,
            `sweep(ball, [${speed.value}, 0], wall) → ${swept.impact && `time ${brief(swept.impact.time)}`}`,
          ]
        : [],
    draw(pen, explain) {
      const { colors } = pen;
      pen.fill(line(START, LOWER, last(swept), LOWER), colors.target, 0.18, 2 * RADIUS);
      const lanes = [
        {
          y: UPPER,
          title: "Tested once a frame",
          path: tested.path,
          hit: tested.hit,
          outcome: through() ? "missed" : tested.hit && "hit",
        },
        {
          y: LOWER,
          title: "Swept",
          path: swept.path,
          hit: swept.impact,
          outcome: swept.impact && `hit ${Math.round(100 * swept.impact.time)}% into the frame`,
        },
      ];
      for (const { y, title, path, hit, outcome } of lanes) {
        pen.fill(rect(WALL.x, y - 70, WALL.w, 140), hit ? colors.hit : colors.target);
        pen.text(title, [START - RADIUS, y - 58], "left");
        path.forEach((x, frame) => {
          pen.disc([x, y], RADIUS, colors.mover, frame === path.length - 1 ? SOFT : 0.12);
          if (explain && speed.value >= 30 && x === START + frame * speed.value)
            pen.text(`${frame}`, [x, y - RADIUS - 12]);
        });
        if (outcome) pen.text(outcome, [WALL.x - 12, y + 45], "right");
      }
      if (swept.impact) pen.dot(swept.impact.point, colors.mark);
      if (swept.impact && explain) pen.arrow(swept.impact.point, swept.impact.normal, 40);
    },
  };
}
