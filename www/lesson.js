// The "collision-lab/lesson" entry: defines the lessons' elements, where there is a DOM to do it in.

import "./element.js";
import { install } from "./lessons/install.js";

export { messages, set_messages } from "./element/language.js";
export { define_lesson } from "./lessons/definition/define.js";

install((language) =>
  language === "python" ? import("./lesson-python.js") : import("./lesson-typescript.js"),
);
