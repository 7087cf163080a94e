// www to dist: the package's entries, their types, and the site.

import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { ROOT, run, say } from "./run.js";
import { sizes } from "./sizes.js";

const at = (/** @type {string} */ path) => join(ROOT, path);

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /element[/\\]style\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    }),
};

/** @type {import("esbuild").Plugin} */
const scriptAsText = {
  name: "script-as-text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, async ({ path, suffix }) => {
      if (suffix !== "?text") return undefined;
      const options = { entryPoints: [path], bundle: true, minify: true, target: "es2022" };
      const { outputFiles } = await build({ ...options, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    }),
};

/** @param {import("esbuild").OnResolveArgs} imported */
const isApi = ({ path, resolveDir }) => join(resolveDir, path) === at("www/index.js");

/** Keeps the API out of the other modules, so that a page with several has one wasm.
 * @type {import("esbuild").Plugin}
 */
const sharedApi = {
  name: "shared-api",
  setup({ onResolve }) {
    onResolve({ filter: /index\.js$/ }, (imported) =>
      isApi(imported) ? { path: "./index.js", external: true } : undefined,
    );
    onResolve({ filter: /^\.\/element\.js$/ }, ({ path }) => ({ path, external: true }));
  },
};

/** The same for a plain script, which finds the API on the global.
 * @type {import("esbuild").Plugin}
 */
const globalApi = {
  name: "global-api",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /index\.js$/ }, (imported) =>
      isApi(imported) ? { path: "api", namespace: "global" } : undefined,
    );
    onLoad({ filter: /api/, namespace: "global" }, () => ({
      // As a prototype, so that names which a later script adds are found too.
      contents: "module.exports = Object.create(CollisionLab);",
    }));
  },
};

/** Serves every need from one wasm module.
 * @param {string} name @returns {import("esbuild").Plugin}
 */
const oneModule = (name) => ({
  name: "one-module",
  setup: ({ onResolve }) =>
    onResolve({ filter: /pkg\/(flat|queries|pairs|spaces|worlds)\.js$/ }, () => ({
      path: at(`www/pkg/${name}.js`),
    })),
});

/** @param {string} entry @param {string} output @param {import("esbuild").BuildOptions} options */
const bundle = (entry, output, options) =>
  build({
    entryPoints: [at(entry)],
    outfile: at(output),
    absWorkingDir: ROOT,
    bundle: true,
    target: "es2022",
    logLevel: "warning",
    ...options,
  });

const banner = {
  js: "/*! collision-lab, MIT OR Apache-2.0. With parts of fflate and fzstd, (c) Arjun Barrett, or js-lzma, (c) Juan Mellado; MIT. */",
};

/** @param {string} entry @param {string} output @param {string} module */
async function buildStandalone(entry, output, module) {
  const plugins = [cssAsText, oneModule(module)];
  const alias = module === "whole" ? { fflate: at("www/api/native-text.js") } : undefined;
  await bundle(entry, output, { format: "iife", banner, minify: true, plugins, alias });
  // A second minifier finds another kilobyte.
  const { code = "" } = await minify(readFileSync(at(output), "utf8"), {
    ecma: 2020,
    compress: { passes: 2 },
    // The LZMA library's private fields.
    mangle: { properties: { regex: /^_[a-z]/ } },
    format: { ascii_only: true },
  });
  writeFileSync(at(output), code);
}

async function buildPackage() {
  const codeMirror = readFileSync(at("node_modules/@codemirror/view/LICENSE"), "utf8");
  const lessonBanner = { js: `${banner.js}\n/*! With CodeMirror and Lezer.\n${codeMirror}*/` };
  await Promise.all([
    bundle("www/index.js", "dist/index.js", { format: "esm", banner }),
    bundle("www/element.js", "dist/element.js", {
      format: "esm",
      banner,
      plugins: [cssAsText, sharedApi],
    }),
    bundle("www/lesson.js", "dist/lesson.js", {
      format: "esm",
      banner: lessonBanner,
      plugins: [cssAsText, scriptAsText, sharedApi],
    }),
    bundle("www/lesson-standalone.js", "dist/collision-lesson.js", {
      format: "iife",
      banner: lessonBanner,
      minify: true,
      plugins: [cssAsText, scriptAsText, globalApi],
    }),
    buildStandalone("www/standalone.js", "dist/collision-lab.js", "whole"),
    buildStandalone("www/shapes-standalone.js", "dist/collision-shapes.js", "shapes"),
  ]);
  run(process.execPath, [
    "node_modules/typescript/bin/tsc",
    "--project",
    "tools/tsconfig.types.json",
  ]);
  for (const entry of ["element", "lesson"])
    copyFileSync(at(`www/${entry}-types.d.ts`), at(`dist/types/${entry}.d.ts`));
}

async function buildSite() {
  await bundle("www/page/page.js", "dist/page.js", { format: "iife" });
  for (const file of ["page.css", "icon.svg"])
    copyFileSync(at(`www/page/${file}`), at(`dist/${file}`));
  // In the checkout the page reaches into dist/. Its copy there has the same files beside it.
  writeFileSync(
    at("dist/index.html"),
    readFileSync(at("index.html"), "utf8").replaceAll('="dist/', '="'),
  );
  cpSync(at("examples"), at("dist/examples"), { recursive: true });
  for (const page of ["tutorial", "p5-sketch", "pong", "platformer", "breakout"].map((name) =>
    at(`dist/examples/${name}.html`),
  )) {
    const source = readFileSync(page, "utf8");
    writeFileSync(
      page,
      source.replaceAll("../dist/", "../").replace("../node_modules/p5/lib/", ""),
    );
  }
  copyFileSync(at("node_modules/p5/lib/p5.min.js"), at("dist/examples/p5.min.js"));
  copyFileSync(at("node_modules/p5/license.txt"), at("dist/examples/p5-license.txt"));
}

export async function buildJs() {
  say("Bundling");
  rmSync(at("dist"), { recursive: true, force: true });
  mkdirSync(at("dist"));
  await buildPackage();
  await buildSite();
  const lines = sizes().map(({ what, size }) => `${size.toFixed(1).padStart(8)} kB  ${what}`);
  say(`Built dist/. Gzipped:\n${lines.join("\n")}`);
}
