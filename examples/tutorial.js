// A quiz needs only the `change` event, which fires when a demo's answer flips.

const score = /** @type {HTMLElement} */ (document.querySelector("#score"));
let touches = 0;

document.querySelector("#quiz")?.addEventListener("change", (event) => {
  const { hit } = /** @type {CustomEvent<{ hit: boolean }>} */ (event).detail;
  if (hit) touches++;
  score.textContent = `${hit ? "Touching!" : "Clear again."} Touches so far: ${touches}.`;
});
