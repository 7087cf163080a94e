// npm run build: leaves the package and the site in dist/.

import { ensurePackages, rustEnvironment } from "./setup.js";

ensurePackages();

/** The environment in which `cargo` works. */
export const env = rustEnvironment();

// Imported only now, since they need the npm packages.
const { buildWasm } = await import("./build-wasm.js");
await buildWasm(env);
const { buildJs } = await import("./build-js.js");
await buildJs();
