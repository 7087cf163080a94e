// npm test [-- part …]: sets up, builds, and runs every check, or only those of some parts.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { findChromium, findFirefox } from "./browsers.js";
import { ROOT, attempt, fail, output, run, say } from "./run.js";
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

/** @param {string} title @param {string} command @param {string[]} args */
function check(title, command, ...args) {
  say(title);
  run(command, args, { env });
}

function lint() {
  for (const [command, component] of [
    ["fmt", "rustfmt"],
    ["clippy", "clippy"],
  ]) {
    if (!output("cargo", [command, "--version"], { env }))
      attempt("rustup", ["component", "add", component], { timeout: 180_000 });
  }
  /** @param {string} title @param {string[]} args */
  const clippy = (title, ...args) =>
    check(title, "cargo", "clippy", "--locked", "--quiet", ...args, "--", "--deny", "warnings");
  check("rustfmt", "cargo", "fmt", "--all", "--check");
  clippy("clippy", "--workspace", "--all-targets");
  clippy("clippy on the bindings", "--all-features", "--target", WASM_TARGET);
  check("Prettier", node, "node_modules/prettier/bin/prettier.cjs", "--check", ".");
  check("ESLint", node, "node_modules/eslint/bin/eslint.js", "--max-warnings", "0", ".");
  check("Types", node, "node_modules/typescript/bin/tsc", "--strict", "--checkJs");
}

if (files.some(({ folder }) => folder === "hosts")) ensurePackages(join(ROOT, "tests/hosts"));
if (files.some(({ folder }) => folder !== "node"))
  Object.assign(env, { CHROMIUM: await findChromium(), FIREFOX: findFirefox() });

if (parts.includes("lint")) lint();
if (parts.includes("rust")) check("Rust tests", "cargo", "test", "--locked", "--quiet");
if (files.length > 0) {
  // One file at a time: the browser tests watch frames go by, and must not be starved.
  const options = ["--test", "--test-reporter=spec", "--test-concurrency=1"];
  check("JS tests", node, ...options, ...files.map(({ path }) => path));
}
