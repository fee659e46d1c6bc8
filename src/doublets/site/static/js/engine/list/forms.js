/** From typed lines or rows to entries: the twin of typed.py and columns.py in doublets/wordlists/forms. */

import { say } from "../../say.js";
import { isWord } from "../letters.js";
import { isNumber } from "./columns.js";
import {
  caseOf,
  cellsOf,
  entriesOf,
  hasLetter,
  isAlpha,
  isEntryWord,
  isUpper,
  splitAtMark,
  tokensOf,
  undecorated,
  wordsIn,
} from "./decoration.js";
import { isProse } from "./groups.js";
import { DOUBTED, SURE } from "./headings.js";
import { WORD_LABELS } from "./labels.js";
import { splitRows } from "./rows.js";
import { isDefinition } from "./typing.js";

/**
 * @typedef {object} Reading
 * @property {string[]} entries
 * @property {string[]} maybeWords texts that were not taken for words
 * @property {string[]} maybeNotWords texts that were
 * @typedef {ReturnType<typeof import("./typing.js").findTyping>} Typing
 * @typedef {NonNullable<ReturnType<typeof import("./columns.js").findColumns>>} Columns
 */

const LABEL = /(?:^|[;.](?=[^,;.:]*:))([^:]*):/g;
const TOTALS = ["Total", "TOTAL", "Sum", "Summe"];

/**
 * @param {Typing} typing
 * @returns {Reading}
 */
export function readTyped(typing) {
  /** @type {Reading} */
  const reading = { entries: [], maybeWords: [], maybeNotWords: [] };
  for (const [at, line] of typing.lines.entries()) {
    const heading = typing.headings.get(at) ?? 0;
    if (heading === DOUBTED && !["", "I", "A"].includes(wordsIn(line).join()))
      reading.maybeNotWords.push(line);
    if (heading > DOUBTED) reading.maybeWords.push(heading === SURE ? "" : line);
    else if (isAlpha(line)) reading.entries.push(line);
    else if (line) readLine(reading, line, typing);
  }
  if (typing.doubted) reading.maybeNotWords.push(typing.doubted);
  return reading;
}

/**
 * @param {Reading} reading
 * @param {string} line
 * @param {Typing} typing
 */
function readLine(reading, line, { form, habits, labels, marks, evident }) {
  const { head, mark, tail } = splitAtMark(line);
  let [spaces, meaning] = [form === "words", ""];
  if (form === "definitions") {
    [line, meaning] = marks || isEntryWord(head) ? [head, tail] : atFirstSpace(line, habits.long);
  } else if (
    (labels && line.includes(":")) ||
    (mark === ":" && cellsOf(head).length === 1 && !isEntryWord(head))
  ) {
    for (const [, label] of line.matchAll(LABEL)) if (!/\d/.test(label)) reading.maybeWords.push(label);
    line = line.replace(LABEL, "\t");
    spaces ||= cellsOf(line).length === 1 && (labels || !isProse(line));
  } else if (!spaces && isDefinition(line)) {
    [line, meaning] = [head, tail];
  }
  const runsOn = mark && !habits.long && new RegExp(`[,;] ?[\\p{L}\\p{N}_]+ ?${mark}`, "u").test(meaning);
  const isNote = tokensOf(meaning).length < 3 && !/^\p{L}/u.test(meaning);
  if (runsOn || !(evident || isNote || (line === head && isProse(meaning)))) reading.maybeWords.push(meaning);
  for (const entry of cellsOf(line, spaces).flatMap((cell) => entriesOf(cell, habits))) {
    reading.entries.push(entry);
    if (!meaning && tokensOf(entry).length > 1 && !/\d/.test(entry)) reading.maybeWords.push(entry);
  }
}

/**
 * @param {string} line
 * @param {boolean} long
 */
function atFirstSpace(line, long) {
  const tokens = tokensOf(line);
  const size = long
    ? 1
    : Math.max(
        tokens.findIndex((token) => !(isWord(token) && isUpper(token.slice(1)))),
        1,
      );
  return [tokens.slice(0, size).join(" "), tokens.slice(size).join(" ")];
}

/**
 * @param {string} text
 * @param {Columns} columns
 * @returns {Reading}
 */
export function readColumns(text, columns) {
  /** @type {Reading} */
  const reading = { entries: [], maybeWords: [], maybeNotWords: [] };
  const { delimiter, headerAt, headerIsSure } = columns;
  const swallowedRow = new RegExp(`\\n[\\p{L}\\p{N}_]+[${delimiter}]\\S`, "u");
  const rows = splitRows(text, delimiter);
  for (const [at, row] of rows.entries()) {
    if (row.some((cell) => swallowedRow.test(cell))) {
      throw new Error(say("list.open_quotation"));
    }
    if (at <= headerAt) {
      if (!headerIsSure || (at < headerAt && row.slice(1).some(Boolean)))
        reading.maybeWords.push(row.join(", "));
    } else if (row.join("\n") !== rows[headerAt]?.join("\n")) {
      readRow(reading, delimiter === " " ? rejoined(row, columns) : row, columns);
    }
  }
  return reading;
}

/**
 * @param {Reading} reading
 * @param {string[]} row
 * @param {Columns} columns
 */
function readRow(reading, row, { width, words, unread, count, clue, letterCase }) {
  const cells = words
    .map((at) => row[at] ?? "")
    .filter(hasLetter)
    .map((cell) => undecorated(cell) || cell);
  const bare =
    width > words.length &&
    (!row.slice(1).some(Boolean) || (count !== undefined && !isNumber(row[count] ?? "")));
  const [first = ""] = cells;
  const odd =
    letterCase &&
    (letterCase !== caseOf(first) || (!reading.entries.length && WORD_LABELS.has(first.toLowerCase())));
  if (!first || (odd && (bare || TOTALS.includes(first)))) {
    if (!/[\p{L}\p{N}_] \(?\d/u.test(row.join(", "))) reading.maybeWords.push(row.join(", "));
    return;
  }
  if (bare && !reading.entries.length && count !== undefined && !row[count])
    reading.maybeNotWords.push(first);
  for (const entry of cells.flatMap((cell) => entriesOf(cell, {}))) reading.entries.push(entry);
  const others = [...unread.map((at) => row[at] ?? ""), ...(clue === width - 1 ? [] : row.slice(width))];
  if (others.length) reading.maybeWords.push(others.join(", "));
}

/**
 * A space-parted row in which "ice cream 50" is one entry and its number.
 * @param {string[]} row
 * @param {Columns} columns
 */
function rejoined(row, { width, words: [at] }) {
  if (!row.some(isNumber)) return [...Array(at).fill(""), row.join(" ")];
  const end = at + 1 + Math.max(row.length - width, 0);
  return [...row.slice(0, at), row.slice(at, end).join(" "), ...row.slice(end)];
}
