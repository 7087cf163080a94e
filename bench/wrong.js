// How many of the test cases each library gets wrong, counting only shapes it claims to support.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { lab, peer, table } from "./measure.js";

/**
 * @import { Shape, Vec2 } from "../www/index.js"
 * @typedef {(a: Shape, b: Shape) => unknown} Library gives `undefined` for shapes it does not support
 */

const [SAT, intersects] = [await peer("sat"), await peer("intersects")];

/** @param {Shape} shape */
const isTurned = (shape) => "angle" in shape && Boolean(shape.angle);

/** The sign of the turn at each corner.
 * @param {Vec2[]} corners
 */
const turns = (corners) =>
  corners.map(([x, y], i) => {
    const [[px, py], [qx, qy]] = [1, 2].map((ahead) => corners[(i + ahead) % corners.length]);
    return Math.sign((px - x) * (qy - py) - (py - y) * (qx - px));
  });

/** @param {Shape} shape */
const isConcave = (shape) => [1, -1].every((sign) => turns(lab.vertices(shape)).includes(sign));

/** A shape's numbers, in the order that most libraries take them.
 * @param {Shape} shape @param {number} size 2 for a library that takes diameters
 * @param {(corners: Vec2[]) => unknown} polygon
 */
function argumentsOf(shape, size, polygon) {
  if (shape.type === "polygon") return [polygon(/** @type {Vec2[]} */ (shape.points))];
  if (shape.type === "line") return [shape.x1, shape.y1, shape.x2, shape.y2];
  if (shape.type === "rect") return [shape.x, shape.y, shape.w, shape.h];
  if (shape.type === "ellipse") return [shape.x, shape.y, size * shape.rx, size * shape.ry];
  if (shape.type === "circle") return [shape.x, shape.y, size * shape.r];
  return lab.vertices(shape).flat();
}

/** @param {string} word */
const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** The add-on's methods, on a stand-in for the few p5 functions that it calls. */
function loadCollide2d() {
  const createVector = (/** @type {number} */ x, /** @type {number} */ y) => ({ x, y });
  /** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
  const dist = (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1);
  /** @type {any} */
  const prototype = { abs: Math.abs, pow: Math.pow, sqrt: Math.sqrt, dist, createVector };
  const file = createRequire(import.meta.url).resolve("p5.collide2d/p5.collide2d.js");
  runInNewContext(readFileSync(file, "utf8"), {
    p5: { prototype },
    console: { log() {} },
    ...prototype,
  });
  return prototype;
}
const p5 = loadCollide2d();

/** @type {Library} */
function collide2d(a, b) {
  if (isTurned(a) || isTurned(b)) return undefined;
  for (const pair of [
    [a, b],
    [b, a],
  ]) {
    const name = `collide${pair.map(({ type }) => capital(type.replace("gon", ""))).join("")}`;
    const args = pair.flatMap((shape) =>
      argumentsOf(shape, 2, (corners) => corners.map(([x, y]) => ({ x, y }))),
    );
    // Its option to count a shape wholly inside a polygon.
    if (p5[name]) return Boolean(p5[name](...args, ...(name.endsWith("Poly") ? [true] : [])));
  }
  return undefined;
}

/** @type {Library} */
function intersectsPackage(a, b) {
  if ([a, b].some((shape) => isTurned(shape) || isConcave(shape))) return undefined;
  const [first, second] = [a, b].map(({ type }) => (type === "rect" ? "box" : type));
  const test = intersects[first + capital(second)];
  const args = [a, b].flatMap((shape) => argumentsOf(shape, 1, (corners) => corners.flat()));
  return test && Boolean(test(...args));
}

/** @type {Library} */
function sat(a, b) {
  if ([a, b].some((shape) => shape.type === "ellipse" || isConcave(shape))) return undefined;
  if (b.type === "point") return a.type === "point" ? undefined : sat(b, a);
  const [first, second] = [a, b].map((shape) => {
    if (shape.type === "point") return new SAT.Vector(shape.x, shape.y);
    if (shape.type === "circle") return new SAT.Circle(new SAT.Vector(shape.x, shape.y), shape.r);
    // It asks for one winding.
    const corners = lab.vertices(shape);
    if (turns(corners).includes(-1)) corners.reverse();
    return new SAT.Polygon(
      new SAT.Vector(),
      corners.map(([x, y]) => new SAT.Vector(x, y)),
    );
  });
  const [kindA, kindB] = [a, b].map(({ type }) => (type === "circle" ? "Circle" : "Polygon"));
  return SAT[a.type === "point" ? `pointIn${kindB}` : `test${kindA}${kindB}`](first, second);
}

/** @param {string} name @returns {{ kind: string, a: Shape, b: Shape, hit: boolean }[]} */
const read = (name) =>
  readFileSync(new URL(`../tests/cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const shapes = read("shapes");
const SETS = {
  "Ordinary cases": shapes.filter(({ kind }) => kind !== "edge"),
  "On the last f64 that touches": shapes.filter(({ kind }) => kind === "edge"),
  "Known faults": read("known-faults"),
};
const LIBRARIES = {
  "collision-lab": lab.overlaps,
  "p5.collide2d": collide2d,
  intersects: intersectsPackage,
  sat,
};

table(
  "Wrong answers",
  ["Library", ...Object.keys(SETS)],
  Object.entries(LIBRARIES).map(([name, library]) => [
    name,
    ...Object.values(SETS).map((cases) => {
      const tried = cases.filter(({ a, b }) => library(a, b) !== undefined);
      const wrong = tried.filter(({ a, b, hit }) => library(a, b) !== hit || library(b, a) !== hit);
      return `${wrong.length} of ${tried.length}`;
    }),
  ]),
);
