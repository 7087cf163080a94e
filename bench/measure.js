// Timing, tables, and loading the contestants.

/** The built package, as users get it.
 * @type {typeof import("../www/index.js")}
 */
export const lab = await import(new URL("../dist/index.js", import.meta.url).href);

/** Peers are installed for the benchmarks alone, so the type check cannot see them.
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function peer(name) {
  const module = await import(name);
  return module.default ?? module;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of each contestant. They take turns, so that a change in the
 * machine's speed falls on all alike.
 * @param {(() => unknown)[]} contestants
 * @param {{ rounds?: number, warmUp?: number }} [options]
 */
export function race(contestants, { rounds = 15, warmUp = 5 } = {}) {
  const times = contestants.map(() => /** @type {number[]} */ ([]));
  for (let round = -warmUp; round < rounds; round++) {
    contestants.forEach((contestant, i) => {
      const start = performance.now();
      contestant();
      if (round >= 0) times[i].push(performance.now() - start);
    });
  }
  return times.map(median);
}

/** Three significant digits, with thousands marked.
 * @param {number} value
 */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} theirs @param {number} ours */
export const ratio = (theirs, ours) => `${(theirs / ours).toFixed(1)}x`;

/** Prints Markdown, ready for docs/figures.md.
 * @param {string} title @param {string[]} heads @param {(string | number)[][]} rows
 */
export function table(title, heads, rows) {
  const lines = [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}
