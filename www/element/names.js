// Names as people really type them.

/** "Circle / Circle" and "circle_circle" both become "circle-circle".
 * @param {string} text
 */
export const slug = (text) =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s_/‐-―-]+/g, "-");

/** Whether two names differ only in case and in what parts their words, so "timeStep" is "time-step".
 * @param {string} p @param {string} q
 */
export const isSameName = (p, q) => slug(p).replaceAll("-", "") === slug(q).replaceAll("-", "");
