// Writes the JS side of the boundary from the tags, layouts, defaults and limits that Rust declares.
// The code is written out, rather than driven by tables, so that engines can inline it.

/**
 * @typedef {{ kind: "number" | "bits" | "flag" | "vector" | "color" | "shape" } | { kind: "choice", names: string[] }
 *   | { kind: "optional" | "omissible" | "list" | "derived", of: Layout } | RecordLayout} Layout See src/wire/layout.rs.
 * @typedef {{ kind: "record", fields: Record<string, Layout> }} RecordLayout
 * @typedef {object} Schema See src/bindings/schema.rs.
 * @property {Record<string, [most: number, rule: string]>} limits
 * @property {Record<string, Layout>} layouts
 * @property {Record<string, number[][]>} defaults packed, in 2D and in 3D
 * @property {Record<string, Record<string, string>>} shapes each type's fields, and any number or field that stands in for each
 */

const json = JSON.stringify;

/** @param {RecordLayout} record @param {(layout: Layout, name: string) => string} value */
const literal = ({ fields }, value) =>
  `{ ${Object.entries(fields)
    .map(([name, layout]) => `${name}: ${value(layout, name)}`)
    .join(", ")} }`;

/** For `JSON.parse`: makes one record of two.
 * @param {string} _ @param {any} value
 */
const merged = (_, value) =>
  value?.kind === "both"
    ? { kind: "record", fields: { ...value.parts[0].fields, ...value.parts[1].fields } }
    : value;

/** An expression that reads a value from the Reply `from`.
 * @param {Layout} layout @returns {string}
 */
function reader(layout) {
  switch (layout.kind) {
    case "number":
    case "bits":
      return "from.number()";
    case "flag":
      return "from.number() === 1";
    case "vector":
      return "from.vector(dimensions)";
    case "color":
      return "[...from.vector(3), from.number()]";
    case "choice":
      return `${json(layout.names)}[from.number()]`;
    case "optional":
    case "omissible":
      return `from.number() ? ${reader(layout.of)} : null`;
    case "list":
      return `Array.from({ length: from.number() }, () => (${reader(layout.of)}))`;
    case "derived":
      return reader(layout.of);
    case "shape":
      return "readShape(from)";
    case "record": {
      const [name, last] = Object.entries(layout.fields).slice(-1)[0];
      if (last.kind !== "omissible") return literal(layout, reader);
      const fields = Object.fromEntries(Object.entries(layout.fields).slice(0, -1));
      return `also(${literal({ ...layout, fields }, reader)}, "${name}", ${reader(last)})`;
    }
  }
}

/** Statements that write a checked value to the Draft `to`.
 * @param {Layout} layout @param {string} value @returns {string}
 */
function writer(layout, value) {
  switch (layout.kind) {
    case "number":
    case "bits":
    case "flag":
      return `to.push(+${value});`;
    case "vector":
    case "color":
      return `to.pushAll(${value});`;
    case "choice":
      return `to.push(${json(layout.names)}.indexOf(${value}));`;
    case "optional":
    case "omissible":
      return `to.push(+(${value} != null)); if (${value} != null) { ${writer(layout.of, value)} }`;
    case "list":
      return `to.push(${value}.length); for (const item of ${value}) { ${writer(layout.of, "item")} }`;
    case "derived":
      return writer(layout.of, value);
    case "shape":
      return `to.pushAll(${value});`;
    case "record":
      return Object.entries(layout.fields)
        .map(([name, field]) => writer(field, `${value}.${name}`))
        .join(" ");
  }
}

/** A function of www/api/checks.js that checks and copies a caller's value.
 * @param {Layout} layout @returns {string}
 */
function checker(layout, isDerived = false) {
  /** @param {Layout} part */
  const inner = (part) => checker(part, isDerived);
  switch (layout.kind) {
    case "derived":
      return checker(layout.of, true);
    case "number":
      return isDerived ? "check.numeric" : "check.number";
    case "vector":
      return isDerived ? "check.finiteVector" : "check.vector";
    case "choice":
      return `/* @__PURE__ */ check.choice(${json(layout.names)})`;
    case "optional":
      return `/* @__PURE__ */ check.orNull(${inner(layout.of)})`;
    case "omissible":
      return `/* @__PURE__ */ check.orAbsent(${inner(layout.of)})`;
    case "list":
      return `/* @__PURE__ */ check.listOf(${inner(layout.of)})`;
    case "shape":
      return "shapeNumbers";
    case "record":
      return `/* @__PURE__ */ check.record(${literal(layout, inner)})`;
    default:
      return `check.${layout.kind}`;
  }
}

/** @param {string} name @param {Layout} layout @param {number[][] | undefined} defaults */
function recordCode(name, layout, defaults) {
  const code = `
/** @param {Reply} from @returns {any} */
export const read${name} = (from, dimensions = 2) => (${reader(layout)});
/** @param {Draft} to @param {any} value */
export function write${name}(to, value) { ${writer(layout, "value")} }
export const ${name.toUpperCase()}_${layout.kind === "record" ? `CHECKS = ${literal(layout, (field) => checker(field))}` : `CHECK = ${checker(layout)}`};`;
  if (!defaults) return code;
  return `${code}
/** @param {number} dimensions */
export const default${name} = (dimensions) => read${name}(new Reply().open(${json(defaults)}[dimensions - 2]), dimensions);`;
}

/** @param {string} standIn */
const isField = (standIn) => /^[a-z]/.test(standIn);

/** @param {string} type @param {Record<string, string>} fields @param {number} tag */
function shapeWriter(type, fields, tag) {
  const names = Object.keys(fields);
  const given = Object.entries(fields).map(([name, standIn]) =>
    standIn ? `${name} = ${isField(standIn) ? "shape." : ""}${standIn}` : name,
  );
  const body = names.includes("points")
    ? [`to.push(${tag});`, `writePoints(to, points, name + ".points");`]
    : [
        ...names.map(
          (name) => `if (!check.isValid(${name})) throw badField(shape, name, "${name}", ${name});`,
        ),
        `const at = to.extend(${1 + names.length}), { numbers } = to;`,
        ...[tag, ...names].map((value, i) => `numbers[at + ${i}] = ${value};`),
      ];
  return `
function write_${type}(to, shape, name) {
  const { ${given.join(", ")} } = shape;
  ${body.join("\n  ")}
}`;
}

/** A field that has its default is left out.
 * @param {string} type @param {Record<string, string>} fields
 */
function shapeReader(type, fields) {
  const reads = Object.entries(fields).map(([name, standIn]) => {
    if (standIn && !isField(standIn)) return `...unless(${standIn}, "${name}", from.number())`;
    return `${name}: ${name === "points" ? "readPoints(from)" : "from.number()"}`;
  });
  return `({ type: "${type}", ${reads.join(", ")} })`;
}

/** @param {Schema["shapes"]} shapes */
function shapeCode(shapes) {
  const types = Object.keys(shapes);
  return `
const badField = (shape, owner, field, value) =>
  check.invalid(owner + "." + (value !== undefined && shape[field] === undefined ? OTHER_NAMES[field] : field), value);
const unless = (usual, field, value) => (value === usual ? {} : { [field]: value });

/** A copy in which no field goes by another name. @param {object} shape @returns {object} */
export function withOwnNames(shape) {
  const copy = { ...shape };
  for (const [own, other] of Object.entries(OTHER_NAMES)) if (copy[own] === undefined && other in copy) copy[own] = copy[other];
  return copy;
}
${types.map((type, tag) => shapeWriter(type, shapes[type], tag)).join("\n")}

/** @param {Draft} to @param {unknown} shape @param {string} name */
export function writeShape(to, shape, name) {
  if (!check.isObject(shape)) throw check.wrongType(name, "a shape", shape);
  const { type } = shape;
  ${types.map((type) => `if (type === "${type}") return write_${type}(to, shape, name);`).join("\n  ")}
  check.choice(${json(types)})(type, name + ".type");
}

/** A checked copy of a shape, as the numbers that it crosses as.
 * @param {unknown} shape @param {string} name @returns {number[]}
 */
export function shapeNumbers(shape, name) {
  const to = new Draft();
  writeShape(to, shape, name);
  return Array.from(to.numbers.subarray(0, to.length));
}

/** @param {Reply} from @returns {any} */
export function readShape(from) {
  switch (from.number()) {
    ${types.map((type, tag) => `case ${tag}: return ${shapeReader(type, shapes[type])};`).join("\n    ")}
  }
}`;
}

/** The text of each file.
 * @param {string} schema as JSON
 */
export function wireFiles(schema) {
  /** @type {Schema} */
  const { limits, layouts, defaults, shapes } = JSON.parse(schema, merged);
  const limitCode = Object.entries(limits).map(
    ([name, [most, rule]]) => `export const ${name} = ${json({ most, rule })};\n`,
  );
  const records = Object.entries(layouts).map(([name, layout]) =>
    recordCode(name, layout, defaults[name]),
  );
  const others = Object.values(shapes)
    .flatMap(Object.entries)
    .filter(([, other]) => isField(other));
  return {
    "constants.js": `${limitCode.join("")}/** @type {Record<string, string>} */
export const OTHER_NAMES = ${json(Object.fromEntries(others))};\n`,
    "wire.js": `// @ts-nocheck
import * as check from "../api/checks.js";
import { Draft } from "../api/draft.js";
import { readPoints, writePoints } from "../api/points.js";
import { Reply } from "../api/reply.js";
import { OTHER_NAMES } from "./constants.js";
const also = (record, name, value) => (value !== null && (record[name] = value), record);
${records.join("\n")}
${shapeCode(shapes)}
`,
  };
}
