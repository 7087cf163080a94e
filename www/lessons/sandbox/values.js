// Whatever a learner's code gives or prints, as data that is safe to send to the page.

/** An answer is cut off after so many parts, or this deep. */
const [MOST_PARTS, DEEPEST] = [200_000, 6];

/** A value as a console would show it, cut short.
 * @param {unknown} value
 * @returns {string}
 */
export function shown(value, depth = 0) {
  if (typeof value === "string") return depth ? JSON.stringify(value.slice(0, 80)) : value;
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  if (depth > 2) return "…";
  const isList = Array.isArray(value);
  const keys = isList ? [...value.slice(0, 21).keys()] : Object.keys(value);
  const parts = keys
    .slice(0, 20)
    .map((key) => (isList ? "" : `${key}: `) + shown(Reflect.get(value, key), depth + 1));
  if (keys.length > 20) parts.push("…");
  return isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
}

/** A copy made of booleans, numbers, text, null, lists and objects. Anything else becomes text.
 * @param {any} value
 * @returns {unknown}
 */
export function plain(value, depth = 0, room = { left: MOST_PARTS }) {
  if (typeof value === "boolean" || typeof value === "number") return value;
  if (value === undefined || value === null) return null;
  if (typeof value !== "object") return shown(value).slice(0, 400);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set;
  // A vector's class may keep these two behind getters.
  const keys = isList ? [] : [...Object.keys(value), ...["x", "y"].filter((key) => key in value)];
  room.left -= isList ? (Object(value).length ?? Object(value).size) : keys.length;
  if (depth > DEEPEST || !(room.left >= 0)) return "…";
  const copy = (/** @type {unknown} */ part) => plain(part, depth + 1, room);
  return isList
    ? Array.from(/** @type {Iterable<unknown>} */ (value), copy)
    : Object.fromEntries(keys.map((key) => [key, copy(value[key])]));
}
