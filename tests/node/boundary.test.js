// How worlds and spaces move in and out of wasm memory, and what the wasm does with a fault.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Space, World, step } from "../../www/index.js";
import { circle, polygon, rect } from "../../www/demos/shapes/make.js";
import spaces from "../../www/pkg/spaces.js";
import worlds from "../../www/pkg/worlds.js";
import { bodiesOf, box, crowd, rain, shuffled } from "../support/worlds.js";

/** The shared one makes a World of dist/, whose wasm instance these tests cannot watch. */
function worldOf(settings, bodies) {
  const world = new World(settings);
  bodies.forEach((body) => world.add(body));
  return world;
}

/** Counts the objects that come back into a module's memory. */
function watchReturns(t, module, name) {
  const { mock } = t.mock.method(Object.getPrototypeOf(module.instance.calls), `${name}_unpark`);
  return () => mock.callCount();
}

/** Allocates enough for two collections, after which all that has lain unused is parked. */
function churnWorlds() {
  const points = Float64Array.from({ length: 200_000 }, (_, i) => i);
  for (let i = 0; i < 32; i++) new World().add_obstacle({ type: "polygon", points });
}

const PILE = { gravity: [0, 500], restitution: 0.5 };

for (const [name, settings, bodies] of [
  ["pile", { ...PILE, bounds: box(600, 40), drag: 0.1 }, rain(120)],
  ["crowd", { ...PILE, bounds: box(500, 500) }, shuffled(crowd(2, 50))],
  ["cluster", { dimensions: 3, G: 30, on_collision: "report" }, crowd(3, 4, { speed: 10 })],
]) {
  test(`a ${name} that has been moved out of wasm memory goes on to the same bits`, (t) => {
    const returns = watchReturns(t, worlds, "world");
    function history(interrupt) {
      const world = worldOf(settings, bodies);
      world.set(9, { restitution: 0.9 });
      world.add_spring(20, 21, { damping: 0.1 });
      if (world.dimensions === 2) world.add_obstacle(circle(90, 20, 9), { velocity: [9, 0] });
      return Array.from({ length: 4 }, (_, round) => {
        for (let i = 0; i < 10; i++) step(world, 1 / 60);
        world.remove(round);
        interrupt();
        return [world.time, world.collisions(), world.stats(), bodiesOf(world)];
      });
    }
    const undisturbed = history(() => {});
    assert.equal(returns(), 0);
    assert.deepEqual(history(churnWorlds), undisturbed);
    assert.equal(returns(), 4);
  });
}

test("a space that has been moved out of wasm memory gives the same answers", (t) => {
  const returns = watchReturns(t, spaces, "space");
  const space = new Space([circle(0, 0, 2), rect(0, 0, 9, 9), polygon(0, 0, 9, 0, 0, 9)]);
  space.add(circle(30, 0, 1), { layer: 2 });
  space.remove(1);
  space.place(2, 1, 0, 0.5);
  const answers = () => [
    space.pairs(),
    space.shape(2),
    space.raycast([50, 0], [-99, 0], { mask: 2 }),
  ];
  const before = answers();
  const points = Float64Array.from({ length: 200_000 }, (_, i) => i);
  for (let i = 0; i < 32; i++) new Space([{ type: "polygon", points }]);
  assert.deepEqual([answers(), returns(), space.add(circle(0, 0, 1))], [before, 1, 4]);
});

for (const [count, bodies] of [
  [257, 1],
  [30_000, 1],
  [40, 20_000],
]) {
  test(`${count} worlds of ${bodies} that take turns stay in wasm memory`, (t) => {
    const row = Array.from({ length: bodies }, (_, i) => ({ position: [3 * i, 0] }));
    const all = Array.from({ length: count }, () => worldOf({}, row));
    const takeTurns = (rounds) => {
      while (rounds--) for (const world of all) step(world, 1);
    };
    takeTurns(3);
    const returns = watchReturns(t, worlds, "world");
    takeTurns(2);
    assert.equal(returns(), 0);
  });
}

test("a world is not moved out while a getter of its argument makes garbage", () => {
  const world = new World();
  const id = world.add({
    get position() {
      churnWorlds();
      return [1, 2];
    },
  });
  assert.deepEqual(world.body(id).position, [1, 2]);
});

test("a getter that throws is no trap, and may use the world that it is given to", () => {
  const [world, boom, { instance }] = [new World(), new Error("boom"), worlds];
  const meddling = {
    get position() {
      world.add({ position: [1, 1] });
      throw boom;
    },
  };
  assert.throws(() => world.add(meddling), boom);
  assert.deepEqual([world.size, worlds.instance === instance], [1, true]);
});

test("a panic is logged with its message and place, and spoils no world", (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const [world, { instance }] = [new World(), worlds];
  step(world, 2);
  assert.throws(() => instance.calls.world_unpark([]), /failed by a fault of its own/);
  assert.match(
    logged.mock.calls[0].arguments[0],
    /panicked at src.bindings.resident.rs.*\n.*damaged parts/,
  );
  assert.deepEqual([world.time, worlds.instance === instance], [2, false]);
});

test("every method of the bindings is one of the public class, and nothing else is", () => {
  const names = (object) => {
    const all = [];
    for (let at = object; at !== Object.prototype; at = Object.getPrototypeOf(at))
      all.push(...Reflect.ownKeys(at).map(String));
    return all;
  };
  for (const object of [new World(), new Space()]) {
    assert.ok(names(object).includes("remove") && names(object).includes("size"));
    assert.deepEqual(
      names(object).filter((name) => /^_|free|dispose/.test(name)),
      [],
    );
  }
  assert.throws(() => World.prototype.clear.call(new Space()), /^TypeError: world must be a World/);
});
