import { World, circle_circle, point_circle, step } from "../../index.js";
import { SOFT } from "../pen.js";
import { seeded } from "../random.js";
import { HEIGHT, TICK, WIDTH, clamp, paced, series, setting } from "../scene.js";
import { drawParts } from "../worlds/parts.js";

/**
 * @import { Body, Collision, Vec2 } from "../../index.js"
 * @import { Mover, Scene, Viewer } from "../scene.js"
 */

/** The pointer's ball is body 0. It is pulled towards the pointer with a limited force, so it can
 * shove the others about but not crush them.
 */
const POINTER = { radius: 30, mass: 6, topSpeed: 600, force: 30_000 };
/** @type {Vec2} */
const START = [300, 50];
/** This near the pointer and this slow, it is held in place. The rest then bounce off it as off a
 * wall, and keep their energy.
 */
const ARRIVED = { distance: 0.5, speed: 20 };
/** Balls this close look as if they touch. */
const TOUCHING = 0.25;
/** Seconds for which a collision shows. */
const GLOW = 0.12;

/** @param {number[]} vector @param {number} longest */
function shortened(vector, longest) {
  const length = Math.hypot(...vector);
  return length > longest ? vector.map((part) => (part * longest) / length) : vector;
}

/** How the pointer's ball is to be changed, to head for `target` in the next step.
 * @param {Body} ball @param {number[]} target @param {number} gravity
 */
function steer({ position, velocity }, target, gravity) {
  const { mass, topSpeed, force } = POINTER;
  const way = target.map((at, axis) => at - position[axis]);
  const distance = Math.hypot(...way);
  if (distance < ARRIVED.distance && Math.hypot(...velocity) < ARRIVED.speed)
    return { fixed: true };
  // No faster than half of its force could stop it in time.
  const speed = Math.min(topSpeed, Math.sqrt((force / mass) * distance));
  const wanted = shortened(
    way.map((part) => part / (3 * TICK)),
    speed,
  );
  const [x, y] = shortened(
    wanted.map((part, axis) => (mass * (part - velocity[axis])) / TICK),
    force,
  );
  return { fixed: false, force: [x, y - mass * gravity] };
}

/** @param {Viewer} viewer @param {boolean} withMover @returns {Scene} */
export function bounce(viewer, withMover) {
  const { say } = viewer;
  const gravity = setting("gravity", series(0, 50, 21), 200, configure);
  const twentieths = series(0, 1, 21).map((n) => n / 20);
  const restitution = setting("restitution", twentieths, 1, configure);
  /** @type {World} */
  let world;
  /** @type {Vec2} */
  let aim;
  /** @type {Collision[]} */
  let recent;

  function configure() {
    world.configure({ gravity: [0, gravity.value], restitution: restitution.value });
  }

  function reset() {
    world?.clear();
    // The floor is at 0, so that potential energy is measured from it.
    world = new World({ bounds: { min: [0, -HEIGHT], max: [WIDTH, 0] } });
    [aim, recent] = [START, []];
    world.add({ position: [aim[0], aim[1] - HEIGHT], radius: POINTER.radius, mass: POINTER.mass });
    if (!withMover) world.remove(0);
    const random = seeded(5);
    for (let i = 0; i < 40; i++) {
      const radius = random(8, 21);
      const position = [66 + (i % 10) * 52, 120 + Math.floor(i / 10) * 60 - HEIGHT];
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
    const ball = world.body(0);
    if (ball) world.set(0, steer(ball, [aim[0], aim[1] - HEIGHT], gravity.value));
    step(world, TICK);
    recent = [
      ...recent.filter(({ time }) => time > world.time - GLOW),
      ...world.collisions().slice(0, 100),
    ];
  }

  /** The ids of the balls that lie against the pointer's. A lasting contact is no new collision. */
  function touched() {
    if (!withMover) return [];
    const [at, radii] = [world.positions(), world.radii()];
    const touches = (/** @type {number} */ id) =>
      circle_circle(at[0], at[1], radii[0] + TOUCHING, at[2 * id], at[2 * id + 1], radii[id]);
    return [...world.ids()].filter((id) => id > 0 && touches(id));
  }

  /** Of the forty balls, in whole numbers that add up. */
  function energy() {
    const { kinetic, potential } = world.energy();
    const { mass = 0, position = [0, 0], velocity = [] } = world.body(0) ?? {};
    const own = [(mass * Math.hypot(...velocity) ** 2) / 2, -mass * gravity.value * position[1]];
    const total = Math.round(kinetic + potential - own[0] - own[1]);
    const moving = Math.min(total, Math.round(kinetic - own[0]));
    return { total: Math.abs(total), kinetic: Math.abs(moving), potential: total - moving };
  }

  const hit = () => recent.some(({ a, b }) => a === 0 && b !== null) || touched().length > 0;
  /** @param {number} at @param {number} side */
  const inBox = (at, side) => clamp(at, POINTER.radius, side - POINTER.radius);
  /** @type {Mover} */
  const mover = {
    position: () => aim,
    moveTo: ([x, y]) => void (aim = [inBox(x, WIDTH), inBox(y, HEIGHT)]),
    isNear: (at, reach) => point_circle(...at, ...aim, POINTER.radius + reach),
  };

  reset();
  return {
    label: () => say(withMover ? "bounce.picture" : "bounce.picture-alone"),
    settings: [gravity, restitution],
    motion: paced(
      tick,
      () => 1 / TICK,
      () => world.time,
    ),
    mover: withMover ? mover : undefined,
    reset,
    release: () => world.clear(),
    hit,
    numbers: () => ({ energy: energy() }),
    caption: () => (withMover ? say(hit() ? "bounce.hit" : "bounce.clear") : ""),
    readout() {
      const [total, ...parts] = Object.entries(energy()).map(([kind, count]) =>
        say(`bounce.${kind}`, { count }),
      );
      const call = `step(world, 1/60) → ${world.collisions().length}`;
      return viewer.explain ? [total, ...parts, call] : [total];
    },
    draw(pen) {
      const { colors } = pen;
      const [offset, against] = [[0, HEIGHT], touched()];
      const isLit = (/** @type {number} */ id) =>
        against.includes(id) || recent.some(({ a, b }) => a === id || b === id);
      drawParts(pen, world, { offset, color: (id) => (id === 0 ? colors.mover : null) }, SOFT);
      drawParts(pen, world, {
        offset,
        color: (id) => (id === 0 ? null : isLit(id) ? colors.hit : colors.target),
      });
      for (const {
        point: [x, y],
        normal,
      } of viewer.explain ? recent.slice(-8) : []) {
        pen.arrow([x, y + HEIGHT], normal, 22);
        pen.dot([x, y + HEIGHT], colors.mark);
      }
    },
  };
}
