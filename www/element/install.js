import { defineElement } from "./collision-demo.js";
import { announceShared, shared } from "./shared.js";

/** Defines <collision-demo>, where there is a DOM to do it in and no other script has.
 * @param {typeof shared.labDemos} labDemos
 */
export function install(labDemos) {
  shared.labDemos = { ...labDemos, ...shared.labDemos };
  announceShared();
  if (globalThis.customElements && !customElements.get("collision-demo")) defineElement();
}
