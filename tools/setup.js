// Gets what a fresh machine lacks. This file may import nothing from npm: it runs first.

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { ROOT, attempt, fail, onPath, output, runAside, say } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR || "target");
export const CARGO_FLAGS = ["--locked", "--target-dir", TARGET];
const OLDEST_RUST = 90;
const CONDA_RUST = "1.96.0";
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "collision-lab");

/** Installs a folder's npm packages, unless they already match its lock file.
 * @param {string} folder
 */
export async function ensurePackages(folder = ROOT) {
  const lock = readFileSync(join(folder, "package-lock.json"), "utf8");
  const stamp = join(folder, "node_modules", ".installed-lock");
  // Before `prepare`, npm has installed them itself.
  const installedByNpm =
    process.env.npm_lifecycle_event === "prepare" &&
    existsSync(join(folder, "node_modules/esbuild"));
  if (installedByNpm || (existsSync(stamp) && readFileSync(stamp, "utf8") === lock)) return;
  say("Installing npm packages");
  // Without --ignore-scripts, `prepare` would start a second build. The other two undo
  // settings that an outer npm command passes down.
  await runAside("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"], {
    cwd: folder,
  });
  writeFileSync(stamp, lock);
}

/** @param {NodeJS.ProcessEnv} env */
function buildsWasm(env) {
  const version = output("rustc", ["--version"], { env })?.match(/ 1\.(\d+)/);
  const library = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], { env });
  return Number(version?.[1]) >= OLDEST_RUST && library !== undefined && existsSync(library);
}

/** The environment in which `cargo` can build for wasm. */
export function rustEnvironment() {
  if (buildsWasm(process.env)) return process.env;

  const prefix = join(CACHE, `rust-${CONDA_RUST}`);
  const bin = join(prefix, process.platform === "win32" ? "Library" : "", "bin");
  // Windows spells it Path, and a copy of the environment would then hold both.
  const key = Object.keys(process.env).find((name) => /^path$/i.test(name)) ?? "PATH";
  const cached = { ...process.env, [key]: bin + delimiter + process.env.PATH };
  const complete = join(prefix, ".complete");
  if (existsSync(complete) && buildsWasm(cached)) return cached;

  const micromamba = onPath("micromamba");
  if (onPath("rustup")) {
    // Offline, rustup can hang. With another way at hand, give up on it sooner.
    const seconds = micromamba ? 20 : 180;
    say(`Adding Rust's ${WASM_TARGET} target (giving rustup ${seconds} s)`);
    attempt("rustup", ["target", "add", WASM_TARGET], { timeout: seconds * 1000 });
    if (buildsWasm(process.env)) return process.env;
  }
  if (micromamba) {
    say(`Installing Rust ${CONDA_RUST} with that target from conda-forge, in ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    const create = ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge"];
    if (attempt(micromamba, [...create, ...packages]) && buildsWasm(cached)) {
      writeFileSync(complete, "");
      return cached;
    }
  }
  return fail(
    `The build needs Rust 1.${OLDEST_RUST} or later with the ${WASM_TARGET} target.\n` +
      `  Install rustup from https://rustup.rs, then run: rustup update && rustup target add ${WASM_TARGET}`,
  );
}

/** Compiles wasm-bindgen at the version in Cargo.lock, and gives the program's path.
 * @param {NodeJS.ProcessEnv} env
 */
export async function buildBindgen(env) {
  const tool = ["--quiet", "--package", "bindgen", "--profile", "tool"];
  // The wasm ends with a long stretch on one core, which this can fill.
  await runAside("cargo", ["build", ...CARGO_FLAGS, ...tool], { env, yields: true });
  return join(TARGET, "tool", "bindgen");
}
