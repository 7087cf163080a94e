// What the two planetary demos share: a world of planets that leave trails.

import { World, step } from "../../index.js";
import { G } from "./planets.js";

/**
 * @import { Integrator } from "../../index.js"
 * @import { Say } from "../messages.js"
 * @import { Pen } from "../pen.js"
 * @import { PLANETS } from "./planets.js"
 * @typedef {{ lost: string, struck: string, day: number, at: number[] }} Crash
 */

/** By the value that stands for each in `settings`.
 * @type {Record<string, Integrator>}
 */
export const METHODS = {
  Euler: "euler",
  "Semi-implicit Euler": "semi-implicit-euler",
  RK2: "rk2",
  RK4: "rk4",
  Verlet: "verlet",
  Adaptive: "adaptive",
};

const TRAIL_POINTS = 240;
/** A trail gets a point when its planet has gone this many radians round. */
const TRAIL_GAP = 0.03;
/** The angle between the data's equator and the ecliptic, in radians. */
const TILT = 0.4090928;

/** As seen from above the ecliptic, with y down the screen.
 * @param {number[]} position
 */
const fromAbove = ([x, y, z]) => [x, -y * Math.cos(TILT) - z * Math.sin(TILT)];

/** @param {Say} say @param {Crash} crash */
export const crashInWords = (say, { lost, struck, day }) =>
  say(struck === "sun" ? "planet.hit-sun" : "planet.hit-planet", {
    planet: say(`planet.${lost}`),
    other: say(`planet.${struck}`),
    day,
  });

export class Orbits {
  /** @type {Crash[]} */
  crashes = [];

  /** @param {typeof PLANETS} planets @param {Integrator} integrator */
  constructor(planets, integrator) {
    this.world = new World({ dimensions: 3, G, integrator, on_collision: "merge" });
    this.planets = planets.map(({ name, color, body }) => {
      const at = fromAbove(body.position);
      return { name, color, id: this.world.add(body), at, trail: [at], gone: false };
    });
  }

  /** @param {number} days */
  step(days) {
    const { world, planets } = this;
    for (const { a, b, time, point } of step(world, days) ? world.collisions() : []) {
      const [struck, lost] = [planets[a], planets[b ?? a]];
      [lost.at, lost.gone] = [fromAbove(point), true];
      this.crashes.push({
        lost: lost.name,
        struck: struck.name,
        day: Math.round(time),
        at: lost.at,
      });
    }
    for (const planet of planets) {
      const body = world.body(planet.id);
      if (!body) continue;
      const [[x, y], { trail }] = [(planet.at = fromAbove(body.position)), planet];
      const [lastX, lastY] = trail[trail.length - 1];
      if (Math.hypot(x - lastX, y - lastY) > TRAIL_GAP * Math.hypot(x, y)) trail.push(planet.at);
      if (trail.length > TRAIL_POINTS) trail.shift();
    }
  }

  /** In AU, from a planet here to one there, or `null` if either is gone.
   * @param {number} id @param {Orbits} other @param {number} otherId
   */
  distance(id, other, otherId) {
    const [from, to] = [this.world.body(id)?.position, other.world.body(otherId)?.position];
    return from && to ? Math.hypot(...from.map((at, axis) => at - to[axis])) : null;
  }

  /**
   * @param {Pen} pen
   * @param {(at: number[]) => number[]} place from AU to the scene
   * @param {(id: number) => number} radius in the scene
   */
  draw(pen, place, radius) {
    for (const { id, color, at, trail, gone } of this.planets) {
      if (id > 0) pen.line([...trail, at].map(place), { color, width: 1.2, alpha: 0.6 });
      if (gone) continue;
      pen.disc(place(at), radius(id), color);
      pen.keepClear(place(at), radius(id));
    }
    for (const { at } of this.crashes) pen.dot(place(at), pen.colors.mark);
  }
}
