// Many shapes: moving them all to find the pairs, and casting rays.

import assert from "node:assert/strict";
import { seeded } from "../www/demos/random.js";
import { figure, lab, peer, race, ratio, table } from "./measure.js";
import { regular } from "./scenes.js";

/** @import { Shape } from "../www/index.js" */

const check2d = await peer("check2d");
const RAPIER = await peer("@dimforge/rapier2d-simd-compat");
await RAPIER.init();

/** check2d advises this for bodies that move. It was about the quickest of 0 to 32 here. */
const PADDING = 10;
const [RAYS, RAY_LENGTH] = [2000, 300];

/** Circles, boxes and hexagons 4 to 28 across, at 5,000 to a square of 3,000.
 * @param {number} count
 */
function scatter(count) {
  const [random, side] = [seeded(count), 3000 * Math.sqrt(count / 5000)];
  const shapes = Array.from({ length: count }, (_, i) => {
    const [r, half] = [random(2, 14), random(2, 14)];
    /** @type {Shape[]} */
    const kinds = [
      { type: "circle", x: 0, y: 0, r },
      { type: "rect", x: -r, y: -half, w: 2 * r, h: 2 * half },
      { type: "polygon", points: regular(6, 0, 0, r, random(0, 1)) },
    ];
    return kinds[i % 3];
  });
  const start = shapes.map(() => [random(0, side), random(0, side)]);
  const velocities = shapes.map(() => [random(-2, 2), random(-2, 2)]);
  const rays = Array.from({ length: RAYS }, () => {
    const angle = random(0, 2 * Math.PI);
    const [x, y] = [random(0, side), random(0, side)];
    return { x, y, dx: RAY_LENGTH * Math.cos(angle), dy: RAY_LENGTH * Math.sin(angle) };
  });
  return { shapes, start, velocities, rays };
}

/** @typedef {ReturnType<typeof scatter>} Scene */

/** @param {Scene} scene */
function ours({ shapes, start, velocities, rays }) {
  const space = new lab.Space(shapes);
  const ids = space.ids();
  const xya = Float64Array.from(start.flatMap(([x, y]) => [x, y, 0]));
  space.place_all(ids, xya);
  return {
    frame() {
      for (let i = 0; i < ids.length; i++) {
        xya[3 * i] += velocities[i][0];
        xya[3 * i + 1] += velocities[i][1];
      }
      space.place_all(ids, xya);
      return space.pairs();
    },
    cast: () => rays.map(({ x, y, dx, dy }) => space.raycast([x, y], [dx, dy])?.time ?? 1),
  };
}

/** @param {Scene} scene @param {number} padding */
function withCheck2d({ shapes, start, velocities, rays }, padding) {
  const system = new check2d.System();
  const bodies = shapes.map((shape, id) => {
    const [at, options] = [
      { x: start[id][0], y: start[id][1] },
      { userData: id, padding },
    ];
    if (shape.type === "circle") return system.createCircle(at, shape.r, options);
    return system.createPolygon(
      at,
      lab.vertices(shape).map(([x, y]) => ({ x, y })),
      options,
    );
  });
  return {
    frame() {
      bodies.forEach((body, i) =>
        body.setPosition(body.x + velocities[i][0], body.y + velocities[i][1], false),
      );
      system.update();
      /** @type {number[]} */
      const pairs = [];
      system.checkAll((/** @type {any} */ { a, b }) => {
        if (a.userData < b.userData) pairs.push(a.userData, b.userData);
      });
      return pairs;
    },
    cast: () =>
      rays.map(({ x, y, dx, dy }) => {
        const point = system.raycast({ x, y }, { x: x + dx, y: y + dy })?.point;
        return point ? Math.hypot(point.x - x, point.y - y) / RAY_LENGTH : 1;
      }),
  };
}

/** @param {Scene} scene */
function withRapier({ shapes, start, rays }) {
  const [world, { ball, convexHull, cuboid }] = [
    new RAPIER.World({ x: 0, y: 0 }),
    RAPIER.ColliderDesc,
  ];
  shapes.forEach((shape, i) => {
    const collider =
      shape.type === "circle"
        ? ball(shape.r)
        : shape.type === "rect"
          ? cuboid(shape.w / 2, shape.h / 2)
          : convexHull(Float32Array.from(lab.vertices(shape).flat()));
    world.createCollider(collider.setTranslation(...start[i]));
  });
  world.step();
  return {
    cast: () =>
      rays.map(({ x, y, dx, dy }) => {
        const ray = new RAPIER.Ray({ x, y }, { x: dx, y: dy });
        return world.castRayAndGetNormal(ray, 1, true)?.timeOfImpact ?? 1;
      }),
  };
}

/** @param {ArrayLike<number>} pairs */
const asSet = (pairs) =>
  new Set(
    Array.from({ length: pairs.length / 2 }, (_, i) => `${pairs[2 * i]} ${pairs[2 * i + 1]}`),
  );

const [frames, casts] = /** @type {string[][][]} */ ([[], []]);
for (const count of [5_000, 50_000]) {
  const scene = scatter(count);
  const [space, rapier] = [ours(scene), withRapier(scene)];

  // Rapier works in 32 bits, so a graze may go either way.
  const [times, theirs] = [space.cast(), rapier.cast()];
  const differing = times.filter((time, i) => Math.abs(time - theirs[i]) > 1e-4);
  assert.ok(differing.length <= RAYS / 1000, `${differing.length} rays differ`);
  const [own, ...peers] = race([space.cast, rapier.cast, withCheck2d(scene, 0).cast]).map(
    (ms) => (1000 * ms) / RAYS,
  );
  casts.push([
    figure(count),
    figure(own),
    ...peers.flatMap((time) => [figure(time), ratio(time, own)]),
  ]);

  const system = withCheck2d(scene, PADDING);
  const [a, b] = race([space.frame, system.frame], { rounds: count > 5_000 ? 7 : 25 });
  const pairs = space.frame();
  assert.deepEqual(asSet(pairs), asSet(system.frame()));
  frames.push([figure(count), figure(pairs.length / 2), figure(a), figure(b), ratio(b, a)]);
}
table(
  "Moving every shape and finding all pairs",
  ["Shapes", "Pairs", "collision-lab, ms", "check2d, ms", "Ratio"],
  frames,
);
table(
  "A ray 300 long",
  ["Shapes", "collision-lab, µs", "Rapier, µs", "Ratio", "check2d, µs", "Ratio"],
  casts,
);
