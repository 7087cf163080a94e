// Runs JavaScript, and whatever can be turned into it line for line.

import { parse } from "acorn";
import { refill } from "./memory.js";
import { scopeOf } from "./scope.js";
import { plain, shown } from "./values.js";

/**
 * @import { Runtime } from "./runner.js"
 * @typedef {{ file: string, evaluate(expression: string): any }} Loader `file` is what a stack calls that code.
 */

/** As V8, SpiderMonkey and JavaScriptCore put it. */
const NO_MEMORY = /allocation|out of memory|invalid string length/i;

/** Code that was copied out of a module means the same.
 * @param {string} code
 */
const withoutExports = (code) => code.replace(/^[ \t]*export[ \t]+(default[ \t]+)?(?=\w)/gm, "");

/** @param {Loader} loader @param {(code: string) => string} translate @returns {Runtime} */
export const javascriptRuntime = (loader, translate = (code) => code) => ({
  compile({ code, names, given }) {
    const script = translate(withoutExports(code));
    // Not every engine tells the line of a syntax error.
    parse(script, { ecmaVersion: "latest" });
    const scope = scopeOf(given);
    const found = names.map((name) => `typeof ${name} === "function" && ${name}`).join(" || ");
    // All on the first line, so that the engine's line numbers are the editor's.
    const wrapped = `(${Object.keys(scope)}) => function () {${script}\n;return ${found}; }`;
    const run = loader.evaluate(wrapped)(...Object.values(scope));
    return () => {
      refill();
      const declared = run();
      if (!declared) throw Object.assign(new Error(), { name: "NoFunction" });
      const call = (/** @type {unknown[]} */ ...args) => (refill(), declared(...args));
      return {
        call,
        callAll(calls, answers) {
          for (const args of calls) answers[answers.length] = plain(call(...args));
        },
      };
    };
  },

  describe(error) {
    if (!(error instanceof Error)) return { name: "Error", message: shown(error) };
    const line = Object(error).loc?.line ?? parseInt(`${error.stack}`.split(`${loader.file}:`)[1]);
    const isFull = error.name !== "ReferenceError" && NO_MEMORY.test(error.message);
    // The parsers end a message with its line and column.
    const message = `${error.message}`.replace(/ \(\d+:\d+\)$/, "");
    return { name: isFull ? "MemoryError" : `${error.name}`, message, line: line || undefined };
  },
});
