/** Loads code as a script of its own, since WebKit's stacks have no lines for `eval`.
 * @type {import("./javascript.js").Loader}
 */
export const scriptLoader = {
  file: "",
  evaluate(expression) {
    const script = new Blob([`self.evaluated = ${expression}`], { type: "text/javascript" });
    this.file = URL.createObjectURL(script);
    Object(self).importScripts(this.file);
    return Object(self).evaluated;
  },
};
