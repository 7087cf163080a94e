// <collision-lesson>, as a learner and an author use it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import {
  COURSE,
  altered,
  checked,
  codeOf,
  embedLesson,
  listing,
  lessonOf,
  setCode,
} from "../support/lessons.js";
import { frames, openSite } from "../support/site.js";

const site = await openSite();
after(site.close);

const show = (name, options) => embedLesson(site, `name="${name}"`, options);
const bench = (page) => page.locator(".picture collision-demo").first();
const key = (page) => page.locator(".shades");
const keySays = (page, hasText) => key(page).filter({ hasText }).waitFor();

/** Puts the pointer at a place in a demo's scene. */
async function point(demo, x, y, action = "hover") {
  const canvas = demo.locator("canvas");
  const scale = (await canvas.boundingBox()).width / 600;
  await canvas[action]({ position: { x: x * scale, y: y * scale } });
}

/** For a square of the bench's picture, the share of it that is dark red, and dark blue. */
const inksAt = (page, x, y) =>
  bench(page)
    .locator("canvas")
    .evaluate(
      (canvas, [x, y]) => {
        const scale = canvas.width / 600;
        const { data } = canvas
          .getContext("2d")
          .getImageData(x * scale, y * scale, 14 * scale, 14 * scale);
        const pixels = Array.from({ length: data.length / 4 }, (_, i) =>
          data.slice(4 * i, 4 * i + 3),
        );
        const share = (is) => pixels.filter(is).length / pixels.length;
        return {
          red: share(([r, g]) => r > 170 && g < 110),
          blue: share(([r, g, b]) => r < 90 && g < 90 && b > 90),
        };
      },
      [x, y],
    );

test("every lesson opens with its numbers filled in, fails its stub and passes its listing", async () => {
  const page = await show("euler");
  for (const { name } of COURSE) {
    await lessonOf(page).evaluate((lesson, name) => void (lesson.name = name), name);
    for (const step of await page.locator(".lead").all()) {
      await step.click();
      await frames(page);
      assert.doesNotMatch(
        await page.locator(".text").innerText(),
        /\{\w+\}|NaN|undefined|lesson\.\w|\[\w+:|`|\*\*\w/,
        name,
      );
    }
    assert.equal((await checked(page, await codeOf(page))).passed, false, name);
    assert.doesNotMatch(await page.locator(".work").innerText(), /\{\w+\}|lesson\.\w|`/, name);
    const { passed, failures, error } = await checked(page, listing(name));
    assert.deepEqual([passed, failures, error], [true, [], undefined], name);
  }
});

test("the formulas follow the picture, and their words have its colours", async () => {
  const page = await show("circle-circle");
  await point(bench(page), 180, 110);
  await page
    .locator(".formula", { hasText: /distX = c2x - c1x = 300 - 1(79|80) = 12[01]/ })
    .waitFor();
  const color = await page
    .locator(".formula .across")
    .first()
    .evaluate((word) => getComputedStyle(word).color);
  assert.equal(color, "rgb(194, 24, 91)");
});

test("by keyboard alone, typed code drives the picture, Ctrl+Enter checks, and Tab leaves the editor", async () => {
  const page = await show("point-circle");
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["result", "input", "change", "keydown"])
      addEventListener(type, (event) => window.heard.push([type, event.detail?.passed]));
  });
  await page.getByRole("textbox", { name: "Your code" }).focus();
  await page.keyboard.type(" ");
  await page.getByRole("textbox", { name: "Your code" }).selectText();
  await page.keyboard.type("const pointCircle = () => true");
  await bench(page).getByText("Your answer is true. The right one is false.").waitFor();
  assert.deepEqual(await page.evaluate("heard"), []);
  await page.keyboard.press("Control+Enter");
  await page.getByText("Not yet").waitFor();
  assert.deepEqual(await page.evaluate('heard.filter(([type]) => type !== "keydown")'), [
    ["result", false],
  ]);
  await page.keyboard.press("Tab");
  assert.ok(
    await page
      .getByRole("button", { name: "Check" })
      .evaluate((button) => button.matches(":focus")),
  );
});

test("false hits are striped and missed hits dotted, wherever the mover would be", async () => {
  const page = await show("point-rect");
  await setCode(
    page,
    altered("point-rect", "left <= px && px <= right", "left + 50 <= px && px <= right + 100"),
  );
  await keySays(page, /false hits, at 20,100 places.*missed hits, at 10,050 places/);
  await frames(page);
  const [missed, right, wrong] = await Promise.all(
    [215, 330, 440].map((x) => inksAt(page, x, 240)),
  );
  assert.ok(missed.blue > 0.05 && missed.blue < 0.25 && missed.red === 0, JSON.stringify(missed));
  assert.ok(wrong.red > 0.15 && wrong.red < 0.5 && wrong.blue === 0, JSON.stringify(wrong));
  assert.deepEqual(right, { red: 0, blue: 0 });
  assert.equal(
    await bench(page)
      .getByLabel(/^Angle/)
      .count(),
    0,
  );
  await bench(page).getByLabel("Corner 3").press("ArrowDown");
  await keySays(page, /false hits, at 20,600 places/);
});

test("a slip at the ties alone is shaded, and honest rounding is not", async () => {
  let page = await show("circle-circle");
  await setCode(page, altered("circle-circle", "<=", "<"));
  await keySays(page, /^Dots: missed hits, at 36 places/);
  page = await show("line-circle");
  await setCode(page, listing("line-circle"));
  await keySays(page, /^Right at every place/);
});

test("a check names the kinds, and loads a failing case with both answers", async () => {
  const page = await show("line-point");
  const { passed, failures } = await checked(
    page,
    altered("line-point", "clamp(along, 0, 1)", "Math.max(along, 0)"),
  );
  assert.deepEqual(
    [passed, failures[0]],
    [
      false,
      { kind: "beyond-end", args: [172, 136, 300, 200, 396, 248, 32], expected: false, got: true },
    ],
  );
  assert.match(
    await page.locator(".failure").first().innerText(),
    /Near or past an end\s+Wrong in[^]*Yours: true[^]*A segment stops/,
  );
  await bench(page).getByText("Your answer is true. The right one is false.").waitFor();
  await point(bench(page), 50, 50);
  assert.deepEqual(await bench(page).evaluate(({ state }) => state.args), failures[0].args);
  assert.match(await page.locator(".formula").last().innerText(), /≤ 32 → false/);
});

test("a pass offers the harder round, whose failures are not the result's", async () => {
  const page = await show("rect-rect");
  const { passed, failures, harder } = await checked(
    page,
    altered("rect-rect", "{ min, max } = Math", "min = (a) => a, max = (_, b) => b"),
  );
  assert.deepEqual(
    [passed, failures, harder.passed, harder.failures[0].kind],
    [true, [], false, "negative-size"],
  );
  assert.match(
    await page.locator(".work").innerText(),
    /Passed[^]*optional harder round[^]*Negative sizes/,
  );
  await setCode(page, "// changed");
  assert.doesNotMatch(await page.locator(".work").innerText(), /Passed/);
});

test("an RK4 that never samples the force again is told that it is first order, and why", async () => {
  const page = await show("rk4");
  const { passed, order, failures } = await checked(
    page,
    altered("rk4", /acceleration\(add.*/g, "a1;"),
  );
  assert.deepEqual(
    [passed, Math.round(order), failures[0].kind],
    [false, 1, "force-not-resampled"],
  );
  assert.match(
    await page.locator(".failure").innerText(),
    /never sampled again[^]*at only one place/,
  );
  const errorWhenFlown = async () => {
    await bench(page).scrollIntoViewIfNeeded();
    await bench(page)
      .getByText(`measured order is ${order}`)
      .or(bench(page).getByText(/order is (4|3\.9)/))
      .waitFor();
    return (
      await page.waitForFunction(
        (demo) => demo.state.time > 100 && demo.state.error,
        await bench(page).elementHandle(),
      )
    ).jsonValue();
  };
  assert.ok((await errorWhenFlown()) > 0.01);
  await checked(page, listing("rk4"));
  assert.ok((await errorWhenFlown()) < 0.001);
});

test("an author's starting code is where it starts, and starting over can be undone", async () => {
  const page = await embedLesson(site, 'name="Circle_Rect" code="// mine &lt;b&gt;"');
  assert.equal(await page.getByRole("textbox", { name: "Your code" }).innerText(), "// mine <b>");
  await setCode(page, "// the learner's");
  for (const [button, code] of [
    ["Start over", "// mine <b>"],
    ["Start over", "// mine <b>"],
    ["Undo", "// the learner's"],
  ]) {
    await page.getByRole("button", { name: button }).click();
    assert.deepEqual(
      [await codeOf(page), await page.getByRole("textbox", { name: "Your code" }).innerText()],
      [code, code],
    );
  }
});

test("an unknown name is told in place, and a lesson survives being moved, or never being shown", async () => {
  const page = await show("<nonsense>");
  assert.match(
    await page.getByRole("alert").textContent(),
    /no lesson named "<nonsense>".*circle-circle/,
  );
  const results = await lessonOf(page).evaluate(async (lesson, code) => {
    const unknown = await lesson.check();
    Object.assign(lesson, { name: "euler", code });
    const cutShort = lesson.check();
    document.body.append(lesson);
    const unseen = Object.assign(document.createElement("collision-lesson"), {
      name: "euler",
      code,
    });
    return [unknown, await cutShort, await lesson.check(), await unseen.check()].map(
      ({ passed }) => passed,
    );
  }, listing("euler"));
  assert.deepEqual(results, [false, false, true, true]);
});

test("the scripts may come in either order, and early properties are honoured", async () => {
  const page = await site.newPage();
  await page.setContent("<collision-lesson></collision-lesson>");
  await lessonOf(page).evaluate(
    (lesson) => void Object.assign(lesson, { name: "verlet", code: "// early" }),
  );
  for (const script of ["collision-lesson.js", "collision-lab.js"])
    await page.addScriptTag({ url: site.url + script });
  assert.equal(await page.getByRole("textbox", { name: "Your code" }).innerText(), "// early");
});

test("every word of a lesson comes from the table, in its pictures too", async () => {
  const page = await embedLesson(site, 'lang="el" name="tri-circle"');
  await checked(page, "const triCircle = () => true");
  await page.evaluate(() => {
    const { messages, set_messages } = window.CollisionLab;
    const greek = (text) =>
      text.replace(/\{.*?\}|\[\w+:|[a-z]/gi, (part) => (part.length > 1 ? part : "λ"));
    set_messages(
      "el",
      Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, greek(text)])),
    );
  });
  await keySays(page, /λ: λ/);
  const texts = await page
    .locator("collision-lesson :is(p, button, summary, [aria-label])")
    .evaluateAll((all) => all.map((element) => element.ariaLabel ?? element.textContent));
  assert.ok(texts.length > 30);
  assert.deepEqual(
    texts.filter((text) => /[a-z]{2}/i.test(text.replace(/\w+\(.*\)|\w+_\w+|true|false/g, ""))),
    [],
  );
});

test("in an iframe it posts its size and each result", async () => {
  const page =
    await site.embed(`<script>window.heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe src="index.html?lesson=euler"></iframe>`);
  const frame = page.frames()[1];
  await frame.getByRole("button", { name: "Check" }).click();
  await page.waitForFunction(
    () => window.heard.some(({ height }) => height > 900) && window.heard.some(({ name }) => name),
  );
  assert.deepEqual(await page.evaluate("heard.filter(({ name }) => name)"), [
    { type: "collision-lab:result", name: "euler", passed: false },
  ]);
});

for (const [device, width, colorScheme] of [
  ["desktop", 1280, "light"],
  ["phone", 360, "dark"],
]) {
  test(`on a ${colorScheme} ${device} nothing overflows, and axe finds nothing`, async () => {
    for (const [name, code] of [
      ["poly-point", "function polyPoint(p) { console.log(p); return 1 }"],
      ["rk2", "let 1"],
      ["bounce-off", listing("bounce-off")],
    ]) {
      const page = await site.visit(`?lesson=${name}`, {
        viewport: { width, height: 700 },
        colorScheme,
        reducedMotion: "reduce",
      });
      await page.getByText("Show the whole function").click();
      await checked(page, code);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run({ iframes: false })");
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
    }
  });
}

/** A challenge's game, run on some code. */
async function gameWith(name, code) {
  const page = await show(name);
  await checked(page, code);
  const game = page.locator(".game");
  const until = async (condition) =>
    page.waitForFunction(
      `(() => { const { state } = document.querySelector("collision-lesson").shadowRoot.querySelector(".game"); return ${condition} })()`,
    );
  return { page, game, until, caption: () => game.getByRole("status").textContent() };
}

test("the spike pit can be lost, tried again and won, and a lax function's win does not count", async () => {
  const { page, game, until, caption } = await gameWith("tri-circle", listing("tri-circle"));
  await point(game, 200, 330, "click");
  await until('state.outcome === "lost"');
  await game.getByRole("button", { name: "Reset" }).click();
  await point(game, 45, 330, "click");
  for (const place of [
    [90, 88],
    [180, 88],
    [215, 312],
    [297, 312],
    [330, 85],
    [412, 85],
    [442, 316],
    [545, 316],
    [560, 70],
  ]) {
    await point(game, ...place);
    await until(
      `state.outcome || Math.hypot(state.ball[0] - ${place[0]}, state.ball[1] - ${place[1]}) < 3`,
    );
  }
  assert.match(await caption(), /^You win/);
  await checked(page, "const tri_circle = () => false");
  await point(game, 560, 70, "click");
  await until("state.outcome");
  assert.match(await caption(), /gave wrong answers/);
});

test("the laser maze is won by way of its mirrors", async () => {
  const { game, until, caption } = await gameWith("laser-reach", listing("laser-reach"));
  await point(game, 450, 200, "click");
  await until("state.aim[0] > 440");
  await frames(game.page(), 10);
  assert.match(await caption(), /lit: 0 of 3/);
  for (const [i, place] of [
    [245, 30],
    [232, 370],
    [425, 30],
  ].entries()) {
    await point(game, ...place);
    await until(`state.score > ${i}`);
  }
  assert.match(await caption(), /^You win/);
});

test("Pong is won by following the ball, and ends at a wrong bounce", async () => {
  const { page, game, until, caption } = await gameWith("bounce-off", listing("bounce-off"));
  await game.getByRole("button", { name: "Pause" }).click();
  await game.evaluate(async (game) => {
    const [canvas, [, step]] = [
      game.shadowRoot.querySelector("canvas"),
      game.shadowRoot.querySelectorAll("button"),
    ];
    for (let i = 0; i < 5000 && !game.state.outcome; i++) {
      const gap = game.state.ball[0] - game.state.aim[0];
      for (let left = Math.abs(gap); left > 3; left -= 5)
        canvas.dispatchEvent(
          new KeyboardEvent("keydown", { key: gap > 0 ? "ArrowRight" : "ArrowLeft" }),
        );
      step.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  assert.match(await caption(), /^You win/);
  await checked(page, "const bounce_off = (vx, vy) => [-vx, vy]");
  await game.getByRole("button", { name: "Play" }).click();
  await point(game, 270, 300, "click");
  await until("state.outcome");
  assert.match(await caption(), /did not send the ball away/);
});

test("a win with the starting code, or with code that fails its check, gets no praise", async () => {
  const { page, game, until, caption } = await gameWith(
    "tri-circle",
    "const tri_circle = (...n) => n[8] > 1e3;",
  );
  for (const isStub of [false, true]) {
    if (isStub) await page.getByRole("button", { name: "Start over" }).click();
    await page.waitForTimeout(600);
    await point(game, 560, 70, "click");
    await until("state.outcome");
    assert.doesNotMatch(await caption(), /You win|was right/);
  }
});

test("with reduced motion a game says to press Play", async () => {
  const page = await show("bounce-off", { reducedMotion: "reduce" });
  await page.locator(".game").getByText("Press Play").waitFor();
});

test("a failed check is marked as old once the code changes, and names a cause only if every case shows it", async () => {
  const page = await show("circle-circle");
  await checked(page, altered("circle-circle", "<=", "<"));
  assert.match(
    await page.locator(".likeness").innerText(),
    /just like one that calls a touch a miss/,
  );
  await checked(page, altered("circle-circle", "c2y - c1y", "c2y - c1x"));
  assert.equal(await page.locator(".likeness").count(), 0);
  await setCode(page, "// changed");
  assert.match(await page.locator(".work .summary").innerText(), /^You have changed the code/);
});

test("a helper shows its arguments and its code", async () => {
  const page = await show("tri-point");
  await page.locator(".helpers > summary").click();
  await page.getByText("side(x1, y1, x2, y2, px, py)", { exact: true }).click();
  await page.locator(".helper .listing", { hasText: "(x2 - x1) * (py - y1)" }).waitFor();
});

test("a phone that is held sideways shows a whole function in the editor", async () => {
  const page = await site.visit("?lesson=circle-circle", {
    viewport: { width: 740, height: 360 },
    hasTouch: true,
    isMobile: true,
  });
  await setCode(page, listing("circle-circle"));
  const lines = await page.locator(".cm-editor").evaluate((editor) => {
    editor.scrollIntoView();
    const isOnTop = (line) => {
      const { x, y, height } = line.getBoundingClientRect();
      return line.contains(editor.getRootNode().elementFromPoint(x + 8, y + height / 2));
    };
    return [...editor.querySelectorAll(".cm-line")].filter(isOnTop).length;
  });
  assert.equal(lines, 6);
});
