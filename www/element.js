// The "collision-lab/element" entry.

import { LAB_DEMOS } from "./demos/lab-demos.js";
import { install } from "./element/install.js";

export { messages, set_messages } from "./element/language.js";

install(LAB_DEMOS);
