import { World, point_circle, step } from "../../index.js";
import { SOFT } from "../pen.js";
import { seeded } from "../random.js";
import { HEIGHT, TICK, WIDTH, paced, series } from "../scene.js";

/**
 * @import { Collision, Vec2 } from "../../index.js"
 * @import { Scene, Setting } from "../scene.js"
 */

/** The pointer's ball is body 0. It is far heavier than the rest, so it goes where it is sent. */
const POINTER = { radius: 30, mass: 1e9, topSpeed: 700 };
/** Seconds for which a collision shows. */
const GLOW = 0.12;

/** @returns {Scene} */
export function bounce() {
  /** @type {Setting<number>} */
  const gravity = { label: "Gravity", choices: series(0, 50, 21), value: 200, changed: configure };
  /** @type {Setting<number>} */
  const restitution = {
    label: "Restitution",
    choices: series(0, 1, 21).map((n) => n / 20),
    value: 1,
    changed: configure,
  };
  /** @type {World} */
  let world;
  /** @type {Vec2} */
  let aim;
  /** @type {Collision[]} */
  let recent;

  function configure() {
    world.configure({ gravity: [0, gravity.value], restitution: restitution.value });
  }

  /** Between steps the pointer's ball weighs nothing, so that the energy is that of the rest. */
  const AT_REST = { velocity: [0, 0], force: [0, 0], mass: 1e-30 };

  function reset() {
    world?.clear();
    // The floor is at 0, so that potential energy is measured from it.
    world = new World({ bounds: { min: [0, -HEIGHT], max: [WIDTH, 0] } });
    [aim, recent] = [[POINTER.radius, POINTER.radius], []];
    world.add({ position: [aim[0], aim[1] - HEIGHT], radius: POINTER.radius, ...AT_REST });
    const random = seeded(5);
    for (let i = 0; i < 40; i++) {
      const radius = random(8, 21);
      const position = [95 + (i % 10) * 52, 50 + Math.floor(i / 10) * 60 - HEIGHT];
      world.add({
        position,
        velocity: [random(-120, 120), random(-120, 120)],
        radius,
        mass: radius ** 2 / 200,
      });
    }
    configure();
  }

  function tick() {
    const { radius, mass, topSpeed } = POINTER;
    const [x, y] = world.positions();
    const toward = (
      /** @type {number} */ at,
      /** @type {number} */ from,
      /** @type {number} */ side,
    ) => (Math.max(radius, Math.min(at, side - radius)) - from) / TICK;
    const wanted = [toward(aim[0], x, WIDTH), toward(aim[1], y + HEIGHT, HEIGHT)];
    const velocity = wanted.map((part) => part * Math.min(1, topSpeed / Math.hypot(...wanted)));
    world.set(0, { mass, velocity, force: [0, -mass * gravity.value] });
    step(world, TICK);
    world.set(0, AT_REST);
    recent = [
      ...recent.filter(({ time }) => time > world.time - GLOW),
      ...world.collisions().slice(0, 100),
    ];
  }

  const hit = () => recent.some(({ a, b }) => a === 0 && b !== null);
  /** @param {Vec2} to */
  const moveTo = (to) => void (aim = to);

  reset();
  return {
    label: "Forty balls bouncing in a box, and a dark one to push them with.",
    settings: [gravity, restitution],
    motion: paced(tick, () => 1 / TICK),
    mover: {
      steered: true,
      position: () => aim,
      moveTo,
      grip: (at, reach, _, touch) =>
        touch && point_circle(...at, ...aim, POINTER.radius + reach) ? moveTo : undefined,
    },
    reset,
    release: () => world.clear(),
    hit,
    caption: () => (hit() ? "Hit: your ball has struck another." : "No hit: your ball is clear."),
    readout(explain) {
      const { kinetic, potential } = world.energy();
      const whole = (/** @type {number} */ value) => Math.round(value).toLocaleString("en");
      const parts = [
        `= ${whole(kinetic)} kinetic`,
        `+ ${whole(potential)} potential`,
        `step(world, 1/60) → ${world.collisions().length}`,
      ];
      return [`total energy ${whole(kinetic + potential)}`, ...(explain ? parts : [])];
    },
    draw(pen, explain) {
      const { colors } = pen;
      const positions = world.positions();
      world.radii().forEach((radius, id) => {
        const at = [positions[2 * id], positions[2 * id + 1] + HEIGHT];
        if (id === 0) return pen.disc(at, radius, colors.mover, SOFT);
        const lit = recent.some(({ a, b }) => a === id || b === id);
        pen.disc(at, radius, lit ? colors.hit : colors.target);
      });
      for (const {
        point: [x, y],
        normal,
      } of explain ? recent.slice(-8) : []) {
        pen.arrow([x, y + HEIGHT], normal, 22);
        pen.dot([x, y + HEIGHT], colors.mark);
      }
    },
  };
}
