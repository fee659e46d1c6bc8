/** The rows and numbers of CSV and its kin: the twin of columns.py and numbers.py in words/reading/forms/. */

import { hasLetter, isComment, tokensOf } from "./decoration.js";

/**
 * Return the rows that hold a letter and are no comment.
 * @param {string} whole
 * @param {string} delimiter
 */
export function splitRows(whole, delimiter) {
  const lines = whole.split("\n");
  const top = lines.findIndex((line) => line.trim() && !/^\s*#(?!\d*[,;\t])/.test(line));
  const text = lines.slice(Math.max(top, 0)).join("\n").trimStart();
  const parsed =
    delimiter === " " ? { rows: text.split("\n").map(tokensOf), strict: true } : parse(text, delimiter);
  // Tab-separated text seldom keeps CSV's rules, and may leave a quotation open.
  const loose =
    delimiter === "\t" &&
    (!parsed.strict || parsed.rows.flat().some((cell) => /\t/.test(cell) && /\n/.test(cell)));
  return (loose ? text.split("\n").map((line) => line.split("\t")) : parsed.rows)
    .filter(
      (row) => row.some(hasLetter) && (!isComment(row[0]) || (/^#\d*$/.test(row[0]) && delimiter !== " ")),
    )
    .map((row) => row.map((cell) => cell.trim()));
}

/**
 * @param {string} text
 * @param {string} delimiter
 * @returns {{rows: string[][], strict: boolean}} `strict` if every quotation ends with its cell
 */
function parse(text, delimiter) {
  const cell = new RegExp(` *(?:"([^"]*(?:""[^"]*)*)("?))?([^${delimiter}\\n]*)([${delimiter}\\n]|$)`, "g");
  /** @type {string[][]} */
  const rows = [[]];
  let strict = true;
  for (const [, quoted, closing, rest, end] of text.matchAll(cell)) {
    strict &&= quoted === undefined || (closing !== "" && rest === "");
    rows[rows.length - 1].push((quoted ?? "").replaceAll('""', '"') + rest);
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return { rows, strict };
}

const NUMBER = /^[-+]?(?:\d+(?:[.,' \xa0\u202f]\d+)*|\.\d+)(?:e[-+]?\d+)?%?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/; // 5.200: thousands, or a fraction
const IN_DOUBT = /(?:^|[^\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)/; // not after a comma, where a point is decimal

/**
 * Return the number in a cell, however it is grouped. The `decimal` mark settles one such as 5.200.
 * @param {string} cell
 */
export function parseNumber(cell, decimal = ".") {
  if (cell.length > 40 || !NUMBER.test(cell)) return undefined;
  let digits = cell.replace(/[' \xa0\u202f%]/g, "");
  const mark = GROUPED.exec(digits)?.[1];
  if (mark && !(mark === decimal && TWO_WAYS.test(digits))) digits = digits.replaceAll(mark, "");
  const number = Number(digits.includes(",") ? digits.replaceAll(".", "").replaceAll(",", ".") : digits);
  return Number.isFinite(number) ? number : undefined;
}

/** @param {string} cell */
export const isNumber = (cell) => parseNumber(cell) !== undefined;

/**
 * Return the mark that a column's fractions have, or else the one that its thousands have not.
 * @param {string[]} column
 * @param {string} text the whole table
 */
export function decimalMark(column, text) {
  if (!IN_DOUBT.test(text)) return ".";
  const numbers = column.filter((cell) => NUMBER.test(cell));
  const marks = numbers.find((cell) => !TWO_WAYS.test(cell) && /[.,]/.test(cell))?.replace(/[^.,]/g, "");
  const has = (/** @type {RegExp} */ pattern) => numbers.some((cell) => pattern.test(cell));
  if (marks) {
    const last = marks.slice(-1);
    const other = last === "," ? "." : ",";
    const isRepeated = marks.indexOf(last) < marks.length - 1; // then it groups thousands
    return isRepeated ? other : last;
  }
  return (has(/^\d{2,}$/) || (has(/^\d+$/) && has(/\.\d\d0/))) && !has(/,/) ? "," : ".";
}
