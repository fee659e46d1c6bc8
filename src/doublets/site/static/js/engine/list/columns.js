/** Whether a text has columns, and what each is for: the twin of doublets/wordlists/reading/detect/columns.py. */

import { countTrue } from "../../arrays.js";
import { isNumber, splitRows } from "./csv.js";
import { caseOf, hasLetter, isEntryWord, isUpper, tokensOf, undecorated } from "./decoration.js";
import { LIKELY, SURE, isGroup, isProse, majority } from "./headings.js";
import * as labels from "./labels.js";

/** @typedef {"word" | "category" | "text" | "number" | "empty"} Kind */

const SAMPLE_ROWS = 400;
const TOP_ROWS = 12; // in which a header may stand
const NO_NUMBER = /^(?:nan|#?n\/?a|null|none|-?inf(?:inity)?|unknown)$|\d/i;

/** @param {string} name */
const isRank = (name) =>
  /rank$/i.test(name) ||
  (name.toLowerCase().match(/[a-z]+/g) ?? []).some((word) => labels.RANK_LABELS.has(word));

/** @type {(cell: string) => Kind} */
function kindOf(cell) {
  if (isNumber(cell)) return "number";
  return isEntryWord(undecorated(cell)) ? "word" : "text";
}

/** @type {<T>(items: T[], test: (item: T, at: number) => unknown) => number[]} */
const placesOf = (items, test) => [...items.keys()].filter((at) => test(items[at], at));

/** @type {(kinds: Kind[]) => boolean} */
const allWords = (kinds) => kinds.every((kind) => kind === "word" || kind === "empty");

/**
 * Return the columns of a text, from its beginning; or nothing if it is a typed list.
 * @param {string} head
 */
export function findColumns(head) {
  for (const delimiter of "\t;|, ") {
    const rows = splitRows(head, delimiter).slice(0, SAMPLE_ROWS);
    const wide = rows.filter((row) => row.length > 1);
    if (!wide.length || wide.length * 2 < rows.length) continue;
    const typed = delimiter === " " || head.includes(`${delimiter} `);
    const [headerAt, points] = findHeader(rows, typed);
    const groups = rows.slice(0, TOP_ROWS).map((row) => isGroup(row.join(delimiter)));
    const labelled = countTrue(...groups) * 2 > groups.length && (typed || wide[0][0].endsWith(":"));
    if (labelled || groups[headerAt]) continue;
    const kinds = kindsOf(headerAt + 1 < rows.length ? rows.slice(headerAt + 1) : rows);
    if ((headerAt >= 0 && delimiter !== " ") || hasDetails(wide, kinds, delimiter, typed)) {
      return { delimiter, headerAt, headerIsSure: points >= SURE, ...roles(rows, kinds, headerAt) };
    }
  }
  return undefined;
}

/**
 * Return what each column mostly holds.
 * @param {string[][]} all
 * @returns {Kind[]}
 */
function kindsOf(all) {
  const rows = all.some((row) => row.length > 1) ? all.filter((row) => row.length > 1) : all;
  const width = rows.map((row) => row.length).sort((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0;
  const kinds = Array.from({ length: width }, (_, at) => {
    const cells = rows.map((row) => row[at]?.toLowerCase()).filter(Boolean);
    const kind = majority(cells.map(kindOf)) ?? (cells.length ? "word" : "empty");
    const few = cells.length > 3 && new Set(cells).size * 2 <= cells.length;
    const tags = cells.length > 1 && cells.every((cell) => labels.PARTS_OF_SPEECH.has(cell));
    return kind === "word" && (few || tags) ? "category" : kind;
  });
  const phrases = kinds[0] === "text" && kinds[1] === "number" && !kinds.includes("word");
  if (phrases && rows.some((row) => kindOf(row[0]) === "word")) kinds[0] = "word";
  return kinds;
}

/**
 * Return whether rows without a header have a word and facts about it, and are not just rows of words.
 * @param {string[][]} rows
 * @param {Kind[]} kinds
 * @param {string} delimiter
 * @param {boolean} typed
 */
function hasDetails(rows, kinds, delimiter, typed) {
  const words = placesOf(kinds, (kind) => kind === "word");
  const sideBySide =
    words.length > 1 && kinds.length % 2 === 0 && kinds.every((kind, at) => kind === kinds[at % 2]);
  if (!words.length || sideBySide || (rows.length === 1 && kinds.length > 2)) return false;
  if (delimiter === " ") {
    return (
      kinds.includes("number") && !kinds.includes("text") && words.length === 1 && kinds[0] !== "category"
    );
  }
  if (kinds[0] === "text" && hasLetter(rows[rows.length - 1][0]) && kinds[1] !== "number") {
    return delimiter === "\t" && words.length === 1;
  }
  const defined = rows.length > 1 && (!typed || rows.some((row) => row.slice(1).some(isProse)));
  return (
    kinds.includes("number") || kinds.includes("category") || (defined && kinds.includes("text", words[0]))
  );
}

/**
 * Return the columns whose label is one of some names, or else holds one.
 * @param {string[]} row
 * @param {Set<string>[]} names
 */
function named(row, ...names) {
  const isName = (/** @type {string} */ text) => names.some((set) => set.has(text.toLowerCase()));
  const exact = placesOf(row, isName);
  return exact.length ? exact : placesOf(row, (cell) => cell.match(/\p{L}+/gu)?.some(isName));
}

/**
 * Return the index of the header, or -1, and its points.
 * @param {string[][]} rows
 * @param {boolean} typed
 */
function findHeader(rows, typed) {
  for (const [at, row] of rows.slice(0, TOP_ROWS).entries()) {
    const below = rows.slice(at + 1);
    const kinds = kindsOf(below);
    if (row.filter(Boolean).length < Math.min(2, kinds.filter((kind) => kind !== "empty").length)) continue;
    const points = headerPoints(row, below, kinds, typed);
    if (points >= LIKELY) return [at, points];
    if (!kinds.includes("number") || row.some(isNumber)) break;
  }
  return [-1, 0];
}

/**
 * Return the points that a row scores as a header.
 * @param {string[]} row
 * @param {string[][]} below
 * @param {Kind[]} kinds
 * @param {boolean} typed
 */
function headerPoints(row, below, kinds, typed) {
  if (row.some((cell) => isNumber(cell) || tokensOf(cell).length > 4)) return 0;
  const column = (/** @type {number} */ at) => below.map((other) => other[at]).filter(Boolean);
  const cells = row.slice(0, kinds.length);
  const overNumbers = cells.some(
    (cell, at) => kinds[at] === "number" && (cell === "#" || hasLetter(cell)) && !NO_NUMBER.test(cell),
  );
  const overText = cells.some(
    (cell, at) =>
      ["text", "category"].includes(kinds[at]) && kindOf(cell) === "word" && !column(at).includes(cell),
  );
  const oddCases = cells.map((cell, at) => {
    const caseBelow = majority(column(at).map(caseOf), 0.8);
    return Boolean(caseBelow) && caseBelow !== caseOf(cell);
  });
  let hasOddCase = oddCases.includes(true);
  let names = named(row, labels.WORD_LABELS, labels.OTHER_WORD_LABELS);
  let details = named(row, labels.DETAIL_LABELS).filter((at) => !/\d/.test(row[at]));
  if (allWords(kinds)) {
    names =
      !typed && below.every((other) => other.length === row.length) ? named(row, labels.WORD_LABELS) : [];
    const telling = details.filter(
      (at) => row[at].length > 6 || labels.CLUE_LABELS.has(row[at]) || !below.length,
    );
    details = names.length && new Set([...names, ...details]).size === row.length ? telling : [];
    const oneLength = new Set([row, ...below].flat().map((cell) => cell.length)).size === 1;
    if (!names.length || !below.length)
      hasOddCase = oddCases.length > 1 && oddCases.every(Boolean) && !oneLength;
  }
  const capitalised = hasOddCase && row.every((cell) => !hasLetter(cell) || isUpper(cell[0]));
  const namesADetail = details.some((at) => at !== names[0]);
  return 2 * countTrue(overNumbers, capitalised) + countTrue(overText, names.length > 0, namesADetail);
}

/**
 * Return which columns hold the words, the count and the clue.
 * @param {string[][]} rows
 * @param {Kind[]} kinds
 * @param {number} headerAt
 */
function roles(rows, kinds, headerAt) {
  const header = rows[headerAt] ?? [];
  const body = rows.slice(headerAt + 1);
  const names = header.map((cell, at) => (kinds[at] === "number" ? "" : cell));
  let words = named(names, labels.WORD_LABELS).filter(
    (at, place) => place === 0 || (kinds[at] ?? "word") === "word",
  );
  if (!words.length) words = named(names, labels.OTHER_WORD_LABELS).slice(0, 1);
  if (!words.length && allWords(kinds)) words = [...Array(Math.max(...rows.map((row) => row.length))).keys()];
  let unread = /** @type {number[]} */ ([]);
  if (!words.length) {
    const candidates = placesOf(kinds, (kind) => kind === "word");
    words = [candidates[0] ?? 0];
    unread = candidates.slice(1);
  }
  const texts = placesOf(kinds, (kind, at) => kind === "text" && at > words[0] && !header.length);
  const clue = [...named(header, labels.CLUE_LABELS), ...texts].find((at) => !words.includes(at));
  const numbersRows = [0, 1].some((one) => body.slice(0, 50).every((row, at) => row[0] === String(at + one)));
  const counts = placesOf(
    kinds,
    (kind, at) =>
      kind === "number" &&
      !(at === 0 && numbersRows) &&
      !named([header[at] ?? ""], labels.OTHER_LABELS).length,
  );
  const unranked = header.map((cell) => (isRank(cell) ? "" : cell));
  const count = [...named(unranked, labels.COUNT_LABELS), ...placesOf(header, isRank), ...counts].at(0);
  return {
    width: Math.max(kinds.length, header.length, words[words.length - 1] + 1),
    words,
    unread: unread.filter((at) => at !== clue),
    count,
    byRank: count !== undefined && isRank(header[count] ?? ""),
    clue,
    letterCase: majority(
      body.map((row) => caseOf(row[words[0]] ?? "")),
      0.7,
    ),
  };
}
