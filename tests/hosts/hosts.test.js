// The manual's samples, in the tools that authors really use.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import MarkdownIt from "markdown-it";
import { marked } from "marked";
import { compileScript, parse } from "vue/compiler-sfc";
import { ROOT } from "../../tools/run.js";
import { assertNear } from "../support/assertions.js";
import { samples } from "../support/manual.js";
import { DIST, framesAsked, openSite, stateOf } from "../support/site.js";

const site = await openSite();
const scratch = mkdtempSync(join(tmpdir(), "collision-hosts-"));
after(async () => {
  await site.close();
  rmSync(scratch, { recursive: true });
});

const MODULES = join(ROOT, "tests/hosts/node_modules");
const REACTS = {
  18: { react: "react-18", "react-dom": "react-dom-18", types: "types-react-18" },
  19: { react: "react", "react-dom": "react-dom", types: "@types/react" },
};

/** Bundles an app, which imports its component from "./component.tsx", and opens it. */
async function launch(component, main, alias) {
  writeFileSync(join(scratch, "component.tsx"), component);
  const { outputFiles } = buildSync({
    stdin: { contents: main, resolveDir: scratch, loader: "jsx" },
    absWorkingDir: join(ROOT, "tests/hosts"),
    alias: { "collision-lab/element": join(DIST, "element.js"), ...alias },
    nodePaths: [MODULES],
    jsx: "automatic",
    bundle: true,
    write: false,
  });
  const page = await site.newPage();
  await page.setContent('<body style="margin: 0"><div id="app"></div>');
  await page.addScriptTag({ content: outputFiles[0].text });
  return page;
}

/** Each render passes `a` again, which must not put the mover back. */
async function assertFollows(page) {
  await page.locator("canvas").waitFor();
  for (const [x, gap] of [
    [120, "50"],
    [150, "20"],
  ]) {
    await page.mouse.move(x, 200);
    await page.locator("output", { hasText: gap }).waitFor();
    assert.equal((await stateOf(page)).a.x, x);
  }
  assert.equal(await page.getByRole("button").count(), 0);
}

for (const [name, render] of Object.entries({
  "markdown-it": (text) => new MarkdownIt({ html: true, typographer: true }).render(text),
  marked,
})) {
  test(`the manual's tags come through ${name} whole`, async () => {
    const tags = [...samples("markdown"), ...samples("html")]
      .filter((code) => code.includes("<collision-demo"))
      .map((code) => code.replace('name="world"', "$& paused"));
    assert.ok(tags.length > 4);
    for (const code of tags) {
      const states = [];
      for (const markup of [code, render(code)]) {
        const page = await site.embed(markup);
        states.push(
          await page.locator("collision-demo").evaluateAll((all) => all.map(({ state }) => state)),
        );
      }
      assert.ok(states[0].length > 0 && !states[0].includes(null));
      assert.deepEqual(states[1], states[0]);
    }
  });
}

for (const [version, { types, ...alias }] of Object.entries(REACTS)) {
  const [component] = samples("tsx");
  const withObjects = component.replace(/JSON\.stringify\((.*)\)/, "$1");

  test(`the sample works in React ${version}`, async () => {
    const main = `import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
      import Gap from "./component.tsx";
      createRoot(document.querySelector("#app")).render(<StrictMode><Gap /></StrictMode>);`;
    await assertFollows(await launch(component, main, alias));
    if (version === "19") await assertFollows(await launch(withObjects, main, alias));
  });

  test(`React ${version}'s types accept the sample, reject a slip, and allow an app's own declaration`, () => {
    const paths = {
      "collision-lab/element": [join(DIST, "types/element.d.ts")],
      react: [join(MODULES, types)],
      "react/*": [join(MODULES, types, "*")],
    };
    const compilerOptions = {
      strict: true,
      noEmit: true,
      jsx: "react-jsx",
      module: "preserve",
      types: [],
      paths,
      target: "es2022",
    };
    writeFileSync(
      join(scratch, "tsconfig.json"),
      JSON.stringify({ compilerOptions, files: ["typed.tsx"] }),
    );
    for (const more of [
      `// @ts-expect-error
      <collision-demo a={{ type: "circle", x: 0 }} />;`,
      `declare module "react" { namespace JSX { interface IntrinsicElements {
        "collision-demo": DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElement> & { a?: string; explain?: boolean };
      } } }`,
    ]) {
      writeFileSync(join(scratch, "typed.tsx"), `${component}\n${more}`);
      const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
      const { status, stdout } = spawnSync(process.execPath, [tsc], {
        cwd: scratch,
        encoding: "utf8",
      });
      assert.equal(status, 0, stdout);
    }
  });
}

test("the sample works in Vue", async () => {
  const { content } = compileScript(
    parse(samples("vue")[0], {
      templateParseOptions: { isCustomElement: (tag) => tag.startsWith("collision-") },
    }).descriptor,
    { id: "sample", inlineTemplate: true },
  );
  const main =
    'import { createApp } from "vue"; import Gap from "./component.tsx"; createApp(Gap).mount("#app");';
  await assertFollows(await launch(content, main));
});

test("in reveal.js it fits its slide, keeps its keys, and waits for its turn", async () => {
  const file = (name) => readFileSync(join(MODULES, "reveal.js/dist", name), "utf8");
  const page = await site.embed(
    `<style>${file("reveal.css")}</style><div class="reveal"><div class="slides">
      <section><h2>Circles</h2><collision-demo class="r-stretch" name="circle-circle" explain></collision-demo></section>
      <section><collision-demo name="solar-system"></collision-demo></section>
    </div></div>`,
    { viewport: { width: 1600, height: 1000 } },
  );
  await page.addScriptTag({ content: file("reveal.js") });
  await page.evaluate("Reveal.initialize({ transition: 'none' }).then(() => {})");
  assert.equal(await framesAsked(page), 0);
  const canvas = page.locator("canvas").first();
  const [{ width }, hint] = [
    await canvas.boundingBox(),
    await page.locator("[part=hint]").first().boundingBox(),
  ];
  assert.ok(width > 800 && hint.y + hint.height < 1000);
  assertNear(await canvas.evaluate((canvas) => canvas.width), width, 1);
  await canvas.press("ArrowRight");
  await page.getByRole("button", { name: "Inside" }).press("Space");
  assert.deepEqual(
    [await page.evaluate("Reveal.getIndices().h"), (await stateOf(page)).hit],
    [0, true],
  );
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => document.querySelector("[name=solar-system]").state.time > 5);
});

test("the manual's iframe takes the height of its demo", async () => {
  const page = await site.embed(samples("html").find((code) => code.includes("<iframe")));
  const { height } = await page.frames()[1].locator("collision-demo").boundingBox();
  await page.waitForFunction(
    (height) => document.querySelector("iframe").offsetHeight >= height,
    height,
  );
  assert.ok(height > 500 && (await page.locator("iframe").boundingBox()).height < height + 30);
});
