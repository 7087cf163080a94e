// All that a lesson needs for Python. It is fetched only when a learner chooses Python.

export { python as mode } from "@codemirror/legacy-modes/mode/python";
export { default as worker } from "./lessons/sandbox/python-worker.js?text";
