// A large world stores its bodies in order of place, not of id. None of that may show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { overlapping_pairs, step } from "collision-lab";
import { assertNear } from "../support/assertions.js";
import {
  allInside,
  bodiesOf,
  box,
  crowd,
  run,
  shuffled,
  totalEnergy,
  worldOf,
} from "../support/worlds.js";

for (const [dimensions, across] of [
  [2, 50],
  [3, 14],
]) {
  const bounds = box(...Array(dimensions).fill(10 * across));
  const bodies = shuffled(crowd(dimensions, across));

  test(`a ${dimensions}D crowd keeps its ids while bodies come and go`, () => {
    const world = worldOf({ dimensions, bounds }, bodies);
    const expected = new Map(bodies.map((body, id) => [id, body]));
    for (let round = 0; round < 40; round++) {
      step(world, 1 / 60);
      assert.ok(world.remove(7 * round) && expected.delete(7 * round));
      expected.set(world.add(bodies[round]), bodies[round]);
    }
    assert.deepEqual([...world.ids()], [...expected.keys()]);
    assert.deepEqual(
      [...world.radii()],
      [...expected.values()].map(({ radius }) => radius),
    );
    assert.deepEqual(
      [...world.positions()],
      [...expected.keys()].flatMap((id) => world.body(id).position),
    );
    assert.equal(world.body(7), undefined);
  });

  for (const settings of [
    { on_collision: "bounce" },
    { on_collision: "report" },
    { on_collision: "merge" },
    { restitution: 0.5, gravity: [0, 300, 0].slice(0, dimensions) },
  ]) {
    test(`a ${dimensions}D crowd names the lower id first with ${JSON.stringify(settings)}`, () => {
      const world = worldOf({ dimensions, bounds, ...settings }, bodies);
      for (let i = 0; i < 20; i++) {
        step(world, 1 / 60);
        const meetings = world.collisions().filter(({ b }) => b !== null);
        assert.ok(meetings.length > 0 && meetings.every(({ a, b }) => a < b));
        if (settings.on_collision === "merge")
          assert.ok(meetings.every(({ b }) => world.body(b) === undefined));
      }
    });
  }

  test(`a ${dimensions}D crowd moves as a fresh copy of it does`, () => {
    const world = worldOf({ dimensions, bounds }, bodies);
    run(world, 20);
    const copy = worldOf({ dimensions, bounds }, bodiesOf(world));
    const [ours, theirs] = [world, copy].map((each) => (step(each, 1 / 60), each.collisions()));
    assert.deepEqual(...[ours, theirs].map((hits) => hits.map(({ a, b }) => [a, b])));
    assertNear(...[ours, theirs].map((hits) => hits.flatMap(({ normal }) => normal)));
    assertNear(world.positions(), copy.positions());
  });
}

test("a large gas with bullets and posts in it keeps its energy, its distance and its box", () => {
  const bounds = box(1100, 1100);
  const bodies = shuffled(crowd(2, 110)).map((body, id) => ({
    ...body,
    velocity: body.velocity.map((v) => (id % 500 ? v : 200 * v)),
    fixed: id % 97 === 1,
  }));
  const world = worldOf({ bounds }, bodies);
  const energy = totalEnergy(world);
  for (let i = 0; i < 30; i++) {
    step(world, 1 / 60);
    const positions = world.positions();
    const xyr = bodies.flatMap(({ radius }, id) => [
      positions[2 * id],
      positions[2 * id + 1],
      radius - 1e-9,
    ]);
    assert.ok(overlapping_pairs(xyr).length === 0 && allInside(world, bounds), `step ${i}`);
  }
  assertNear(totalEnergy(world) / energy, 1, 1e-12);
});

for (const [dimensions, across, speed, every, boost] of [
  [2, 110, 100, 500, 200],
  [3, 21, 400, 250, 60],
]) {
  test(`bullets that stir up a ${dimensions}D crowd do not bring it to a halt`, () => {
    const bodies = shuffled(crowd(dimensions, across, { speed })).map((body, id) => ({
      ...body,
      velocity: body.velocity.map((v) => (id % every ? v : boost * v)),
    }));
    const world = worldOf(
      { dimensions, bounds: box(...Array(dimensions).fill(10 * across)) },
      bodies,
    );
    for (let i = 0; i < 4; i++) {
      step(world, 1 / 60);
      assert.ok(world.collisions().at(-1)?.time > world.time - 1e-4, `step ${i} was cut short`);
      assert.equal(world.stats().lost_time, 0);
    }
  });
}
