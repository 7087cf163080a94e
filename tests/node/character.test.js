// What a game asks of a space from JS. tests/rust has the character's own behaviour.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Space,
  World,
  contact,
  poly_point,
  step,
  sweep,
  trace,
  transform,
  vertices,
} from "collision-lab";
import { assertNear } from "../support/assertions.js";

const rect = (x, y, w, h) => ({ type: "rect", x, y, w, h });
const capsule = (x1, y1, x2, y2, r) => ({ type: "capsule", x1, y1, x2, y2, r });
const [FLOOR, HERO, up] = [rect(-99, 0, 200, 16), rect(0, -16, 12, 16), [0, -1]];

test("a move with up gains ground, wall and ceiling", () => {
  const space = new Space([FLOOR, rect(14, -99, 9, 99), rect(-99, -30, 200, 9)]);
  const sides = (motion) =>
    ["ground", "wall", "ceiling"].map((side) => space.move(HERO, motion, { up })[side]?.id);
  assert.deepEqual(sides([0, 0]), [0, undefined, undefined]);
  assert.deepEqual(sides([5, 1]), [0, 1, undefined]);
  assert.deepEqual(sides([-1, -9]), [undefined, undefined, 2]);
  assert.deepEqual(space.move(HERO, [0, -1], { up: { x: 0, y: -9 } }), {
    offset: [0, -1],
    hits: [],
    squeezed: false,
    ground: null,
    wall: null,
    ceiling: null,
  });
  assert.deepEqual(space.move(HERO, [1, 0]), { offset: [1, 0], hits: [], squeezed: false });
});

test("a squeezed shape stays between the solids", () => {
  for (const [solids, hero] of [
    [[rect(-200, 0, 400, 16), rect(-200, -80, 400, 64)], rect(0, -16.5, 12, 16.5)],
    [[rect(100, -100, 16, 200), rect(29, -100, 60, 200)], rect(88, 0, 12, 16)],
    [[rect(100, -100, 0, 200), rect(77, -100, 20, 200)], rect(88, 0, 12, 16)],
  ]) {
    const { offset, squeezed } = new Space(solids).move(hero, [1, 1]);
    assert.deepEqual([offset, squeezed], [[0, 0], true]);
  }
});

test("a bad option is named, and changes nothing", () => {
  const space = new Space([FLOOR]);
  for (const [options, message] of [
    [{ up: [0, 0] }, /^up must be a direction/],
    [{ up: "up" }, /^up must be a list/],
    [{ up, max_slope: 45 }, /^max_slope must be in radians/],
    [{ up, max_slope: -1 }, /^max_slope/],
    [{ up, step_height: -1 }, /^step_height must not be negative/],
    [{ up, snap: NaN }, /^snap must be a finite/],
    [{ snap: 4 }, /^snap needs the option up/],
    [{ up, response: "bounce" }, /^response must be "slide"/],
    [{ up, stepHeight: 4 }, /unknown option "stepHeight".*step_height/],
    [{ ignore: 0 }, /^ignore must be a list of ids/],
    [{ ignore: [0, -1] }, /^ignore\[1\] must be an id/],
  ])
    assert.throws(() => space.move(HERO, [1, 1], options), { message });
  for (const one_way of [[0, 0], true, [1]]) {
    assert.throws(() => space.add(HERO, { one_way }), { message: /^one_way/ });
    assert.throws(() => space.set_filter(0, { layer: 2, one_way }), { message: /^one_way/ });
    assert.throws(() => space.set(0, HERO, { one_way }), { message: /^one_way/ });
  }
  assert.throws(() => space.set_filter(1, { layer: 2 }), RangeError);
  assert.deepEqual(
    [space.size, space.shape(0), space.filter(0)],
    [1, FLOOR, { layer: 1, mask: 2 ** 32 - 1 }],
  );
});

test("changing a filter or some fields leaves the rest, and later placing, as they were", () => {
  const space = new Space();
  space.add(rect(0, 0, 10, 2), { one_way: [0, -5] });
  space.place(0, 100, 7);
  space.set(0, {}, { layer: 2 });
  space.set(0, { w: 20 });
  space.set_filter(0, { mask: 4 });
  assert.deepEqual(
    [space.shape(0), space.filter(0)],
    [rect(100, 7, 20, 2), { layer: 2, mask: 4, one_way: [0, -1] }],
  );
  space.place(0, 101, 7);
  space.set_filter(0, { one_way: null });
  assert.deepEqual([space.shape(0), space.filter(0)], [rect(101, 7, 20, 2), { layer: 2, mask: 4 }]);
  assert.deepEqual(
    [1, 2].map((mask) => space.query(rect(0, 0, 999, 99), { mask }).length),
    [0, 1],
  );
});

test("every question takes ignore, and only a move minds one_way", () => {
  const space = new Space();
  const [near, far] = [0, 40].map((y) => space.add(rect(-99, y, 200, 8), { one_way: up }));
  for (const ignore of [[near, 77], new Set([near]), Uint32Array.of(near)]) {
    assert.deepEqual([...space.query(rect(0, 0, 9, 99), { ignore })], [far]);
    assert.equal(space.nearest(HERO, { ignore }).id, far);
    assert.equal(space.raycast([0, -9], [0, 99], { ignore }).id, far);
    assert.equal(space.raycast_all([0, -9], [0, 99], { ignore }).length, 1);
    assert.equal(space.move(HERO, [0, 99], { up, ignore }).ground.id, far);
  }
  assert.equal(space.raycast([0, 99], [0, -99]).id, far);
  assert.deepEqual(space.move(rect(0, 30, 12, 16), [0, -99]), {
    offset: [0, -99],
    hits: [],
    squeezed: false,
  });
});

test("raycast_all gives each shape's first entry and last exit", () => {
  const cup = {
    type: "polygon",
    points: [40, -9, 44, -9, 44, 5, 56, 5, 56, -9, 60, -9, 60, 9, 40, 9],
  };
  const wire = { type: "polyline", points: [70, -5, 70, 5, 80, 5, 80, -5] };
  const space = new Space([
    rect(96, -9, 99, 18),
    wire,
    cup,
    capsule(16, 0, 24, 0, 4),
    rect(-9, -9, 17, 18),
    rect(0, 20, 9, 9),
  ]);
  assert.deepEqual(
    space
      .raycast_all([0, 0], [128, 0])
      .map(({ id, time, exit }) => [id, 128 * time, exit && 128 * exit]),
    [
      [4, 0, 8],
      [3, 12, 28],
      [2, 40, 60],
      [1, 70, 80],
      [0, 96, null],
    ],
  );
  assert.deepEqual(space.raycast_all([0, -99], [9, 0]), []);
});

test("changes tells of pairs that begin, part or lose a shape", () => {
  const space = new Space([0, 5, 30].map((x) => rect(x, 0, 10, 10)));
  const changes = () => Object.values(space.changes()).map((pairs) => [...pairs]);
  assert.deepEqual(
    [changes(), changes()],
    [
      [[0, 1], []],
      [[], []],
    ],
  );
  space.place(1, 20, 0);
  assert.deepEqual(changes(), [
    [1, 2],
    [0, 1],
  ]);
  space.clear();
  assert.deepEqual(changes(), [[], [1, 2]]);
});

test("capsules and polylines go through the queries and come back as they went", () => {
  const loop = {
    type: "polyline",
    points: [
      [0, 0],
      [9, 0],
      [9, 9],
      [0, 0],
    ],
  };
  assert.deepEqual([transform(loop, {}), vertices(loop)], [loop, loop.points]);
  assert.equal(contact(loop, { type: "point", x: 7, y: 2 }), null);
  assert.deepEqual(transform(capsule(0, 0, 4, 0, 1), { x: 1 }), capsule(1, 0, 5, 0, 1));
  assert.deepEqual(sweep(capsule(0, 0, 0, 4, 1), [8, 0], capsule(7, 2, 9, 2, 2)), {
    time: 0.5,
    point: [5, 2],
    normal: [1, 0],
  });
  assert.throws(() => vertices(capsule(0, 0, 4, 0, -1)), /shape.r must not be negative/);
  assert.throws(() => vertices({ type: "polyline", points: [loop.points] }), /points\[0\]/);
  const ends = [];
  trace(capsule(0, 0, 4, 0, 1), {
    moveTo() {},
    lineTo() {},
    closePath() {},
    arc: (x, y, r, from, to) => ends.push(x + r * Math.cos((from + to) / 2)),
  });
  assert.deepEqual(ends.sort(), [-1, 5]);
});

test("a list of flat rings is read as rings, and a stray ring is no point", () => {
  const square = (x) => [x, 0, x + 10, 0, x + 10, 10, x, 10];
  for (const points of [
    [square(0), square(20)],
    [[square(0)], [Float64Array.from(square(20))]],
  ])
    assert.deepEqual(
      [5, 15, 25].map((x) => poly_point(points, x, 5)),
      [true, false, true],
    );
  assert.throws(() => poly_point([[0, 0], square(0)], 0, 0), /points\[1\] must be \[x, y\]/);
});

test("balls bounce off and rest on both as obstacles, and a saved world keeps them", () => {
  for (const [shape, level] of [
    [capsule(-9, 2, 9, 2, 2), 0],
    [
      {
        type: "polyline",
        points: [
          [-9, -9],
          [-4, 1],
          [4, 1],
          [9, -9],
        ],
      },
      1,
    ],
  ]) {
    let world = new World({ gravity: [0, 10], restitution: 0.5 });
    world.add_obstacle(shape);
    world.add({ position: [1, -6], radius: 1 });
    for (let i = 0; i < 400; i++) {
      step(world, 1 / 60);
      if (i === 70) world = World.restore(JSON.stringify(world));
    }
    assertNear(world.body(0).position, [1, level - 1], 1e-3);
    assert.deepEqual(world.obstacle(0).shape, shape);
  }
});
