// Whole scenes drawn at random, which mix springs, attraction, walls, obstacles, modes and units.
// They are drawn in pixels and seconds, and only `build` puts them in the scene's own units.

import { World, closest_points, step } from "collision-lab";
import { seeded } from "../../www/demos/random.js";
import { distance } from "./assertions.js";
import { list } from "./worlds.js";

export const FRAME = 1 / 60;
export const MODES = ["bounce", "merge", "report"];
const [WIDTH, HEIGHT] = [600, 400];

/** All that lies under a line, down to twice the depth of its ends. */
const under = (line) => ({
  type: "polygon",
  points: [...line, ...[line.at(-1), line[0]].map(([x, y]) => [x, 2 * y])],
});

const gapTo = (a, b) => distance(a.position, b.position) - a.radius - b.radius;

/** The heights of the ground, from left to right. Down is towards larger y. */
const GROUNDS = {
  flat: () => list(26, () => 380),
  ramp: (random) => ((slope) => list(26, (i) => 380 - slope * 24 * i))(random(0.02, 0.3)),
  bowl: (random) =>
    ((sides) => list(sides + 1, (i) => 380 - 120 * ((2 * i) / sides - 1) ** 2))(
      Math.round(2 ** random(3, 9)),
    ),
  hills: (random) => ((k) => list(121, (i) => 340 + 30 * Math.sin(k * i)))(random(0.05, 0.2)),
};

/** Three ways to make solids with one outline. */
export const CUTS = {
  polygon: (line) => [under(line)],
  tiles: (line) => line.slice(1).map((end, i) => under([line[i], end])),
  segments: (line) =>
    line.slice(1).map(([x2, y2], i) => ({ type: "line", x1: line[i][0], y1: line[i][1], x2, y2 })),
};

/** `most` is the most bodies. With `elastic`, nothing is set to take energy. */
export function drawScene(seed, { most = 12, elastic = false } = {}) {
  const random = seeded(seed);
  const [chance, pick] = [(p) => random() < p, (all) => all[Math.floor(random(0, all.length))]];
  const dimensions = chance(0.15) ? 3 : 2;
  const vector = (...parts) => parts.slice(0, dimensions);
  const falls = chance(0.7);
  const ground = dimensions === 2 && chance(0.7) ? GROUNDS[pick(Object.keys(GROUNDS))](random) : [];
  const scene = {
    length: 10 ** random(-4, 6),
    time: 10 ** random(-3, 3),
    mass: 10 ** random(-6, 9),
    cut: pick(Object.keys(CUTS)),
    settings: {
      dimensions,
      on_collision: pick(["bounce", "bounce", "report"]),
      gravity: vector(0, falls ? random(50, 1000) : 0, 0),
      G: chance(0.35) ? 10 ** random(3, 6) : 0,
      bounds: { min: vector(0, 0, 0), max: vector(WIDTH, HEIGHT, 100) },
      restitution: elastic ? 1 : pick([0, 0.3, 0.8, 1]),
      drag: elastic || chance(0.7) ? 0 : 10 ** random(-1, 1),
    },
    ground: ground.map((y, i) => [(WIDTH * i) / (ground.length - 1), y]),
    pegs: list(dimensions === 2 && chance(0.5) ? 2 : 0, (i) => {
      const [x, y, r] = [150 + 300 * i + random(-40, 40), random(150, 190), random(10, 50)];
      return chance(0.5)
        ? { type: "circle", x, y, r }
        : { type: "ellipse", x, y, rx: 1.5 * r, ry: r, angle: random(-0.5, 0.5) };
    }),
    bodies: [],
    springs: [],
    isStacked: false,
  };

  const solids = [...scene.pegs, ...(ground.length ? CUTS.polygon(scene.ground) : [])];
  const clearance = ({ position, radius }) =>
    Math.min(
      HEIGHT - position[1] - radius,
      ...solids.map(
        (solid) =>
          closest_points(solid, { type: "point", x: position[0], y: position[1] }).distance -
          radius,
      ),
      ...scene.bodies.map((other) => gapTo(other, { position, radius })),
    );
  const count = Math.ceil(most * random() ** 2);
  while (scene.bodies.length < count) {
    const radius = random(4, 14);
    const body = {
      position: vector(random(20, WIDTH - 20), random(20, 300), random(20, 80)),
      velocity: vector(...list(3, () => random(-200, 200))),
      radius,
      mass: chance(0.8) ? random(1, 3) : 30,
      fixed: scene.bodies.length > 0 && chance(0.15),
    };
    if (clearance(body) <= 0) continue;
    // Some are set down on whatever is below them, to slide or to lie there.
    if (falls && chance(0.4)) {
      for (let i = 0; i < 200; i++) body.position[1] += clearance(body);
      scene.isStacked ||= scene.bodies.some((other) => gapTo(other, body) < 1e-6);
      body.velocity = vector(chance(0.5) ? 0 : body.velocity[0], 0, 0);
    }
    scene.bodies.push(body);
  }
  if (chance(0.6)) {
    const stiffness = 10 ** random(0, 3.5);
    for (let b = 1; b < count; b++) {
      const a = Math.floor(random(0, b));
      const apart = distance(scene.bodies[a].position, scene.bodies[b].position);
      const damping = elastic || chance(0.6) ? 0 : random(0, 5);
      if (chance(0.8))
        scene.springs.push({ a, b, stiffness, damping, length: apart * random(0.9, 1.1) });
    }
  }
  return scene;
}

export function build(scene, settings = {}) {
  const { length, time, mass } = scene;
  const times = (vector, unit) => vector.map((value) => value * unit);
  const { gravity, G, bounds, drag } = scene.settings;
  const world = new World({
    ...scene.settings,
    gravity: times(gravity, length / time ** 2),
    G: (G * length ** 3) / time ** 2 / mass,
    bounds: { min: times(bounds.min, length), max: times(bounds.max, length) },
    drag: drag / time,
    ...settings,
  });
  const ground = scene.ground.map((point) => times(point, length));
  for (const shape of ground.length ? CUTS[scene.cut](ground) : []) world.add_obstacle(shape);
  for (const { type, angle, ...sizes } of scene.pegs) {
    const scaled = Object.entries(sizes).map(([name, value]) => [name, value * length]);
    world.add_obstacle({ type, angle, ...Object.fromEntries(scaled) });
  }
  for (const body of scene.bodies) {
    world.add({
      position: times(body.position, length),
      velocity: times(body.velocity, length / time),
      radius: body.radius * length,
      mass: body.mass * mass,
      fixed: body.fixed,
    });
  }
  for (const { a, b, ...spring } of scene.springs) {
    world.add_spring(a, b, {
      stiffness: (spring.stiffness * mass) / time ** 2,
      damping: (spring.damping * mass) / time,
      length: spring.length * length,
    });
  }
  return world;
}

/** Plays a scene's world for so many frames, each in `parts` steps. Gives where the scene's own bodies
 * end and the longest way that one went, in pixels, and whether any two of them met.
 */
export function play(scene, world, frames, parts = 1) {
  const { dimensions } = world;
  const places = () =>
    list(
      scene.bodies.length,
      (id) =>
        world.body(id)?.position.map((at) => at / scene.length) ?? list(dimensions, () => NaN),
    );
  const ways = scene.bodies.map(() => 0);
  let ends = places();
  // Two that are set down on each other may part without a collision.
  let met = scene.isStacked;
  for (let frame = 0; frame < frames; frame++) {
    for (let part = 0; part < parts; part++) {
      if (step(world, (FRAME * scene.time) / parts))
        met ||= world.collisions().some(({ a, b }) => b !== null && a < ways.length);
      if (world.stats().lost_time > 0) throw new Error(`time was lost in frame ${frame}`);
    }
    const now = places();
    now.forEach((place, id) => (ways[id] += distance(place, ends[id])));
    ends = now;
  }
  return { ends, way: Math.max(...ways), met };
}

/** How far apart two plays end, as a share of the way travelled. Less than a hundredth of a pixel is none. */
export function difference(first, second) {
  const gaps = first.ends.map((end, id) => distance(end, second.ends[id]));
  return Math.max(0, ...gaps.map((gap) => gap - 0.01)) / (first.way + 0.01);
}

/** Whether a nudge of the start grows, so that no method could be held to one outcome. */
export function isChaotic(scene, frames, played) {
  return [1, -1].some((sign) => {
    const nudge = (body) => ({
      ...body,
      velocity: body.velocity.map((v) => v * (1 + sign * 2e-3)),
    });
    const springs = scene.springs.map((spring) => ({
      ...spring,
      stiffness: spring.stiffness * (1 + sign * 2e-3),
    }));
    const gravity = scene.settings.gravity.map((g) => g * (1 - sign * 2e-3));
    const nudged = {
      ...scene,
      bodies: scene.bodies.map(nudge),
      springs,
      settings: { ...scene.settings, gravity },
    };
    return !(difference(played, play(nudged, build(nudged), frames)) < 0.01);
  });
}
