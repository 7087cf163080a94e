// Characters that run and jump over a level of tiles.

import assert from "node:assert/strict";
import { seeded } from "../www/demos/random.js";
import { figure, lab, peer, race, ratio, table } from "./measure.js";

/** @import { Shape } from "../www/index.js" */

const RAPIER = await peer("@dimforge/rapier2d-simd-compat");
await RAPIER.init();

/** In metres, as Rapier's docs advise, and frames. A tile is 1 wide. */
const [WIDE, HIGH, STEP, SNAP, RUN, JUMP, GRAVITY] = [0.6, 1.6, 0.3, 0.3, 0.1, 0.25, 0.012];
const [CHARACTERS, DEPTH, FRAMES] = [1000, 5, 10];

/** Flats, slopes of one in two, and low steps, on five layers of tiles. @param {number} count */
function levelOf(count) {
  const random = seeded(1);
  /** @type {Shape[]} */
  const tiles = [];
  const heights = [0];
  for (let x = 0; x < count / DEPTH; x++) {
    const [y, kind, way] = [heights[x], random(), Math.sign(random(-1, 1))];
    const next = y + way * (kind < 0.2 ? 0.5 : kind < 0.3 ? 0.25 : 0);
    const base = Math.min(y, next) - 0.5;
    tiles.push(
      kind < 0.2
        ? { type: "polygon", points: [x, base, x + 1, base, x + 1, next, x, y] }
        : { type: "rect", x, y: base, w: 1, h: next - base },
    );
    for (let row = 1; row < DEPTH; row++)
      tiles.push({ type: "rect", x, y: base - row, w: 1, h: 1 });
    heights.push(next);
  }
  const walkers = Array.from({ length: CHARACTERS }, (_, i) => {
    const x = random(50, heights.length - 50);
    return { x, y: heights[Math.floor(x)] + 1 + HIGH / 2, rise: 0, run: i % 2 ? RUN : -RUN };
  });
  return { tiles, walkers };
}

/** @typedef {ReturnType<typeof levelOf>} Level */

/** Each jumps now and then. `move` changes a walker's place, and says whether it is on the ground.
 * @param {Level} level @param {(walker: Level["walkers"][0], index: number) => boolean} move
 */
function playing({ walkers }, move) {
  let frame = 0;
  return () => {
    for (const last = frame + FRAMES; frame < last; frame++)
      walkers.forEach((walker, i) => {
        walker.rise -= GRAVITY;
        if (move(walker, i)) walker.rise = (frame + i) % 120 === 0 ? JUMP : 0;
      });
  };
}

/** @param {Level} level @param {"rect" | "capsule"} type */
function ours(level, type) {
  const space = new lab.Space(level.tiles);
  const options = { up: [0, 1], step_height: STEP, snap: SNAP };
  const [r, half] = [WIDE / 2, (HIGH - WIDE) / 2];
  return playing(level, (walker) => {
    const { x, y } = walker;
    /** @type {Shape} */
    const shape =
      type === "rect"
        ? { type, x: x - r, y: y - HIGH / 2, w: WIDE, h: HIGH }
        : { type, x1: x, y1: y - half, x2: x, y2: y + half, r };
    const { offset, ground } = space.move(shape, [walker.run, walker.rise], options);
    walker.x += offset[0];
    walker.y += offset[1];
    return ground !== null;
  });
}

/** The characters pass through each other here too, and no time goes on stepping the world.
 * @param {Level} level @param {"rect" | "capsule"} type
 */
function withRapier(level, type) {
  const [world, { capsule, convexHull, cuboid }] = [
    new RAPIER.World({ x: 0, y: 0 }),
    RAPIER.ColliderDesc,
  ];
  for (const tile of level.tiles)
    world.createCollider(
      tile.type === "rect"
        ? cuboid(tile.w / 2, tile.h / 2).setTranslation(tile.x + tile.w / 2, tile.y + tile.h / 2)
        : convexHull(Float32Array.from(lab.vertices(tile).flat())),
    );
  world.step();
  // The index is brought up to date only by a step, so it never has these.
  const colliders = level.walkers.map(({ x, y }) =>
    world.createCollider(
      (type === "rect"
        ? cuboid(WIDE / 2, HIGH / 2)
        : capsule((HIGH - WIDE) / 2, WIDE / 2)
      ).setTranslation(x, y),
    ),
  );
  const controller = world.createCharacterController(0.01);
  controller.enableAutostep(STEP, 0.05, false);
  controller.enableSnapToGround(SNAP);
  return playing(level, (walker, i) => {
    controller.computeColliderMovement(colliders[i], { x: walker.run, y: walker.rise });
    const { x, y } = controller.computedMovement();
    colliders[i].setTranslation({ x: (walker.x += x), y: (walker.y += y) });
    return controller.computedGrounded();
  });
}

const rows = /** @type {const} */ (["rect", "capsule"]).map((type) => {
  const levels = [10_000, 10_000, 100_000].map(levelOf);
  const starts = levels[0].walkers.map(({ x }) => x);
  const [own, theirs, larger] = race([
    ours(levels[0], type),
    withRapier(levels[1], type),
    ours(levels[2], type),
  ]).map((ms) => ms / FRAMES);
  const [ourWay, theirWay] = levels.map(
    ({ walkers }) =>
      walkers.reduce((sum, { x }, i) => sum + Math.abs(x - starts[i]), 0) / CHARACTERS,
  );
  assert.ok(ourWay > 15 && theirWay > 5, `They walked ${ourWay} and ${theirWay} tiles`);
  return [
    type,
    figure(own),
    figure(theirs),
    ratio(theirs, own),
    `${figure(ourWay)} and ${figure(theirWay)}`,
    ratio(larger, own),
  ];
});
table(
  "A frame of 1,000 characters on 10,000 tiles",
  [
    "Shape",
    "collision-lab, ms",
    "Rapier, ms",
    "Ratio",
    "Tiles walked by each, of 20",
    "Our time on 100,000 tiles",
  ],
  rows,
);
