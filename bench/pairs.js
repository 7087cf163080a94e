// All overlapping pairs among many circles.

import assert from "node:assert/strict";
import { gridPairs } from "./js-grid.js";
import { figure, lab, peer, race, ratio, table } from "./measure.js";
import { circles } from "./scenes.js";

const Flatbush = await peer("flatbush");

/** flatbush advises trying this on your data. Of 4 to 32, this was the quickest. */
const NODE_SIZE = 8;

/** @param {Float64Array} xyr */
function flatbushPairs(xyr) {
  const count = xyr.length / 3;
  const index = new Flatbush(count, NODE_SIZE);
  for (let i = 0; i < xyr.length; i += 3) {
    const r = xyr[i + 2];
    index.add(xyr[i] - r, xyr[i + 1] - r, xyr[i] + r, xyr[i + 1] + r);
  }
  index.finish();
  const pairs = [];
  for (let i = 0; i < count; i++) {
    const x = xyr[3 * i],
      y = xyr[3 * i + 1],
      r = xyr[3 * i + 2];
    for (const j of index.search(x - r, y - r, x + r, y + r)) {
      if (j <= i) continue;
      const dx = xyr[3 * j] - x,
        dy = xyr[3 * j + 1] - y,
        reach = xyr[3 * j + 2] + r;
      if (dx * dx + dy * dy <= reach * reach) pairs.push(i, j);
    }
  }
  return pairs;
}

/** The same for the same pairs in any order.
 * @param {ArrayLike<number>} pairs
 */
function fingerprint(pairs) {
  let sum = 0;
  for (let i = 0; i < pairs.length; i += 2)
    sum = (sum + Math.imul(pairs[i] + 1, 7 * pairs[i + 1] + 3)) | 0;
  return `${pairs.length / 2} pairs, ${sum}`;
}

const rows = [];
for (const count of [100_000, 1_000_000]) {
  for (const kind of /** @type {const} */ (["uniform", "mixed", "clustered"])) {
    const xyr = circles(kind, count);
    const finders = [lab.overlapping_pairs, flatbushPairs, gridPairs];
    /** @type {ArrayLike<number>[]} */
    const found = [];
    const [ours, flatbush, grid] = race(
      finders.map((find, i) => () => (found[i] = find(xyr))),
      count > 100_000 ? { rounds: 3, warmUp: 1 } : { rounds: 9, warmUp: 3 },
    );
    for (const pairs of found) assert.equal(fingerprint(pairs), fingerprint(found[0]));
    const scene = [`${figure(count)} ${kind}`, figure(found[0].length / 2), figure(ours)];
    rows.push([...scene, figure(flatbush), ratio(flatbush, ours), figure(grid), ratio(grid, ours)]);
  }
}
table(
  "All pairs",
  ["Circles", "Pairs", "collision-lab, ms", "flatbush, ms", "Ratio", "Plain-JS grid, ms", "Ratio"],
  rows,
);
