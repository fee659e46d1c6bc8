/** From typed lines or rows to entries: the twin of typed.py and columns.py in doublets/wordlists/reading/forms. */

import { say } from "../../say.js";
import { isWord } from "../letters.js";
import { decimalMark, isNumber, parseNumber, splitRows } from "./csv.js";
import {
  caseOf,
  cellsOf,
  entriesOf,
  hasLetter,
  isEntryWord,
  isUpper,
  splitAtMark,
  tokensOf,
  undecorated,
  wordsIn,
} from "./decoration.js";
import { DOUBTED, SURE, isProse } from "./headings.js";
import { TOTALS, WORD_LABELS } from "./labels.js";
import { isDefinition } from "./typing.js";

/**
 * @typedef {ReturnType<typeof import("./typing.js").findTyping>} Typing
 * @typedef {NonNullable<ReturnType<typeof import("./columns.js").findColumns>>} Columns
 */

const LABEL = /(?:^|[;.](?=[^,;.:]*:))([^:]*):/g;

const MAX_CLUE = 200;

/** The entries of a text, what was dropped and what is in doubt: the twin of Python's `Reading`. */
export class Reading {
  /** @type {Map<string, number>} */
  counts = new Map();
  /** @type {Map<string, string>} */
  clues = new Map();
  /** @type {string[]} texts that were surely headings */
  headings = [];
  /** @type {string[]} other texts that were not taken for words */
  maybeWords = [];
  /** @type {string[]} texts that were taken for words, but may be none */
  maybeNotWords = [];

  /** @param {string[]} [entries] */
  constructor(entries = []) {
    this.entries = entries;
  }

  /** @type {(text: string, count: number | undefined, clue: string) => void} */
  add(text, count, clue) {
    const entry = text.trim().replaceAll("\n", " ");
    this.entries.push(entry);
    if (count !== undefined) this.counts.set(entry, Math.max(count, this.counts.get(entry) ?? count));
    if (hasLetter(clue) && !this.clues.has(entry))
      this.clues.set(entry, tokensOf([...clue].slice(0, MAX_CLUE).join("")).join(" "));
  }

  /** @type {(text: string, isSure: boolean) => void} */
  drop(text, isSure) {
    (isSure ? this.headings : this.maybeWords).push(text);
  }
}

/** @type {(typing: Typing) => Reading} */
export function readTyped(typing) {
  const reading = new Reading();
  for (const [at, line] of typing.lines.entries()) {
    const heading = typing.headings.get(at) ?? 0;
    if (heading === DOUBTED && !["", "I", "A"].includes(wordsIn(line).join()))
      reading.maybeNotWords.push(line);
    if (heading > DOUBTED) reading.drop(line, heading === SURE);
    else if (/^\p{L}+(?:['-]\p{L}+)*$/u.test(line)) reading.entries.push(line);
    else if (line) readLine(reading, line, typing);
  }
  if (typing.doubted) reading.maybeNotWords.push(typing.doubted);
  return reading;
}

/** @type {(reading: Reading, line: string, typing: Typing) => void} */
function readLine(reading, line, { form, habits, labels, marks, evident }) {
  const { head, mark, tail } = splitAtMark(line);
  let spaces = form === "words";
  let meaning = "";
  if (form === "definitions") {
    [line, meaning] = marks || isEntryWord(head) ? [head, tail] : atFirstSpace(line, habits.long);
  } else if (
    (labels && line.includes(":")) ||
    (mark === ":" && cellsOf(head).length === 1 && !isEntryWord(head))
  ) {
    for (const [, label] of line.matchAll(LABEL)) reading.drop(label, /\d/.test(label));
    line = line.replace(LABEL, "\t");
    spaces ||= cellsOf(line).length === 1 && (labels || !isProse(line));
  } else if (!spaces && isDefinition(line)) {
    line = head;
    meaning = tail;
  }
  const runsOn = mark && !habits.long && new RegExp(`[,;] ?[\\p{L}\\p{N}_]+ ?${mark}`, "u").test(meaning);
  const isNote = tokensOf(meaning).length < 3 && !/^\p{L}/u.test(meaning);
  if (runsOn || !(evident || isNote || (line === head && isProse(meaning)))) reading.maybeWords.push(meaning);
  for (const entry of cellsOf(line, spaces).flatMap((cell) => entriesOf(cell, habits))) {
    reading.add(entry, undefined, meaning);
    if (!meaning && tokensOf(entry).length > 1 && !/\d/.test(entry)) reading.maybeWords.push(entry);
  }
}

/**
 * Return a line's headword and the rest. In a short list, several words in capitals are one headword.
 * @param {string} line
 * @param {boolean} long
 */
function atFirstSpace(line, long) {
  const tokens = tokensOf(line);
  const inCapitals = tokens.findIndex((token) => !(isWord(token) && isUpper(token.slice(1))));
  const size = long ? 1 : Math.max(inCapitals, 1);
  return [tokens.slice(0, size).join(" "), tokens.slice(size).join(" ")];
}

/** @type {(text: string, columns: Columns) => Reading} */
export function readColumns(text, columns) {
  const reading = new Reading();
  const { delimiter, headerAt, headerIsSure } = columns;
  const swallowedRow = new RegExp(`\\n[\\p{L}\\p{N}_]+[${delimiter}]\\S`, "u");
  const rows = splitRows(text, delimiter);
  const decimal = decimalMark(
    rows.map((row) => row[columns.count ?? -1] ?? ""),
    text,
  );
  for (const [at, row] of rows.entries()) {
    if (row.some((cell) => swallowedRow.test(cell))) {
      throw new Error(say("list.open_quotation"));
    }
    if (at <= headerAt) {
      reading.drop(row.join(", "), headerIsSure && (at === headerAt || !row.slice(1).some(Boolean)));
    } else if (row.join("\n") !== rows[headerAt]?.join("\n")) {
      readRow(reading, delimiter === " " ? rejoined(row, columns) : row, columns, decimal);
    }
  }
  return reading;
}

/** @type {(reading: Reading, row: string[], columns: Columns, decimal: string) => void} */
function readRow(reading, row, columns, decimal) {
  const { delimiter, width, words, unread, count, byRank, clue, letterCase } = columns;
  const number = parseNumber(row[count ?? -1] ?? "", decimal);
  const cells = words
    .map((at) => row[at] ?? "")
    .filter(hasLetter)
    .map((cell) => undecorated(cell) || cell);
  const bare =
    width > words.length && (!row.slice(1).some(Boolean) || (count !== undefined && number === undefined));
  const [first = ""] = cells;
  const odd =
    letterCase &&
    (letterCase !== caseOf(first) || (!reading.entries.length && WORD_LABELS.has(first.toLowerCase())));
  if (!first || (odd && (bare || TOTALS.has(first)))) {
    const text = row.filter(Boolean).join(", ");
    reading.drop(text, /[\p{L}\p{N}_] \(?\d/u.test(text));
    return;
  }
  if (bare && !reading.entries.length && count !== undefined && !row[count])
    reading.maybeNotWords.push(first);
  const runsOn = clue === width - 1; // a definition with bare commas
  const meaning = runsOn ? row.slice(clue).filter(Boolean).join(`${delimiter} `) : (row[clue ?? -1] ?? "");
  const familiarity = byRank && number !== undefined ? 1 / (number || 0.5) : number;
  for (const entry of cells.flatMap((cell) => entriesOf(cell, {}))) reading.add(entry, familiarity, meaning);
  const others = unread.map((at) => row[at] ?? "");
  if (!runsOn) others.push(...row.slice(width));
  if (others.length) reading.maybeWords.push(others.join(", "));
}

/**
 * Return a row that was split at spaces, so that "ice cream 50" is one entry and its number.
 * @param {string[]} row
 * @param {Columns} columns
 */
function rejoined(row, { width, words: [at] }) {
  if (!row.some(isNumber)) return [...Array(at).fill(""), row.join(" ")];
  const end = at + 1 + Math.max(row.length - width, 0);
  return [...row.slice(0, at), row.slice(at, end).join(" "), ...row.slice(end)];
}
