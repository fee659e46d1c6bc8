/** The rows and numbers of CSV and its kin. Numbers are read as in doublets/wordlists/reading/forms/numbers.py. */

import { hasLetter } from "./decoration.js";

/**
 * Return the rows that hold a letter and are no comment. A quotation that does not end with its cell is plain text.
 * @type {(text: string, delimiter: string) => string[][]}
 */
export function splitRows(text, delimiter) {
  const end = `[${delimiter}\\n]|$`;
  const cell = new RegExp(` *(?:"([^"]*(?:""[^"]*)*)" *(?=${end})|([^${delimiter}\\n]*))(${end})`, "g");
  const rows = /** @type {string[][]} */ ([[]]);
  for (const [, quoted, plain, after] of text.matchAll(cell)) {
    rows[rows.length - 1].push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (!after) break;
    if (after === "\n") rows.push([]);
  }
  return rows.filter((row) => row.some(hasLetter) && !/^(?:#(?!\d*$)|\/\/|;;;)/.test(row[0]));
}

const NUMBER = /^[-+]?(?:\d+(?:[.,' \xa0\u202f]\d+)*|\.\d+)(?:e[-+]?\d+)?%?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/; // 5.200: thousands, or a fraction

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
 */
export function decimalMark(column) {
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
