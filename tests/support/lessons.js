import { readFileSync } from "node:fs";
import { messages } from "../../www/element/language.js";
import { COURSE as DEFINITIONS } from "../../www/lessons/course/index.js";
import { COURSE_MESSAGES } from "../../www/lessons/course/messages.js";
import { define_lesson, lessonNamed } from "../../www/lessons/definition/define.js";
import { listingOf } from "../../www/lessons/languages/starting-code.js";
import { LESSON_MESSAGES } from "../../www/lessons/messages.js";

Object.assign(messages, LESSON_MESSAGES, COURSE_MESSAGES);
DEFINITIONS.forEach(define_lesson);

export { lessonNamed };
export const COURSE = DEFINITIONS.map(({ name }) => lessonNamed(name));
export const listing = (name, language = "javascript") => listingOf(lessonNamed(name), language);

/** A lesson's listing with each `from` changed to its `to`. */
export function altered(name, ...changes) {
  let code = listing(name);
  for (let i = 0; i < changes.length; i += 2) {
    const next = code.replace(changes[i], changes[i + 1]);
    if (next === code) throw new Error(`${name} has no ${changes[i]}`);
    code = next;
  }
  return code;
}

export const lessonOf = (page) => page.locator("collision-lesson").first();
export const setCode = (page, code) =>
  lessonOf(page).evaluate((lesson, code) => void (lesson.code = code), code);
export const codeOf = (page) => lessonOf(page).evaluate((lesson) => lesson.code);

export async function checked(page, code) {
  await setCode(page, code);
  return lessonOf(page).evaluate((lesson) => lesson.check());
}

/** An author's page with one lesson. */
export const embedLesson = (site, attributes, options) =>
  site.embed(
    `<script src="collision-lesson.js"></script><collision-lesson ${attributes}></collision-lesson>`,
    {
      viewport: { width: 1300, height: 1000 },
      ...options,
    },
  );

export const editorOf = (scope) => scope.getByRole("textbox", { name: "Your code" });
export const setLanguage = (page, label) =>
  page.getByLabel("Language").first().selectOption({ label });

/** Opens a lesson of the course's page. */
export async function open(page, name) {
  await page.locator(`#${name} > details > summary`).click();
  await editorOf(page.locator(`#${name}`)).waitFor();
}

/** The text of the file that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).first().click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}
