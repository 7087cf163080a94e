// All that a lesson needs for TypeScript. It is fetched only when a learner chooses TypeScript.

export { default as worker } from "./lessons/sandbox/typescript-worker.js?text";
