// Rust to www/pkg: the wasm, its glue, and its bytes as a module.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ROOT, run, say } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const TARGET = join(ROOT, "target");
const PKG = join(ROOT, "www/pkg");
const CARGO = ["--locked", "--target-dir", TARGET];

const RUSTC_FLAGS = [
  "-Ctarget-feature=+simd128",
  // Full optimisation, but with little inlining, unrolling or vectorising beyond what the source
  // asks for. That is as small as opt-level "s", which runs up to twice as slowly.
  "-Cllvm-args=-inline-threshold=70",
  "-Cllvm-args=-inlinehint-threshold=200",
  "-Cllvm-args=-unroll-threshold=40",
  "-Cllvm-args=-unroll-runtime=false",
  "-Cno-vectorize-loops",
  "-Cno-vectorize-slp",
  // Keeps the builder's folders out of panic messages.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
];

const WASM_OPT_FLAGS = [
  "-Os",
  "--strip-producers",
  // Merged functions compress worse, and run no faster.
  "--one-caller-inline-max-function-size=0",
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

/** @param {NodeJS.ProcessEnv} env */
export function buildWasm(env) {
  say("Compiling the Rust core to wasm");
  const library = ["--lib", "--crate-type", "cdylib", "--features", "bindings"];
  run("cargo", ["rustc", ...CARGO, ...library, "--release", "--target", WASM_TARGET], {
    // This variable outranks any RUSTFLAGS, which would silently turn SIMD off.
    env: { ...env, CARGO_ENCODED_RUSTFLAGS: RUSTC_FLAGS.join("\x1f") },
  });

  const compiled = join(TARGET, WASM_TARGET, "release/collision_lab.wasm");
  const hash = createHash("sha256").update(WASM_OPT_FLAGS.join());
  for (const input of [
    compiled,
    new URL(import.meta.url),
    join(ROOT, "tools/bindgen/src/main.rs"),
  ]) {
    hash.update(readFileSync(input));
  }
  const [stamp, fingerprint] = [join(PKG, "fingerprint"), hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;

  const tool = (/** @type {string[]} */ ...args) =>
    run("cargo", ["run", ...CARGO, "--package", "bindgen", "--", ...args], { env });
  say("Writing the JS glue (the first time, this compiles wasm-bindgen)");
  tool("glue", compiled, PKG);

  say("Shrinking the wasm");
  const [wasm, packed] = ["wasm", "lzma"].map((type) => join(PKG, `collision_lab_bg.${type}`));
  run(process.execPath, [
    "node_modules/binaryen/bin/wasm-opt",
    ...WASM_OPT_FLAGS,
    wasm,
    "-o",
    wasm,
  ]);
  tool("pack", wasm, packed);
  writeFileSync(
    join(PKG, "bytes.js"),
    `export const size = ${statSync(wasm).size};\n` +
      `export const base64 = "${readFileSync(packed, "base64")}";\n`,
  );
  writeFileSync(stamp, fingerprint);
}
