/** The functions that are given, in JavaScript, by each of their names.
 * @param {import("./runner.js").Given[]} given
 * @returns {Record<string, Function>}
 */
export function scopeOf(given) {
  const entries = given.flatMap(({ names }) => names.map((name) => `${name}: ${names[0]}`));
  const listings = given.map(({ javascript }) => javascript).join("\n");
  return new Function(`${listings}\nreturn { ${entries} };`)();
}
