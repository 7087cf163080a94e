// What a learner's code can and cannot do, and how its errors read.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { FRAME_SCRIPT } from "../../www/lessons/sandbox/frame.js";
import { checked, embedLesson, lessonOf, listing, setCode } from "../support/lessons.js";
import { DIST, frames, openSite } from "../support/site.js";

const site = await openSite();
after(site.close);

const ADVICE = `'sha256-${createHash("sha256").update(FRAME_SCRIPT).digest("base64")}' 'unsafe-eval' blob: and worker-src blob:`;
const show = () => embedLesson(site, 'name="point-circle"');
const withBody = (body) => `function point_circle(px, py, cx, cy, r) {\n${body}\n}`;
const MODEL = listing("point-circle");

test("syntax and run-time errors give their line, in the result and in the editor", async () => {
  const page = await show();
  for (const [code, line, message] of [
    [withBody("const a = 1;\nreturn a +* 2;"), 3, /^SyntaxError/],
    [withBody("\n\nconst r = 2;"), 4, /already been declared/],
    [`${withBody("")}\nreturn true;`, 4, /return/],
    ["\nboolean pointCircle(float px) {}", 2, /^SyntaxError/],
    [withBody("return “yes”;"), 2, /^SyntaxError/],
    [withBody("\nreturn sqrt(px);"), 3, /sqrt is not defined.*Math\.sqrt/],
    [withBody("return dist(px, py, cx, cy) <= r;"), 2, /Math\.hypot/],
    [withBody("if (px === 380)\n  return px.y.z;"), 3, /^TypeError/],
    [`const a = () => a();\r\n${withBody("return a();")}`, 1, /^RangeError/],
    [`\nnull.x;\n${MODEL}`, 2, /^TypeError/],
    [withBody('throw "<b>";'), undefined, /<b>/],
    ["function pointcircle() {}", undefined, /no function named point_circle/],
    ["", undefined, /no function named/],
  ]) {
    const { passed, failures, error } = await checked(page, code);
    assert.deepEqual([passed, failures, error.line], [false, [], line], code);
    assert.match(error.message, message);
    assert.equal(
      await page.locator(".work .error").textContent(),
      (line ? `Line ${line}. ` : "") + error.message,
    );
    assert.deepEqual(
      await page.locator(".faulty").allTextContents(),
      line ? [code.split(/\r?\n/)[line - 1]] : [],
    );
  }
  assert.equal((await checked(page, MODEL)).passed, true);
  assert.equal(await page.locator(".work .error").isVisible(), false);
});

test("console.log shows what the code printed as it loaded and for the picture's own call, as text", async () => {
  const page = await show();
  await setCode(
    page,
    `console.log("<i>", { a: [1, "b"] }, self.self === self);\n${withBody("console.warn(px, py);")}`,
  );
  await page
    .locator(".console", {
      hasText: /^<i> \{ a: \[1, "b"\] \} true\spoint_circle\(150, 130, 300, 200, 100\)\s150 130\s$/,
    })
    .waitFor();
  await page.locator("canvas").press("ArrowRight");
  await page.locator(".console", { hasText: /\)\s155 130\s$/ }).waitFor();
});

test("an endless loop is stopped within seconds, however it floods, and the page keeps its frames", async () => {
  const page = await show();
  for (const code of [
    withBody("while (true) console.log(px);"),
    "for (;;) try { postMessage(1) } catch {}",
  ]) {
    let isDone = false;
    const checking = checked(page, code).finally(() => (isDone = true));
    await frames(page, 20);
    assert.equal(isDone, false);
    assert.match((await checking).error.message, /endless loop/);
    assert.ok((await page.locator(".work").innerText()).length < 3000);
  }
  assert.equal((await checked(page, MODEL)).passed, true);
});

test("code reaches neither the network, nor storage, nor the page", async () => {
  const requests = [];
  const server = createServer(
    (request, response) => (requests.push(request.url), response.end()),
  ).listen(0, "127.0.0.1");
  server.on("upgrade", (request, socket) => (requests.push(request.url), socket.destroy()));
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  await fetch(`${url}control`);
  const page = await show();
  await setCode(
    page,
    `for (const attempt of [
      () => fetch("${url}fetch", { mode: "no-cors" }).catch(() => {}),
      () => import("${url}import").catch(() => {}),
      () => importScripts("${url}script"),
      () => new WebSocket("${url.replace("http", "ws")}socket"),
      () => { const request = new XMLHttpRequest(); request.open("GET", "${url}xhr", false); request.send(); },
    ]) try { attempt(); } catch {}
    let storage = "open";
    try { indexedDB.open("x"); } catch { storage = "shut"; }
    console.log(self.origin, typeof document, typeof parent, typeof localStorage, typeof CollisionLab, storage);
    ${MODEL}`,
  );
  await page
    .locator(".console", { hasText: "null undefined undefined undefined undefined shut" })
    .waitFor();
  await page.getByText("Right at every place").waitFor();
  server.close();
  assert.deepEqual(requests, ["/control"]);
  // The browser reports each refusal.
  assert.ok(site.problems.splice(0).every((problem) => problem.includes(url.slice(7, -1))));
});

test("under a page's policy it says what to allow, and allowing that is enough", async () => {
  const base = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  for (const [more, isEnough] of [
    ["", false],
    [" 'unsafe-inline' 'unsafe-eval'", false],
    [" 'unsafe-inline' blob:; worker-src blob:", false],
    [" 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:", true],
    [" 'nonce-abcd' 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:", false],
    [` 'nonce-abcd' ${ADVICE.replace(" and", ";")}`, true],
  ]) {
    const strict = await openSite(DIST, { "Content-Security-Policy": base + more });
    try {
      const page = await strict.visit("?lesson=point-circle");
      await page.getByRole("textbox", { name: "Your code" }).waitFor();
      const { passed, error } = await checked(page, MODEL);
      assert.equal(passed, isEnough, more);
      if (isEnough) continue;
      assert.ok(error.message.includes(`must allow script-src ${ADVICE}`), more);
      assert.ok(await page.getByText(error.message).isVisible());
      strict.problems.length = 0;
    } finally {
      await strict.close();
    }
  }
});

test("the hash that pages put in their policy is the one in the manual", () => {
  assert.ok(
    readFileSync(new URL("../../docs/lessons.md", import.meta.url), "utf8").includes(
      ADVICE.split(" ")[0],
    ),
  );
});

test("code that allocates without end is told so, and the next check works", async () => {
  const page = await show();
  for (const [language, code] of [
    ["javascript", withBody("const all = []; for (;;) all.push(new Array(1e5).fill(px));")],
    ["javascript", withBody("let text = 'x'; for (;;) text += text;")],
    ["javascript", withBody("const all = []; for (;;) all.push({ px });")],
    [
      "python",
      "def point_circle(*args):\n    all = []\n    while True:\n        all.append(bytearray(10 ** 7))",
    ],
  ]) {
    await lessonOf(page).evaluate(
      (lesson, language) => void (lesson.language = language),
      language,
    );
    assert.match((await checked(page, code)).error.message, /^Out of memory/, code);
    assert.equal((await checked(page, listing("point-circle", language))).passed, true);
  }
});

test("after a check, the console has the numbers of the case that is shown", async () => {
  const page = await show();
  for (let i = 0; i < 2; i++) {
    const { failures } = await checked(page, withBody("console.log(px, py, r); return true;"));
    const [px, py, , , r] = failures[0].args;
    await page
      .locator(".console", {
        hasText: new RegExp(
          `^point_circle\\(${failures[0].args.join(", ")}\\)\\s${px} ${py} ${r}\\s$`,
        ),
      })
      .waitFor();
  }
});
