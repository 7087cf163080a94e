// The controls that save a learner's work, load it, and put it away.

import { button, download, html, setText } from "../../element/dom.js";
import { LANGUAGE_NAMES } from "../languages/names.js";
import { LONGEST_NAME, readFile, savedFile, take } from "./file.js";
import { announce, isAllKept, watchWork } from "./storage.js";
import { clearWork, partsOf, readLearner, writeLearner } from "./store.js";

/**
 * @import { Say } from "../../demos/messages.js"
 * @typedef {(name: string) => string | undefined} TitleOf Gives `undefined` for a lesson that the page does not have.
 */

/** Loads a file, and says what came of it. @param {File} file @param {Say} say @param {TitleOf} titleOf */
async function load(file, say, titleOf) {
  const read = await readFile(file);
  if (read.refusal) return `${say(...read.refusal)} ${say("work.unchanged")}`;
  const names = [...new Set(read.saved.lessons.map(([key]) => partsOf(key).name))];
  const unknown = names.filter((name) => !titleOf(name));
  const others = {
    names: unknown
      .slice(0, 10)
      .map((name) => name.slice(0, 60))
      .join(", "),
  };
  if (unknown.length === names.length)
    return say(names.length > 0 ? "work.unknown" : "work.empty", others);
  const replaced = take(read.saved).map((key) => {
    const { name, language } = partsOf(key);
    return `${titleOf(name) ?? name} (${LANGUAGE_NAMES[language]})`;
  });
  return [
    say("work.loaded", { count: names.length - unknown.length }),
    say(replaced[0] ? "work.replaced" : "work.replaced-none", { names: replaced.join("; ") }),
    unknown.length > 0 ? say("work.others", others) : "",
  ].join(" ");
}

/** @param {Say} say @param {TitleOf} titleOf @param {AbortSignal} [signal] */
export function workPanel(say, titleOf, signal) {
  const [status, after] = [html("p", { "aria-live": "polite" }), html("div", { class: "after" })];
  const warning = html("p", { "aria-live": "polite" });
  const name = html("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const isFramed = window.parent !== window;
  /** The text of the file that was last offered. @type {string | undefined} */
  let offered;

  /** @param {string} text @param {(Node | string)[]} more */
  function tell(text, ...more) {
    setText(status, text);
    after.replaceChildren(...more);
    offered = undefined;
  }

  /** A frame may forbid downloads, and a page cannot find out. So the text is always on offer too.
   * @param {string} more @param {Node[]} buttons
   */
  function save(more = "", ...buttons) {
    const { name: file, text } = savedFile();
    download(file, "application/json", text);
    const copy = html("textarea", { readonly: "", rows: 4, "aria-label": file }, text);
    copy.addEventListener("focus", () => copy.select());
    const asText = html(
      "details",
      isFramed ? { open: "" } : {},
      html("summary", {}, say("work.no-file")),
      copy,
    );
    tell(`${say("work.saved", { file })} ${more}`, asText, ...buttons);
    offered = text;
  }

  const putAway = button(say("work.put-away"), () => {
    /** @param {string} said */
    const end = (said) => (tell(said), putAway.focus());
    const clear = () => {
      // Only what is in the file may go.
      if (offered !== savedFile().text) return putAway.click();
      clearWork();
      end(say("work.cleared"));
    };
    save(
      say("work.confirm"),
      button(say("work.clear"), clear),
      button(say("work.cancel"), () => end("")),
    );
  });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) tell(await load(file, say, titleOf));
    // Or the same file could not be chosen twice.
    picker.value = "";
  });
  name.addEventListener("input", () => (writeLearner({ name: name.value }), announce()));

  function update() {
    const stored = `${readLearner().name ?? ""}`;
    if (name.value !== stored) name.value = stored;
    setText(
      warning,
      say(!isAllKept() ? "work.unkept" : isFramed ? "work.forgets-framed" : "work.forgets"),
    );
    warning.className = isAllKept() ? "" : "warning";
    // It is out of date, and may be another learner's.
    if (offered !== undefined && offered !== savedFile().text) tell("");
  }
  watchWork(update, signal);
  update();
  return html(
    "div",
    { class: "work-file" },
    html("label", {}, say("work.name"), name),
    button(say("work.save"), () => save()),
    button(say("work.load"), () => picker.click()),
    putAway,
    picker,
    status,
    after,
    warning,
  );
}
