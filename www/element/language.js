// The tables of words that pages have given, and speaking from them.

import { ENGLISH } from "../demos/messages.js";
import { brief } from "../demos/scene.js";
import { announceShared, shared } from "./shared.js";

/** @import { Say } from "../demos/messages.js" */

const { english, tables } = shared;

/** Every word that a reader sees or hears, in English. The lessons add theirs when they load. */
export const messages = Object.assign(english, ENGLISH);

/** @param {string} lang */
const tagOf = (lang) => lang.trim().toLowerCase().replaceAll("_", "-");

/** Gives the words for a language, or adds to those given before. Demos on the page change at once.
 * @param {string} lang a tag such as "fr" or "pt-BR"
 * @param {Record<string, string>} table any of the keys of `messages`
 */
export function set_messages(lang, table) {
  if (typeof lang !== "string" || !lang.trim())
    throw new TypeError('lang must be a language tag such as "fr"');
  if (typeof table !== "object" || !table || Array.isArray(table))
    throw new TypeError("table must be an object of messages");
  const entries = Object.entries(table);
  for (const [key, text] of entries) {
    if (typeof text !== "string")
      throw new TypeError(`table["${key}"] must be a string, got ${typeof text}`);
  }
  tables.set(tagOf(lang), new Map([...(tables.get(tagOf(lang)) ?? []), ...entries]));
  announceShared();
}

/** @param {string} locale */
function newFormats(locale) {
  const counts = new Intl.NumberFormat(locale, { maximumSignificantDigits: 12 });
  const point = counts.formatToParts(0.5).find(({ type }) => type === "decimal")?.value ?? ".";
  return { counts, point, plurals: new Intl.PluralRules(locale) };
}

/** They are slow to make, and every element on a page wants the same.
 * @type {Record<string, ReturnType<typeof newFormats>>}
 */
const formats = {};

/** @param {string} tag @param {Pick<Map<string, string>, "get">} table */
function language(tag, table) {
  // A `lang` attribute may hold what Intl refuses.
  const locale = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?(?=-|$)/.exec(tag)?.[0] ?? "en";
  return { tag, table, ...(formats[locale] ??= newFormats(locale)) };
}

/** "pt-BR" looks in the table for "pt-br", then in that for "pt", and then in English.
 * @param {string} lang
 * @returns {{ say: Say, lang: string }} with the language that it mainly speaks
 */
export function speaker(lang) {
  const parts = tagOf(lang).split("-");
  const tags = [...parts.map((_, i) => parts.slice(0, parts.length - i).join("-")), "en"];
  const languages = [
    ...tags.flatMap((tag) =>
      tables.has(tag) ? [language(tag, tables.get(tag) ?? new Map())] : [],
    ),
    language("en", { get: (key) => (Object.hasOwn(messages, key) ? messages[key] : undefined) }),
  ];
  const [{ tag, counts, point }] = languages;
  return {
    lang: tag,
    say(key, values = {}, variant = "") {
      for (const { table, plurals } of languages) {
        const plural = "count" in values && `${key}.${plurals.select(Number(values.count))}`;
        const text =
          (plural && table.get(plural)) ||
          (variant && table.get(`${key}.${variant}`)) ||
          table.get(key);
        if (text === undefined) continue;
        return text.replace(/\{([\w-]+)\}/g, (placeholder, name) => {
          if (!Object.hasOwn(values, name)) return placeholder;
          const value = values[name];
          if (name === "count") return counts.format(Number(value));
          const written = typeof value === "number" ? brief(value) : value;
          return Number.isFinite(+written) ? written.replace(".", point) : written;
        });
      }
      return key;
    },
  };
}
