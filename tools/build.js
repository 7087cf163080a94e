// npm run build: leaves the package and the site in dist/.

import { buildWasm } from "./build-wasm.js";
import { ensurePackages, rustEnvironment } from "./setup.js";

/** The environment in which `cargo` works. */
export const env = rustEnvironment();

// Rust compiles while npm downloads.
const installed = ensurePackages();
await Promise.all([installed, buildWasm(env, installed)]);
// Imported only now, since it needs the npm packages.
const { buildJs } = await import("./build-js.js");
await buildJs();
