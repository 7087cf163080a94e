// npm start: builds, then serves the site.

import { join } from "node:path";
import { ROOT, fail } from "./run.js";

const port = Number(process.env.PORT || 8080);
if (!(Number.isInteger(port) && port >= 0 && port <= 65_000)) {
  fail(`PORT must be a whole number up to 65000, got "${process.env.PORT}".`);
}

await import("./build.js");
const { serve } = await import("./serve.js");
const { url } = await serve(join(ROOT, "dist"), port);
console.log(`\nOpen ${url} (Ctrl+C stops the server)`);
