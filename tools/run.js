// Running other programs, and saying so.

import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @typedef {{ cwd?: string, env?: NodeJS.ProcessEnv, timeout?: number }} Options */

/** Progress goes to stderr, because `npm pack` runs the build and its stdout gets parsed.
 * @param {string} message
 */
export function say(message) {
  console.error(`▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n✗ ${message}`);
  process.exit(1);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn(command, args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  return spawnSync(command, args, { cwd: ROOT, shell, ...options });
}

/** Runs a program in view, and says whether it succeeded.
 * @param {string} command @param {string[]} args @param {Options} [options]
 */
export function attempt(command, args, options) {
  const stdout = process.env.npm_command === "pack" ? process.stderr : process.stdout;
  return spawn(command, args, { stdio: ["ignore", stdout, "inherit"], ...options }).status === 0;
}

/** Runs a program in view, and stops if it fails.
 * @param {string} command @param {string[]} args @param {Options} [options]
 */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`This failed: ${command} ${args.join(" ")}`);
}

/** What a program prints, or `undefined` if it fails.
 * @param {string} command @param {string[]} args @param {Options} [options]
 */
export function output(command, args, options) {
  const { status, stdout } = spawn(command, args, { stdio: "pipe", ...options });
  return status === 0 ? String(stdout).trim() : undefined;
}

/** @param {string} path */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The first of these programs that is on PATH.
 * @param {string[]} names
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find(isExecutable);
}
