// define_lesson, as an author uses it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  checked,
  codeOf,
  editorOf,
  embedLesson,
  lessonOf,
  setLanguage,
} from "../support/lessons.js";
import { DIST, openSite } from "../support/site.js";

const site = await openSite();
after(site.close);

const MIDPOINT = `{
  name: "midpoint", title: "The <b>middle</b>", task: "Find it.", signature: "midpoint(a, b)",
  answer: (a, b) => /* a secret */ [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2],
  cases: { level: [[[0, 0], [4, 0]]], slanted: [[[1, 2], [4, 9]]] },
}`;
const define = (page, changes = "") =>
  page.evaluate(`CollisionLab.define_lesson({ ...${MIDPOINT}, ${changes} })`);

test("a lesson may be defined after its tag, and checks vectors in each language without giving away its answer", async () => {
  const before = () => {
    const { postMessage } = MessagePort.prototype;
    window.sent = "";
    MessagePort.prototype.postMessage = function (data) {
      window.sent += JSON.stringify(data);
      postMessage.call(this, data);
    };
  };
  const page = await embedLesson(site, 'name="midpoint"', { before });
  await page.getByText("There is no lesson named").waitFor();
  await define(page);
  await page.getByText("The <b>middle</b>").waitFor();
  const { failures } = await checked(
    page,
    "const midpoint = (a, b) => ({ x: (a[0] + b[0]) / 2, y: 0 })",
  );
  assert.deepEqual(failures, [
    {
      kind: "slanted",
      args: [
        [1, 2],
        [4, 9],
      ],
      expected: [2.5, 5.5],
      got: { x: 2.5, y: 0 },
    },
  ]);
  await setLanguage(page, "TypeScript");
  assert.match(await codeOf(page), /function midpoint\(a: Vec2, b: Vec2\): Vec2/);
  await setLanguage(page, "Python");
  assert.equal(
    (
      await checked(
        page,
        "def midpoint(a, b):\n    return tuple((p + q) / 2 for p, q in zip(a, b))",
      )
    ).passed,
    true,
  );
  const sent = await page.evaluate("sent");
  assert.match(sent, /\[4,9\]/);
  assert.doesNotMatch(sent, /secret|5\.5/);
});

test("a mistake in a definition names its field, at once or in the lesson's place", async () => {
  const page = await embedLesson(site, 'name="midpoint"');
  for (const [changes, message] of [
    ["title: undefined", /"midpoint": title/],
    ['signature: "midpoint(a b)"', /signature must be/],
    ["answer: 3", /answer must be/],
    ["hint: {}", /hint\b.*hints/],
    ['hints: { levl: "?" }', /hints.levl names no kind of case. There are: level, slanted/],
    ["cases: { level: [[1]] }", /cases.level\[0\] must be a list of the arguments \[a, b\]/],
    ["steps: [{ text: 'x' }]", /steps\[0\].title/],
    ["tolerance: -1", /tolerance must be/],
    [
      'picture: { args: [[0, 0], [1, 1]], shapes: [{ type: "point", x: "a[0]", y: "c" }] }',
      /picture.shapes\[0\].y must be/,
    ],
  ])
    await assert.rejects(define(page, changes), message);
  for (const [changes, message] of [
    ["answer: () => NaN", /answer\(\[0,0\],\[4,0\]\) must be/],
    ["random: () => 5", /random\(\) must be/],
    ["values: () => missing", /values.*missing is not defined/],
    ['helpers: ["unheard"]', /helpers\[0\] must be/],
  ]) {
    await define(page, changes);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
  await define(page);
  await editorOf(page).waitFor();
});

test("the example's two lessons work from disk, with handles, live numbers, shading and a tolerance", async () => {
  const page = await site.visit(pathToFileURL(join(DIST, "examples/own-lessons.html")).href, {
    viewport: { width: 1280, height: 900 },
  });
  const [ring, gap] = await page.locator("collision-lesson").all();
  await ring.locator("canvas").press("ArrowRight");
  await ring.locator("[data-value]", { hasText: "187.95" }).waitFor();
  assert.equal(await ring.getByLabel(/^Radius/).count(), 2);
  const { failures } = await checked(
    page,
    "const point_ring = (x, y, a, b, i, o) => point_circle(x, y, a, b, o)",
  );
  assert.equal(failures[0].kind, "in-the-hole");
  assert.match(
    await lessonOf(page).locator(".details").innerText(),
    /one that has no hole[^]*In the hole[^]*nearer to the centre/,
  );
  await ring.locator(".shades", { hasText: /^Stripes: false hits, at 15,3\d\d places/ }).waitFor();

  const check = (value) =>
    gap.evaluate((lesson, value) => {
      lesson.code = `from math import hypot\ndef circle_gap(x1, y1, r1, x2, y2, r2):\n    gap = hypot(x2 - x1, y2 - y1) - r1 - r2\n    return ${value}`;
      return lesson.check();
    }, value);
  assert.equal((await check("round(max(gap, 0), 3)")).passed, true);
  assert.equal((await check("round(max(gap, 0), 1)")).passed, false);
  assert.deepEqual(
    (await check("gap")).failures.map(({ kind }) => kind),
    ["overlapping"],
  );
  await gap.locator(".shades", { hasText: /Grid: wrong values/ }).waitFor();
});
