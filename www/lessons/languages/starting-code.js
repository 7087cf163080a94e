// A lesson's stub and model answer in each language.

import { roundsOf } from "../checker/rounds.js";
import { byLanguage } from "../definition/helpers.js";
import { pythonName, spelled } from "./idiom.js";

/**
 * @import { LessonLanguage } from "../../lesson-definition.js"
 * @import { Lesson } from "../definition/define.js"
 * @import { Signature } from "../definition/signature.js"
 */

const ALIASES = { Point: "{ x: number; y: number }", Vec2: "[number, number]" };

/** The TypeScript type of all these values. @param {any[]} values @returns {string} */
function typeOf(values) {
  const lists = values.filter(Array.isArray);
  const records = values.filter(
    (value) => value && typeof value === "object" && !Array.isArray(value),
  );
  const types = new Set(
    values.flatMap((value) =>
      typeof value === "object" ? [] : [/** @type {string} */ (typeof value)],
    ),
  );
  if (lists.length > 0) {
    const item = typeOf(lists.flat());
    const isVector = item === "number" && lists.every(({ length }) => length === 2);
    types.add(isVector ? "Vec2" : item.includes("|") ? `(${item})[]` : `${item}[]`);
  }
  if (records.length > 0) {
    const fields = Object.keys(records[0]).map(
      (key) => `${key}: ${typeOf(records.map((record) => record[key]))}`,
    );
    types.add(`{ ${fields.join("; ")} }`.replace(ALIASES.Point, "Point"));
  }
  if (values.includes(null)) types.add("null");
  return [...types].join(" | ") || "unknown";
}

/** As it is declared or listed. @param {LessonLanguage} language @param {Signature} signature */
export function headOf(language, { name, parameters }) {
  const isPython = language === "python";
  const list = parameters.map(({ name, initial }) =>
    [isPython ? pythonName(name) : name, initial]
      .filter((part) => part !== undefined)
      .join(isPython ? "=" : " = "),
  );
  return `${name}(${list.join(", ")})`;
}

/** JavaScript with the types of the lesson's function written in. @param {Lesson} lesson @param {string} code */
function typed(lesson, code) {
  const [{ definition, signature }, { main }] = [lesson, roundsOf(lesson)];
  const types = { ...definition.stub?.types };
  const cases = definition.harness ? [] : main;
  /** @param {string} name @param {unknown[]} values */
  const typeFor = (name, values) =>
    Object.hasOwn(types, name) ? types[name] : cases[0] ? typeOf(values) : "any";
  const own = signature.parameters.map(({ name }) => name);
  const annotated = code.replace(
    /^function (\w+)\(([^()]*)\)/gm,
    (whole, name, /** @type {string} */ list) => {
      const given = list
        .split(",")
        .map((part) => part.trim())
        .filter(Boolean);
      const isOwn = name === signature.name;
      const indexOf = (/** @type {string} */ part, /** @type {number} */ i) =>
        isOwn ? i : own.indexOf(part);
      // Another function is typed only if all its parameters are known by name.
      if (!given.every((part, i) => Object.hasOwn(types, part) || indexOf(part, i) >= 0))
        return whole;
      const parts = given.map((part, i) =>
        part.replace(
          /^\w+/,
          (name) =>
            `${name}: ${typeFor(
              name,
              cases.map(({ args }) => args[indexOf(name, i)]),
            )}`,
        ),
      );
      // As many to a line as fit a narrow editor.
      const lines =
        parts.join(", ").length > 30 &&
        `${parts.join(",\0")},`.match(/.{1,54}(\0|$)|[^\0]+(\0|$)/g);
      const inside = lines
        ? `\n${lines.map((line) => `  ${line.replaceAll("\0", " ").trim()}\n`).join("")}`
        : parts.join(", ");
      return `function ${name}(${inside})${
        isOwn
          ? `: ${typeFor(
              "return",
              cases.map(({ expected }) => expected),
            )}`
          : ""
      }`;
    },
  );
  const aliases = Object.entries(ALIASES).filter(
    ([name]) => new RegExp(`\\b${name}\\b`).test(annotated) && !code.includes(name),
  );
  return [
    ...aliases.map(([name, type]) => `type ${name} = ${type};\n`),
    aliases[0] ? "\n" : "",
    annotated,
  ].join("");
}

/** @param {Lesson} lesson */
function placeholderOf(lesson) {
  const { form, main } = roundsOf(lesson);
  if (form !== "value") return form === "test" ? "false" : "null";
  const type = typeOf(main.map(({ expected }) => expected));
  return (
    { number: "0", string: '""', Vec2: "[0, 0]", Point: "[0, 0]" }[type] ??
    (type.endsWith("[]") ? "[]" : "null")
  );
}

/** @param {Lesson} lesson @param {LessonLanguage} language */
export function stubOf(lesson, language) {
  const head = headOf(language, lesson.signature);
  const answer = spelled(language, lesson.definition.stub?.returns ?? placeholderOf(lesson));
  if (language === "python")
    return `def ${head}:\n    # Your code goes here.\n    return ${answer}\n`;
  const code = `function ${head} {\n  // Your code goes here.\n  return ${answer};\n}\n`;
  return language === "typescript" ? typed(lesson, code) : code;
}

/** @param {Lesson} lesson @param {LessonLanguage} language @returns {string | undefined} */
export function listingOf(lesson, language) {
  const listings = byLanguage(lesson.definition.listing);
  return (
    listings[language] ??
    (language === "typescript" && listings.javascript
      ? typed(lesson, listings.javascript)
      : undefined)
  );
}
