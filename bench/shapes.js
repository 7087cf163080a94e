// One pair of shapes at a time, called from JS.

import assert from "node:assert/strict";
import { seeded } from "../www/demos/random.js";
import { figure, lab, peer, race, ratio, table } from "./measure.js";
import { regular, spiralBand } from "./scenes.js";

const [SAT, intersects] = [await peer("sat"), await peer("intersects")];
const { circle_circle, contact, overlaps, poly_poly, sweep } = lab;
const random = seeded(1);
const COUNT = 1024;

/**
 * Each contestant has a loop of its own, so that the engine can inline it as it would in a game.
 * @param {string} task @param {string} rival @param {number} calls
 * @param {() => number} ours @param {() => number} theirs each gives a total that the other must match
 */
function duel(task, rival, calls, ours, theirs) {
  assert.ok(Math.abs(ours() - theirs()) <= 1e-9 * theirs(), `${task}: the answers differ`);
  const [a, b] = race([ours, theirs]).map((ms) => (ms * 1e6) / calls);
  return [task, figure(a), rival, figure(b), ratio(b, a)];
}

function circles() {
  const CALLS = 1_000_000;
  const xyr = Float64Array.from({ length: 3 * COUNT }, (_, i) => random(0, i % 3 === 2 ? 50 : 100));
  const prepared = Array.from({ length: COUNT }, (_, i) => {
    return new SAT.Circle(new SAT.Vector(xyr[3 * i], xyr[3 * i + 1]), xyr[3 * i + 2]);
  });
  const ours = () => {
    let hits = 0;
    for (let call = 0; call < CALLS; call++) {
      const i = 3 * (call % COUNT);
      const j = 3 * (call >> 10);
      if (circle_circle(xyr[i], xyr[i + 1], xyr[i + 2], xyr[j], xyr[j + 1], xyr[j + 2])) hits++;
    }
    return hits;
  };
  const theirs = () => {
    let hits = 0;
    for (let call = 0; call < CALLS; call++) {
      if (SAT.testCircleCircle(prepared[call % COUNT], prepared[call >> 10])) hits++;
    }
    return hits;
  };
  return duel("`circle_circle`", "sat", CALLS, ours, theirs);
}

/** The same circles as objects, of which about half overlap. */
function circleShapes() {
  const CALLS = 1_000_000;
  const shapes = Array.from({ length: COUNT }, () => ({
    type: /** @type {const} */ ("circle"),
    x: random(0, 100),
    y: random(0, 100),
    r: random(1, 50),
  }));
  const prepared = shapes.map(({ x, y, r }) => new SAT.Circle(new SAT.Vector(x, y), r));
  const answer = new SAT.Response();
  const [ourHits, theirHits, ourDepth, theirDepth] = [
    () => {
      let hits = 0;
      for (let call = 0; call < CALLS; call++)
        if (overlaps(shapes[call % COUNT], shapes[call >> 10])) hits++;
      return hits;
    },
    () => {
      let hits = 0;
      for (let call = 0; call < CALLS; call++)
        if (SAT.testCircleCircle(prepared[call % COUNT], prepared[call >> 10])) hits++;
      return hits;
    },
    () => {
      let depth = 0;
      for (let call = 0; call < CALLS; call++)
        depth += contact(shapes[call % COUNT], shapes[call >> 10])?.depth ?? 0;
      return depth;
    },
    () => {
      let depth = 0;
      for (let call = 0; call < CALLS; call++) {
        if (SAT.testCircleCircle(prepared[call % COUNT], prepared[call >> 10], answer.clear()))
          depth += answer.overlap;
      }
      return depth;
    },
  ];
  return [
    duel("`overlaps`, two circles", "sat", CALLS, ourHits, theirHits),
    duel("`contact`, two circles", "sat with a response", CALLS, ourDepth, theirDepth),
  ];
}

const CALLS = 20 * COUNT;

/** @param {number} spread how far apart their centres may lie, each way; they have radius 30 */
const octagons = (spread) =>
  Array.from({ length: COUNT }, () =>
    regular(8, random(0, spread), random(0, spread), 30, random(0, 1)),
  );

/** @param {string} task @param {number[][]} polygons */
function yesOrNo(task, polygons) {
  const ours = () => {
    let hits = 0;
    for (let call = 0; call < CALLS; call++) {
      if (poly_poly(polygons[call % COUNT], polygons[(call + 1) % COUNT])) hits++;
    }
    return hits;
  };
  const theirs = () => {
    let hits = 0;
    for (let call = 0; call < CALLS; call++) {
      if (intersects.polygonPolygon(polygons[call % COUNT], polygons[(call + 1) % COUNT])) hits++;
    }
    return hits;
  };
  return duel(task, "intersects", CALLS, ours, theirs);
}

function response() {
  const polygons = octagons(38);
  const shapes = polygons.map((points) => ({ type: /** @type {const} */ ("polygon"), points }));
  const prepared = shapes.map((shape) => {
    const corners = lab.vertices(shape).map(([x, y]) => new SAT.Vector(x, y));
    return new SAT.Polygon(new SAT.Vector(), corners);
  });
  const answer = new SAT.Response();
  const ours = () => {
    let depth = 0;
    for (let call = 0; call < CALLS; call++) {
      depth += contact(shapes[call % COUNT], shapes[(call + 1) % COUNT])?.depth ?? 0;
    }
    return depth;
  };
  const theirs = () => {
    let depth = 0;
    for (let call = 0; call < CALLS; call++) {
      const [a, b] = [prepared[call % COUNT], prepared[(call + 1) % COUNT]];
      if (SAT.testPolygonPolygon(a, b, answer.clear())) depth += answer.overlap;
    }
    return depth;
  };
  return duel("`contact`, overlapping 8-gons", "sat with a response", CALLS, ours, theirs);
}

function farSweep() {
  const [near, far] = [0, 1000].map((x) =>
    Array.from({ length: COUNT }, () => ({
      type: /** @type {const} */ ("polygon"),
      points: regular(16, x + random(0, 100), random(0, 100), 30, random(0, 1)),
    })),
  );
  const sweeps = () => {
    let misses = 0;
    for (let call = 0; call < CALLS; call++)
      if (!sweep(near[call % COUNT], [50, 20], far[call % COUNT])) misses++;
    return misses;
  };
  const tests = () => {
    let misses = 0;
    for (let call = 0; call < CALLS; call++)
      if (!overlaps(near[call % COUNT], far[call % COUNT])) misses++;
    return misses;
  };
  return duel("`sweep` that misses by far, 16-gons", "our `overlaps`", CALLS, sweeps, tests);
}

table(
  "One pair of shapes",
  ["Call", "collision-lab, ns", "Peer", "Peer, ns", "Ratio"],
  [
    circles(),
    ...circleShapes(),
    yesOrNo("`poly_poly`, overlapping 8-gons", octagons(38)),
    yesOrNo("`poly_poly`, 8-gons of which half overlap", octagons(115)),
    response(),
    farSweep(),
  ],
);

/** @type {[string, (count: number) => number[][]][]} */
const OUTLINES = [
  ["Two discs, a hair apart", (n) => [regular(n, 0, 0, 100), regular(n, 141.5, 141.5, 100)]],
  ["Two spirals, side by side", (n) => [spiralBand(n, 0), spiralBand(n, 1.1)]],
];
table(
  "`poly_poly` on long outlines",
  ["Outlines", "2,000 vertices, ms", "20,000 vertices, ms", "Growth"],
  OUTLINES.map(([name, make]) => {
    const [small, large] = race(
      [2_000, 20_000].map(make).map(
        ([a, b]) =>
          () =>
            assert.equal(poly_poly(a, b), false),
      ),
    );
    return [name, figure(small), figure(large), ratio(large, small)];
  }),
);
