/** What people put around words: numbers, bullets, comments, blanks to fill in, quotes and separators. */

import { isWord } from "../letters.js";

const SIGN = String.raw`[^\p{L}\p{N}\s]`;
const NUMBER = String.raw`(?:[(\[#]?\d{1,5}[.)\]:]+|#?\d{1,5}(?=\s)|[①-⓿❶-➓])(?!\d)`;
const LETTERING = String.raw`\(?(?:\p{L}|[ivx]+)[.)](?=\s)|o(?=\t| {2})`;
const NUMBERED = new RegExp(`^(?:${NUMBER}|${LETTERING})`, "u");
const FURTHER_NUMBERS = new RegExp(String.raw`\s(?:\d{1,5}|\p{Ll})[.)](?!\d)`, "gu");
const LEAD = new RegExp(String.raw`^(?:(?:\[[xX]\]|${NUMBER}|${LETTERING})\s*|${SIGN}+\s+){0,5}`, "u");
const COMMENT = /^;;;+ .*|(?:^|\s)(?:\/\/|#(?!\d+[\s.):,;])).*/;
const BLANK = /[_.…]{2,}|<\/?[a-z]+\d?(?: [^<>]{0,200})?\/?>/g;
const SEPARATOR = new RegExp(String.raw`[,;|\t、،؛•·→–—]|\s${SIGN}+(?!\S)`, "u");
// Other signs, as in "-ism", "Abb." and "C++", belong to the entry.
const WRAPPING = /(?![-.'’/&+#%$@=])[\p{P}\p{S}\p{Co}\s]|\ufe0f/u;
const TOKEN = /[\p{L}\p{Nd}](?:[\p{L}\p{M}\p{Nd}]|\u200c|\u200d|['’-](?=\p{L}))*/gu;

/** @param {string} text */
export const hasLetter = (text) => /\p{L}/u.test(text);

/** @param {string} text */
export const tokensOf = (text) => text.split(/\s+/).filter(Boolean);

/**
 * Return every word of a text, whatever stands around it. "don't" and "b2b" have none.
 * @param {string} text
 */
export const wordsIn = (text) => (text.match(TOKEN) ?? []).filter(isWord);

/**
 * Return a line without its comment, bullet, numbering, blanks and markup; "" if it has no letter.
 * @param {string} raw
 */
export function undecorated(raw) {
  if (isWord(raw)) return raw;
  const line = raw.replace(COMMENT, "").replace(BLANK, " ").trim();
  const bare = line.replace(LEAD, "");
  if (!hasLetter(bare)) return "";
  return NUMBERED.test(line) ? bare.replace(FURTHER_NUMBERS, "\t") : bare;
}

/**
 * Return a cell without the quotes, brackets and stars around it.
 * @param {string} cell
 */
export function unwrapped(cell) {
  if (isWord(cell)) return cell;
  const signs = [...cell];
  const isInside = (/** @type {string} */ sign) => !WRAPPING.test(sign);
  const inside = signs.slice(signs.findIndex(isInside), signs.findLastIndex(isInside) + 1);
  return inside.join("").replace(/^'(.*)['’]$/, "$1");
}

/**
 * Return the parts of a line between its separators, without notes in brackets. "a, b and c." has three.
 * @param {string} line
 */
export function cellsOf(line) {
  if (isWord(line)) return [line];
  let row = line.replace(/\s[([][^()[\]]*[)\]]/g, "");
  if (row.includes(",")) row = row.replace(/ (?:and|or) (?=\S+$)/, ", ").replace(/\.$/, "");
  return row.split(SEPARATOR).filter(hasLetter).map(unwrapped);
}

/**
 * Return the letter case of a text's first word: "lower", "upper" or "title". Most alphabets have only the first.
 * @param {string} text
 */
export function caseOf(text) {
  const word = /\p{L}+/u.exec(text)?.[0] ?? "";
  if (!/^\p{Lu}/u.test(word)) return "lower";
  return word === word.toUpperCase() ? "upper" : "title";
}
