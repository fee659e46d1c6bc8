/** Notices, in the command's words: the twin of doublets/text/wording.py, which explains the braces. */

import { FLAGS, SENTENCES } from "./facts.js";

/** @typedef {{text: string, code: string, fields: Record<string, any>}} Notice */

const MAX_QUOTED = 40; // characters
const UNPRINTABLE = /(?! |\u200c|\u200d)[\p{C}\p{Z}]/gu;
/** @type {Record<string, string>} */
const ESCAPES = { "\t": "\\t", "\n": "\\n", "\r": "\\r" };
const FIELD = /\{(\w+)(?::((?:[^{}]|\{[^{}]*\})*))?\}/g;

/** @param {string} character */
function escaped(character) {
  const digits = Number(character.codePointAt(0)).toString(16);
  if (digits.length <= 2) return ESCAPES[character] ?? `\\x${digits.padStart(2, "0")}`;
  return digits.length <= 4 ? `\\u${digits.padStart(4, "0")}` : `\\U${digits.padStart(8, "0")}`;
}

/** @param {string} text */
const printable = (text) => text.replace(UNPRINTABLE, escaped);

/** @param {string} text */
function short(text) {
  const characters = [...text];
  return printable(characters.length > MAX_QUOTED ? `${characters.slice(0, MAX_QUOTED).join("")}...` : text);
}

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en-US");

/** @type {(number: number, noun: string) => string} */
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @type {Record<string, (value: any) => string>} */
const STYLES = {
  short,
  quoted: (text) => `'${short(text)}'`,
  joined: (words) => words.join(","),
  island: (size) => (size === null ? "over 100,000 words" : counted(size, "word")),
  unless: (avoided) => (avoided.length ? " without the avoided words" : ""),
};

/** @param {string} option its name, perhaps with = and a value */
function flag(option) {
  const [name, value = "on"] = option.split("=");
  const spelled = FLAGS[name] ?? `--${name.replaceAll("_", "-")}`;
  return value === "on" ? spelled : `${spelled} ${value}`;
}

/** @type {(sentence: string, fields: Notice["fields"]) => string} */
const filled = (sentence, fields) =>
  sentence.replace(FIELD, (_, name, style) => {
    if (name === "option") return flag(filled(style, fields));
    const value = fields[name];
    if (style) return STYLES[style]?.(value) ?? counted(value, style);
    if (typeof value === "number") return grouped(value);
    return printable(Array.isArray(value) ? value.join(", ") : value);
  });

/** @type {(code: string, fields?: Notice["fields"]) => Notice} */
export const notice = (code, fields = {}) => ({ text: filled(SENTENCES[code], fields), code, fields });

/**
 * Return an error with the code and the fields of its first notice, and a line for each notice.
 * @type {(name: string, ...notices: Notice[]) => Error}
 */
export function failure(name, ...notices) {
  const [{ code, fields }] = notices;
  return Object.assign(new Error(notices.map(({ text }) => text).join("\n")), { name, code, fields });
}

/** @type {(code: string, fields?: Notice["fields"]) => Error} */
export const badRequest = (code, fields) => failure("BadRequest", notice(code, fields));
