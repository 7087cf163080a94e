/** Puts names on the global CollisionLab, unless another script has put them all there.
 * @param {object} names
 */
export function publish(names) {
  const lab = (Object(globalThis).CollisionLab ??= {});
  if (Object.keys(names).some((name) => !(name in lab))) Object.assign(lab, names);
}
