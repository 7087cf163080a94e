import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { ROOT } from "../../tools/run.js";
import { frames, openSite } from "../support/site.js";

const site = await openSite();
after(site.close);

const output = (command, ...args) => execFileSync(command, args, { cwd: ROOT, encoding: "utf8" });

test("the tutorial's quiz counts touches", async () => {
  const page = await site.visit("examples/tutorial.html");
  assert.equal(await page.locator("canvas").count(), 3);
  for (const [x, y] of [
    [200, 200],
    [284, 30],
    [370, 200],
  ])
    await page.locator("#quiz canvas").hover({ position: { x, y } });
  assert.equal(await page.locator("#score").textContent(), "Touching! Touches so far: 2.");
});

test("the p5 sketch lights its star", async () => {
  const page = await site.visit("examples/p5-sketch.html", {
    viewport: { width: 800, height: 700 },
  });
  for (const [position, red] of [
    [{ x: 20, y: 20 }, 0],
    [{ x: 350, y: 200 }, 255],
  ]) {
    await page.locator("canvas").hover({ position });
    await frames(page, 5);
    assert.equal(
      await page
        .locator("canvas")
        .evaluate((canvas) => canvas.getContext("2d").getImageData(290, 200, 1, 1).data[0]),
      red,
    );
  }
});

test("in Pong the ball never passes through a paddle, at any speed", async () => {
  const page = await site.visit("examples/pong.html");
  const escapes = await page.evaluate(`{
    for (const paddle of paddles) Object.assign(paddle, { y: -1e4, h: 2e4 });
    let escapes = 0;
    for (const speed of [300, 5e3, 1e5, 3e6]) {
      Object.assign(ball, { x: 300, y: 200, vx: speed, vy: speed / 3 });
      for (let i = 0; i < 300; i++) {
        update(1 / 60);
        if (ball.x < 33.9 || ball.x > 566.1) escapes++;
      }
    }
    [escapes, ...points, Math.abs(ball.vx) > 3e6];
  }`);
  assert.deepEqual(escapes, [0, 0, 0, true]);
});

test("the Node script lands every planet near where JPL has it", () => {
  const misses = [...output(process.execPath, "examples/solar-system.js").matchAll(/is (\d+) km/g)];
  assert.ok(misses.length === 9 && misses.every(([, km]) => km < 7500));
});

test("in the Rust example, sweep and step agree and energy is kept", () => {
  const text = output(
    "cargo",
    "run",
    "--locked",
    "--quiet",
    "--profile",
    "test",
    "--example",
    "billiards",
  );
  assert.match(text, /after (0\.151\d) s\n.* after \1 s\n\d\d+ collisions kept 1\.0+ of/);
});
