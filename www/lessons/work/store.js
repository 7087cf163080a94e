// A learner's work. Each lesson has a record for each language, and each earlier version has one of its own,
// so that two tabs never overwrite each other's history.

import { LANGUAGES } from "../languages/names.js";
import { announce, keysUnder, read, remove, watchOtherTabs, write } from "./storage.js";

/** @import { LessonLanguage } from "../../lesson-definition.js" */

export const REASONS = /** @type {const} */ ([
  "passed",
  "start-over",
  "load",
  "paste",
  "replaced",
  "elsewhere",
]);

/**
 * @typedef {{ code: string, why: typeof REASONS[number], time: number }} Version `time` is 0 if it is not known.
 * @typedef {object} Work
 * @property {string} code What is in the editor.
 * @property {string} [solution] The last code that passed.
 * @property {string} [previous] One earlier version, with no time.
 */

/** The code that this page last wrote, by key. The page's script and the lessons' share it.
 * @type {Map<string, string>}
 */
const own = (Object(globalThis)[Symbol.for("collision-lab.own-code")] ??= new Map());

/** @param {string} exercise a lesson's name, and perhaps "#" and a hash @param {LessonLanguage} language */
export const keyFor = (exercise, language) =>
  language === "javascript" ? exercise : `${exercise}@${language}`;

/** @param {string} key */
export function partsOf(key) {
  const language = LANGUAGES.find((language) => key.endsWith(`@${language}`)) ?? "javascript";
  const exercise = language === "javascript" ? key : key.slice(0, key.lastIndexOf("@"));
  return { exercise, name: exercise.split("#")[0], language };
}

/** @param {any} value @returns {value is Work} */
export const isWork = (value) =>
  typeof value?.code === "string" &&
  [value.solution, value.previous].every((text) => text === undefined || typeof text === "string");

/** @param {any} value @returns {value is Version} */
export const isVersion = (value) =>
  typeof value?.code === "string" &&
  REASONS.includes(value.why) &&
  typeof value.time === "number" &&
  value.time >= 0 &&
  value.time < 8e15;

/** @param {string} key @returns {Work | undefined} */
export function readWork(key) {
  const record = read(`lesson:${key}`);
  return isWork(record)
    ? { code: record.code, solution: record.solution, previous: record.previous }
    : undefined;
}

/** Every version that has been kept, with its place in storage. @param {string} key */
const keptOf = (key) =>
  keysUnder(`history:${key}:`).flatMap((id) => {
    const record = !id.includes(":") && read(`history:${key}:${id}`);
    return isVersion(record) ? [{ id, code: record.code, why: record.why, time: record.time }] : [];
  });

/** The newest first. @param {string} key @returns {Version[]} */
export function historyOf(key) {
  const { solution, previous } = readWork(key) ?? {};
  const versions = [
    ...keptOf(key),
    { code: previous, why: "replaced", time: 0 },
    { code: solution, why: "passed", time: 0 },
  ];
  /** @type {Map<string, Version>} */
  const byCode = new Map();
  for (const { code, why, time } of versions.filter(isVersion).sort((p, q) => q.time - p.time)) {
    const newer = byCode.get(code) ?? { code, why, time };
    byCode.set(code, why === "passed" ? { ...newer, why } : newer);
  }
  return [...byCode.values()];
}

/** Adds some code to a history, or moves it to the top.
 * @param {string} key @param {string} code @param {Version["why"]} why @param {number} [time] if it is not now
 */
export function keep(key, code, why, time) {
  const kept = keptOf(key);
  const same = kept.find((version) => version.code === code);
  // Versions that are kept within one tick of the clock still have an order.
  time ??= kept.reduce((latest, { time }) => Math.max(latest, time + 1), Date.now());
  const id = same?.id ?? crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  if (code.trim())
    write(`history:${key}:${id}`, {
      code,
      why: same?.why === "passed" ? same.why : why,
      time: Math.max(time, same?.time ?? 0),
    });
}

/** Code that another tab or an earlier visit wrote is kept before this page first changes it.
 * @param {string} key @param {Work} work @param {string} [start] is not worth keeping
 */
export function writeWork(key, work, start) {
  const { code } = readWork(key) ?? work;
  const isForeign = ![work.code, own.get(key), start].includes(code);
  if (isForeign && !keptOf(key).some((version) => version.code === code))
    keep(key, code, "elsewhere");
  if (code !== work.code || !readWork(key)) own.set(key, work.code);
  write(`lesson:${key}`, work);
}

// Two tabs that write at once each miss the other's code, so the one that loses keeps its own.
watchOtherTabs((changed, isRemoved) => {
  for (const [key, code] of own) {
    if ((changed && changed !== `lesson:${key}`) || (!isRemoved && readWork(key)?.code === code))
      continue;
    own.delete(key);
    if (!isRemoved && readWork(key) && !keptOf(key).some((version) => version.code === code))
      keep(key, code, "elsewhere");
  }
});

export const workKeys = () => keysUnder("lesson:").filter(readWork);

/** Whether a lesson has been passed, in any language. @param {string} name */
export const isDone = (name) =>
  LANGUAGES.some((language) => readWork(keyFor(name, language))?.solution !== undefined);

/** @returns {{ name?: unknown, language?: unknown }} */
export const readLearner = () => read("learner") ?? {};

/** @param {{ name?: string, language?: LessonLanguage }} changes */
export const writeLearner = (changes) => write("learner", { ...readLearner(), ...changes });

/** Leaves the browser as a new learner should find it. */
export function clearWork() {
  for (const start of ["lesson:", "history:", "place:", "learner"])
    for (const key of keysUnder(start)) remove(start + key);
  own.clear();
  announce();
}
