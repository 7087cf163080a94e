// Runs TypeScript. Its types are taken out, and not checked.

import { transform } from "sucrase";
import { javascriptRuntime } from "./javascript.js";

export const typescriptRuntime = () =>
  javascriptRuntime(
    (code) => transform(code, { transforms: ["typescript"], disableESTransforms: true }).code,
  );
