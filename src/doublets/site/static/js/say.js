/** The sentences of the catalogue, by key: the twin of doublets/text/catalogue.py. */

import { language, messages, pluralForm } from "./messages.js";

export { language, messages };

/**
 * Return a field's text. Small numbers need no grouping, and a browser is slow to load its number formats.
 * @param {string | number | bigint} value
 */
const asText = (value) =>
  typeof value === "string" || /^\d{1,3}$/.test(`${value}`) ? `${value}` : value.toLocaleString(language);

/**
 * Return a message with its fields put in. `count` chooses the plural form.
 * @param {string} key
 * @param {Record<string, string | number | bigint>} [fields]
 */
export function say(key, fields = {}) {
  const [area, name] = key.split(".");
  const entry = messages[area][name];
  const text = typeof entry === "string" ? entry : entry[pluralForm(Number(fields.count))];
  return text.replace(/\{(\w+)\}/g, (_, field) => asText(fields[field]));
}

/**
 * Return some choices as "a, b or c".
 * @param {string[]} choices
 */
export function oneOf(choices) {
  if (choices.length < 2) return choices[0];
  return say("word.or", { first: choices.slice(0, -1).join(", "), last: choices[choices.length - 1] });
}
