// The element in other people's pages.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertNear } from "../support/assertions.js";
import { demoOf, frames, framesAsked, openSite, pixel, stateOf } from "../support/site.js";

const site = await openSite();
after(site.close);

const DEMO = '<collision-demo name="circle-circle"></collision-demo>';
const canvasBox = (page) => page.locator("canvas").first().boundingBox();

/** Points at the scene's (170, 100), wherever the canvas is, and gives where the mover went. */
async function steered(page) {
  const { x, y, width, height } = await canvasBox(page);
  await page.mouse.move(x + (width * 170) / 600, y + (height * 100) / 400);
  const { a } = await stateOf(page);
  return [a.x, a.y];
}

test("where width comes from content, it is 600 wide, or as wide as there is room for", async () => {
  for (const markup of [
    `<div style="display: flex; justify-content: center">${DEMO}</div>`,
    `<div style="display: flex; flex-direction: column; align-items: center">${DEMO}</div>`,
    `<div style="display: grid; place-items: center">${DEMO}</div>`,
    `<table><tr><td>${DEMO}</table>`,
    `<div style="float: right">${DEMO}</div>`,
    `<div style="display: inline-block">${DEMO}</div>`,
    `<dialog open style="padding: 0">${DEMO}</dialog>`,
  ]) {
    const page = await site.embed(markup, { viewport: { width: 1000, height: 700 } });
    assertNear((await canvasBox(page)).width, 600, 0.1);
    await page.setViewportSize({ width: 320, height: 700 });
    assertNear((await canvasBox(page)).width, 315, 5.1);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320, markup);
  }
});

test("it fits a height that it is given, with its controls and an undistorted picture", async () => {
  for (const [outer, own] of [
    ["", "height: 330px"],
    ["", "max-height: 330px"],
    ["", "display: block; height: 330px"],
    ["height: 330px", "height: 100%"],
    ["height: 330px; display: flex; flex-direction: column", "flex: 1; min-height: 0"],
    ["height: 330px; display: grid; grid-template-rows: minmax(0, 1fr)", ""],
  ]) {
    const page = await site.embed(
      `<div style="${outer}"><collision-demo name="circle-circle" explain style="${own}"></collision-demo></div>`,
    );
    const [{ width, height }, hint] = [
      await canvasBox(page),
      await page.locator("[part=hint]").boundingBox(),
    ];
    assert.ok(height > 150 && hint.y + hint.height <= 330, `${own}: ${height}, ${hint.y}`);
    assertNear(width / height, 1.5, 0.01);
    assertNear(await steered(page), [170, 100], 2);
  }
});

test("under zoom or scale it follows the pointer and stays sharp, also as they change", async () => {
  const page = await site.embed(`<div style="width: 300px; transform-origin: 0 0">${DEMO}</div>`);
  for (const [style, pixels] of [
    [{ zoom: 2 }, 600],
    [{ zoom: 0.8 }, 240],
    [{ zoom: 1, transform: "scale(1.8)" }, 540],
    [{ zoom: 1.5, transform: "scale(1.2)", transition: "transform 0.1s" }, 540],
    [{ transform: "scale(1)" }, 450],
  ]) {
    await page.mouse.move(0, 690);
    await page.locator("body > div").evaluate(async (div, style) => {
      Object.assign(div.style, style);
      await Promise.all(div.getAnimations().map(({ finished }) => finished));
    }, style);
    await frames(page);
    assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.width), pixels);
    assertNear(await steered(page), [170, 100], 2);
  }
});

test("a listener that a later script adds hears of an error, once", async () => {
  const listen =
    'window.heard = 0; document.querySelector("collision-demo").addEventListener("error", () => heard++)';
  for (const script of [
    `<script>${listen}</script>`,
    `<script defer src="data:text/javascript,${encodeURIComponent(listen)}"></script>`,
    `<script type="module">${listen}</script>`,
  ]) {
    const page = await site.embed(
      `<collision-demo name="nonsense" explain></collision-demo>${script}`,
    );
    await page.waitForFunction("heard > 0");
    await frames(page);
    assert.equal(await page.evaluate("heard"), 1);
  }
});

test("it runs on in another window, and survives a document that has none", async () => {
  const page = await site.embed('<collision-demo name="solar-system"></collision-demo>');
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => {
      const demo = (window.demo = document.querySelector("collision-demo"));
      document.implementation.createHTMLDocument().body.append(demo);
      open().document.body.append(demo);
      // The window that it came from may be hidden, and get no frames.
      window.requestAnimationFrame = () => 1;
    }),
  ]);
  await popup.waitForFunction(() => document.querySelector("collision-demo").state.time > 20);
  assert.equal(await demoOf(popup).evaluate((demo) => getComputedStyle(demo).display), "flex");
  await page.evaluate(() => (window.demo.name = "circle-circle"));
  assertNear(await steered(popup), [170, 100], 2);
  await popup.close();

  const other = await site.embed(DEMO);
  await demoOf(other).evaluate(async (demo) => {
    const frame = document.body.appendChild(document.createElement("iframe"));
    frame.contentDocument.body.append(demo);
    await window.nextFrame();
    document.body.prepend(demo);
    frame.remove();
  });
  await other.mouse.move(200, 200);
  assert.deepEqual(await pixel(other, 300, 200), [255, 150, 0]);
});

test("on a hidden slide it waits, and runs when CSS alone reveals it", async () => {
  for (const hiding of [
    "opacity: 0",
    "visibility: hidden",
    "display: none",
    "content-visibility: hidden",
  ]) {
    const page = await site.embed(`<style>section:not(:target) { ${hiding} }</style>
      <section id="slide"><div><collision-demo name="solar-system"></collision-demo></div></section>`);
    assert.deepEqual([await framesAsked(page), (await stateOf(page)).time], [0, 0], hiding);
    await page.evaluate(() => (location.hash = "slide"));
    await page.waitForFunction(() => document.querySelector("collision-demo").state.time > 5);
    await page.evaluate(() => (location.hash = "elsewhere"));
    assert.equal(await framesAsked(page), 0, hiding);
  }
});

test("a browser that is too old is told so, with the versions that would do", async () => {
  for (const before of [
    () => delete ShadowRoot.prototype.adoptedStyleSheets,
    () => delete CSSStyleSheet.prototype.replaceSync,
    () => delete window.OffscreenCanvas,
    () => Object.assign(WebAssembly, { validate: () => false, Module: null }),
    () => {
      WebAssembly.Module = function () {
        throw new RangeError(
          "WebAssembly.Compile is disallowed on the main thread, if the buffer size is larger than 4KB.",
        );
      };
    },
  ]) {
    const page = await site.embed(DEMO, { before });
    assert.match(
      await page.getByRole("alert").textContent(),
      /too old.*Chrome 115, Firefox 121 or Safari 16\.4/,
    );
    assert.equal(await page.locator("canvas").isVisible(), false);
  }
});

test("an iframe's demo fills its width, and reports a height at which nothing scrolls", async () => {
  const page = await site.embed(
    `<script>addEventListener("message", ({ data }) => (document.querySelector("iframe").height = (window.last = data).height))</script>
    <iframe src="index.html?only=circle-circle&explain" style="width: 100%; border: 0"></iframe>`,
  );
  for (const width of [1200, 320]) {
    await page.setViewportSize({ width, height: 700 });
    const frame = page.frames()[1];
    await frame.waitForFunction((width) => {
      const { right, bottom } = document.querySelector("collision-demo").getBoundingClientRect();
      return (
        right === width &&
        Math.ceil(bottom) === innerHeight &&
        document.documentElement.scrollHeight === innerHeight
      );
    }, width);
  }
  assert.equal(await page.evaluate("last.type"), "collision-lab:size");
});
