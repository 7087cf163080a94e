// What is drawn is what is tested, and can be read.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { bounding_box, overlaps } from "collision-lab";
import {
  DEMOS,
  assign,
  demoOf,
  drawn,
  frames,
  isHit,
  openSite,
  picture,
  pixel,
  press,
  readout,
  spyOnCanvas,
  stateOf,
  stepBy,
} from "../support/site.js";

const site = await openSite();
after(site.close);

const WHITE = [255, 255, 255];
const PHONE = { viewport: { width: 343, height: 700 }, hasTouch: true };
const show = (attributes, options) =>
  site.embed(`<collision-demo ${attributes}></collision-demo>`, {
    before: spyOnCanvas,
    ...options,
  });

function assertInView(shape, message) {
  const { x, y, w, h } = bounding_box(shape);
  assert.ok(
    x >= 0 && y >= 0 && x + w <= 600 && y + h <= 400,
    `${message}: ${JSON.stringify(shape)}`,
  );
}

function assertLegible(words, things = []) {
  words.forEach((word, i) => {
    assertInView(word, "cut off");
    for (const other of [...words.slice(i + 1), ...things])
      assert.ok(!overlaps(word, other), `"${word.text}" covers ${JSON.stringify(other)}`);
  });
}

test("each mover starts near its target and clear of it, and stays in view wherever it is sent", async () => {
  const page = await show("paused");
  let checked = 0;
  for (const name of DEMOS) {
    await assign(page, { name });
    const { a, hit, distance, time } = await stateOf(page);
    if (!a || time !== undefined || distance === undefined) continue;
    checked++;
    assertInView(a, name);
    assert.ok(!hit && distance > 15 && distance < 100, `${name} starts ${distance} away`);
    for (const corner of [
      [0, 0],
      [599, 399],
    ]) {
      await page.mouse.move(...corner);
      assertInView((await stateOf(page)).a, name);
    }
    await page.locator("canvas").press("ArrowRight");
    assertInView((await stateOf(page)).a, name);
  }
  assert.equal(checked, 20);
});

test("the demo's own mover finds room near an author's target", async () => {
  for (const b of ["{type:rect,x:0,y:0,w:300,h:400}", "{type:circle,x:560,y:360,r:10}"]) {
    const page = await show(`b='${b.replace(/rect|circle/, '"$&"')}'`);
    const { a, distance } = await stateOf(page);
    assertInView(a, b);
    assert.ok(distance >= 15 && distance <= 80, `${distance}`);
  }
});

test("a segment or point that misses by two units is drawn clear of its target", async () => {
  for (const [name, pointer, between] of [
    ["line-line", [300, 198], [300.6, 198.2]],
    ["line-circle", [285, 170], [299.2, 198]],
    ["point-rect", [196, 150], [199, 150]],
  ]) {
    const page = await show(`name="${name}"`, { deviceScaleFactor: 4 });
    await page.mouse.move(...pointer);
    assert.equal(await isHit(page), false);
    // The red mark of line-circle lies on the line, so its neighbour is looked at.
    const at = name === "line-circle" ? [between[0] + 8, between[1] - 5] : between;
    assert.deepEqual(await pixel(page, ...at), WHITE, name);
  }
});

test("a tolerance is drawn as wide as it is", async () => {
  for (const [name, reach, [dx, dy]] of [
    ["point-point", 6, [0.6, 0.8]],
    ["line-point", 7.5, [0.447, 0.894]],
  ]) {
    const page = await show(`name="${name}"`, { deviceScaleFactor: 4 });
    const at = (distance) => pixel(page, 300 + dx * distance, 200 + dy * distance);
    assert.notDeepEqual(await at(reach - 0.7), WHITE, name);
    assert.deepEqual(await at(reach + 0.7), WHITE, name);
  }
});

test("shapes with no area are drawn, and so is a polygon's flat spike", async () => {
  const page = await show('a="none"');
  for (const b of [
    { type: "polygon", points: [150, 200, 300, 200, 450, 200] },
    { type: "polygon", points: [100, 100, 100, 300, 150, 200, 450, 200, 150, 200] },
    { type: "polygon", points: [300, 200] },
    { type: "rect", x: 200, y: 200, w: 200, h: 0 },
    { type: "rect", x: 300, y: 100, w: 0.1, h: 200, angle: 1 },
    { type: "rect", x: 300, y: 200, w: 0, h: 0 },
    { type: "ellipse", x: 300, y: 200, rx: 0, ry: 90 },
    { type: "circle", x: 300, y: 200, r: 0 },
    { type: "line", x1: 300, y1: 200, x2: 300, y2: 200 },
  ]) {
    await assign(page, { b });
    assert.ok((await pixel(page, 300, 200))[0] < 200, JSON.stringify(b));
  }
});

test("no planet's name covers another, or a planet, at any zoom or width", async () => {
  for (const options of [{}, PHONE]) {
    const page = await show('name="solar-system" paused', options);
    for (const [zoom, days] of [
      [1.8, 5],
      [6, 10],
      [32, 5],
    ]) {
      await assign(page, { settings: { zoom, "time-step": days } });
      for (let i = 0; i < 12; i++) {
        await stepBy(page, 7);
        const { words, discs } = await drawn(page);
        assertLegible(
          words,
          discs.filter(({ x }) => x < 350),
        );
        assert.ok(words.some(({ text }) => text === (zoom > 6 ? "Saturn" : "Mars")));
      }
    }
  }
});

test("tunnelling's frame numbers keep off each other, the balls and the wall", async () => {
  const walls = [80, 275].map((y) => ({ type: "rect", x: 400, y, w: 4, h: 60 }));
  for (const options of [{}, PHONE]) {
    const page = await show('name="tunnelling" explain paused', options);
    for (const speed of [10, 20, 30, 40, 90, 150]) {
      await assign(page, { settings: { speed }, time: Math.ceil(380 / speed) });
      const { words, discs } = await drawn(page);
      assertLegible(words, [...discs, ...walls]);
      assert.ok(words.filter(({ text }) => /^\d+$/.test(text)).length >= 6);
    }
  }
});

test("labels of crowded shapes are all drawn, clear of each other and of their shapes", async () => {
  const b = [
    { type: "circle", x: 20, y: 15, r: 14, label: "In the corner" },
    ...[0, 1, 2, 3].map((i) => ({ type: "point", x: 300 + 3 * i, y: 200, label: `Point ${i}` })),
    { type: "line", x1: 0, y1: 400, x2: 600, y2: 300, label: "Slope" },
  ];
  for (const options of [{}, PHONE]) {
    const page = await show("explain", options);
    await assign(page, { b, a: { type: "circle", x: 280, y: 170, r: 20, label: "Ball" } });
    const { words } = await drawn(page);
    assertLegible(words, b);
    assert.equal(words.filter(({ text }) => /^[A-Z]/.test(text)).length, 7);
  }
});

test("neither the controls nor the page below move as a caption wraps and unwraps", async () => {
  const page = await show('name="bounding-circle" explain', {
    viewport: { width: 280, height: 800 },
  });
  const places = async () => {
    await frames(page);
    const boxes = [page.getByRole("button").first(), demoOf(page), page.getByRole("status")];
    const [button, whole, caption] = await Promise.all(boxes.map((box) => box.boundingBox()));
    return { button: button.y, whole: whole.height, caption: caption.height };
  };
  await press(page, "False hit");
  const wrapped = await places();
  await press(page, "Real hit");
  const { caption, ...rest } = await places();
  assert.ok(caption < wrapped.caption);
  assert.deepEqual({ ...rest, caption: wrapped.caption }, wrapped);
});

test("solar-system starts again at a new time step, and its plot has a time axis", async () => {
  const page = await show(`name="solar-system" paused settings='{"time-step":40}'`);
  await stepBy(page, 100);
  const axis = async () => (await drawn(page)).words.map(({ text }) => text).join(" ");
  assert.match(await axis(), /0 20000 10000 days/);
  await page.getByRole("slider", { name: "Time step" }).press("Home");
  await stepBy(page, 4);
  const { time, energy_error } = await stateOf(page);
  assert.ok(time === 1 && energy_error < 1e-8, `${energy_error} on day ${time}`);
  await stepBy(page, 1500);
  assert.match(await axis(), /0 400 200 days/);
});

test("integrators shows each method's error, flags both Eulers, and names the 0.65", async () => {
  const page = await show('name="integrators" paused time="300"', PHONE);
  const { errors } = await stateOf(page);
  assert.ok(errors.euler > 1 && errors.verlet < errors.rk2 && errors.rk4 < 0.01);
  assert.ok(errors.adaptive < errors.rk4 / 100);
  assert.equal(errors["semi-implicit-euler"], null);
  const { words } = await drawn(page);
  assertLegible(words);
  assert.equal(words.filter(({ text }) => /^Venus .* off$/.test(text)).length, 5);
  assert.match(
    await page.getByRole("status").textContent(),
    /hit the Sun.*Euler: Venus had strayed/,
  );
  assert.match(await page.locator("[part=hint]").textContent(), /crash 0.65 AU apart/);
  // Before any trail is drawn, the true orbit of Mars is all that lies to the left of the Earth's.
  const fresh = await show('name="integrators" paused');
  const row = await Promise.all([34, 35, 36, 37].map((x) => pixel(fresh, x, 93)));
  assert.ok(row.some(([red]) => red < 240));
});

test("swarm gives a frame rate only while it runs, and a stall does not bend it", async () => {
  const before = () => {
    let [now, waiting] = [0, []];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrames = (count, gap) => {
      while (count--) ((now += gap), waiting.splice(0).forEach((callback) => callback(now)));
    };
  };
  const page = await show('name="swarm"', { before });
  await page.evaluate("runFrames(20, 20), runFrames(1, 3000), runFrames(1, 20)");
  assert.match(await readout(page), /, 50 frames a second$/);
  await assign(page, { paused: true });
  assert.doesNotMatch(await readout(page), /frames/);
});

test("a transparent scene is transparent in every demo, and has nothing behind it", async () => {
  for (const name of ["swarm", "circle-circle"]) {
    const page = await show(`name="${name}" paused style="--collision-background: transparent"`);
    await frames(page, 5);
    const alphas = await page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, 600, 400);
      return [0, 255].map(
        (alpha) => data.filter((value, i) => i % 4 === 3 && value === alpha).length,
      );
    });
    assert.ok(alphas[0] > 100_000 && alphas[1] > 10_000, `${name}: ${alphas}`);
    const onWhite = await page.locator("canvas").screenshot();
    await page.evaluate(() => (document.body.style.background = "pink"));
    assert.notDeepEqual(await page.locator("canvas").screenshot(), onWhite);
  }
});

test("light-dark() follows the page's scheme, in the palette and in a shape", async () => {
  const page = await show(
    `a="{type:'circle',x:50,y:50,r:9}" b="{type:'circle',x:300,y:200,r:50,color:'light-dark(red, var(--own))'}"
    style="color-scheme: light dark; --own: lime; --collision-background: light-dark(white, black)"`,
  );
  const colors = async () => [await pixel(page, 500, 50), await pixel(page, 300, 200)];
  assert.deepEqual(await colors(), [WHITE, [255, 0, 0]]);
  await page.emulateMedia({ colorScheme: "dark" });
  await frames(page);
  assert.deepEqual(await colors(), [
    [0, 0, 0],
    [0, 255, 0],
  ]);
});

test("the picture comes back when a lost canvas is restored", async () => {
  const page = await show("");
  const before = await picture(page);
  await page.locator("canvas").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  assert.equal(await picture(page), before);
});
