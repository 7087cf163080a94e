// The page as a course, and the learner's work that it keeps.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { ROOT } from "../../tools/run.js";
import { COURSE, checked, codeOf, embedLesson, lessonNamed, setCode } from "../support/lessons.js";
import { DIST, openSite } from "../support/site.js";

const site = await openSite();
after(site.close);

const DESKTOP = { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" };
const WORK = readFileSync(new URL("../cases/work-1.json", import.meta.url), "utf8");
const doneIn = (page) =>
  page.locator("nav a:has(.done)").evaluateAll((links) => links.map(({ hash }) => hash));

async function open(page, name) {
  await page.locator(`#${name} > details > summary`).click();
  await page.locator(`#${name}`).getByRole("textbox").waitFor();
}

async function load(page, text) {
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function saved(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save my work" }).first().click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("the page has every lesson in the course's order, and a challenge ends each chapter", async () => {
  const page = await site.visit("", DESKTOP);
  const names = await page
    .locator("[data-lesson]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.lesson));
  assert.deepEqual(
    names,
    COURSE.map(({ name }) => name),
  );
  assert.equal(await page.locator(".challenge + h2").count(), 6);
});

test("the editor's script is fetched only when a lesson is opened, from disk too, and Next leads on", async () => {
  for (const url of [
    site.url,
    ...[DIST, ROOT].map((folder) => pathToFileURL(join(folder, "index.html")).href),
  ]) {
    const page = await site.visit(url, DESKTOP);
    assert.equal(await page.locator('script[src*="lesson"]').count(), 0);
    await open(page, "point-circle");
    assert.equal((await checked(page, "const pointCircle = pointPoint")).passed, true);
    await page.getByRole("link", { name: "Next: Circle and circle" }).click();
    await page.locator("#circle-circle").getByRole("textbox").waitFor();
    assert.equal(await page.locator('script[src*="lesson"]').count(), 1);
  }
});

test("with lessons open, the page still fits a phone and passes axe", async () => {
  const page = await site.visit("", {
    ...DESKTOP,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  for (const name of ["circle-circle", "laser-reach"]) await open(page, name);
  await checked(page, lessonNamed("circle-circle").listing);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ iframes: false })");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
});

test("work and what is done outlast a reload, and show in another tab", async () => {
  const page = await site.visit("", DESKTOP);
  const other = await page.context().newPage();
  await other.goto(`${site.url}?lesson=point-point`);
  await open(page, "point-point");
  await checked(page, lessonNamed("point-point").listing);
  await setCode(page, "// later");
  await other.getByText("// later").waitFor();
  await page.reload();
  assert.deepEqual(await doneIn(page), ["#point-point"]);
  assert.ok(await page.getByText("1 of 27 done").isVisible());
  await open(page, "point-point");
  assert.equal(await codeOf(page), "// later");
});

test("records of format 1 open, a damaged one does no harm, and a newer one is left alone", async () => {
  const records = {
    euler: '{"version":1,"code":"// kept","previous":"// older"}',
    "rk4#mugvq3": '{"version":1,"code":"// for an author\'s own start"}',
    rk2: '{"version":1,"co',
    verlet: '{"version":2,"text":"// from a later release"}',
  };
  const page = await embedLesson(site, 'name="euler"', {
    before: `if (top === self) for (const [key, text] of Object.entries(${JSON.stringify(records)})) localStorage["collision-lab:lesson:" + key] ??= text`,
  });
  const codeFor = (name, start = "") =>
    page
      .locator("collision-lesson")
      .evaluate(
        (lesson, [name, start]) => (
          lesson.setAttribute("code", start),
          (lesson.name = name),
          lesson.code
        ),
        [name, start],
      );
  assert.equal(await codeFor("euler"), "// kept");
  assert.equal(await codeFor("rk4", "// start"), "// for an author's own start");
  assert.match(await codeFor("rk2"), /^function advance/);
  assert.match(await codeFor("verlet"), /^function advance/);
  await setCode(page, "// new");
  assert.deepEqual(
    [await codeOf(page), await page.evaluate('localStorage["collision-lab:lesson:verlet"]')],
    ["// new", records.verlet],
  );
});

test("where storage is blocked the course works, says so, and can still be saved to a file", async () => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("No", "SecurityError");
      },
    });
  const page = await site.visit("", { ...DESKTOP, before });
  await open(page, "point-circle");
  await checked(page, "const pointCircle = pointPoint;");
  assert.deepEqual(await doneIn(page), ["#point-circle"]);
  assert.ok(await page.locator("collision-lesson").getByText("not keeping your work").isVisible());
  assert.deepEqual(JSON.parse(await saved(page)).lessons, {
    "point-circle": JSON.parse(WORK).lessons["point-circle"],
  });
});

test("a file of format 1 loads whole, as Windows saves it too, and what it replaces can be brought back", async () => {
  const page = await site.visit("", DESKTOP);
  await open(page, "circle-circle");
  await setCode(page, "// mine");
  await load(page, `\ufeff${WORK.replaceAll("\n", "\r\n")}`);
  await page.getByText("Loaded 2 lessons").waitFor();
  assert.deepEqual(
    [await doneIn(page), JSON.parse(await saved(page))],
    [["#point-circle"], JSON.parse(WORK)],
  );
  assert.match(await page.locator("collision-lesson").getByRole("textbox").innerText(), /Zoë's/);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await codeOf(page), "// mine");
});

test("a damaged file is refused with its cause, and changes nothing", async () => {
  const page = await embedLesson(site, 'name="circle-circle"');
  await setCode(page, "// mine");
  const before = await saved(page);
  for (const [text, message] of [
    [WORK.slice(0, 150), /not a file of work, or it is damaged/],
    [WORK.replace('"version": 1', '"version": 2'), /format 2, from a newer/],
    ["null", /not a file of work/],
    [
      WORK.replace('"solution": "const pointCircle = pointPoint;"', '"solution": 7'),
      /"point-circle" in that file is damaged/,
    ],
  ]) {
    await load(page, text);
    await page.getByText(message).waitFor();
    assert.equal(await saved(page), before);
  }
});
