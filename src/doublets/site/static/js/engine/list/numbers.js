/** Numbers as spreadsheets and people write them: the twin of doublets/words/reading/forms/numbers.py. */

const NUMBER = /^[-+]?(?:\d+(?:[.,' \xa0\u202f]\d+)*|\.\d+)(?:e[-+]?\d+)?%?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/; // 5.200: thousands, or a fraction
const IN_DOUBT = /(?:^|[^\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)/; // not after a comma, where a point is decimal

/**
 * The number in a cell, however it is grouped. The `decimal` mark settles one such as 5.200.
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
 * The mark that a column's fractions have, or else the one that its thousands have not.
 * @param {string[]} column
 * @param {string} text the whole table
 */
export function decimalMark(column, text) {
  if (!IN_DOUBT.test(text)) return ".";
  const numbers = column.filter((cell) => NUMBER.test(cell));
  const marks = numbers.find((cell) => !TWO_WAYS.test(cell) && /[.,]/.test(cell))?.replace(/[^.,]/g, "");
  const has = (/** @type {RegExp} */ pattern) => numbers.some((cell) => pattern.test(cell));
  if (marks) return marks.endsWith(",") === (marks.indexOf(marks.slice(-1)) === marks.length - 1) ? "," : ".";
  return (has(/^\d{2,}$/) || (has(/^\d+$/) && has(/\.\d\d0/))) && !has(/,/) ? "," : ".";
}
