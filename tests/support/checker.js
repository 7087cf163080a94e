// The lessons' checker in Node, with no sandbox round the code.

import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { check } from "../../www/lessons/checker/check.js";
import { roundsOf } from "../../www/lessons/checker/rounds.js";
import { sourceFor } from "../../www/lessons/definition/helpers.js";
import { javascriptRuntime } from "../../www/lessons/sandbox/javascript.js";
import { pythonRuntime } from "../../www/lessons/sandbox/python/runtime.js";
import { runnerFor } from "../../www/lessons/sandbox/runner.js";
import { typescriptRuntime } from "../../www/lessons/sandbox/typescript.js";
import { lessonNamed } from "./lessons.js";

/** What Python has printed. */
export const printed = [];
const output = { isMuted: false, print: (line) => printed.push(line) };
const textOf = (name) =>
  readFileSync(new URL(`../../www/lessons/sandbox/python/${name}.py`, import.meta.url), "utf8");
const loader = { file: "your-code.js", evaluate: (code) => runInThisContext(code, "your-code.js") };
const RUNTIMES = {
  javascript: javascriptRuntime(loader),
  typescript: typescriptRuntime(loader),
  python: await pythonRuntime(output, { bridge: textOf("bridge"), library: textOf("library") }),
};

/** Gives the answers to some calls. An error is thrown as the learner would be told of it. */
export function callerOf(name, code, language = "javascript") {
  const [lesson, runtime] = [lessonNamed(name), RUNTIMES[language]];
  const fail = (fault) => {
    throw Object.assign(new Error(), fault);
  };
  const isTest = roundsOf(lesson).form === "test" && !lesson.definition.harness;
  let runner;
  try {
    runner = runnerFor(runtime, sourceFor(lesson, code, isTest), output);
  } catch (error) {
    fail(runtime.describe(error));
  }
  return (calls) => {
    const { answers, fault } = runner.call(structuredClone(calls));
    return fault ? fail(fault) : answers;
  };
}

export async function verdictOn(name, code, language) {
  const call = callerOf(name, code, language);
  return check(lessonNamed(name), async (calls) => call(calls));
}

export const kindsOf = ({ failures }) => failures.map(({ kind }) => kind);
