// The reference cases, through the built package, in both argument orders.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "collision-lab";
import { assertNear, distance, readCases } from "../support/assertions.js";

const FLAT_ARGUMENTS = {
  point: ({ x, y }) => [x, y],
  circle: ({ x, y, r }) => [x, y, r],
  rect: ({ x, y, w, h }) => [x, y, w, h],
  line: ({ x1, y1, x2, y2 }) => [x1, y1, x2, y2],
  polygon: ({ points }) => [points],
};

const asPoint = ([x, y]) => ({ type: "point", x, y });
const gapTo = (shape, point) => lab.closest_points(shape, asPoint(point)).distance;

for (const file of ["shapes", "known-faults"]) {
  const rows = readCases(file).flatMap((row) => [row, { ...row, a: row.b, b: row.a }]);
  const each = (check) => () => rows.forEach((row) => check(row, JSON.stringify(row)));

  test(
    `${file}: overlaps is right on every row`,
    each(({ a, b, hit }, row) => assert.equal(lab.overlaps(a, b), hit, row)),
  );

  test(`${file}: the flat functions are right wherever they apply`, () => {
    const used = new Set();
    for (const { a, b, hit } of rows.filter(({ a, b }) => !a.angle && !b.angle)) {
      const name = `${a.type}_${b.type}`.replaceAll("polygon", "poly");
      if (!(name in lab)) continue;
      const args = [a, b].flatMap((shape) => FLAT_ARGUMENTS[shape.type](shape));
      assert.equal(lab[name](...args), hit, `${name}(${JSON.stringify(args)})`);
      used.add(name);
      if (name === "poly_point" && a.points.length === 3) {
        assert.equal(lab.tri_point(...args.flat(2)), hit);
        used.add("tri_point");
      }
    }
    assert.ok(used.size >= (file === "shapes" ? 16 : 10), [...used].join());
  });

  test(
    `${file}: closest_points, contact and sweep agree with the answer`,
    each(({ a, b, hit, distance: expected }, row) => {
      const gap = lab.closest_points(a, b);
      assert.equal(gap.distance === 0, hit, row);
      if (expected !== undefined)
        assertNear(gap.distance, expected, row.includes("ellipse") ? 1e-4 : 1e-6);
      assertNear([gapTo(a, gap.a), gapTo(b, gap.b), distance(gap.a, gap.b)], [0, 0, gap.distance]);
      assert.equal(lab.contact(a, b) !== null, hit, row);
      assert.equal(lab.sweep(a, [0, 0], b)?.time === 0, hit, row);
      if (gap.distance > 1e-6) {
        const twiceTheGap = gap.b.map((at, axis) => 2 * (at - gap.a[axis]));
        const impact = lab.sweep(a, twiceTheGap, b);
        // Corner to corner, the rounded heading can pass just wide.
        const isCorner = (shape, at) =>
          lab.vertices(shape).some((vertex) => distance(vertex, at) < 1e-9);
        if (impact) assertNear(impact.time, 0.5, 1e-6);
        else assert.ok(isCorner(a, gap.a) && isCorner(b, gap.b), row);
      }
    }),
  );
}

const QUERY_CHECKS = {
  overlaps: ({ a, b, hit }) => assert.equal(lab.overlaps(a, b), hit),
  closest_points: ({ a, b, distance }) => assert.equal(lab.closest_points(a, b).distance, distance),
  contact({ a, b }) {
    const { depth, normal } = lab.contact(a, b);
    const pushed = lab.transform(b, { x: normal[0] * depth, y: normal[1] * depth });
    assertNear(
      [lab.contact(a, pushed)?.depth ?? 0, lab.closest_points(a, pushed).distance],
      [0, 0],
    );
  },
  move: ({ shape, motion, space, response, offset }) =>
    assertNear(new lab.Space(space).move(shape, motion, { response }).offset, offset),
};
for (const row of readCases("queries"))
  test(`${row.call}: ${row.kind}`, () => QUERY_CHECKS[row.call](row));
