/** The pairs, ladders or chains of a typed text: the twin of doublets/puzzles/pairs/__init__.py and rows.py. */

import { tidy } from "../../engine/letters.js";
import { caseOf, pattern, unquoted } from "./cells.js";
import { shapeOf } from "./shapes.js";
import { downwards, headerIn, isInTable, tableRow } from "./tables.js";

/** @import { Rules, Shape } from "./shapes.js" */

/**
 * @typedef {object} Row
 * @property {number} at its line, from 0
 * @property {string[]} cells
 * @property {string} text in which a tab parts the cells, but a comma or semicolon before a space stays
 */
/** @typedef {Shape & {first: number, last: number}} Found a shape, and the lines that it stands on */

const MOST_TITLE_ROWS = 3; // above a ladder that is written downwards

/**
 * Return the shapes in a text, and the text of each row that fits none.
 * @type {(text: string, rules: Rules) => {found: Found[], unfit: string[]}}
 */
export function readRows(text, rules) {
  const rows = tidy(text)
    .split("\n")
    .map(rowOf)
    .filter((row) => /[\p{L}\p{N}]/u.test(row.text));
  const found = /** @type {Found[]} */ ([]);
  const unfit = [];
  let header;
  for (const block of blocksOf(rows)) {
    for (const [index, row] of block.entries()) {
      const isFirst = found.every(({ lines }) => !lines.length);
      /** @type {string[] | undefined} */
      const roles = header || isFirst ? headerIn(row) : undefined;
      if (roles) {
        header = roles;
        continue;
      }
      const table = header && isInTable(header, row) ? header : undefined;
      const down = !table && index <= MOST_TITLE_ROWS && downwards(block.slice(index), rules);
      if (down) {
        found.push({ ...down, first: row.at, last: block[block.length - 1].at });
        break;
      }
      const shape = table ? tableRow(table, row) : shapeOf(row.text, rules);
      const isTitle = shape && !table && isFirst && isTitleAbove(row, shape, rows[rows.length - 1], rules);
      if (shape && !isTitle) found.push({ ...shape, first: row.at, last: row.at });
      else unfit.push(row.text.trim().replaceAll("\t", ","));
    }
  }
  return { found, unfit };
}

/**
 * Return a line's row. Tabs part its cells, or else the first comma, semicolon or bar outside quotes.
 * @type {(typed: string, at: number) => Row}
 */
function rowOf(typed, at) {
  const line = typed.replace(pattern("COMMENT"), "");
  const mark = line.replace(/"[^"]*"/g, "").match(/[,;|]/)?.[0];
  if (line.includes("\t") || !mark) {
    const cells = line.split("\t").map(unquoted);
    return { at, cells, text: cells.join("\t") };
  }
  const eachCell = new RegExp(`("(?:[^"]|"")*"|[^${mark}]*)[${mark}]`, "g");
  const written = [...(line + mark).matchAll(eachCell)].map(([, cell]) => cell);
  const parts = written.map((cell, index) => {
    const isPunctuation = index > 0 && cell.startsWith(" ") && mark !== "|";
    return isPunctuation ? mark + cell : `${index ? "\t" : ""}${unquoted(cell)}`;
  });
  return { at, cells: written.map(unquoted), text: parts.join("").replace(/^ +| +$/g, "") };
}

/**
 * Return the rows in the groups that blank lines part. A text that is all double-spaced is one group.
 * @param {Row[]} rows
 */
function blocksOf(rows) {
  const blocks = /** @type {Row[][]} */ ([]);
  for (const [index, row] of rows.entries()) {
    if (index === 0 || row.at > rows[index - 1].at + 1) blocks.push([]);
    blocks[blocks.length - 1].push(row);
  }
  return blocks.length === rows.length ? [rows] : blocks;
}

/**
 * Return whether a first pair, such as "Word Play", begins with a capital where the last row does not.
 * @type {(row: Row, shape: Shape, last: Row, rules: Rules) => boolean}
 */
function isTitleAbove(row, { lines }, last, { hasTitles, forChains }) {
  if (!lines.length || !hasTitles || forChains) return false;
  const { words } = lines[0];
  const isPhrase = words.length === 2 && caseOf(words[0]) === "Title" && row.text.startsWith(words.join(" "));
  return isPhrase && caseOf(last.text.trim().split(/\s/)[0]) !== "Title";
}
