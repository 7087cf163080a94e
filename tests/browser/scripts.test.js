// The two standalone scripts, alone and together, and a demo that throws.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { LAB_NAMES, isLabDemo } from "../../www/demos/lab-names.js";
import { DEMOS, frames, framesAsked, openSite, press } from "../support/site.js";

const site = await openSite();
after(site.close);

const tags = (names, attributes = "") =>
  names.map((name) => `<collision-demo name="${name}" ${attributes}></collision-demo>`).join("");
const errors = (page) =>
  page.locator("collision-demo").evaluateAll((demos) => demos.map((demo) => demo.error));
const SHAPES = { scripts: ["collision-shapes.js"] };

test("collision-shapes.js shows every shape demo, and names the script for the others", async () => {
  const page = await site.embed(tags(DEMOS, "explain"), SHAPES);
  for (const demo of await page.locator("collision-demo").all()) {
    await demo.scrollIntoViewIfNeeded();
    await frames(page, 2);
  }
  const needsMore = (await errors(page)).map(
    (error) => error && /needs collision-lab\.js/.test(error),
  );
  assert.deepEqual(
    needsMore,
    DEMOS.map((name) => isLabDemo(name) || null),
  );
  assert.deepEqual(DEMOS.filter(isLabDemo).sort(), [...LAB_NAMES].sort());
  assert.equal(await page.evaluate("CollisionLab.circle_circle(0, 0, 1, 2, 0, 1)"), true);
});

test("a page may hold both scripts, in either order and at any time", async () => {
  const markup = tags(["bounce", "circle-circle"]);
  const late = async () => {
    const page = await site.embed(markup, SHAPES);
    await page.addScriptTag({ url: "collision-lab.js" });
    return page;
  };
  for (const open of [
    () => site.embed(markup, { scripts: ["collision-shapes.js", "collision-lab.js"] }),
    () => site.embed(markup, { scripts: ["collision-lab.js", "collision-shapes.js"] }),
    late,
  ]) {
    const page = await open();
    await page.waitForFunction(() => document.querySelector("collision-demo").state?.time > 0);
    assert.deepEqual(await errors(page), [null, null]);
    assert.equal(await page.evaluate("CollisionLab.step(new CollisionLab.World(), 1)"), 0);
  }
});

test("with collision-shapes.js a lesson on shapes works, and one on motion waits for the other script", async () => {
  const page = await site.embed(
    '<collision-lesson name="line-circle"></collision-lesson><collision-lesson name="rk2"></collision-lesson>',
    { scripts: ["collision-shapes.js", "collision-lesson.js"] },
  );
  const failures = async (index) =>
    (
      await page
        .locator("collision-lesson")
        .nth(index)
        .evaluate((lesson) => lesson.check())
    ).failures;
  await page.getByRole("alert").filter({ hasText: "needs collision-lab.js" }).waitFor();
  assert.ok((await failures(0)).length > 0);
  await page.addScriptTag({ url: "collision-lab.js" });
  await page.getByRole("textbox").nth(1).waitFor();
  assert.ok((await failures(1)).length > 0);
});

test("a demo that throws as it draws shows the error, harms no other, and can be reset", async () => {
  const page = await site.embed(tags(["bounce", "bounce"]), {
    viewport: { width: 600, height: 1200 },
  });
  const [hit, other] = await page.locator("collision-demo").all();
  const heard = await hit.evaluate((demo) => {
    demo.shadowRoot.querySelector("canvas").getContext("2d").arc = () => {
      throw new Error("No more arcs");
    };
    return new Promise((resolve) =>
      demo.addEventListener("error", ({ detail }) => resolve(detail)),
    );
  });
  assert.deepEqual([heard.message, await errors(page)], ["No more arcs", ["No more arcs", null]]);
  assert.equal(await hit.getByRole("alert").textContent(), "No more arcs");
  const time = await other.evaluate((demo) => demo.state.time);
  await frames(page, 5);
  assert.ok((await other.evaluate((demo) => demo.state.time)) > time);
  await press(page, "Pause");
  assert.equal(await framesAsked(page), 0);

  await hit.evaluate((demo) => {
    delete demo.shadowRoot.querySelector("canvas").getContext("2d").arc;
    demo.reset();
  });
  await page.waitForFunction(() => document.querySelector("collision-demo").state?.time > 0);
});

test("a demo that throws under the pointer or a button shows the error too", async () => {
  for (const [name, act] of [
    ["poly-circle", (page) => page.mouse.move(200, 200)],
    ["bounce", (page) => press(page, "Step")],
  ]) {
    const page = await site.embed(tags([name], "paused"));
    await page.evaluate(() => {
      Math.abs = () => {
        throw new Error("No more sums");
      };
    });
    await act(page);
    assert.deepEqual(await errors(page), ["No more sums"]);
  }
});
