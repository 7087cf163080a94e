// Rust to www/pkg: a wasm module for each need, each inside a script, and the JS side of the boundary.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as zstd from "@bokuweb/zstd-wasm";
import { build } from "esbuild";
// @ts-expect-error: it has no types.
import lzma from "lzma-purejs";
import { ROOT, output, runAside, say } from "./run.js";
import { CARGO_FLAGS, TARGET, WASM_TARGET } from "./setup.js";
import { wireFiles } from "./write-wire.js";

const PKG = join(ROOT, "www/pkg");

/** Each module, and the needs that it exports. The first two serve the scripts that cannot be
 * tree-shaken, which would otherwise hold the code that needs share several times.
 */
const MODULES = {
  whole: ["flat", "queries", "pairs", "spaces", "worlds"],
  shapes: ["flat", "queries"],
  worlds: ["worlds"],
  spaces: ["spaces"],
  queries: ["queries"],
  flat: ["flat"],
  pairs: ["pairs"],
  schema: ["schema"],
};

const RUSTC_FLAGS = [
  "-Ctarget-feature=+simd128",
  "-Copt-level=2",
  // Little unrolling, vectorising or reshaping of loops beyond what the source asks for.
  // docs/contributing.md says what each is worth.
  "-Cllvm-args=-disable-lsr",
  "-Cllvm-args=-rotation-max-header-size=0",
  "-Cllvm-args=-enable-pre=false",
  "-Cllvm-args=-unroll-threshold=40",
  "-Cllvm-args=-unroll-runtime=false",
  "-Cno-vectorize-loops",
  "-Cno-vectorize-slp",
  // So that JS can take the stack back after a trap.
  "-Clink-arg=--export=__stack_pointer",
  // Keeps the builder's folders out of panic messages.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
];

/** The module with everything gives a little speed for a smaller script.
 * @param {string} name
 */
const inlining = (name) =>
  name === "whole"
    ? ["-Cllvm-args=-inline-threshold=0", "-Cllvm-args=-inlinehint-threshold=150"]
    : ["-Cllvm-args=-inline-threshold=60"];

/** As its SDK names them. Wasm is not aligned, so a byte's position tells nothing. */
const LZMA = { a: 2, d: 20, fb: 96, lc: 5, lp: 0, pb: 0, mf: "bt4" };

const WASM_OPT_FLAGS = [
  // Higher levels, and more inlining, neither pack smaller nor run faster.
  "-O2",
  "--one-caller-inline-max-function-size=0",
  // Functions that are alike then lie together, and pack better.
  "--reorder-functions-by-name",
  "--strip-producers",
  // The stack lies at the bottom of memory and never gets down this far, so offsets can fold.
  "--low-memory-unused",
  // wasm-bindgen drops the section that lists these.
  ...[
    "simd",
    "bulk-memory",
    "nontrapping-float-to-int",
    "sign-ext",
    "reference-types",
    "multivalue",
  ].map((feature) => `--enable-${feature}`),
  // PROFILE=1 keeps function names, for `node --cpu-prof` and stack traces.
  ...(process.env.PROFILE ? ["--debuginfo"] : []),
];

/** Cargo writes every module to one place, and so cannot tell that none has changed.
 * @param {NodeJS.ProcessEnv} env
 */
function fingerprint(env) {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" });
  const hash = createHash("sha256");
  hash.update([output("rustc", ["--version"], { env }), RUSTC_FLAGS, WASM_OPT_FLAGS].join());
  for (const file of [
    ...sources.filter((name) => name.endsWith(".rs")).map((name) => join("src", name)),
    ...["Cargo.toml", "Cargo.lock", "package-lock.json"],
    ...["tools/bindgen/src/main.rs", "tools/build-wasm.js", "tools/write-wire.js"],
  ].sort())
    hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/** @param {string} name @param {string} file */
const inWork = (name, file) => join(TARGET, "modules", name, file);

/** @param {string} name @param {string[]} needs @param {NodeJS.ProcessEnv} env */
async function compile(name, needs, env) {
  const features = needs.map((need) => `export-${need}`).join();
  const library = ["--lib", "--crate-type", "cdylib", "--features", features, "--release"];
  await runAside(
    "cargo",
    ["rustc", ...CARGO_FLAGS, ...library, "--target", WASM_TARGET, "--", ...inlining(name)],
    {
      // This variable outranks any RUSTFLAGS, which would silently turn SIMD off.
      env: { ...env, CARGO_ENCODED_RUSTFLAGS: RUSTC_FLAGS.join("\x1f") },
    },
  );
  mkdirSync(inWork(name, "."), { recursive: true });
  copyFileSync(join(TARGET, WASM_TARGET, "release/collision_lab.wasm"), inWork(name, "lab.wasm"));
}

/** wasm-bindgen's glue serves one instance. Inside a function, it serves any number.
 * @param {string} name @param {string} bindgen
 */
async function writeScript(name, bindgen) {
  const wasm = inWork(name, "lab_bg.wasm");
  await runAside(bindgen, [inWork(name, "lab.wasm"), inWork(name, ".")]);
  const optimizer = "node_modules/binaryen/bin/wasm-opt";
  await runAside(process.execPath, [optimizer, ...WASM_OPT_FLAGS, wasm, "-o", wasm]);
  const { outputFiles } = await build({
    stdin: {
      contents: 'import { initSync } from "./lab.js"; exported = initSync({ module: compiled });',
      resolveDir: inWork(name, "."),
    },
    absWorkingDir: inWork(name, "."),
    bundle: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  const [packed, decoder] =
    name === "whole"
      ? [lzma.compressFile(readFileSync(wasm), null, LZMA), "../api/lzma.js"]
      : [zstd.compress(readFileSync(wasm), 19), "fzstd"];
  writeFileSync(
    join(PKG, `${name}.js`),
    `// @ts-nocheck
import { decompress } from "${decoder}";
function link(compiled, { host, TextDecoder, TextEncoder }) {
let exported;
${outputFiles[0].text}return exported;
}
/** @type {import("../api/module.js").Module} */
export default { link, decompress, packed: "${Buffer.from(packed).toString("base64")}" };
`,
  );
}

async function writeWire() {
  const { instantiate } = await import("../www/api/module.js");
  const { default: module } = await import(pathToFileURL(join(PKG, "schema.js")).href);
  /** @param {Uint8Array} json */
  function take(json) {
    const files = wireFiles(Buffer.from(json).toString());
    for (const [name, text] of Object.entries(files)) writeFileSync(join(PKG, name), text);
  }
  Object(instantiate(module, { take })).schema();
}

/** @param {NodeJS.ProcessEnv} env @param {Promise<string>} bindgen its path, once it is built */
export async function buildWasm(env, bindgen) {
  const [stamp, sources] = [join(PKG, "fingerprint"), fingerprint(env)];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;
  rmSync(PKG, { recursive: true, force: true });
  mkdirSync(PKG);

  say("Compiling the Rust core to wasm");
  // Each module is finished while the next one compiles.
  let finished = zstd.init();
  for (const [name, needs] of Object.entries(MODULES)) {
    await compile(name, needs, env);
    finished = finished.then(async () => writeScript(name, await bindgen));
  }
  await finished;
  await writeWire();
  copyFileSync(inWork("whole", "lab.d.ts"), join(PKG, "exports.d.ts"));
  writeFileSync(stamp, sources);
}
