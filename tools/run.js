// Running other programs, and saying so.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, statSync } from "node:fs";
import { constants as os, setPriority } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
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

/** On Windows npm is a batch file, which only a shell can start, and a shell would split its
 * arguments at spaces. So Node runs npm's own script, which npm names to the scripts that it runs.
 * @param {string} command @param {string[]} args
 * @returns {[string, string[]]}
 */
export function commandLine(command, args) {
  if (command !== "npm" || process.platform !== "win32") return [command, args];
  const besideNode = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  return [process.execPath, [process.env.npm_execpath ?? besideNode, ...args]];
}

/** @returns {import("node:child_process").StdioOptions} */
const inView = () => ["ignore", process.env.npm_command === "pack" ? 2 : 1, "inherit"];

/** Runs a program in view, and says whether it succeeded.
 * @param {string} command @param {string[]} args @param {Options} [options]
 */
export function attempt(command, args, options) {
  const settings = { cwd: ROOT, stdio: inView(), ...options };
  return spawnSync(...commandLine(command, args), settings).status === 0;
}

/** It then takes only the time that other programs leave.
 * @param {import("node:child_process").ChildProcess} child
 */
export function lowerPriority({ pid }) {
  if (pid) setPriority(pid, os.priority.PRIORITY_LOW);
}

/** Runs a program while other work goes on, and stops if it fails. It gives what was printed to stdout.
 * @param {string} command @param {string[]} args @param {Options & { yields?: boolean }} [options]
 */
export async function runAside(command, args, { yields, ...options } = {}) {
  const stdio = /** @type {["ignore", "pipe", "inherit"]} */ (["ignore", "pipe", "inherit"]);
  const child = spawn(...commandLine(command, args), { cwd: ROOT, stdio, ...options });
  if (yields) lowerPriority(child);
  const [printed, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  if (status === 0) return printed;
  console.error(printed);
  return fail(`This failed: ${command} ${args.join(" ")}`);
}

/** What a program prints, or `undefined` if it fails.
 * @param {string} command @param {string[]} args @param {Options} [options]
 */
export function output(command, args, options) {
  const { status, stdout } = spawnSync(...commandLine(command, args), { cwd: ROOT, ...options });
  return status === 0 ? String(stdout).trim() : undefined;
}

/** @param {string} path */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    // A folder is "executable" too.
    return statSync(path).isFile();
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
