// The package as a stranger gets it: installed in a folder outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { build as viteBuild } from "vite";
import webpack from "webpack";
import { ROOT, commandLine } from "../../tools/run.js";
import { TARGET } from "../../tools/setup.js";
import { samples } from "../support/manual.js";
import { isHit, openSite } from "../support/site.js";

// The clone that npm builds then finds the wasm that has been built from the same sources.
process.env.CARGO_TARGET_DIR = TARGET;

const scratch = mkdtempSync(join(tmpdir(), "collision-lab-"));
const app = join(scratch, "app");
const run = (cwd, command, ...args) =>
  execFileSync(...commandLine(command, args), { cwd, encoding: "utf8", stdio: "pipe" });
const node = (source, cwd = app) =>
  run(cwd, process.execPath, "--input-type=module", "--eval", source);
const tool = (name, ...args) =>
  spawnSync(...commandLine("npm", ["exec", "--prefix", ROOT, "--no", "--", name, ...args]), {
    cwd: app,
    encoding: "utf8",
  });

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

// A copy with no scripts, since packing would otherwise build dist/ again under the other tests.
const copy = join(scratch, "copy");
const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
write(copy, { "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
for (const file of [
  "dist",
  ...readdirSync(ROOT).filter((name) => /^(docs|LICENSE.*|.*\.md)$/.test(name)),
])
  cpSync(join(ROOT, file), join(copy, file), { recursive: true });
const tarball = join(copy, JSON.parse(run(copy, "npm", "pack", "--json"))[0].filename);

const page = (script) =>
  `<!doctype html><body style="margin: 0"><collision-demo name="circle-circle"></collision-demo>${script}`;
const USE =
  'import { World, circle_circle, step } from "collision-lab";\nconst answer = `${circle_circle(0, 0, 1, 2, 0, 1)} ${step(new World(), 1)}`;\n';
write(app, {
  "package.json": '{ "type": "module", "private": true }',
  "src/index.js": `import "collision-lab/element";\n${USE}document.title = answer;`,
  "src/worker.js": `${USE}postMessage(answer);`,
  "src/with-worker.js": `import "./index.js";
    new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => (window.fromWorker = data);`,
  "index.html": page('<script type="module" src="/src/with-worker.js"></script>'),
  "webpack.html": page('<script src="dist/main.js"></script>'),
  "esbuild.html": page('<script src="esbuild.js"></script>'),
  "plain.html": page(`<script type="module">
    import "./node_modules/collision-lab/dist/element.js";
    import { set_messages } from "./node_modules/collision-lab/dist/element.js?again";
    set_messages("en", { "caption.hit": "From the second copy" });
    ${USE.replace("collision-lab", "./node_modules/collision-lab/dist/index.js")}document.title = answer;</script>`),
});
run(app, "npm", "install", "--offline", tarball);

const site = await openSite(app);
after(async () => {
  await site.close();
  rmSync(scratch, { recursive: true });
});

async function assertWorks(path) {
  const page = await site.visit(path);
  await page.mouse.move(170, 200);
  assert.deepEqual([await page.title(), await isHit(page)], ["true 0", true]);
  return page;
}

test("Node imports it, and a server render may import the elements too", () => {
  assert.equal(
    node(
      `import "collision-lab/element"; import "collision-lab/lesson";\n${USE}console.log(answer, typeof document)`,
    ),
    "true 0 undefined\n",
  );
});

test("a plain module script works, even with the element imported twice", async () => {
  const page = await assertWorks("plain.html");
  assert.equal(await page.getByRole("status").textContent(), "From the second copy");
});

test("a Vite production build works on the page and in a worker", async () => {
  await viteBuild({
    root: app,
    base: "./",
    configFile: false,
    logLevel: "error",
    build: { outDir: "vite" },
  });
  const page = await assertWorks("vite/index.html");
  await page.waitForFunction(() => window.fromWorker === "true 0");
});

test("webpack works with its default settings", async () => {
  const stats = await promisify(webpack)({
    context: app,
    mode: "production",
    output: { path: join(app, "dist") },
  });
  assert.deepEqual(stats.compilation.errors, []);
  await assertWorks("webpack.html");
});

test("esbuild works with its default settings", async () => {
  const { warnings } = buildSync({
    absWorkingDir: app,
    entryPoints: ["src/index.js"],
    bundle: true,
    outfile: "esbuild.js",
  });
  assert.deepEqual(warnings, []);
  await assertWorks("esbuild.html");
});

test("the tarball holds the page for iframes", async () => {
  const page = await site.visit("node_modules/collision-lab/dist/index.html?only=circle-circle");
  await page.mouse.move(170, 200);
  assert.equal(await isHit(page), true);
});

test("a bundle can hold a lesson, and it checks code", async () => {
  write(app, {
    "src/lesson.js": 'import "collision-lab/lesson";',
    "lesson.html":
      '<!doctype html><script src="lesson.js"></script><collision-lesson name="euler"></collision-lesson>',
  });
  const { warnings } = buildSync({
    absWorkingDir: app,
    entryPoints: ["src/lesson.js"],
    bundle: true,
    minify: true,
    outfile: "lesson.js",
  });
  const page = await site.visit("lesson.html");
  const { failures } = await page.locator("collision-lesson").evaluate((lesson) => lesson.check());
  assert.deepEqual([warnings, failures[0].kind], [[], "no-force"]);
  const inPython = await page
    .locator("collision-lesson")
    .evaluate((lesson) => ((lesson.language = "python"), lesson.check()));
  assert.equal(inPython.failures[0].kind, "no-force");
});

test("publint and attw pass", () => {
  const onlyEsm = [
    "--profile",
    "esm-only",
    "--exclude-entrypoints",
    "dist/collision-lab.js",
    "dist/collision-shapes.js",
    "dist/collision-lesson.js",
    "dist/collision-python.js",
    "dist/collision-typescript.js",
  ];
  for (const { status, stdout } of [
    tool("publint", "--strict", tarball),
    tool("attw", tarball, ...onlyEsm),
  ])
    assert.equal(status, 0, stdout);
});

test("the types accept right use, reject wrong use, and carry the docs", () => {
  write(app, {
    "use.ts": `import { World, contact, overlaps, poly_point, step, type Body, type Polygon, type Shape, type Vec2 } from "collision-lab";
      const player = { type: "circle", x: 0, y: 0, r: 1, lives: 3 } as const;
      const wall: Shape = { type: "polygon", points: [{ x: 0, y: 0 }, [1, 1]] };
      const depth: number | undefined = contact(player, wall)?.depth;
      const count: number = step(new World({ integrator: "rk4", dimensions: 3 }), poly_point(new Float32Array(6), 0, 0) ? 1 : 0);
      for (const point of wall.points) point.valueOf();
      const ramp: Polygon<Vec2[]> = { type: "polygon", points: [[0, 0], [1, 1]] };
      for (const [x, y] of ramp.points) poly_point(ramp.points, x, y);
      const listed: ArrayLike<number> = [0, 0];
      poly_point(listed, 0, 0) === overlaps({ type: "polygon", points: listed }, ramp);
      const [flat, solid] = [new World({ gravity: [0, 1] }), new World({ dimensions: 3 })];
      const [normal, point]: Vec2[] = [flat.collisions()[0].normal, flat.collisions()[0].point];
      const either: World[] = [flat, solid];
      const moved = either[1].body(0)!, copy: Body = moved;
      moved.position = moved.position.map((at) => at + moved.velocity[2]);
      // @ts-expect-error
      const flattened: Vec2 = solid.collisions()[0].normal;
      // @ts-expect-error
      overlaps({ type: "circle", x: 0, y: 0 }, wall);
      // @ts-expect-error
      overlaps({ type: "blob", x: 0, y: 0 }, wall);
      // @ts-expect-error
      new World({ integrator: "leapfrog" });
      // @ts-expect-error
      new World().add({ position: [0, 0], speed: 1 });`,
    "page.ts": `import { messages, set_messages } from "collision-lab/element";
      import { define_lesson } from "collision-lab/lesson";
      define_lesson({ name: "twice", title: "Twice", task: "Double it.", signature: "twice(x)", answer: (x) => 2 * x, cases: { one: [[1]] } });
      document.createElement("collision-lesson").check().then(({ error }) => error?.line?.toFixed());
      set_messages("fr", { ...messages });
      const demo = document.createElement("collision-demo");
      demo.b = [{ type: "point", x: 0, y: 0, label: "P" }];
      demo.addEventListener("input", ({ detail }) => detail.distance?.toFixed());
      // @ts-expect-error
      demo.a = { type: "circle" };
      import { Space, World, draw, paint, trace } from "collision-lab";
      const context = new OffscreenCanvas(9, 9).getContext("2d")!;
      draw(new World({ dimensions: 3 }), context, { color: (id) => (id > 0 ? "red" : null) });
      draw(new Space(), document.createElement("canvas").getContext("2d")!);
      trace({ type: "point", x: 0, y: 0 }, new Path2D());
      // @ts-expect-error
      draw(new World(), new Path2D());
      // @ts-expect-error
      new World().free();
      document.querySelector("collision-demo")!.addEventListener("change", (event) => event.detail.hit satisfies boolean);
      paint(new World(), document.createElement("canvas").getContext("2d")!);`,
  });
  for (const [file, lib] of [
    ["use.ts", "es2022"],
    ["page.ts", "es2022,dom"],
  ]) {
    const { status, stdout } = tool(
      "tsc",
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--lib",
      lib,
      file,
    );
    assert.equal(status, 0, stdout);
  }
  const types = readFileSync(
    join(app, "node_modules/collision-lab/dist/types/api/flat.d.ts"),
    "utf8",
  );
  assert.match(types, /Whether two circles touch[^/]*\/\s*export function circle_circle/);
  const folder = join(app, "node_modules/collision-lab/dist/types");
  const all = readdirSync(folder, { recursive: true })
    // A lesson's arguments and answers are whatever its author makes them.
    .filter((name) => name.endsWith(".d.ts") && name !== "lesson-definition.d.ts")
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("");
  assert.match(all, /Removes a spring[^/]*\/\s*remove_spring\(id: number\): boolean/);
  assert.doesNotMatch(all.replace(/\/\*[^]*?\*\/|\/\/.*/g, ""), /\bany\b/);
});

test("the manual's JS samples run, and give what their comments say", () => {
  assert.ok(samples("js").length >= 3);
  for (const code of samples("js")) {
    const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(checked, code);
    node(`import assert from "node:assert/strict";\n${checked}`);
  }
});

test("the manual's HTML samples show working demos", async (t) => {
  const built = await openSite();
  t.after(built.close);
  for (const code of samples("html")) {
    const page = await built.embed(code, { scripts: [] });
    const frame = page.frames().at(-1);
    assert.ok(
      (await frame.locator("canvas, .cm-editor").first().isVisible()) &&
        (await frame.getByRole("alert").count()) === 0,
      code,
    );
  }
});

test("the crate is a native dependency without the browser crates, and runs the manual's Rust", () => {
  const crate = join(scratch, "crate");
  assert.ok(samples("rust").length > 0);
  write(crate, {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\ncollision_lab = { path = ${JSON.stringify(ROOT)} }`,
    ...Object.fromEntries(samples("rust").map((code, i) => [`src/bin/sample${i}.rs`, code])),
  });
  const cargo = (...args) => run(crate, "cargo", "--offline", "--quiet", ...args);
  samples("rust").forEach((_, i) =>
    cargo("run", "--target-dir", join(TARGET, "user"), "--bin", `sample${i}`),
  );
  assert.doesNotMatch(cargo("tree"), /wasm-bindgen|js-sys|web-sys/);
});

test("it installs from a git URL, building itself on the way", () => {
  const [repository, user] = [join(scratch, "repository"), join(scratch, "from-git")];
  const files = run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard")
    .trim()
    .split("\n");
  for (const file of files) cpSync(join(ROOT, file), join(repository, file));
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-m",
    "Copy",
  );
  write(user, { "package.json": '{ "type": "module", "private": true }' });
  run(user, "npm", "install", "--prefer-offline", `git+${pathToFileURL(repository)}`);
  assert.equal(node(`${USE}console.log(answer)`, user), "true 0\n");
});
