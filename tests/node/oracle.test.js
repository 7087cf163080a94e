// The wasm against the plainest methods there are, which try every pair.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle_circle, overlapping_pairs, step } from "collision-lab";
import { circles } from "../../bench/scenes.js";
import { assertNear } from "../support/assertions.js";
import { bodiesOf, crowd, worldOf } from "../support/worlds.js";

for (const kind of ["uniform", "mixed", "clustered"]) {
  test(`overlapping_pairs finds just the pairs that brute force does among ${kind} circles`, () => {
    const xyr = circles(kind, 3000);
    const expected = [];
    for (let i = 0; i < xyr.length; i += 3) {
      for (let j = i + 3; j < xyr.length; j += 3) {
        if (circle_circle(xyr[i], xyr[i + 1], xyr[i + 2], xyr[j], xyr[j + 1], xyr[j + 2]))
          expected.push([i / 3, j / 3]);
      }
    }
    const flat = overlapping_pairs(xyr);
    const found = Array.from({ length: flat.length / 2 }, (_, k) => [flat[2 * k], flat[2 * k + 1]]);
    assert.ok(expected.length > 500);
    assert.deepEqual(
      found.sort((p, q) => p[0] - q[0] || p[1] - q[1]),
      expected,
    );
  });
}

const dot = (p, q) => p.reduce((sum, value, i) => sum + value * q[i], 0);
const plus = (p, q, times) => p.map((value, i) => value + q[i] * times);

function firstImpact(bodies, span) {
  let first = { wait: span };
  for (const [i, a] of bodies.entries()) {
    for (let j = i + 1; j < bodies.length; j++) {
      const b = bodies[j];
      const [apart, moving] = [plus(b.position, a.position, -1), plus(b.velocity, a.velocity, -1)];
      const [closing, gap] = [-dot(apart, moving), dot(apart, apart) - (a.radius + b.radius) ** 2];
      const wait = gap / (closing + Math.sqrt(closing ** 2 - gap * dot(moving, moving)));
      if (closing > 0 && wait < first.wait) first = { wait, pair: [i, j] };
    }
  }
  return first;
}

/** Moves elastic bodies that all fall alike, and gives the pairs that hit, in order. */
function replay(bodies, gravity, span) {
  const { wait, pair } = firstImpact(bodies, span);
  for (const body of bodies) {
    body.position = plus(body.position, plus(body.velocity, gravity, wait / 2), wait);
    body.velocity = plus(body.velocity, gravity, wait);
  }
  if (!pair) return [];
  const [a, b] = pair.map((id) => bodies[id]);
  const apart = plus(b.position, a.position, -1);
  const closing = dot(plus(a.velocity, b.velocity, -1), apart) / dot(apart, apart);
  a.velocity = plus(a.velocity, apart, (-2 * closing * b.mass) / (a.mass + b.mass));
  b.velocity = plus(b.velocity, apart, (2 * closing * a.mass) / (a.mass + b.mass));
  return [pair, ...replay(bodies, gravity, span - wait)];
}

for (const [dimensions, across] of [
  [2, 13],
  [3, 6],
]) {
  for (const pull of [0, 300]) {
    test(`a ${dimensions}D crowd under gravity ${pull} has just the impacts that brute force finds`, () => {
      const gravity = [0, pull, 0].slice(0, dimensions);
      const bodies = crowd(dimensions, across).map((body, id) => ({
        ...body,
        velocity: body.velocity.map((v) => (id % 19 ? v : 6 * v)),
      }));
      const world = worldOf({ dimensions, gravity }, bodies);
      let impacts = 0;
      for (const dt of [0.01, 0.02, 0.05, 0.1]) {
        const expected = bodiesOf(world);
        impacts += step(world, dt);
        assert.deepEqual(
          world.collisions().map(({ a, b }) => [a, b]),
          replay(expected, gravity, dt),
        );
        assertNear(
          world.positions(),
          expected.flatMap(({ position }) => position),
          1e-7,
        );
      }
      assert.ok(impacts > 50, `${impacts} impacts`);
    });
  }
}
