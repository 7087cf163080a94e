import { HEIGHT, WIDTH, paced } from "../scene.js";
import { METHODS, Orbits } from "./orbits.js";
import { PLANETS } from "./planets.js";

/**
 * @import { Pen } from "../pen.js"
 * @import { Scene, Setting } from "../scene.js"
 */

const PLOTTED_STEPS = 600;
/** The plot's floor, as a power of ten. */
const FINEST = -16;

/** @param {Pen} pen @param {number[]} errors */
function drawPlot(pen, errors) {
  const [left, right, top, bottom] = [
    12 + 44 * pen.zoom,
    130 + 44 * pen.zoom,
    HEIGHT - 84,
    HEIGHT - 14,
  ];
  const height = (/** @type {number} */ power) =>
    top + ((bottom - top) * Math.max(FINEST, Math.min(power, 0))) / FINEST;
  pen.fill(
    { type: "rect", x: 0, y: top - 28 * pen.zoom, w: right + 10, h: HEIGHT },
    pen.colors.background,
    0.85,
  );
  for (const power of [0, FINEST / 2, FINEST]) {
    pen.line(
      [
        [left, height(power)],
        [right, height(power)],
      ],
      { width: 1, alpha: 0.2 },
    );
    pen.text(power ? `1e${power}` : "1", [left - 6, height(power)], "right");
  }
  const curve = errors.map((error, i) => [
    left + ((right - left) * i) / PLOTTED_STEPS,
    height(Math.log10(error)),
  ]);
  pen.line(curve, { color: pen.colors.mark });
  pen.text("Energy error", [left, top - 14 * pen.zoom], "left");
}

/** @returns {Scene} */
export function solarSystem() {
  /** @type {Setting<string>} */
  const method = {
    label: "Integrator",
    choices: Object.keys(METHODS),
    value: "Verlet",
    changed: reset,
  };
  /** @type {Setting<number>} */
  const days = {
    label: "Time step",
    choices: [0.25, 0.5, 1, 2, 5, 10, 20, 40],
    value: 1,
    unit: " days",
  };
  /** @type {Setting<number>} */
  const zoom = {
    label: "Zoom",
    choices: [32, 21, 14, 10, 6, 4, 2.5, 1.8, 1.2, 0.6],
    value: 1.8,
    unit: " AU",
  };
  /** @type {Orbits} */
  let orbits;
  let [startEnergy, errors] = [0, [0]];

  function energy() {
    const { kinetic, potential } = orbits.world.energy();
    return kinetic + potential;
  }

  function reset() {
    orbits?.world.clear();
    orbits = new Orbits(PLANETS, METHODS[method.value]);
    [startEnergy, errors] = [energy(), [0]];
  }

  function tick() {
    orbits.step(days.value);
    errors.push(Math.abs(energy() / startEnergy - 1));
    if (errors.length > PLOTTED_STEPS) errors.shift();
  }

  reset();
  return {
    label: "The Sun and eight planets from above, with trails and a plot of the energy error.",
    settings: [method, days, zoom],
    motion: paced(tick, () => Math.max(60, 60 / days.value)),
    reset,
    release: () => orbits.world.clear(),
    hit: () => orbits.crashes.length > 0,
    caption: () =>
      `${orbits.crashes[0]?.text ?? `The planets from 1 January 2000 on, stepped by ${method.value}`}.`,
    readout: (explain) => [
      ...(explain ? [`step(world, ${days.value}) → ${orbits.world.collisions().length}`] : []),
      `day ${Math.floor(orbits.world.time)}, energy error ${errors[errors.length - 1].toExponential(1)}`,
    ],
    draw(pen, explain) {
      const scale = HEIGHT / 2 / zoom.value;
      const place = (/** @type {number[]} */ [x, y]) => [
        WIDTH * 0.63 + x * scale,
        HEIGHT / 2 + y * scale,
      ];
      const crowded = (/** @type {number} */ id) =>
        id > 0 && Math.hypot(...orbits.planets[id].at) * scale < 28;
      orbits.draw(
        pen,
        place,
        (id) => (id === 0 ? Math.min(11, 2 + scale / 8) : crowded(id) ? 1.5 : 4.5) * pen.zoom,
      );
      for (const { id, name, at, gone } of orbits.planets.slice(1)) {
        const [x, y] = place(at);
        if (gone || crowded(id) || !(x > 0 && x < WIDTH && y > 0 && y < HEIGHT)) continue;
        if (explain)
          pen.line([[x, y], place(orbits.planets[0].at)], { width: 1, alpha: 0.4, dashed: true });
        pen.text(name, [x, y - 15 * pen.zoom]);
      }
      drawPlot(pen, errors);
    },
  };
}
