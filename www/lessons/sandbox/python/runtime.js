// Runs Python, in MicroPython. Values go to and fro as JSON: bridge.py is the other end.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { scopeOf } from "../scope.js";
import { forMicroPython } from "./syntax.js";

/** @import { Output, Runtime } from "../runner.js" */

const LINE = /File "your_code\.py", line (\d+)/g;

/** JSON has no NaN and no functions, and Python's keeps no order of keys. So each of those is a tagged list.
 * @param {unknown} value @param {Function[]} functions gains those that are met
 * @returns {unknown}
 */
function tagged(value, functions) {
  if (typeof value === "number") return Number.isFinite(value) ? value : { float: `${value}` };
  if (typeof value === "function") return { function: functions.push(value) - 1 };
  if (typeof value !== "object" || !value) return value ?? null;
  if (Array.isArray(value)) return value.map((part) => tagged(part, functions));
  const keys = [...new Set([...["x", "y"].filter((key) => key in value), ...Object.keys(value)])];
  return {
    fields: keys.join(" "),
    values: keys.map((key) => tagged(Reflect.get(value, key), functions)),
  };
}

/** @param {string} text */
const fromPython = (text) =>
  text.includes("$float")
    ? JSON.parse(text, (_, value) => (value?.$float ? Number(value.$float) : value))
    : JSON.parse(text);

/**
 * @param {Output} output @param {Record<string, string>} modules the text of bridge.py and library.py
 * @param {string} [url] of the wasm
 * @returns {Promise<Runtime>}
 */
export async function pythonRuntime(output, modules, url) {
  const stdout = (/** @type {string} */ line) => output.print(line);
  const python = await loadMicroPython({ url, stdout, stderr: stdout, pystack: 16_384 });
  for (const [name, text] of Object.entries(modules)) python.FS.writeFile(`/${name}.py`, text);
  const { connect, compile_code, load, call_all, answers_so_far, flush } =
    python.pyimport("bridge");
  /** Those that Python may call: first what is given, and then the arguments of the present call.
   * @type {Function[]}
   */
  const functions = [];
  const toPython = (/** @type {unknown} */ value) => JSON.stringify(tagged(value, functions));

  connect(stdout, (/** @type {number} */ index, /** @type {string} */ args) => {
    try {
      return toPython([functions[index](...fromPython(args)), null]);
    } catch (error) {
      return toPython([null, /** @type {Error} */ (error).message]);
    }
  });

  /** @param {unknown[][]} calls @param {unknown[]} answers @param {boolean} isTest */
  function callAll(calls, answers, isTest) {
    const given = functions.length;
    try {
      call_all(toPython(calls), isTest, output.isMuted);
    } finally {
      for (const answer of fromPython(answers_so_far())) answers.push(answer);
      functions.length = given;
    }
  }

  return {
    compile({ code, names, given, isTest }) {
      // A helper that has no Python of its own is called in JavaScript.
      const scope = given.some(({ python }) => !python) ? scopeOf(given) : {};
      const helpers = given.map(({ names, python }) => [
        names,
        python ? forMicroPython(python) : scope[names[0]],
      ]);
      compile_code(forMicroPython(code), toPython(helpers));
      return () => {
        try {
          if (!load(toPython(names), output.isMuted))
            throw Object.assign(new Error(), { name: "NoFunction" });
        } finally {
          flush();
        }
        return {
          call(...args) {
            /** @type {unknown[]} */
            const answers = [];
            callAll([args], answers, false);
            return answers[0];
          },
          callAll: (calls, answers) => callAll(calls, answers, isTest),
        };
      };
    },

    describe(error) {
      const { name, message, type } = Object(error);
      if (name !== "PythonError") return { name: `${name}`, message: `${message}` };
      const line = [...message.matchAll(LINE)].at(-1)?.[1];
      const said = message.slice(message.indexOf(`\n${type}`) + type.length + 2).trim();
      return { name: type, message: said, line: Number(line) || undefined };
    },
  };
}
