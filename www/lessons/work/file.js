// All of a learner's work as one file, to hand in or take to another machine.

import { VERSION, announce } from "./storage.js";
import {
  historyOf,
  isVersion,
  isWork,
  keep,
  readLearner,
  readWork,
  workKeys,
  writeLearner,
  writeWork,
} from "./store.js";

/**
 * @import { Say } from "../../demos/messages.js"
 * @import { Version, Work } from "./store.js"
 * @typedef {{ learner: string, lessons: [key: string, Work & { history?: Version[] }][] }} Saved
 */

const FORMAT = "collision-lab-work";
/** In bytes. A browser keeps a quarter of this at most. */
const LARGEST = 20e6;
export const LONGEST_NAME = 80;

/** @param {unknown} name */
const cleanName = (name) => (typeof name === "string" ? name.trim().slice(0, LONGEST_NAME) : "");

export function savedFile() {
  const learner = cleanName(readLearner().name);
  const lessons = workKeys().map((key) => {
    const { code, solution } = /** @type {Work} */ (readWork(key));
    const history = historyOf(key).filter(
      (version) => version.time > 0 || version.code !== solution,
    );
    return [key, { code, solution, ...(history[0] && { history }) }];
  });
  const text = JSON.stringify(
    {
      format: FORMAT,
      version: VERSION,
      ...(learner && { learner }),
      lessons: Object.fromEntries(lessons),
    },
    null,
    2,
  );
  return {
    name: `${[FORMAT, ...(learner.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-")}.json`,
    text,
  };
}

/** All of a file, or why none of it can be taken.
 * @param {File} file
 * @returns {Promise<{ saved: Saved, refusal?: undefined } | { refusal: Parameters<Say> }>}
 */
export async function readFile(file) {
  if (file.size > LARGEST) return { refusal: ["work.too-large"] };
  const { format, version, learner, lessons } = Object(
    await file
      .text()
      .then(JSON.parse)
      .catch(() => null),
  );
  if (format === FORMAT && version > VERSION)
    return { refusal: ["work.newer", { version: Number(version) }] };
  if (
    format !== FORMAT ||
    version !== VERSION ||
    typeof lessons !== "object" ||
    !lessons ||
    Array.isArray(lessons)
  )
    return { refusal: ["work.not-work"] };
  const entries = Object.entries(lessons);
  const damaged = entries.find(
    ([, work]) => !isWork(work) || !(Object(work).history ?? []).every?.(isVersion),
  );
  if (damaged) return { refusal: ["work.damaged", { name: damaged[0].slice(0, 60) }] };
  return { saved: { learner: cleanName(learner), lessons: entries } };
}

/** Whatever it replaces goes into the history. Gives the keys of the code that it replaced. @param {Saved} saved */
export function take({ learner, lessons }) {
  const replaced = [];
  for (const [key, { code, solution, previous, history }] of lessons) {
    const own = readWork(key);
    for (const version of history ?? []) keep(key, version.code, version.why, version.time);
    if (previous !== undefined) keep(key, previous, "replaced", 0);
    if (solution !== undefined && own?.solution !== undefined) keep(key, solution, "passed", 0);
    if (own && own.code !== code) {
      keep(key, own.code, "load");
      replaced.push(key);
    }
    writeWork(key, { ...own, code, solution: own?.solution ?? solution });
  }
  if (learner && !cleanName(readLearner().name)) writeLearner({ name: learner });
  announce();
  return replaced;
}
