// npm run fuzz [-- SEED]: the long run. `npm test` has a short one.

import assert from "node:assert/strict";
import { openSite } from "../support/site.js";
import { fuzzAttributes, isDocumented } from "./attributes.js";
import { fuzz } from "./calls.js";

const seed = Number(process.argv[2] ?? 1);
const { answered, refused, slowest } = fuzz(seed, 1_000_000, (call) => {
  if ((call + 1) % 50_000 === 0) console.log(`${call + 1} calls`);
});
console.log(
  `${answered} calls answered and ${refused} refused; the slowest took ${Math.round(slowest)} ms`,
);

const site = await openSite();
const page = await site.embed("<collision-demo></collision-demo>");
const { accepted, messages } = await fuzzAttributes(page, seed, 20_000);
await site.close();
assert.deepEqual(
  messages.filter((message) => !isDocumented(message)),
  [],
);
console.log(`20000 attribute changes, of which ${accepted} left a valid scene`);
