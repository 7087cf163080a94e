// www to dist: the package's three entries, their types, and the site.

import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { ROOT, run, say } from "./run.js";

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

/** Keeps the API out of the element's bundle, so that a page with both has one wasm.
 * @type {import("esbuild").Plugin}
 */
const sharedApi = {
  name: "shared-api",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^(\.\.\/)+index\.js$/ }, () => ({ path: "./index.js", external: true })),
};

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

async function buildPackage() {
  const banner = { js: "/*! collision-lab, MIT OR Apache-2.0 */" };
  await Promise.all([
    bundle("www/index.js", "dist/index.js", { format: "esm", banner }),
    bundle("www/element.js", "dist/element.js", {
      format: "esm",
      banner,
      plugins: [cssAsText, sharedApi],
    }),
    bundle("www/standalone.js", "dist/collision-lab.js", {
      format: "iife",
      banner,
      minify: true,
      plugins: [cssAsText],
    }),
  ]);
  // A second minifier finds another kilobyte.
  const standalone = at("dist/collision-lab.js");
  const { code = "" } = await minify(readFileSync(standalone, "utf8"), {
    ecma: 2020,
    compress: { passes: 2 },
    format: { ascii_only: true },
  });
  writeFileSync(standalone, code);
  run(process.execPath, [
    "node_modules/typescript/bin/tsc",
    "--project",
    "tools/tsconfig.types.json",
  ]);
  copyFileSync(at("www/element-types.d.ts"), at("dist/types/element.d.ts"));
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
  for (const page of ["tutorial", "p5-sketch", "pong"].map((name) =>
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
  const bytes = gzipSync(readFileSync(at("dist/collision-lab.js"))).length;
  say(`Built dist/. collision-lab.js is ${(bytes / 1000).toFixed(1)} kB gzipped.`);
}
