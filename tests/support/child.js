import { execFileSync } from "node:child_process";
import { ROOT } from "../../tools/run.js";

/** What `job(lab, ...args)` returns in a Node of its own, started with these flags. */
export function inChild(flags, job, ...args) {
  const source = `import * as lab from "collision-lab";
    console.log(JSON.stringify(await (${job})(lab, ...${JSON.stringify(args)})));`;
  const options = { cwd: ROOT, encoding: "utf8", maxBuffer: 1e8 };
  return JSON.parse(
    execFileSync(process.execPath, [...flags, "--input-type=module", "--eval", source], options),
  );
}
