// What the default integrator promises, checked on scenes drawn at random against the same scene run
// another way. Set SEED and SCENES for a longer hunt.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World, step } from "collision-lab";
import {
  CUTS,
  FRAME,
  MODES,
  build,
  difference,
  drawScene,
  isChaotic,
  play,
} from "../support/scenes.js";
import { bodiesOf, list, run, stray } from "../support/worlds.js";

const seeds = (count) =>
  list(Number(process.env.SCENES ?? count), (i) => 1000 * Number(process.env.SEED ?? 1) + i);
const FRAMES = 150;

/** Points that attract and pass through each other can pair off so tightly that they lose time. */
const isTame = ({ settings, bodies }) =>
  !(settings.G > 0 && settings.on_collision === "report" && bodies.length > 1);

/** Runs `check` on each scene that is not chaotic and that `suits`. Enough of them must be. */
function forCalmScenes(count, suits, check) {
  let checked = 0;
  for (const seed of seeds(count)) {
    const scene = drawScene(seed, { most: 6 });
    if (!isTame(scene)) continue;
    const played = play(scene, build(scene), FRAMES);
    if (!suits(scene, played) || isChaotic(scene, FRAMES, played)) continue;
    check(scene, (other, name) => {
      const share = difference(played, other);
      assert.ok(share <= 0.01, `scene ${seed} is off by ${share} with ${name}`);
    });
    checked++;
  }
  assert.ok(checked >= seeds(count).length / 4, `only ${checked} scenes were checked`);
}

test("energy is kept where nothing takes any", () => {
  for (const seed of seeds(80)) {
    const scene = drawScene(seed, { elastic: true });
    const share = isTame(scene) ? stray(build(scene), 3600, FRAME * scene.time) : 0;
    assert.ok(share <= 1e-3, `scene ${seed} has strayed by ${share}`);
  }
});

test("dt does not matter", () => {
  forCalmScenes(
    80,
    () => true,
    (scene, compare) => {
      compare(play(scene, build(scene), FRAMES, 100), "a hundredth of dt");
      const world = build(scene);
      run(world, FRAMES / 30, 30 * FRAME * scene.time);
      compare(play(scene, world, 0), "thirty times dt");
    },
  );
});

test("nor does the mode, for bodies that do not meet", () => {
  forCalmScenes(
    150,
    (_, { met }) => !met,
    (scene, compare) => {
      for (const on_collision of MODES)
        compare(play(scene, build(scene, { on_collision }), FRAMES), on_collision);
    },
  );
});

test("nor how a solid is cut", () => {
  forCalmScenes(
    150,
    ({ ground }) => ground.length > 0,
    (scene, compare) => {
      for (const cut in CUTS) compare(play(scene, build({ ...scene, cut }), FRAMES), cut);
    },
  );
});

test("nor 2,100 bodies that fly, collide and pile up elsewhere, under any integrator", () => {
  const integrators = ["adaptive", "adaptive", "verlet", "rk4", "semi-implicit-euler"];
  for (const seed of seeds(10)) {
    const drawn = drawScene(seed, { most: 4 });
    const { gravity, bounds } = drawn.settings;
    const integrator = integrators[seed % integrators.length];
    // The box is ten times as wide, with a fixed ball in the way of either side.
    const wide = { min: bounds.min, max: bounds.max.with(0, 10 * bounds.max[0]) };
    const springs = drawn.springs.map((spring) => ({
      ...spring,
      stiffness: Math.min(spring.stiffness, 100),
    }));
    const scene = { ...drawn, springs, settings: { ...drawn.settings, G: 0, bounds: wide } };
    const vector = (x, y) => [x, y, 50].slice(0, gravity.length);
    const screen = {
      position: vector(2000, 200),
      velocity: vector(0, 0),
      radius: 1000,
      mass: 1,
      fixed: true,
    };
    const crowd = list(2100, (i) => ({
      position: vector(3100 + 9 * (i % 300), 300 + 9 * Math.floor(i / 300)),
      velocity: vector(90 * Math.sin(i), 90 * Math.cos(3 * i)),
      radius: 3,
      mass: 1,
    }));
    const [alone, crowded] = [[screen], [screen, ...crowd]].map((others) =>
      play(scene, build({ ...scene, bodies: [...scene.bodies, ...others] }, { integrator }), 60),
    );
    assert.ok(difference(alone, crowded) <= 0.01, `scene ${seed} under ${integrator}`);
  }
});

test("2,100 elastic bodies with springs among them keep their energy on curved ground", () => {
  for (const seed of seeds(3)) {
    const drawn = drawScene(seed, { most: 1, elastic: true });
    const vector = (x, y) => [x, y, 50].slice(0, drawn.settings.dimensions);
    const bodies = list(2100, (i) => ({
      position: vector(10 + 5.5 * (i % 105), 5 + 4 * Math.floor(i / 105)),
      velocity: vector(60 * Math.sin(i), 60 * Math.cos(3 * i)),
      radius: 1.5,
      mass: 1,
    }));
    const springs = list(100, (i) => ({
      a: 21 * i,
      b: 21 * i + 1,
      stiffness: 3000,
      damping: 0,
      length: 5,
    }));
    const scene = { ...drawn, bodies, springs, settings: { ...drawn.settings, G: 0 } };
    const share = stray(build(scene), 200, FRAME * scene.time);
    assert.ok(share <= 1e-4, `scene ${seed} has strayed by ${share}`);
  }
});

test("a restored world goes on to the same bits, asleep or awake and whatever is changed", () => {
  for (const seed of seeds(60)) {
    const scene = drawScene(seed);
    if (!isTame(scene)) continue;
    const [world, dt] = [build(scene), 6 * FRAME * scene.time];
    for (let round = 0; round < 6; round++) {
      run(world, 20, dt);
      if (round === 3) world.remove(world.ids()[0]);
      if (round === 4) world.remove_obstacle(0);
      const copy = World.restore(JSON.stringify(world));
      for (let i = 0; i < 3; i++) {
        for (const each of [world, copy]) step(each, dt);
        assert.deepEqual(
          [bodiesOf(copy), copy.collisions(), copy.stats()],
          [bodiesOf(world), world.collisions(), world.stats()],
          `scene ${seed}, round ${round}`,
        );
      }
    }
  }
});
