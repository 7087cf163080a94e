// Rust to www/pkg. For each wasm module there is a script that holds it, and its types.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { notice } from "./notices.js";
import { ROOT, output, runAside, say } from "./run.js";
import { CARGO_FLAGS, TARGET, WASM_TARGET, buildBindgen } from "./setup.js";

export const PKG = join(ROOT, "www/pkg");
/** What goes there is kept with cargo's output, which several checkouts may share. */
const BUILT = join(TARGET, "pkg");

/** Each module, and the parts of the API that it exports. A bundler drops those that are not used. A
 * plain script takes `shapes` or `spaces` for the smaller ones too, and so holds their code once.
 */
const MODULES = {
  worlds: ["worlds"],
  spaces: ["flat", "shapes", "spaces"],
  shapes: ["flat", "shapes"],
  flat: ["flat"],
};

const RUSTC_FLAGS = [
  "-Ctarget-feature=+simd128",
  // So that JS can take the stack back after a trap.
  "-Clink-arg=--export=__stack_pointer",
  // Keeps the builder's folders out of panic messages.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
];

/** -O2 takes twice as long, for 1% of the size. PROFILE=1 keeps function names, for a profiler. */
const WASM_OPT_FLAGS = ["-O1", ...(process.env.PROFILE ? ["--debuginfo"] : [])];

/** Cargo writes every module to one place, and so cannot tell that none has changed.
 * @param {NodeJS.ProcessEnv} env
 */
function fingerprint(env) {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" });
  const hash = createHash("sha256");
  hash.update([output("rustc", ["--version"], { env }), WASM_OPT_FLAGS].join());
  for (const file of [
    ...sources.filter((name) => name.endsWith(".rs")).map((name) => join("src", name)),
    ...["Cargo.toml", "Cargo.lock", "package-lock.json"],
    ...["tools/bindgen/src/main.rs", "tools/build-wasm.js", "tools/notices.js"],
  ].sort())
    hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/** @param {string} name @param {string} file */
const inWork = (name, file) => join(TARGET, "modules", name, file);

/** Gives the folders of the crates that were linked in.
 * @param {string} name @param {string[]} parts @param {NodeJS.ProcessEnv} env
 */
async function compile(name, parts, env) {
  const features = parts.map((part) => `export-${part}`).join();
  const library = ["--lib", "--crate-type", "cdylib", "--features", features, "--release"];
  const report = await runAside(
    "cargo",
    [
      "rustc",
      ...CARGO_FLAGS,
      ...library,
      "--target",
      WASM_TARGET,
      "--message-format=json-render-diagnostics",
    ],
    // This variable outranks any RUSTFLAGS, which would silently turn SIMD off.
    { env: { ...env, CARGO_ENCODED_RUSTFLAGS: RUSTC_FLAGS.join("\x1f") } },
  );
  mkdirSync(inWork(name, "."), { recursive: true });
  copyFileSync(join(TARGET, WASM_TARGET, "release/collision_lab.wasm"), inWork(name, "lab.wasm"));
  const artifacts = report
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return artifacts
    .filter(
      ({ filenames, target }) =>
        filenames?.[0].includes(WASM_TARGET) && target.name !== "collision_lab",
    )
    .map(({ manifest_path }) => dirname(manifest_path));
}

/** The members of the glue's classes, which the public ones take on without having to run it.
 * @param {string} code It declares `glue`.
 */
function classesIn(code) {
  const classes = Object.entries(new Function(`${code}return glue;`)()).filter(([name]) =>
    /^[A-Z]/.test(name),
  );
  return Object.fromEntries(
    classes.map(([name, { prototype }]) => {
      const members = Object.getOwnPropertyDescriptors(prototype);
      const names = Object.keys(members).filter((name) => !/^(_|constructor$|free$)/.test(name));
      const getters = names.filter((name) => members[name].get);
      return [name, { methods: names.filter((name) => !members[name].get), getters }];
    }),
  );
}

/** @param {string} name @param {string} bindgen */
async function writeModule(name, bindgen) {
  const wasm = inWork(name, "lab_bg.wasm");
  await runAside(bindgen, [inWork(name, "lab.wasm"), inWork(name, ".")]);
  const optimizer = "node_modules/binaryen/bin/wasm-opt";
  await runAside(process.execPath, [optimizer, ...WASM_OPT_FLAGS, wasm, "-o", wasm]);

  const { transform } = await import("esbuild");
  const source = readFileSync(inWork(name, "lab_bg.js"));
  const { code } = await transform(source, {
    format: "iife",
    globalName: "glue",
    minifyWhitespace: true,
  });
  const bytes = readFileSync(wasm);
  const packed = deflateRawSync(bytes, { level: 9, memLevel: 9 }).toString("base64");
  // wasm-bindgen's glue serves one instance. Inside a function, it serves any number.
  writeFileSync(
    join(BUILT, `${name}.js`),
    `// @ts-nocheck
import * as host from "../api/host.js";
import { Module } from "../api/module.js";
function makeGlue({ TextDecoder, TextEncoder, FinalizationRegistry }) {
${code}return glue;
}
/** @type {Module<typeof import("./${name}-exports.js")>} */
const wasm = /* @__PURE__ */ new Module({ makeGlue, classes: ${JSON.stringify(classesIn(code))}, length: ${bytes.length}, packed: "${packed}" });
export default wasm;
`,
  );
  // The public classes have no way to be freed.
  const types = readFileSync(inWork(name, "lab.d.ts"), "utf8");
  writeFileSync(
    join(BUILT, `${name}-exports.d.ts`),
    types.replace(/^ *(free|\[Symbol.dispose\])\(\).*\n/gm, ""),
  );
}

/** @param {NodeJS.ProcessEnv} env @param {Promise<unknown>} installed the npm packages */
async function buildModules(env, installed) {
  say("Compiling the Rust core to wasm");
  rmSync(BUILT, { recursive: true, force: true });
  mkdirSync(BUILT, { recursive: true });
  const tools = Promise.all([buildBindgen(env), installed]);
  const written = [];
  const crates = new Set();
  for (const [name, parts] of Object.entries(MODULES)) {
    for (const folder of await compile(name, parts, env)) crates.add(folder);
    // It is finished while the next one compiles.
    written.push(tools.then(([bindgen]) => writeModule(name, bindgen)));
  }
  await Promise.all(written);
  const notices = [...crates].map((folder) => notice({ name: basename(folder), folder }));
  notices.push("Rust's standard library: Copyright (c) The Rust Project Contributors");
  writeFileSync(join(BUILT, "notices.txt"), notices.join("\n"));
}

/** @param {NodeJS.ProcessEnv} env @param {Promise<unknown>} installed the npm packages */
export async function buildWasm(env, installed) {
  const [stamp, sources] = [join(BUILT, "fingerprint"), fingerprint(env)];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== sources) {
    await buildModules(env, installed);
    writeFileSync(stamp, sources);
  }
  rmSync(PKG, { recursive: true, force: true });
  cpSync(BUILT, PKG, { recursive: true });
}
