// Lessons in Python and TypeScript.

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
  listing,
  setCode,
  setLanguage,
} from "../support/lessons.js";
import { DIST, openSite } from "../support/site.js";

const site = await openSite();
after(site.close);

const packsIn = (page) =>
  page.evaluate(() =>
    [...document.scripts].flatMap(
      ({ src }) => /collision-(python|typescript)/.exec(src)?.[1] ?? [],
    ),
  );

test("each language is fetched only when chosen, works from disk with no network, and keeps its own code", async () => {
  const page = await site.visit(`${pathToFileURL(join(DIST, "index.html"))}?lesson=poly-circle`, {
    offline: true,
  });
  await editorOf(page).waitFor();
  await setCode(page, "// mine");
  assert.deepEqual(await packsIn(page), []);
  for (const [label, head] of [
    ["Python", /^def poly_circle\(points, cx, cy, r\):/],
    ["TypeScript", /points: Point\[\], cx: number/],
  ]) {
    await setLanguage(page, label);
    assert.match(await codeOf(page), head);
    assert.equal((await checked(page, listing("poly-circle", label.toLowerCase()))).passed, true);
  }
  assert.deepEqual(await packsIn(page), ["python", "typescript"]);
  await setLanguage(page, "JavaScript");
  assert.equal(await codeOf(page), "// mine");
});

test("in Python the text, the console, errors and failures are Python's, and the shading fills in", async () => {
  const page = await embedLesson(site, 'name="point-circle" language="Python"');
  assert.equal(await lessonOf(page).evaluate(({ language }) => language), "python");
  assert.match(await page.locator(".text").innerText(), /dist_x = cx - px[^]*→ False[^]*in Python/);
  const { error } = await checked(
    page,
    "def point_circle(px, py, cx, cy, r):\n    print(f'{r=}')\n    return px / 0",
  );
  assert.deepEqual(
    [error.line, await page.locator(".faulty").innerText()],
    [3, "    return px / 0"],
  );
  await page.locator(".console", { hasText: "r=80" }).waitFor();
  await checked(page, listing("point-circle", "python").replace("<=", "<"));
  assert.match(await page.locator(".failure").innerText(), /Yours: False. Right: True/);
  await page.locator(".shades", { hasText: /^Dots: missed hits, at \d+ places/ }).waitFor();
});

test("an endless loop in Python is stopped, and Python reaches no more than JavaScript does", async () => {
  const page = await embedLesson(site, 'name="point-circle" language="python"');
  assert.match(
    (await checked(page, "def point_circle(*a):\n    while True: pass")).error.message,
    /endless loop/,
  );
  await setCode(
    page,
    `import js\nprint(js.origin, hasattr(js, "document"), hasattr(js, "CollisionLab"))\n${listing("point-circle", "python")}`,
  );
  await page.locator(".console", { hasText: "null False False" }).waitFor();
});

test("Python flies Venus and plays a game", async () => {
  let page = await embedLesson(site, 'name="rk4" language="python"');
  assert.equal(Math.round((await checked(page, listing("rk4", "python"))).order), 4);
  await page
    .locator("collision-demo")
    .getByText(/measured order is (4|3\.9)/)
    .waitFor();
  page = await embedLesson(site, 'name="laser-reach" language="python"');
  await checked(page, listing("laser-reach", "python"));
  const canvas = page.locator(".game canvas");
  const scale = (await canvas.boundingBox()).width / 600;
  await canvas.click({ position: { x: 245 * scale, y: 30 * scale } });
  await page.getByText("Crystals lit: 1 of 3").waitFor();
});

test("code that is pasted in another language is recognised, and goes with the switch", async () => {
  for (const [from, to, label] of [
    ["javascript", "python", "Python"],
    ["python", "javascript", "JavaScript"],
    ["javascript", "typescript", "TypeScript"],
  ]) {
    const page = await embedLesson(site, `name="circle-circle" language="${from}"`);
    const [stub, code] = [await codeOf(page), listing("circle-circle", to)];
    await editorOf(page).press("Control+a");
    await editorOf(page).evaluate((editor, code) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", code);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, code);
    await page.getByRole("button", { name: `Switch to ${label}` }).click();
    assert.deepEqual(
      await lessonOf(page).evaluate(async (lesson) => [
        lesson.language,
        lesson.code,
        (await lesson.check()).passed,
      ]),
      [to, code, true],
    );
    await lessonOf(page).evaluate((lesson, from) => void (lesson.language = from), from);
    assert.equal(await codeOf(page), stub);
  }
});

test("a language whose script is missing says which file, and is tried again", async () => {
  const page = await embedLesson(site, 'name="point-circle"');
  await page.route("**/collision-python.js", (route) => route.abort());
  await setLanguage(page, "Python");
  const code = listing("point-circle", "python");
  assert.match((await checked(page, code)).error.message, /collision-python.js must be beside/);
  await page.unroute("**/collision-python.js");
  assert.equal((await checked(page, code)).passed, true);
  assert.ok(site.problems.splice(0).every((problem) => /ERR_FAILED/.test(problem)));
});
