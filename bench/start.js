// From nothing to a first answer, in a new process each time.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { figure, median, table } from "./measure.js";

const LAB = 'const lab = await import("../dist/index.js");';
const STARTS = {
  "Importing check2d": 'await import("check2d");',
  "Importing collision-lab": LAB,
  "That, and a first `circle_circle`": `${LAB} lab.circle_circle(0, 0, 1, 2, 0, 1);`,
  "Or a first `contact`": `${LAB} const dot = { type: "point", x: 0, y: 0 }; lab.contact(dot, dot);`,
  "Or a first `step`": `${LAB} lab.step(new lab.World(), 1);`,
};

/** @param {string} code */
function timed(code) {
  const source = `const start = performance.now(); ${code} const end = performance.now(); console.log(end - start);`;
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", source], { cwd }));
}

const rounds = Array.from({ length: 31 }, () => Object.values(STARTS).map(timed));
const times = rounds[0].map((_, i) => median(rounds.map((round) => round[i])));
table(
  "Starting",
  ["In a new process", "ms", "Times check2d's"],
  Object.keys(STARTS).map((name, i) => [name, figure(times[i]), (times[i] / times[0]).toFixed(1)]),
);
