// Runs TypeScript. Its types are taken out, and not checked.

import { transform } from "sucrase";
import { javascriptRuntime } from "./javascript.js";

/** @param {import("./javascript.js").Loader} loader */
export const typescriptRuntime = (loader) =>
  javascriptRuntime(
    loader,
    (code) => transform(code, { transforms: ["typescript"], disableESTransforms: true }).code,
  );
