// The notices that bundled code requires, taken from each library's own licence file.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, fail } from "./run.js";

/** @typedef {{ name: string, folder: string }} Library */

const COPYRIGHT = /^\W*(copyright (?:\(c\)|©|\d{4}).*)$/gim;
const MIT =
  /Permission is hereby granted,\s+free\s+of\s+charge[^]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\./;

/** The libraries whose packages hold no MIT licence file. @type {Record<string, string>} */
const STATED = {
  "@micropython/micropython-webassembly-pyscript":
    "Copyright (c) 2013-2025 Damien P. George and contributors",
  "ts-interface-checker":
    "Copyright Grist Labs, Inc., under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0",
};

/** A library's name and who holds its copyright.
 * @param {Library} library
 */
export function notice({ name, folder }) {
  if (Object.hasOwn(STATED, name)) return `${name}: ${STATED[name]}`;
  const text = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .find((text) => MIT.test(text));
  if (!text) return fail(`${name} has no MIT licence file. Teach tools/notices.js about its own.`);
  const holders = new Set([...text.matchAll(COPYRIGHT)].map(([, line]) => line.trim()));
  return `${name}: ${[...holders].join("; ") || "Copyright its authors"}`;
}

/** The comment for the head of a script.
 * @param {string[]} notices
 */
export function banner(notices) {
  const [terms] = MIT.exec(readFileSync(join(ROOT, "LICENSE-MIT"), "utf8")) ?? [];
  const own = notice({ name: "collision-lab", folder: ROOT });
  const lines = [...new Set(notices)].sort();
  const others = lines.length > 0 ? `It holds code from:\n\n${lines.join("\n")}\n\n` : "";
  const text = `/*! ${own}. MIT OR Apache-2.0.\n\n${others}The MIT licence applies to each that names no other:\n\n${terms} */\n`;
  // In ASCII a script reads the same under any encoding, and an engine loads it sooner.
  return text.replaceAll("©", "(c)");
}
