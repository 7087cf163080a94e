// The "collision-lab/element" entry.

import { MOTION_DEMOS } from "./demos/motion/index.js";
import { install } from "./element/install.js";

export { messages, set_messages } from "./element/language.js";

install(MOTION_DEMOS);
