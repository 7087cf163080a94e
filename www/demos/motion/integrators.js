import { HEIGHT, WIDTH, paced, series } from "../scene.js";
import { METHODS, Orbits } from "./orbits.js";
import { PLANETS } from "./planets.js";

/** @import { Scene, Setting } from "../scene.js" */

const INNER = [0, 2, 3, 4].map((index) => {
  const planet = PLANETS[index];
  return { ...planet, body: { ...planet.body, radius: index === 0 ? 0.6 : 0.05 } };
});
const NAMES = Object.keys(METHODS);
const [PANEL_WIDTH, PANEL_HEIGHT] = [WIDTH / 3, HEIGHT / 2];
/** Scene units to an AU. */
const SCALE = 48;
const FIVE_YEARS = 1826;

/** Days a second: slow while Venus is falling, so that it can be watched.
 * @param {number} day
 */
const pace = (day) => (day < 60 ? 12 : 80);

/** @returns {Scene} */
export function integrators() {
  /** @type {Setting<number>} */
  const days = {
    label: "Time step",
    choices: series(1, 1, 20),
    value: 10,
    unit: " days",
    changed: reset,
  };
  /** @type {Orbits[]} */
  let panels = [];
  const release = () => panels.forEach(({ world }) => world.clear());
  const day = () => panels[0].world.time;
  const crashes = () =>
    panels.flatMap(({ crashes }, i) => crashes.map(({ text }) => `${NAMES[i]}: ${text}.`));

  function reset() {
    release();
    panels = NAMES.map((name) => new Orbits(INNER, METHODS[name]));
  }

  function tick() {
    if (day() >= FIVE_YEARS) return reset();
    for (const panel of panels) panel.step(days.value);
  }

  reset();
  return {
    label: "The Sun, Venus, Earth and Mars under five integrators, side by side.",
    settings: [days],
    motion: paced(tick, () => pace(day()) / days.value),
    reset,
    release,
    hit: () => crashes().length > 0,
    caption: () => crashes().join(" ") || "Nothing has collided.",
    hint: () => "Sizes are enlarged: the Sun's radius to 0.6 AU and the planets' to 0.05 AU.",
    readout(explain) {
      const gapOf = (/** @type {Orbits} */ { world }) => {
        const [sun, venus] = [world.body(0)?.position, world.body(1)?.position];
        return sun && venus
          ? `${Math.hypot(...venus.map((at, i) => at - sun[i])).toFixed(3)} > 0.65`
          : "merged";
      };
      const gaps = panels.map((panel, i) => `${NAMES[i].padEnd(20)}${gapOf(panel)}`);
      return explain
        ? [`step(world, ${days.value}), day ${day()}`, "Venus to Sun, in AU:", ...gaps]
        : [`day ${day()}`];
    },
    draw(pen, explain) {
      const { context, colors, zoom } = pen;
      panels.forEach((panel, i) => {
        const [left, top] = [(i % 3) * PANEL_WIDTH, Math.floor(i / 3) * PANEL_HEIGHT];
        const place = (/** @type {number[]} */ [x, y]) => [
          left + PANEL_WIDTH / 2 + x * SCALE,
          top + PANEL_HEIGHT / 2 + 10 + y * SCALE,
        ];
        context.save();
        context.beginPath();
        context.rect(left, top, PANEL_WIDTH, PANEL_HEIGHT);
        context.clip();
        panel.draw(pen, place, (id) => SCALE * INNER[id].body.radius);
        const [x, y] = place(panel.planets[0].at);
        if (explain) pen.outline({ type: "circle", x, y, r: 0.65 * SCALE });
        context.restore();
        const [right, bottom] = [left + PANEL_WIDTH, top + PANEL_HEIGHT];
        pen.line(
          [
            [left, bottom],
            [right, bottom],
            [right, top],
          ],
          { width: 1, alpha: 0.12 },
        );
        pen.text(
          NAMES[i],
          [left + 8, top + 14 * zoom],
          "left",
          panel.crashes.length > 0 ? colors.mark : colors.ink,
          PANEL_WIDTH - 16,
        );
      });
      [...INNER, { name: "Collision", color: colors.mark }].forEach(({ name, color }, i) => {
        const [x, y] = [2 * PANEL_WIDTH + 50, PANEL_HEIGHT + 44 + 28 * i];
        pen.dot([x, y], color);
        pen.text(name, [x + 16, y], "left");
      });
    },
  };
}
