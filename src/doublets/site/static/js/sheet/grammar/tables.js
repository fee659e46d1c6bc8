/** Tables under a header, and ladders written downwards: the twin of doublets/puzzles/pairs/tables.py. */

import { areSame, maxOf, sumOf } from "../../arrays.js";
import {
  bareWord,
  captionText,
  caseOf,
  countMoves,
  isWordText,
  ladderBetween,
  unnumbered,
  wordsIn,
} from "./cells.js";
import { COLUMNS } from "./patterns.js";
import { isSpelling, lineOf, shapeOf } from "./shapes.js";

/** @import { Row } from "./read.js" */
/** @import { Line, Rules, Shape } from "./shapes.js" */

/**
 * Return what a column is for, or nothing.
 * @param {string} name
 */
function roleOf(name) {
  const words =
    name
      .toLowerCase()
      .replace(/\([^()]*\)/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return (
    Object.keys(COLUMNS).find((role) => new RegExp(`^(?:${COLUMNS[role]})$`).test(words.join(" "))) ?? ""
  );
}

/**
 * Return the role of each column, if a row names a start and an end, or several rungs, and has no sentence.
 * @param {Row} row
 */
export function headerIn({ cells, text }) {
  const names = cells.length > 1 || text.split(" ").length !== 2 ? cells : text.trim().split(/\s+/);
  const roles = names.map(roleOf);
  const rungs = names.filter((_, at) => roles[at] === "rung");
  const hasRungs = rungs.some((name) => !/^\d+$/.test(name)) && (roles.includes("start") || rungs.length > 1);
  if (!(roles.includes("start") && roles.includes("end")) && !hasRungs) return undefined;
  const hasSentence = names.some((name, at) => !roles[at] && name.split(" ").length > 2);
  return hasSentence && roles.every((role) => ["start", "end", ""].includes(role)) ? undefined : roles;
}

/**
 * Return whether a row is in a header's columns. One that runs past just a start and an end is not.
 * @type {(roles: string[], row: Row) => boolean}
 */
export function isInTable(roles, { cells }) {
  if (cells.length === 1 || cells[0].includes(": ")) return false;
  return !(areSame(roles, ["start", "end"]) && cells.slice(2).some(Boolean));
}

/**
 * Return the puzzles of a row under a header, whose tables may stand side by side.
 * @type {(roles: string[], row: Row) => Shape | undefined}
 */
export function tableRow(roles, row) {
  const cells = [...row.cells];
  const captionAt = roles.indexOf(roles.includes("caption") ? "caption" : "text");
  while (captionAt >= 0 && cells.length > roles.length) {
    const joined = `${cells[captionAt]}, ${cells[captionAt + 1]}`;
    if (!row.text.includes(joined)) break;
    cells.splice(captionAt, 2, joined);
  }
  /** @type {Record<string, string[]>[]} the cells of each table by their role */
  const tables = [{}];
  const unused = cells.slice(roles.length);
  for (const [at, role] of roles.entries()) {
    const isAgain = ["start", "date"].includes(role) && role in tables[tables.length - 1];
    if (isAgain && roles.includes("start", at)) tables.push({});
    (tables[tables.length - 1][role] ??= []).push(cells[at] ?? "");
    if (!role) unused.push(cells[at]);
  }
  const lines = tables.flatMap((table) => tableLine(table) ?? []);
  return lines.length ? { lines, unused: unused.filter(Boolean) } : undefined;
}

/** @type {(table: Record<string, string[]>) => Line | undefined} */
function tableLine(table) {
  /** @param {string} role */
  const words = (role) => (table[role] ?? []).flatMap(wordsIn);
  const inner = words(words("rung").length ? "rung" : "answer");
  const start = words("start");
  const ends = [...start, ...words("end")];
  const caption = captionText((table.caption ?? table.text ?? [""])[0]);
  if (start.length === 1 && ends.length === 2) {
    const ladder = ladderBetween(ends, inner);
    return lineOf(ladder.length ? ladder : ends, caption);
  }
  return !table.end && start.length + inner.length > 1 ? lineOf([...start, ...inner], caption) : undefined;
}

/**
 * Return the ladders in the columns of some rows, with the clues beside their words.
 * @type {(rows: Row[], rules: Rules) => Shape | undefined}
 */
export function downwards(rows, rules) {
  const grid = rows.map(({ text }) => (text.startsWith("\t") ? text : unnumbered(text)).split("\t"));
  const columns = Array.from({ length: maxOf(grid, (cells) => cells.length) }, (_, at) =>
    grid.map((cells) => cells[at] ?? ""),
  );
  const lines = [];
  const clues = /** @type {[string, string][]} */ ([]);
  let before = /** @type {string[]} */ ([]); // the words of the column before, if that is a ladder
  for (const column of columns.filter((cells) => cells.some(Boolean))) {
    const rungs = column.map(rungIn);
    const words = rungs.filter((_, at) => column[at]).map(([word]) => word);
    if (isColumnOfSteps(words, rules)) {
      lines.push(lineOf(words));
      clues.push(...rungs.filter(([, clue]) => clue));
      before = rungs.map(([word]) => word);
    } else if (before.length) {
      for (const [at, word] of before.entries()) if (word && column[at]) clues.push([word, column[at]]);
      before = [];
    } else return undefined;
  }
  // The rows are read across, unless the columns have more steps.
  const across = rows.map(({ text }) => shapeOf(text, rules)?.lines ?? []);
  /** @param {Line[]} some */
  const steps = (some) => sumOf(some, ({ words }) => countMoves(words));
  if (steps(lines) <= steps(across.flat())) return undefined;
  const arePuzzles = across.every((each) => each[0]?.words.length > 1);
  if (arePuzzles && (rows.length < 3 || (clues.length && !rules.forChains))) return undefined;
  return { lines, clues };
}

/**
 * Return the word at the start of a cell, and the clue after it.
 * @type {(cell: string) => [string, string]}
 */
function rungIn(cell) {
  const [word, clue = ""] = cell.split(/[\s:,;–—]+(?:- )?(.*)/);
  return [bareWord(word), captionText(clue.replace(/^[([](.*)[)\]]$/, "$1"))];
}

/**
 * Return whether most steps are moves. A first word that is no move from the second may be a title.
 * @type {(words: string[], rules: Rules) => boolean}
 */
function isColumnOfSteps(words, { forChains }) {
  if (words.length < (forChains ? 2 : 3) || !words.every(isWordText)) return false;
  if (!countMoves(words.slice(0, 2)) && caseOf(words[0]) === "Title") return false;
  return 2 * countMoves(words) >= words.length - 1 && !(forChains && isSpelling(words[0].toLowerCase()));
}
