import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "collision-lab";
import { regular } from "../../bench/scenes.js";
import { circle, ellipse, line, point, polygon, rect } from "../../www/demos/shapes/make.js";
import { assertNear } from "../support/assertions.js";

const { bounding_circle, circle_circle, closest_points, contact, overlaps, sweep } = lab;
const CUP = polygon(0, 0, 30, 0, 30, 30, 20, 30, 20, 10, 10, 10, 10, 30, 0, 30);

test("circle_circle is exact where f64 arithmetic is not", () => {
  assert.equal(circle_circle(0, 0, 0.1, 0.1 + 0.2, 0, 0.2), false);
  assert.equal(circle_circle(0, 0, 1, 1, 1e-40, 0), false);
  assert.equal(circle_circle(0, 0, 1e50, 1e50, 1e-50, 1e-50), true);
});

test("magnitudes under 1e-50 count as 0, even as a negative radius", () => {
  assert.equal(circle_circle(0, 0, 0, 9e-51, 5e-324, -1e-60), true);
  assert.equal(circle_circle(0, 0, 0, 1e-50, 0, 0), false);
  assert.equal(lab.poly_poly([0, 0], [1e-60, 0]), true);
  assert.deepEqual([...lab.overlapping_pairs([0, 0, -1e-99, 1e-70, 0, 0])], [0, 1]);
});

test("a tolerance is a distance, and there is none unless it is given", () => {
  assert.deepEqual(
    [5, 4.999, undefined].map((t) => lab.point_point(0, 0, 3, 4, t)),
    [true, false, false],
  );
  assert.deepEqual(
    [2, 1.999].map((t) => lab.line_point(0, 0, 9, 0, 4, 2, t)),
    [true, false],
  );
});

test("points may be pairs, objects, flat or typed, and other properties are ignored", () => {
  const pairs = [
    [0, 0],
    [8, 0],
    [0, 8],
  ];
  const objects = pairs.map(([x, y]) => ({ x, y, z: 7 }));
  for (const points of [
    pairs,
    objects,
    pairs.flat(),
    Float32Array.from(pairs.flat()),
    Int8Array.from(pairs.flat()),
  ]) {
    assert.deepEqual(
      [lab.poly_point(points, 4, 4), lab.poly_point(points, 4, 4.01)],
      [true, false],
    );
  }
  assert.ok(overlaps({ ...circle(0, 0, 1), hp: NaN, w: "wide" }, point(1, 0)));
});

test("an angle turns a shape about its centre, as canvas rotate() does", () => {
  for (const bar of [{ ...rect(-10, -1, 20, 2), angle: 0.5 }, ellipse(0, 0, 10, 1, 0.5)]) {
    assert.deepEqual(
      [4, -4].map((y) => overlaps(bar, point(7.5, y))),
      [true, false],
    );
  }
});

test("ellipses that just touch are a hit, and one f64 farther are not", () => {
  assert.equal(overlaps(ellipse(0, 0, 5, 2, 0), ellipse(8, 0, 3, 7, 0)), true);
  assert.equal(overlaps(ellipse(0, 0, 5, 2, 0), ellipse(8.000000000000002, 0, 3, 7, 0)), false);
});

test("results are plain, and tidy for tidy input", () => {
  assert.deepEqual(closest_points(circle(0, 0, 1), point(0, 4)), {
    distance: 3,
    a: [0, 1],
    b: [0, 4],
  });
  assert.deepEqual(contact(rect(0, 0, 10, 10), rect(8, 2, 10, 4)), {
    depth: 2,
    normal: [1, 0],
    point: [9, 4],
  });
  assert.deepEqual(sweep(rect(0, 0, 2, 2), [8, 0], line(6, -9, 6, 9))?.normal, [1, 0]);
  assert.deepEqual(lab.bounding_box(rect(5, 1, -2, 3)), rect(3, 1, 2, 3));
  assert.deepEqual(bounding_circle(polygon(0, 0, 6, 0, 3, 1)), circle(3, 0, 3));
  assert.deepEqual(bounding_circle(ellipse(1, 2, 3, 4, 5)), circle(1, 2, 4));
  assert.deepEqual(lab.vertices(rect(1, 1, 2, 0)), [
    [1, 1],
    [3, 1],
  ]);
});

test("contact takes the nearest pocket of a concave polygon, and both walls of a corner", () => {
  const inCorner = contact(CUP, circle(11, 11, 4));
  assertNear([inCorner.depth, ...inCorner.normal], [Math.sqrt(18), Math.SQRT1_2, Math.SQRT1_2]);
  const box = contact(CUP, rect(9, 20, 4, 4));
  assertNear([box.depth, ...box.normal], [1, 1, 0]);
});

test("a polygon that rounds to one point beside a vast turned shape still gets a contact", () => {
  const vast = { type: "rect", x: -1e50, y: 0, w: 1e50, h: -2, angle: 1e-50 };
  assert.ok(contact({ type: "polygon", points: [-1, -1, -7, -1] }, vast).depth < 2);
});

test("a slot with no play is not a way out", () => {
  assertNear(contact(CUP, rect(10, 26, 10, 8)).depth, 4);
});

test("contact is shortest for a shallow overlap of any size of polygon", () => {
  const floor = Array.from({ length: 20_001 }, (_, i) => [i, i % 2 ? 0 : -0.5]);
  const cave = {
    type: "polygon",
    points: [...floor, [20_000, -9], [-9, -9], [-9, 99], [20_000, 99], [20_000, 90], [0, 90]],
  };
  for (const shape of [rect(5000, -0.25, 6, 6), circle(5001, 1.75, 2)]) {
    const { depth, normal } = contact(cave, shape);
    assertNear([depth, ...normal], [0.25, 0, 1]);
  }
  assertNear(
    contact(...[0, 10].map((x) => ({ type: "polygon", points: regular(5000, x, 0, 100) }))).depth,
    190,
    1e-3,
  );
});

test("a box that meets another corner to corner gets the normal of their faces", () => {
  assert.deepEqual(sweep(rect(0, 0, 2, 2), [8, 0], rect(6, 0, 2, 2)).normal, [1, 0]);
  assert.equal(sweep(rect(0, 0, 2, 2), [8, 0], rect(6, 2, 2, 2)).time, 0.5);
});
