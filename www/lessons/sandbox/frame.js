// A frame with no origin and no network, which holds one worker. Removing the frame ends the worker.

import { html, nonceOf } from "../../element/dom.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** Pages allow this script by its hash, so it can never change. Its message brings the worker's script, a port
 * for the worker, and a port on which the frame answers, and says if the worker was refused.
 */
export const FRAME_SCRIPT = `onmessage = ({ source, data, ports: [port, control] }) => {
  if (source !== parent || origin !== "null") return;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.postMessage(0, [port]);
  worker.onerror = () => control.postMessage(false);
  control.onmessage = () => control.postMessage(true);
};`;
export const FRAME_HASH = "sha256-j3op3ed8hu13dl1qrdvBbUcP+9/Fyx34WPDQR+gV08Y=";

/** Time is counted in tenths of a second as they pass, so a busy page uses up none.
 * @param {number} seconds @param {() => void} then
 * @returns {() => void} cancels it
 */
export function after(seconds, then) {
  let left = 10 * seconds;
  const clock = setInterval(() => --left > 0 || (clearInterval(clock), then()), 100);
  return () => clearInterval(clock);
}

export class Frame {
  #element = html("iframe", { sandbox: "allow-scripts", hidden: "" });
  #control = new MessageChannel();
  /** @type {((isAlive: boolean) => void) | undefined} */
  #answered;

  /**
   * @param {Element | ShadowRoot} parent @param {string} script @param {MessagePort} port
   * @param {() => void} blocked hears if the page's policy forbids the frame's script or its worker
   */
  constructor(parent, script, port, blocked) {
    this.#control.port1.onmessage = ({ data }) => (data ? this.#answered?.(true) : blocked());
    const start = async () => {
      this.#element.contentWindow?.postMessage(script, "*", [port, this.#control.port2]);
      if (!(await this.answers(4))) blocked();
    };
    this.#element.addEventListener("load", start, { once: true });
    // The frame inherits the page's policy, which may allow only the scripts that carry its nonce.
    const own = html("script", { nonce: nonceOf(parent.ownerDocument) }, FRAME_SCRIPT);
    this.#element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">${own.outerHTML}`;
    parent.append(this.#element);
  }

  /** It answers even while its worker is busy, unless it has crashed.
   * @param {number} seconds
   * @returns {Promise<boolean>}
   */
  answers(seconds) {
    return new Promise((resolve) => {
      const cancel = after(seconds, () => resolve(false));
      this.#answered = (isAlive) => (cancel(), resolve(isAlive));
      this.#control.port1.postMessage(0);
    });
  }

  remove() {
    this.#answered?.(true);
    this.#control.port1.close();
    this.#element.remove();
  }
}
