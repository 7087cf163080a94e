import { World, paint, step } from "../../index.js";
import { seeded } from "../random.js";
import { HEIGHT, TICK, WIDTH } from "../scene.js";

/** @import { Scene, Setting } from "../scene.js" */

const COVERAGE = 0.2;
/** Radii a second: slow enough for each disc to fade between collisions. */
const SPEED = 5;
/** Adding this many discs takes about a frame. */
const ADDED_PER_FRAME = 10_000;
/** A frame that takes more milliseconds than this is followed by as long a rest, for input. */
const LONG_FRAME = 60;

/** A CSS colour as red, green and blue, by painting a pixel with it.
 * @param {string} color
 */
function channels(color) {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return context.getImageData(0, 0, 1, 1).data.slice(0, 3);
}

/** @returns {Scene} */
export function swarm() {
  /** @type {Setting<number>} */
  const count = {
    label: "Discs",
    choices: [1e3, 2e3, 5e3, 1e4, 2e4, 5e4, 1e5],
    value: 5e3,
    changed: reset,
  };
  /** @type {World} */
  let world;
  let random = seeded(0);
  let [stepTime, frameTime, collisions] = [0, 0, 0];
  let [owed, frameStart, restUntil] = [0, 0, 0];
  let [paletteKey, palette] = ["", {}];

  function reset() {
    world?.clear();
    world = new World({ bounds: { min: [0, 0], max: [WIDTH, HEIGHT] } });
    [random, stepTime, frameTime, collisions] = [seeded(7), 0, 0, 0];
  }

  /** Adds the next batch, each disc somewhere in its own cell of a grid. */
  function fill() {
    const radius = Math.sqrt((COVERAGE * WIDTH * HEIGHT) / (Math.PI * count.value));
    const columns = Math.ceil(Math.sqrt((count.value * WIDTH) / HEIGHT));
    const [width, height] = [WIDTH / columns, HEIGHT / Math.ceil(count.value / columns)];
    for (let i = world.size, end = Math.min(count.value, i + ADDED_PER_FRAME); i < end; i++) {
      const x = (i % columns) * width + random(radius, width - radius);
      const y = Math.floor(i / columns) * height + random(radius, height - radius);
      const velocity = [random(-1, 1), random(-1, 1)].map((part) => part * SPEED * radius);
      world.add({ position: [x, y], velocity, radius });
    }
  }

  const isFull = () => world.size === count.value;
  /** @param {number} mean @param {number} sample */
  const smoothed = (mean, sample) => (mean ? 0.9 * mean + 0.1 * sample : sample);

  function tick() {
    if (!isFull()) return;
    const start = performance.now();
    collisions = step(world, TICK);
    stepTime = smoothed(stepTime, performance.now() - start);
  }

  reset();
  return {
    label: "Thousands of discs bouncing in a box, each lit as it collides.",
    settings: [count],
    motion: {
      step: tick,
      advance(seconds) {
        const now = performance.now();
        // Time that cannot be made up cheaply is dropped, which gives slow motion.
        owed = Math.min(owed + seconds, (stepTime < 4 ? 3 : 1) * TICK);
        if (now < restUntil) return false;
        if (seconds > 0 && now - frameStart < 5000)
          frameTime = smoothed(frameTime, now - frameStart);
        frameStart = now;
        for (; owed > 0.9 * TICK; owed -= TICK) tick();
        const spent = performance.now() - now;
        restUntil = spent > LONG_FRAME ? now + 2 * spent : 0;
        return true;
      },
    },
    reset,
    release: () => world.clear(),
    hit: () => collisions > 0,
    caption: () => `${count.value.toLocaleString("en")} discs, each lit as it collides.`,
    readout: (explain) => [
      `${stepTime.toFixed(1)} ms a step, ${frameTime ? Math.round(1000 / frameTime) : 0} frames a second`,
      ...(explain
        ? [`step(world, 1/60) → ${collisions}`, `energy ${world.energy().kinetic.toFixed(4)}`]
        : []),
    ],
    draw({ context, colors }) {
      if (!isFull()) fill();
      if (paletteKey !== (paletteKey = Object.values(colors).join())) {
        palette = {
          background: channels(colors.background),
          color: channels(colors.target),
          hit_color: channels(colors.hit),
        };
      }
      paint(world, context, { scale: context.canvas.width / WIDTH, ...palette });
      return !isFull();
    },
  };
}
