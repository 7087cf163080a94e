// Which function of the library answers a pair of shapes, and how the call reads.

import { overlaps, vertices } from "../../index.js";
import { brief } from "../scene.js";
import * as tests from "./flat-tests.js";
import { FIELDS, hasRings } from "./make.js";

/**
 * @import { Polygon, Shape } from "../../index.js"
 * @import { Row } from "./catalog.js"
 */

/** The tutorial's name for a shape, if its tests can take it.
 * @param {Shape} shape
 */
const flatName = (shape) => ("angle" in shape && shape.angle ? "" : shape.type.replace("gon", ""));

/** @param {Shape} shape @returns {unknown[]} */
function flatArguments(shape) {
  if (shape.type === "polygon") return [hasRings(shape) ? shape.points : vertices(shape)];
  return FIELDS[shape.type].slice(0, 4).map((field) => Reflect.get(shape, field));
}

/** An argument as a reader would write it, with long lists cut short.
 * @param {unknown} value
 * @returns {string}
 */
function written(value) {
  if (typeof value === "number") return brief(value);
  if (typeof value !== "object" || !value) return `"${value}"`;
  if (Array.isArray(value))
    return value.length > 3 ? `[${written(value[0])}, …]` : `[${value.map(written).join(", ")}]`;
  return `{${Object.entries(value)
    .filter(([key]) => key !== "label" && key !== "color")
    .map(([key, field]) => `${key}: ${written(field)}`)
    .join(", ")}}`;
}

/** @param {Partial<Row>} row @param {Shape} a @param {Shape} b */
export function ask(row, a, b) {
  const nameOf = (/** @type {Shape[]} */ pair) => pair.map(flatName).join("_");
  const pair = [
    [a, b],
    [b, a],
  ].find((pair) => nameOf(pair) in tests);
  let name = pair ? nameOf(pair) : "overlaps";
  let args = pair ? pair.flatMap(flatArguments) : [a, b];
  const tolerance = (/^(point|line)_point/.test(name) && row.tolerance) || 0;
  if (tolerance) args.push(tolerance);
  const { points } = /** @type {Polygon} */ (pair?.[0] ?? a);
  if (row.triangle && name === "poly_point" && points.length === 3 && !hasRings(pair?.[0] ?? a))
    [name, args] = ["tri_point", [points, args.slice(1)].flat(2)];
  /** @type {boolean} */
  const hit = pair ? Reflect.get(tests, name)(...args) : overlaps(a, b);
  return {
    a,
    b,
    name,
    shapes: pair ?? [a, b],
    hit,
    tolerance,
    call: () => `${name}(${args.map(written).join(", ")}) → ${hit}`,
  };
}
