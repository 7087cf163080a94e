// Space, transform and rings, as JS sees them. The geometry has its property tests in Rust.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "collision-lab";
import { circle, line, point, rect } from "../../www/demos/shapes/make.js";
import { assertNear } from "../support/assertions.js";
import { inChild } from "../support/child.js";

const { Space, transform } = lab;
const square = (low, high) => [
  [low, low],
  [high, low],
  [high, high],
  [low, high],
];

test("ids count up and are never reused, and shapes come back as copies", () => {
  const space = new Space([circle(0, 0, 1), { type: "rect", x: 5, y: 0, width: 2, height: 3 }]);
  space.shape(0).r = 9;
  assert.deepEqual([space.shape(0), space.shape(1)], [circle(0, 0, 1), rect(5, 0, 2, 3)]);
  assert.deepEqual([space.remove(0), space.remove(0), space.shape(0)], [true, false, undefined]);
  space.clear();
  assert.deepEqual([space.add(point(0, 0)), space.size, ...space.ids()], [2, 1, 2]);
});

test("place starts from the shape as given, and set gives a new one", () => {
  const given = { type: "polygon", points: square(0, 2), x: 99, angle: 1 };
  const space = new Space([given, rect(1, 1, 4, 2)]);
  space.place(0, 50, 50, 2);
  space.place_all([0, 1], [10, 0, 0, 3, 4, 0.5]);
  assert.deepEqual(space.shape(0), {
    type: "polygon",
    points: square(0, 2).map(([x, y]) => [x + 10, y]),
  });
  assert.deepEqual(space.shape(1), transform(rect(1, 1, 4, 2), { x: 3, y: 4, angle: 0.5 }));
  space.set(1, circle(1, 0, 1));
  space.set(1, { radius: 2 });
  space.place(1, 0, 0, Math.PI);
  assertNear(Object.values(space.shape(1)).slice(1), [-1, 0, 2]);
});

test("a turned rect has the corners of its turned polygon", () => {
  const [box, to] = [
    { ...rect(3, 1, -4, 2), angle: 0.3 },
    { x: 5, y: -7, angle: 2 },
  ];
  const polygon = { type: "polygon", points: lab.vertices(box) };
  assertNear(lab.vertices(transform(box, to)).flat(), transform(polygon, to).points.flat());
});

test("layers and masks use all 32 bits, with or without a sign", () => {
  const space = new Space();
  for (const filter of [{ layer: 1 << 31 }, { mask: 2 ** 31 }, {}, { layer: 0 }])
    space.add(circle(0, 0, 1), filter);
  assert.deepEqual(space.pairs(), Uint32Array.of(0, 1, 0, 2));
  assert.deepEqual(space.query(point(0, 0), { mask: ~1 }), Uint32Array.of(0));
  assert.deepEqual(space.query(1), Uint32Array.of(0));
  assert.equal(space.nearest(point(0, 0), { mask: 2 }), null);
  assert.equal(space.raycast([-5, 0], [9, 0], { mask: 1 }).id, 1);
});

test("nearest and raycast give what closest_points and sweep do", () => {
  const shapes = [line(9, -5, 9, 5), circle(5, 0, 1), rect(-9, -1, 2, 2)];
  const [space, from] = [new Space(shapes), point(0, 0)];
  assert.deepEqual(space.nearest(from), { id: 1, ...lab.closest_points(from, shapes[1]) });
  assert.deepEqual(space.raycast({ x: 0, y: 0 }, [-10, 0]), {
    id: 2,
    ...lab.sweep(from, [-10, 0], shapes[2]),
  });
  assert.equal(space.raycast([0, 0], [0, 10]), null);
});

test("move tells what it hit in order, takes an id, and changes nothing", () => {
  const space = new Space([rect(-50, 10, 100, 5), rect(20, -50, 5, 100), rect(0, 0, 4, 4)]);
  const { offset, hits } = space.move(2, [32, 24]);
  assertNear(offset, [16, 6]);
  assert.deepEqual(
    hits.map(({ id, normal }) => [id, normal]),
    [
      [0, [0, 1]],
      [1, [1, 0]],
    ],
  );
  assertNear(
    hits.map(({ time }) => time),
    [0.25, 0.5],
  );
  assertNear(space.move(2, [32, 24], { response: "stop" }).offset, [8, 6]);
  assertNear(space.move(2, [32, 24], { response: "bounce" }).offset, [0, -12]);
  assert.deepEqual(space.move(2, [32, 24], { mask: 2 }), {
    offset: [32, 24],
    hits: [],
    squeezed: false,
  });
  assert.deepEqual(space.shape(2), rect(0, 0, 4, 4));
});

test("a bad call names its cause and changes nothing", () => {
  const space = new Space([circle(0, 0, 1), circle(1, 0, 1)]);
  for (const [call, message] of [
    [
      () => new Space([point(0, 0), circle(0, 0, -1)]),
      /^RangeError: shapes\[1\].r must not be neg/,
    ],
    [() => space.add(point(0, 0), { layer: 0.5 }), /^RangeError: layer must be a whole number/],
    [() => space.add(point(0, 0), { layers: 1 }), /^TypeError: .* unknown option "layers"/],
    [() => space.set(0, { type: "blob" }), /^TypeError: shape.type must be one of/],
    [() => space.place(7, 0, 0), /^RangeError: id must name a shape in this space, got 7/],
    [() => space.place_all([0, 7], [9, 9, 0, 0, 0, 0]), /^RangeError: ids\[1\] must name a shape/],
    [() => space.place_all([0, 1], [9, 9, 0, 0, NaN, 0]), /^RangeError: xya\[4\] must be a finite/],
    [() => space.place_all([0, 1], [9, 9, 0]), /^TypeError: xya must be three numbers for each/],
    [() => space.move(0, [1, 0], { response: "stick" }), /^TypeError: response must be one of/],
    [() => transform(point(1e50, 0), { x: 1e50 }), /^RangeError: a transformed coordinate must/],
  ]) {
    assert.throws(call, message);
    assert.deepEqual([space.size, space.shape(0), ...space.pairs()], [2, circle(0, 0, 1), 0, 1]);
  }
});

test("rings give holes and islands in every call, as GeoJSON writes them", () => {
  const closed = (ring) => [...ring, ring[0]].map((at) => [...at, 812]);
  const rings = [square(0, 30), square(10, 20), square(14, 16)].map(closed);
  for (const points of [rings, [rings.slice(0, 2), rings.slice(2)]]) {
    const shape = { type: "polygon", points };
    assert.deepEqual(
      [5, 12, 15, 35].map((x) => lab.poly_point(points, x, 15)),
      [true, false, true, false],
    );
    assert.equal(lab.poly_poly(points, square(11, 13)), false);
    assert.equal(lab.sweep(point(12, 12), [-4, 0], shape).time, 0.5);
    assertNear(lab.contact(shape, circle(10, 12, 1)).normal, [1, 0]);
    assert.deepEqual(lab.bounding_box(shape), rect(0, 0, 30, 30));
    assert.deepEqual(transform(shape, {}).points, [square(0, 30), square(10, 20), square(14, 16)]);
    assertNear(new Space([shape]).move(circle(12, 12, 1), [-9, 3]).offset, [-1, 3]);
  }
});

test("adding shapes until memory runs out is a RangeError, and the space goes on", () => {
  const { error, added, after } = inChild(["--wasm-max-mem-pages=300"], ({ Space }) => {
    const space = new Space();
    let added = 0;
    try {
      for (; ; added++)
        space.add({ type: "polygon", points: [added, 0, added, 1, added + 0.5, 0] });
    } catch (error) {
      const size = space.size;
      for (let id = 10; id < added; id++) space.remove(id);
      return { error: `${error}`, added, after: [size, space.raycast([3.7, 0.5], [9, 0]).id] };
    }
  });
  assert.match(error, /^RangeError: collision-lab ran out of memory/);
  assert.deepEqual(after, [added, 4]);
});
