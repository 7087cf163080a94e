// A teacher marks a class's saved files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { downloaded, listing } from "../support/lessons.js";
import { openSite } from "../support/site.js";

const site = await openSite();
after(site.close);

const fileOf = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
const workOf = (learner, lessons) =>
  fileOf(
    "work.json",
    JSON.stringify({ format: "collision-lab-work", version: 1, learner, lessons }),
  );
const WRONG = "const point_circle = () => true; // <img src=x>";
const CLASS = [
  workOf("Ada", {
    "point-circle": { code: "// later", solution: listing("point-circle") },
    "euler@python": { code: listing("euler", "python") },
  }),
  workOf('=cmd|"<b>Bo</b>"', {
    "point-circle": { code: WRONG, solution: WRONG },
    euler: { code: "-1;\nfor (;;);" },
  }),
  workOf("Cy", {
    "point-circle@typescript": { code: listing("point-circle", "typescript") },
    unheard: { code: "1" },
  }),
  fileOf(
    "dee.json",
    `\ufeff${readFileSync(new URL("../cases/work-1.json", import.meta.url), "utf8")}`,
  ),
  fileOf("essay.json", "{ not work"),
];

test("every answer is checked again, a bad file or loop spoils no other, and text stays text", async () => {
  const page = await site.visit("?marking", { viewport: { width: 360, height: 700 } });
  await page.locator("input[type=file]").setInputFiles(CLASS);
  await page.getByText(/^Checked \d+ answers/).waitFor();
  const marks = await page
    .locator("td button")
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  assert.deepEqual(marks, [
    '=cmd|"<b>Bo</b>", point-circle: failed',
    '=cmd|"<b>Bo</b>", euler: error',
    "Ada, point-circle: passed",
    "Ada, euler: passed",
    "Cy, point-circle: passed",
    "Cy, unheard: not checked",
    "dee, point-circle: passed",
    "dee, circle-circle: failed",
  ]);
  assert.match(await page.getByRole("row", { name: /essay/ }).innerText(), /not a file of work/);
  await page.getByRole("button", { name: /Bo.*point-circle/ }).click();
  assert.equal(await page.locator(".behind .listing").innerText(), WRONG);
  assert.equal(await page.locator("collision-marking :is(img, b)").count(), 0);
  assert.deepEqual(await page.evaluate("Object.keys(localStorage)"), []);

  const csv = await downloaded(page, "Download CSV");
  assert.ok(csv.includes(`"'=cmd|""<b>Bo</b>"""`) && csv.includes(`"'-1;\nfor (;;);"`), csv);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ iframes: false })");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
});
