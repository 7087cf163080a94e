// The sandbox's worker. It speaks only through the port that it is first sent.

import { runnerFor } from "./runner.js";
import { shown } from "./values.js";

/** @import { Output, Runner, Runtime } from "./runner.js" */

const [MOST_LINES, LONGEST_LINE] = [50, 400];

/** @param {(output: Output) => Runtime | Promise<Runtime>} start */
export function serve(start) {
  // What the learner's code throws later, from a timer, is no failure of the worker's.
  addEventListener("error", (event) => event.preventDefault());
  // A loop that posted without end would hold up the page.
  Reflect.set(globalThis, "postMessage", undefined);
  addEventListener("message", ({ ports: [port] }) => listen(port, start), { once: true });
}

/** @param {MessagePort} port @param {Parameters<typeof serve>[0]} start */
async function listen(port, start) {
  let linesLeft = 0;
  /** @type {Output} */
  const output = {
    isMuted: true,
    // Each line is sent at once, so that it shows even if the code never returns.
    print(line) {
      if (!output.isMuted && linesLeft-- > 0)
        port.postMessage({ log: line.slice(0, LONGEST_LINE) });
    },
  };
  const log = (/** @type {unknown[]} */ ...values) =>
    void (
      output.isMuted ||
      linesLeft <= 0 ||
      output.print(values.map((value) => shown(value)).join(" "))
    );
  for (const level of ["log", "info", "warn", "error", "debug", "table"])
    Reflect.set(console, level, log);

  /** @type {Runtime} */
  let runtime;
  /** @type {Runner} */
  let runner;
  try {
    // Throws under a policy that forbids it.
    (0, eval)("");
    runtime = await start(output);
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    return port.postMessage({ fault: { name: name === "EvalError" ? "Blocked" : name, message } });
  }
  port.onmessage = ({ data: { job, input, logs } }) => {
    [output.isMuted, linesLeft] = [!logs, MOST_LINES];
    try {
      if (job === "load") runner = runnerFor(runtime, input, output);
      port.postMessage(job === "load" ? {} : Reflect.get(runner, job)(input));
    } catch (error) {
      port.postMessage({ fault: runtime.describe(error) });
    }
    output.isMuted = true;
  };
  port.postMessage({});
}
