/** CSV, TSV and their kin: which columns hold the words, the count and the definition. */

import { mostly } from "../../arrays.js";
import { isWord } from "../letters.js";
import { decimalMark, isNumber, parseNumber, splitRows } from "./csv.js";
import { caseOf, hasLetter, undecorated, unwrapped, wordsIn } from "./decoration.js";
import * as labels from "./labels.js";

/** @import { Reading } from "./read.js" */

const SAMPLE_ROWS = 400;
const TOP_ROWS = 12; // in which a header may stand
const IN_DOUBT = /(?:^|[^\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)/; // 5.200, unless it follows a comma

/** @type {<T>(items: T[], test: (item: T, at: number) => unknown) => number[]} */
const placesOf = (items, test) => [...items.keys()].filter((at) => test(items[at], at));

/**
 * Return the columns whose label is one of some names, or else holds one.
 * @type {(header: string[], names: Set<string>) => number[]}
 */
function named(header, names) {
  const holds = (/** @type {string} */ label) => wordsIn(label.toLowerCase()).some((word) => names.has(word));
  const exact = placesOf(header, (label) => names.has(label.toLowerCase()));
  return exact.length ? exact : placesOf(header, holds);
}

/**
 * Return what a column mostly holds: "number", "word", "text", "tag" (a few words again and again) or "empty".
 * @param {string[]} column
 */
function kindOf(column) {
  const cells = column.filter((cell) => hasLetter(cell) || isNumber(cell));
  if (!cells.length) return "empty";
  if (mostly(cells, isNumber)) return "number";
  if (mostly(cells, (cell) => !isWord(unwrapped(undecorated(cell)).replace(/['/-]/g, "")))) return "text";
  const isRepeated = cells.length > 3 && new Set(cells).size * 2 <= cells.length;
  return isRepeated || cells.every((cell) => labels.PARTS_OF_SPEECH.has(cell)) ? "tag" : "word";
}

/** @param {string[][]} rows */
function kindsOf(rows) {
  const width = rows.map((row) => row.length).sort((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0;
  return Array.from({ length: width }, (_, at) => kindOf(rows.map((row) => row[at] ?? "")));
}

/**
 * Return whether a row names the columns under it: it has a label over numbers, or labels that we know.
 * @type {(row: string[], below: string[][]) => boolean}
 */
function isHeader(row, below) {
  if (row.filter(Boolean).length < 2 || !below.length || row.some(isNumber)) return false;
  const kinds = kindsOf(below);
  const isLabel = (/** @type {string} */ cell) => hasLetter(cell) && !/^(?:nan|#?n\/?a|null)$|\d/i.test(cell);
  if (row.some((cell, at) => kinds[at] === "number" && isLabel(cell))) return true;
  if (!kinds.includes("word") || row.some((cell) => wordsIn(cell).length > 3 || cell.includes(":")))
    return false;
  const namesWords = named(row, labels.WORD_LABELS).length > 0;
  const details = row.filter((cell) => labels.DETAIL_LABELS.has(cell.toLowerCase())).length;
  if (row.some((cell, at) => cell && kinds[at] && kinds[at] !== "word")) return namesWords || details > 0;
  const standsOut = caseOf(row[0]) !== "lower" && caseOf(row[1]) !== caseOf(below[0][1]);
  return namesWords && (details === row.length - 1 || standsOut);
}

/**
 * Return a text's delimiter and what its columns hold, from its beginning; or nothing if it is no table.
 * @param {string} head
 */
export function findTable(head) {
  for (const delimiter of "\t;|, ") {
    const rows = splitRows(head, delimiter).slice(0, SAMPLE_ROWS);
    const wide = rows.filter((row) => row.length > 1);
    // A title may stand above the header, which is the last row before any numbers.
    const numbersAt = wide.slice(0, TOP_ROWS).findIndex((row) => row.some(isNumber));
    const [first = [], ...others] = wide.slice(Math.max(numbersAt - 1, 0));
    const headerAt = isHeader(first, others) ? rows.indexOf(first) : -1;
    const body = headerAt < 0 ? wide : others;
    const isNamed = headerAt >= 0 && delimiter !== " ";
    const isWide = wide.length * 2 >= rows.length;
    if (isWide ? isNamed || hasDetails(body, delimiter) : isNamed && headerAt === 0)
      return { delimiter, headerAt, ...roles(rows[headerAt] ?? [], body) };
  }
  return undefined;
}

/**
 * Return whether rows have a word and facts about it, and are not just typed lines of words.
 * @type {(rows: string[][], delimiter: string) => boolean}
 */
function hasDetails(rows, delimiter) {
  const kinds = kindsOf(rows);
  const words = placesOf(kinds, (kind) => kind === "word");
  const numbers = placesOf(kinds, (kind) => kind === "number");
  if (!words.length || (rows.length === 1 && kinds.length > 2)) return false;
  if (words.length > 1 && (words.length === numbers.length || delimiter === " ")) return false;
  if (delimiter === " ") return numbers.length > 0 && !kinds.includes("text") && kinds[0] !== "tag";
  if (kinds[0] === "text") return (delimiter === "\t" && words.length === 1) || kinds[1] === "number";
  const isDefined = rows.length > 1 && words.length === 1 && kinds.includes("text", words[0]);
  return numbers.length > 0 || kinds.includes("tag") || isDefined;
}

/**
 * Return which columns hold the words, the count and the clue. A column that is missing is -1.
 * @param {string[]} header
 * @param {string[][]} body
 */
function roles(header, body) {
  const kinds = kindsOf(body);
  const words = named(header, labels.WORD_LABELS).filter((at) => kinds[at] !== "number");
  if (!words.length) words.push(Math.max(kinds.indexOf("word"), 0));
  const texts = placesOf(kinds, (kind, at) => kind === "text" && at > words[0] && !header.length);
  const clue = [...named(header, labels.CLUE_LABELS), ...texts].find((at) => !words.includes(at)) ?? -1;
  const ranks = [...named(header, labels.RANK_LABELS), ...placesOf(header, (label) => /rank$/i.test(label))];
  const counts = named(header, labels.COUNT_LABELS).filter((at) => !ranks.includes(at));
  const ignored = named(header, labels.OTHER_LABELS);
  if ([0, 1].some((first) => body.every((row, at) => row[0] === String(first + at)))) ignored.push(0);
  const numbers = placesOf(kinds, (kind, at) => kind === "number" && !ignored.includes(at));
  const count = [...counts, ...ranks, ...numbers][0] ?? -1;
  return { width: Math.max(kinds.length, header.length), words, clue, count, byRank: ranks.includes(count) };
}

/**
 * Return the entries of a table's rows.
 * @type {(text: string, table: NonNullable<ReturnType<typeof findTable>>) => Reading}
 */
export function readTable(text, { delimiter, headerAt, width, words, clue, count, byRank }) {
  const rows = splitRows(text, delimiter);
  const decimal = IN_DOUBT.test(text) ? decimalMark(rows.map((row) => row[count] ?? "")) : ".";
  const entries = rows.slice(headerAt + 1).flatMap((row) => {
    const cells = row.filter(Boolean);
    if (delimiter === " " && cells.length > width) return { text: cells.filter(hasLetter).join(" ") };
    const number = parseNumber(row[count] ?? "", decimal);
    const familiarity = byRank && number !== undefined ? 1 / (number || 0.5) : number;
    // The last column may be a definition with bare commas.
    const meaning = clue === width - 1 ? row.slice(clue).filter(Boolean).join(`${delimiter} `) : row[clue];
    return words.map((at) => ({
      text: unwrapped(undecorated(row[at] ?? "")),
      clue: meaning,
      count: familiarity,
    }));
  });
  return { entries, headings: rows.slice(0, headerAt + 1).flat() };
}
