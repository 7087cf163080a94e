// The built site in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { launchChromium } from "../../tools/browsers.js";
import { ROOT } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";

export const DIST = join(ROOT, "dist");
export const DEMOS = [
  ...readFileSync(join(ROOT, "index.html"), "utf8").matchAll(/<section id="(.*?)"/g),
].map(([, name]) => name);

/** Closing it fails if any page threw, logged an error or asked another server for anything. */
export async function openSite(folder = DIST, headers = {}) {
  const [{ server, url }, browser] = await Promise.all([
    serve(folder, 0, headers),
    launchChromium(),
  ]);
  const problems = [];
  let context;

  /** Each page replaces the one before. */
  async function newPage({ before, ...options } = {}) {
    await context?.close();
    context = await browser.newContext({ viewport: { width: 600, height: 700 }, ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    await moveAside(page);
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on(
      "console",
      (message) =>
        message.type() === "error" &&
        !/favicon/.test(message.location().url) &&
        problems.push(message.text()),
    );
    page.on(
      "request",
      (request) =>
        /^http/.test(request.url()) &&
        !request.url().startsWith(url) &&
        problems.push(request.url()),
    );
    await page.addInitScript(countFrames);
    if (before) await page.addInitScript(before);
    return page;
  }

  async function visit(path, options) {
    const page = await newPage(options);
    await page.goto(new URL(path, url).href);
    await frames(page);
    return page;
  }

  /** A page of one's own, with the scripts and this markup. */
  async function embed(markup, { scripts = ["collision-lab.js"], ...options } = {}) {
    const tags = scripts.map((file) => `<script src="${file}"></script>`).join("");
    const page = await newPage(options);
    const body = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      <title>Test</title>${tags}<body style="margin: 0">${markup}`;
    await page.route(`${url}embed`, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${url}embed`);
    await frames(page);
    return page;
  }

  async function close() {
    await browser.close();
    server.close();
    assert.deepEqual(problems, []);
  }
  return { url, problems, newPage, visit, embed, close };
}

/** The headless shell has a mouse of its own in the corner of the screen, which would hover over the page. */
async function moveAside(page) {
  const session = await page.context().newCDPSession(page);
  const { windowId } = await session.send("Browser.getWindowForTarget");
  await session.send("Browser.setWindowBounds", { windowId, bounds: { left: 50, top: 50 } });
}

function countFrames() {
  const request = window.requestAnimationFrame.bind(window);
  window.nextFrame = () => new Promise(request);
  window.framesAsked = 0;
  window.requestAnimationFrame = (callback) => (window.framesAsked++, request(callback));
}

export const frames = (page, count = 3) =>
  page.evaluate(async (count) => {
    while (count--) await window.nextFrame();
  }, count);

/** How many frames the page asks for while ten go by. */
export async function framesAsked(page) {
  await frames(page, 4);
  await page.evaluate(() => (window.framesAsked = 0));
  await frames(page, 10);
  return page.evaluate(() => window.framesAsked);
}

export const demoOf = (page) => page.locator("collision-demo").first();
export const isHit = (page) => demoOf(page).evaluate((demo) => demo.hit);
export const stateOf = (page) => demoOf(page).evaluate((demo) => demo.state);
export const assign = (page, properties) =>
  demoOf(page).evaluate((demo, properties) => void Object.assign(demo, properties), properties);
export const shapeOf = async (page, name) =>
  JSON.parse(await demoOf(page).evaluate((demo, name) => demo.snapshot()[name], name));
export const readout = (page) => page.locator("collision-demo pre").first().textContent();
export const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().click();

/** Presses Step without the round trips. */
export const stepBy = (page, count) =>
  page.getByRole("button", { name: "Step" }).evaluate((button, count) => {
    while (count--) button.click();
  }, count);

/** For `before`: keeps in `window.drawn` the words and discs of the last picture, in scene units. */
export function spyOnCanvas() {
  const prototype = CanvasRenderingContext2D.prototype;
  const spies = {
    clearRect: () => (window.drawn = { words: [], discs: [] }),
    arc: (x, y, r) => window.drawn.discs.push({ type: "circle", x, y, r }),
    fillText(text, x, y) {
      const size = this.measureText(text);
      const [left, top] = [size.actualBoundingBoxLeft, size.actualBoundingBoxAscent];
      const [w, h] = [left + size.actualBoundingBoxRight, top + size.actualBoundingBoxDescent];
      window.drawn.words.push({ type: "rect", x: x - left, y: y - top, w, h, text });
    },
  };
  for (const [name, spy] of Object.entries(spies)) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      spy.apply(this, args);
      original.apply(this, args);
    };
  }
}

export async function drawn(page) {
  await frames(page);
  return page.evaluate("drawn");
}

export async function picture(page) {
  await frames(page);
  return page
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());
}

/** The colour at a point of the scene. */
export async function pixel(page, x, y) {
  await frames(page);
  return page
    .locator("canvas")
    .first()
    .evaluate(
      (canvas, [x, y]) => {
        const scale = canvas.width / 600;
        return [
          ...canvas
            .getContext("2d")
            .getImageData(x * scale, y * scale, 1, 1)
            .data.slice(0, 3),
        ];
      },
      [x, y],
    );
}

export async function dragMouse(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

export async function dragFinger(page, [x, y], [toX, toY], holdMs = 0) {
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so that a slow machine turns no swipe into a hold.
  let now = Date.now();
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (now += 16) / 1000 });
  await touch("touchStart", { x, y });
  await setTimeout(holdMs);
  now += holdMs;
  for (let i = 1; i <= 8; i++)
    await touch("touchMove", { x: x + ((toX - x) * i) / 8, y: y + ((toY - y) * i) / 8 });
  await touch("touchEnd");
  await frames(page);
}
