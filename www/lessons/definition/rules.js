// Checks of what an author has written. Each takes a value and its path, and throws if it will not do.

/** @typedef {(value: any, path: string) => void} Rule */

export class DefinitionError extends TypeError {}

/** @param {unknown} value */
function described(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === "object" && value ? "an object" : String(value);
}

/** @param {string} path @param {string} wanted @param {unknown} value @returns {never} */
export function refuse(path, wanted, value) {
  throw new DefinitionError(`${path} must be ${wanted}, got ${described(value)}`);
}

/** @param {string} wanted @param {(value: any) => unknown} holds @returns {Rule} */
export const rule = (wanted, holds) => (value, path) =>
  void (holds(value) || refuse(path, wanted, value));

/** @param {unknown} value */
export const isRecord = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const words = rule("some text", (value) => typeof value === "string" && value.trim());
export const callable = rule("a function", (value) => typeof value === "function");
/** @param {string[]} choices */
export const oneOf = (...choices) =>
  rule(`one of ${choices.join(", ")}`, (value) => choices.includes(value));

/** @param {string} path @param {string} key */
export const pathTo = (path, key) =>
  /^[a-z_]\w*$/i.test(key) ? `${path}${path && "."}${key}` : `${path}[${JSON.stringify(key)}]`;

/** @param {Rule} each @returns {Rule} */
export const listOf =
  (each, wanted = "a list") =>
  (value, path) => {
    if (!Array.isArray(value)) refuse(path, wanted, value);
    for (const [i, item] of value.entries()) each(item, `${path}[${i}]`);
  };

/** @param {Rule} each @returns {Rule} */
export const tableOf = (each) => (value, path) => {
  if (!isRecord(value)) refuse(path, "an object", value);
  for (const [key, item] of Object.entries(value)) each(item, pathTo(path, key));
};

/** @param {Record<string, Rule>} needed @param {Record<string, Rule>} optional @returns {Rule} */
export const fields =
  (needed, optional = {}) =>
  (value, path) => {
    if (!isRecord(value)) refuse(path || "the definition", "an object", value);
    const known = Object.keys({ ...needed, ...optional });
    const stray = Object.keys(value).find((key) => !known.includes(key));
    if (stray !== undefined)
      throw new DefinitionError(
        `${pathTo(path, stray)} is not a field. There are: ${known.join(", ")}`,
      );
    for (const key of known)
      if (key in needed || value[key] !== undefined)
        (needed[key] ?? optional[key])(value[key], pathTo(path, key));
  };

/** What every language can be handed. @type {Rule} */
export function data(value, path) {
  if (path.length > 200) refuse(path.slice(0, 60), "less deeply nested", value);
  if (Array.isArray(value)) listOf(data)(value, path);
  else if (isRecord(value) && value.constructor?.name === "Object") tableOf(data)(value, path);
  else if (
    Number.isNaN(value) ||
    (value !== null && !["number", "boolean", "string"].includes(typeof value))
  )
    refuse(path, "a number, a boolean, text, null, or a list or plain object of those", value);
}

/** Runs an author's function, and names it if it throws.
 * @template T
 * @param {string} path @param {() => T} run
 */
export function attempt(path, run) {
  try {
    return run();
  } catch (error) {
    throw error instanceof DefinitionError
      ? error
      : new DefinitionError(`${path} threw ${error}`, { cause: error });
  }
}
