// npm test [-- part …]: sets up, builds, and runs every check, or only those of some parts.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { findChromium, findFirefox } from "./browsers.js";
import { ROOT, attempt, fail, lowerPriority, output, say } from "./run.js";
import { WASM_TARGET, ensurePackages } from "./setup.js";

const FOLDERS = ["node", "browser", "hosts", "package"];
const PARTS = ["lint", "rust", ...FOLDERS];

const everyFile = FOLDERS.flatMap((folder) =>
  readdirSync(join(ROOT, "tests", folder))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => ({ folder, path: join("tests", folder, file) })),
);

/** A folder's tests, or a file's, by its path or its bare name.
 * @param {string} part
 */
const filesOf = (part) =>
  everyFile.filter(({ folder, path }) =>
    PARTS.includes(part)
      ? folder === part
      : basename(path, ".test.js") === basename(part, ".test.js"),
  );

const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = parts.find((part) => !PARTS.includes(part) && filesOf(part).length === 0);
if (unknown) fail(`There is no part "${unknown}". Name a test file, or: ${PARTS.join(", ")}.`);
const files = [...new Set(parts.flatMap(filesOf))];

const env = { ...(await import("./build.js")).env };
const node = process.execPath;

/** @typedef {[title: string, command: string, ...args: string[]]} Check */

/** @returns {Check[]} */
function lints() {
  for (const [command, component] of [
    ["fmt", "rustfmt"],
    ["clippy", "clippy"],
  ]) {
    if (!output("cargo", [command, "--version"], { env }))
      attempt("rustup", ["component", "add", component], { timeout: 180_000 });
  }
  /** @param {string} title @param {string[]} args @returns {Check} */
  const clippy = (title, ...args) => [
    title,
    "cargo",
    "clippy",
    "--locked",
    "--quiet",
    ...args,
    "--",
    "--deny",
    "warnings",
  ];
  return [
    ["rustfmt", "cargo", "fmt", "--all", "--check"],
    ["Prettier", node, "node_modules/prettier/bin/prettier.cjs", "--check", "."],
    ["ESLint", node, "node_modules/eslint/bin/eslint.js", "--max-warnings", "0", "."],
    ["Types", node, "node_modules/typescript/bin/tsc", "--strict", "--checkJs"],
    clippy("clippy", "--workspace", "--all-targets"),
    clippy("clippy on the bindings", "--all-features", "--target", WASM_TARGET),
  ];
}

/** @param {string} title @param {typeof files} some @returns {Check[]} */
function jsTests(title, some) {
  const options = ["--test", "--test-reporter=spec", "--test-concurrency=2"];
  return some.length > 0 ? [[title, node, ...options, ...some.map(({ path }) => path)]] : [];
}

/** Runs checks one after another, and gives the titles of those that fail. Each one's output is printed
 * whole when it ends, so that two rows of checks can run at once.
 * @param {Check[]} checks @param {{ yields?: boolean }} [options]
 */
async function inTurn(checks, { yields } = {}) {
  const failed = [];
  for (const [title, command, ...args] of checks) {
    const started = performance.now();
    const child = spawn(command, args, { cwd: ROOT, env, stdio: ["ignore", "pipe", "pipe"] });
    if (yields) lowerPriority(child);
    const [[status], ...printed] = await Promise.all([
      once(child, "exit"),
      text(child.stdout),
      text(child.stderr),
    ]);
    say(
      `${title}: ${status === 0 ? "passed" : "FAILED"} in ${Math.round((performance.now() - started) / 1000)} s`,
    );
    process.stdout.write(printed.join(""));
    if (status !== 0) failed.push(title);
  }
  return failed;
}

const withBrowser = files.filter(({ folder }) => folder !== "node");
if (files.some(({ folder }) => folder === "hosts")) await ensurePackages(join(ROOT, "tests/hosts"));
if (withBrowser.length > 0)
  Object.assign(env, { CHROMIUM: await findChromium(), FIREFOX: findFirefox() });

/** @type {Check[]} */
const rust = [["Rust tests", "cargo", "test", "--locked", "--quiet"]];
say("Running the checks");
const failed = await Promise.all([
  inTurn(jsTests("Tests in a browser", withBrowser)),
  // The browser tests watch frames go by, and must not be starved. These take what time they leave.
  inTurn(
    [
      ...(parts.includes("lint") ? lints() : []),
      ...(parts.includes("rust") ? rust : []),
      ...jsTests(
        "Tests in Node",
        files.filter(({ folder }) => folder === "node"),
      ),
    ],
    { yields: true },
  ),
]);
if (failed.flat().length > 0) fail(`These failed: ${failed.flat().join(", ")}.`);
