/** The rows of CSV and its kin, split as doublets/words/reading/forms/columns.py splits them. */

import { hasLetter, isComment, tokensOf } from "./decoration.js";

/**
 * The rows that hold a letter and are no comment.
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
