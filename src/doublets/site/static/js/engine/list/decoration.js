/** What people put around words: the twin of doublets/wordlists/reading/forms/decoration.py, which explains it. */

import { isWord } from "../letters.js";

/** @typedef {{openingSigns?: boolean, closingSigns?: boolean, long?: boolean}} Habits */

const W = String.raw`[\p{L}\p{N}_]`;
const SIGN = String.raw`[^\p{L}\p{N}\s]`;
const NUMBER = String.raw`(?:[(\[#]?\d{1,5}(?:[.)\]:]+(?![.)\]:])|(?=\s+[-–—]\s))|#\d+(?=\s)|[①-⓿❶-➓])(?!\d)`;
export const ORDINAL = String.raw`(?:\d+|\(?(?:\p{L}|[ivx]+)[.)]|o(?=\t| {2}))(?=\s)`;
const PART_OF_ENTRIES = ".-'’/&+#%$@_<>=^\\";
const COMMENT = /^;;;+ .*|(?:^|\s)(?:\/\/|#(?!\d+[\s.):,;])).*/;
const BLANK = new RegExp(String.raw`[_.…]{2,}(?![.…]|${W})|([_.…]+)|</?[a-z]+\d?(?: [^<>]{0,200})?/?>`, "gu");
const SEPARATOR = /[,;|\t、،؛•·→–—]/g;
const LONE_SIGNS = new RegExp(String.raw`(^|\s)(?!${SEPARATOR.source})${SIGN}+(?!\S)`, "gu");
const LAST_OF_SEVERAL = new RegExp(String.raw`(${W}),? (?:and|or) (?=\S+$)`, "gu");
const MARK = /(?!^)(?:\s*[:=–—]|\s?-+\s|\s(?=[([]))/;
const [WITHOUT_ORDINALS, WITH_ORDINALS] = [NUMBER, `${NUMBER}|${ORDINAL}`].map((number) => ({
  first: new RegExp(`^(?:${number})`, "u"),
  lead: new RegExp(String.raw`^(?:\[[xX]\]\s*|(?:${number})\s*|${SIGN}+\s+)*`, "u"),
  further: new RegExp(String.raw`(\s)(?:${number})`, "gu"),
}));
const ALL_SIGNS = { openingSigns: true, closingSigns: true };

/** @param {string} text */
export const isAlpha = (text) => /^\p{L}+$/u.test(text);

/** @param {string} text */
export const hasLetter = (text) => /\p{L}/u.test(text);

/** @param {string} character */
export const isSign = (character) => /[\p{P}\p{S}\p{Z}\p{Co}\t]|\ufe0f/u.test(character);

/** @param {string} line */
export const isComment = (line) => COMMENT.exec(line.trimStart())?.index === 0;

/** @param {string} text */
export const tokensOf = (text) => text.split(/\s+/).filter(Boolean);

/** @param {string} text */
export const isUpper = (text) => text === text.toUpperCase() && text !== text.toLowerCase();

/** @param {string} text */
export const isLower = (text) => text === text.toLowerCase() && text !== text.toUpperCase();

/**
 * Return a line without its comment, bullet, numbering, blanks and markup; "" if it has no letter.
 * @param {string} raw
 */
export function undecorated(raw, ordinals = false) {
  if (isAlpha(raw)) return raw;
  const line = raw
    .replace(COMMENT, "")
    .replace(BLANK, (_, inWord) => inWord?.replaceAll("…", " ") ?? " ")
    .trim();
  const { first, lead, further } = ordinals ? WITH_ORDINALS : WITHOUT_ORDINALS;
  const bare = line.replace(lead, "");
  if (!hasLetter(bare)) return "";
  return first.test(line) ? bare.replace(further, "$1\t") : bare;
}

/**
 * Return what a cell holds, without the signs around it: mostly one entry.
 * @param {string} cell
 * @param {Habits} habits
 */
export function entriesOf(cell, { openingSigns, closingSigns, long }) {
  if (isAlpha(cell)) return [cell];
  const signs = [...cell];
  const paired = isSign(signs[0] ?? "") && isSign(signs.at(-1) ?? "");
  /** @type {(sign: string, isHabit?: boolean) => boolean} */
  const stays = (sign, isHabit) => !isSign(sign) || (!paired && !isHabit && PART_OF_ENTRIES.includes(sign));
  const start = signs.findIndex((sign) => stays(sign, openingSigns));
  const rest = signs.slice(Math.max(start, 0));
  const end = rest.includes("(") ? rest.length : rest.findLastIndex((sign) => stays(sign, closingSigns)) + 1;
  const entry = rest.slice(0, end).join("");
  const parts = entry.split("/");
  if (!long && parts.every((part) => isWord(part) && part.length > 1 && isLower(part) === isLower(entry)))
    return parts;
  return hasLetter(entry) ? [entry] : [];
}

/**
 * Return the parts of a line between separators, or between spaces too.
 * @param {string} line
 */
export function cellsOf(line, spaces = false) {
  if (line.includes(",")) line = line.replace(LAST_OF_SEVERAL, "$1, ");
  line = spaces ? line.replaceAll(":", " ") : line.replace(/\s[([][^()[\]]*[)\]]/g, "");
  const parts = line
    .replace(LONE_SIGNS, "$1\t")
    .replace(SEPARATOR, "\t")
    .split(spaces ? /\s/ : "\t");
  const cells = parts.filter(hasLetter).map((cell) => cell.trim());
  return cells.map((cell, at) =>
    at > 0 && at === cells.length - 1 ? cell.replace(/(^|[^.])\.+$/, "$1") : cell,
  );
}

/**
 * Return a line's head, the mark after it (a colon, a dash, or none before a bracket), and any tail.
 * @param {string} line
 */
export function splitAtMark(line) {
  const mark = MARK.exec(line.slice(0, 100));
  const tail = mark ? line.slice(mark.index + mark[0].length).trim() : "";
  if (!mark || !hasLetter(tail)) return { head: line, mark: "", tail: "" };
  return { head: line.slice(0, mark.index), mark: mark[0].trim(), tail };
}

/** @param {string} cell */
export const isEntryWord = (cell) =>
  entriesOf(cell, ALL_SIGNS).some((entry) => isWord(entry.replace(/['’-]/g, "")));

/**
 * Return every word between spaces and separators.
 * @param {string} text
 */
export const wordsIn = (text) =>
  cellsOf(text, true)
    .flatMap((cell) => entriesOf(cell, ALL_SIGNS))
    .filter(isWord);

/**
 * Return the letter case of a text's first word: "lower", "upper", "title", or "" if it has none.
 * @param {string} text
 */
export function caseOf(text) {
  const word = /\p{L}+/u.exec(text.slice(0, 100))?.[0] ?? "";
  if (isUpper(word)) return "upper";
  if (isUpper(word.slice(0, 1))) return "title";
  return isLower(word) ? "lower" : "";
}
