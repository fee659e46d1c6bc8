/** Reading a plain word list. Richer forms are for `doublets words`, which turns them into a plain one. */

import { isWord, normalise } from "./letters.js";

/** @import { Spelling } from "./letters.js" */

export const MAX_BYTES = 20 * 2 ** 20;
const MAX_LETTERS = 1000;
const LIST_WORD = /^(?:words?|wordlist|list|terms?|entry|spellings?|vocabulary|wort|wörter|mots?)$/i;
const COLUMN = /^(?:count|freq|frequency|score|rank|id|definition|clue)$/i;
const CONVERT = "Run “doublets words --words FILE” to turn it into a plain list.";

/**
 * @param {ArrayBuffer} buffer
 * @returns {{text: string, guessed: boolean}} `guessed` if it was taken for Western European text
 */
export function decodeList(buffer) {
  const [first, second] = new Uint8Array(buffer);
  const marked =
    first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : "";
  let text;
  let guessed = false;
  try {
    text = new TextDecoder(marked || "utf-8", { fatal: true }).decode(buffer);
  } catch {
    text = new TextDecoder("windows-1252").decode(buffer);
    guessed = true;
  }
  const sample = text.slice(0, 4096);
  if (sample.includes("\0") || /^(?:%PDF|\{\\rtf)/.test(sample)) {
    throw new Error("That is not a text file. Save the words as plain text, one a line.");
  }
  if (guessed && sample.replace(/[ -~\s]/g, "").length > sample.replace(/[^a-z]/gi, "").length) {
    throw new Error("That file is not in UTF-8. Save it again as UTF-8 text.");
  }
  return { text, guessed };
}

/**
 * Whether a first line is a title or a header.
 * @param {string} line
 */
function isHeading(line) {
  const tokens = line.split(/[\s,;:"()]+/).filter(Boolean);
  const standsOut =
    tokens.length === 1 || /^\p{Lu}\p{Ll}|\d/u.test(line) || tokens.some((token) => COLUMN.test(token));
  return line.endsWith(":") || (standsOut && tokens.some((token) => LIST_WORD.test(token)));
}

/**
 * @param {string} text
 * @param {Spelling} spelling
 * @returns {{words: string[], names: string[], leftOut: string[]}}
 */
export function parseList(text, spelling) {
  if (text.length > MAX_BYTES) throw new Error("That list is too large: the limit is 20 MB.");
  if (/^\s*(?:\{|\[\s*\{)/.test(text)) throw new Error(`That is not a plain list. ${CONVERT}`);
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/#.*/, "").trim())
    .filter(Boolean);
  const leftOut = lines.length > 1 && isHeading(lines[0]) ? lines.splice(0, 1) : [];
  // Unless nearly all lines have spaces, or they are wrapped text, a line with spaces is a phrase.
  const spaced = lines.filter((line) => line.includes(" ")).length;
  const wrapped = spaced === lines.length - 1 && lines[0].split(" ").length > 2;
  const spacesPart = wrapped || spaced * 5 >= lines.length * 4;
  const entries = lines.flatMap((line) => {
    const cells = line.replace(/^(?:\d+[.)]|[-*•])\s+/, "").split(/[,;\t]/);
    if (line.includes("\t") && cells[1]?.trim().includes(" ")) return cells.slice(0, 1); // a definition follows
    return spacesPart && cells.length === 1 ? cells[0].split(/\s+/) : cells;
  });

  /** @type {[string[], string[]]} */
  const [words, capitalised] = [[], []];
  for (const entry of entries.map((cell) => cell.trim().replace(/^[["'“]+|[\]"'”]+$/g, ""))) {
    const word = normalise(entry, spelling);
    if (word.length > MAX_LETTERS) throw new Error("That list has a word past the limit of 1,000 letters.");
    if (isWord(word)) (entry === entry.toLowerCase() ? words : capitalised).push(word);
    else if (/\D/.test(entry)) leftOut.push(entry);
  }
  if (!words.length && !capitalised.length) throw new Error("That list has no words.");
  const areNames = entries.length >= 1000 && capitalised.length * 4 < entries.length;
  return {
    words: [...new Set(areNames ? words : words.concat(capitalised))],
    names: areNames ? capitalised : [],
    leftOut,
  };
}
