// trace and draw, on a real canvas. Each job runs in the page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { circle, ellipse, line, point, rect } from "../../www/demos/shapes/make.js";
import { openSite } from "../support/site.js";

const site = await openSite();
after(site.close);
const page = await site.embed("");
await page.evaluate(() => {
  window.blank = () => new OffscreenCanvas(100, 100).getContext("2d");
  window.colorAt = (context, x, y) => context.getImageData(x, y, 1, 1).data.join();
});

const [CLEAR, BLUE, GREY, RED] = ["0,0,0,0", "0,150,255,255", "123,132,148,255", "255,0,0,255"];
const square = (low, high) => [low, low, high, low, high, high, low, high];
const ring = (flat) => flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]]]));

test("a traced shape fills just where overlaps says it is, under either fill rule", async () => {
  const nested = [square(5, 95), square(20, 80), square(35, 65)].map(ring);
  const shapes = [
    circle(50, 40, 30),
    ellipse(50, 50, 12, 40, 0.6),
    { ...rect(70, 60, -50, -20), angle: 1 },
    { type: "rect", x: 9, y: 9, width: 30, height: 60 },
    { type: "polygon", points: nested },
    { type: "polygon", points: [nested[1], nested[0].toReversed(), nested[2].toReversed()] },
  ];
  const results = await page.evaluate((shapes) => {
    const { overlaps, trace } = window.CollisionLab;
    return shapes.map((shape) => {
      const [context, path] = [window.blank(), new Path2D()];
      trace(shape, path);
      trace(shape, context);
      const tally = { inside: 0, wrong: 0 };
      for (let x = 0.37; x < 100; x += 3) {
        for (let y = 0.61; y < 100; y += 3) {
          const inside = overlaps(shape, { type: "point", x, y });
          const answers = [
            context.isPointInPath(path, x, y),
            context.isPointInPath(x, y, "evenodd"),
          ];
          tally.inside += inside;
          tally.wrong += answers.some((answer) => answer !== inside);
        }
      }
      return tally;
    });
  }, shapes);
  for (const { inside, wrong } of results)
    assert.ok(inside > 100 && wrong === 0, `${wrong} of ${inside}`);
});

test("shapes traced into one path are not joined by a line", async () => {
  const shapes = [
    circle(10, 50, 5),
    ellipse(90, 50, 5, 3, 0),
    line(50, 90, 60, 90),
    circle(50, 10, 5),
  ];
  const stroked = await page.evaluate((shapes) => {
    const context = window.blank();
    for (const shape of shapes) window.CollisionLab.trace(shape, context);
    const probes = [
      [15, 50],
      [55, 90],
      [50, 50],
      [72.5, 70],
      [57.5, 50],
    ];
    return probes.map(([x, y]) => context.isPointInStroke(x, y));
  }, shapes);
  assert.deepEqual(stroked, [true, true, false, false, false]);
});

test("one call draws every part of a world, at any scale, and leaves the context as it was", async () => {
  for (const unit of [1, 1e-9, 1e11]) {
    const [colors, isAsItWas] = await page.evaluate((unit) => {
      const { World, draw } = window.CollisionLab;
      const at = (...numbers) => numbers.map((number) => number * unit);
      const world = new World({ bounds: { min: at(2.5, 2.5), max: [1e40, 97.5 * unit] } });
      const hook = world.add({ position: at(20, 20.5), radius: 5 * unit, fixed: true });
      world.add_spring(hook, world.add({ position: at(80, 20.5), radius: 5 * unit }));
      world.add({ position: at(50.5, 40.5), radius: 0 });
      world.add_obstacle({ type: "polygon", points: at(10, 60, 40, 60, 40, 90) });
      world.add_obstacle({ type: "polygon", points: at(50, 55.5, 90, 55.5) });
      world.add_obstacle({ type: "polygon", points: at(60, 60, 90, 60, 90, 90) }, { sensor: true });
      const context = window.blank();
      context.scale(1 / unit, 1 / unit);
      const state = () => [context.fillStyle, context.lineWidth, context.getLineDash()].join();
      const before = state();
      draw(world, context);
      const probes = [
        [80, 20],
        [50, 40],
        [20, 20],
        [28, 20],
        [35, 70],
        [70, 55],
        [50, 97],
        [85, 70],
        [50, 48],
      ];
      return [probes.map(([x, y]) => window.colorAt(context, x, y)), state() === before];
    }, unit);
    assert.deepEqual(colors, [BLUE, BLUE, GREY, GREY, GREY, GREY, GREY, CLEAR, CLEAR], `${unit}`);
    assert.ok(isAsItWas);
  }
});

test("a polygon's spike is drawn, though it has no area", async () => {
  const color = await page.evaluate(() => {
    const { Space, draw } = window.CollisionLab;
    const [context, points] = [window.blank(), [0, 0, 40, 0, 40, 20.5, 90, 20.5, 40, 20.5, 40, 40]];
    draw(new Space([{ type: "polygon", points }]), context, { line_width: 4 });
    return window.colorAt(context, 70, 20);
  });
  assert.equal(color, BLUE);
});

test("a space is drawn where its shapes now are, in a colour for each id", async () => {
  const shapes = [circle(0, 0, 4), rect(0, 0, 5, 5), point(40.25, 5.25), rect(20, 20, 5, 5)];
  const colors = await page.evaluate((shapes) => {
    const { Space, draw } = window.CollisionLab;
    const [space, context] = [new Space(shapes), window.blank()];
    space.place(0, 20, 10);
    const color = (id) => ["red", "red", "#0096ff", null][id];
    draw(space, context, { color, scale: 2, offset: [10, 0] });
    const probes = [
      [50, 20],
      [15, 5],
      [90, 10],
      [55, 45],
      [5, 1],
    ];
    return probes.map(([x, y]) => window.colorAt(context, x, y));
  }, shapes);
  assert.deepEqual(colors, [RED, RED, BLUE, CLEAR, CLEAR]);
});

test("a mistake is named, and harms neither the world nor the context", async () => {
  const { messages, after } = await page.evaluate(() => {
    const { World, draw, step, trace } = window.CollisionLab;
    const [world, context] = [new World({ dimensions: 3 }), window.blank()];
    world.add({ position: [50, 50, 9], radius: 9 });
    const messages = [
      () => draw({}, context),
      () => draw(world, context.canvas),
      () => draw(world, context, { colour: "red" }),
      () => draw(world, context, { color: [255, 0, 0] }),
      () => draw(world, context, { color: () => {} }),
      () => draw(world, context, { color: () => step(world, 1) }),
      () => draw(world, context, { line_width: -1 }),
      () => trace({ type: "circle", x: 0, y: 0, r: -1 }, context),
      () => trace({ type: "point", x: 0, y: 0 }),
    ].map((call) => {
      try {
        return call();
      } catch (error) {
        return `${error}`.split(";")[0];
      }
    });
    draw(world, context);
    return { messages, after: [world.time, context.lineWidth, window.colorAt(context, 50, 50)] };
  });
  assert.deepEqual(messages, [
    "TypeError: scene must be a World or a Space, got an object",
    "TypeError: context must be a canvas 2D context, got an object",
    'TypeError: options has the unknown option "colour"',
    "TypeError: color must be a CSS colour, a function or null, got a list of 3",
    "TypeError: color(0) must be a CSS colour or null, got undefined",
    "TypeError: a world or a space cannot change while it is being drawn",
    "RangeError: line_width must not be negative, got -1",
    "RangeError: shape.r must not be negative, got -1",
    "TypeError: path must be a Path2D or a canvas 2D context, got undefined",
  ]);
  assert.deepEqual(after, [0, 1, BLUE]);
});
