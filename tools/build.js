// npm run build: leaves the package and the site in dist/.

import { buildBindgen, ensurePackages, rustEnvironment } from "./setup.js";

/** The environment in which `cargo` works. */
export const env = rustEnvironment();

// It compiles while npm downloads.
const bindgen = buildBindgen(env);
ensurePackages();

// Imported only now, since they need the npm packages.
const { buildWasm } = await import("./build-wasm.js");
await Promise.all([bindgen, buildWasm(env, bindgen)]);
const { buildJs } = await import("./build-js.js");
await buildJs();
