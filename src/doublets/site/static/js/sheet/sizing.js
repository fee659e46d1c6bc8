/** How large ladders and their type can be: the twin of doublets/paper/sizing.py, which explains it. */

import { maxOf, sumOf } from "../arrays.js";
import { say } from "../say.js";
import { inTenths } from "./layout.js";

/** @import { Scale, View } from "./layout.js" */

/**
 * @typedef {View[][]} Rows of ladders that stand side by side
 * @typedef {{row: number, box: number, points: number, notes: number, width: number}} Size
 */

export const GAP = 4;
const WIDTH = 182;
const GUTTER = 4;
const POINT = 0.3528;
const LEADING = 1.2;
const SMALLEST_TYPE = 8.5;
const SMALL_TYPE = 10;
const SMALLEST_ROW = 6;
const LEAST_SHARE = 0.8;
const ASIDE = 0.8;
const BOX_IN_ROW = 0.88;
const TALLEST_BOX = 1.3;
const JUMBLED_CLUE = 7 / 5;
const PICTURE_WIDTH = 1.45;
const NOTE_PADDING = 3;
const ANSWER_LINE = 25;
const BARE_SIDE = 7;
const NAME_LINE = 15;
const TITLE_WIDTH = 145;
const TITLE = 24;
const LONG_TITLE = 13;

/** @type {(rows: Rows) => View[]} */
const rungsIn = (rows) => rows.flat().flatMap(({ rungs }) => rungs);

/** @param {Rows} rows */
const hasPictures = (rows) => rungsIn(rows).some(({ picture }) => picture);

/** @type {(rows: Rows) => string[]} */
const bankOf = (rows) => [...new Set(rows.flat().flatMap((ladder) => ladder.bank_words))].sort();

/** @param {number} height */
const inQuarters = (height) => Math.ceil(4 * height) / 4;

/**
 * Return the largest size at which some ladders fit the room, or else the smallest of all.
 * @type {(rows: Rows, scale: Scale, columns: number, room: number) => Size}
 */
export function largestSize(rows, scale, columns, room) {
  const rungs = sumOf(rows, (ladders) => maxOf(ladders, (ladder) => ladder.rungs.length));
  const row = Math.max(SMALLEST_ROW, Math.min(scale.row, Math.floor((4 * room) / rungs) / 4));
  let size = sizeFor(row, rows, scale, columns);
  const isTooLarge = () => size.row > size.box * scale.row_in_boxes || heightOf(rows, size, scale) > room;
  while (size.row > SMALLEST_ROW && isTooLarge()) size = sizeFor(size.row - 0.25, rows, scale, columns);
  return size;
}

/**
 * Return a size with the same boxes and type, whose rungs are as far apart as the room allows.
 * @type {(size: Size, rows: Rows, scale: Scale, room: number) => Size}
 */
export function stretched(size, rows, scale, room) {
  let { row } = size;
  while (heightOf(rows, { ...size, row: row + 0.25 }, scale) <= room) row += 0.25;
  return { ...size, row };
}

/** @type {(rows: Rows, scale: Scale, columns: number, room: number) => boolean} */
export function fitsWhenSmall(rows, scale, columns, room) {
  const size = sizeFor(scale.small_row, rows, scale, columns);
  const isWideEnough = columns === 1 || size.box === size.row * BOX_IN_ROW;
  return isWideEnough && heightOf(rows, size, scale) <= room;
}

/** @type {(row: number, rows: Rows, scale: Scale, columns: number) => Size} */
function sizeFor(row, rows, scale, columns) {
  const rungs = rungsIn(rows);
  const width = (WIDTH + GUTTER) / columns - GUTTER;
  const across = maxOf(rungs, (rung) => rung.across) + (hasPictures(rows) ? PICTURE_WIDTH : 0);
  let beside = rungs.some((rung) => rung.has_notes) ? scale.notes : BARE_SIDE;
  if (rows.flat().some((ladder) => ladder.jumbled)) beside = ANSWER_LINE + scale.notes * ASIDE;
  const box = Math.min(scale.box, row * BOX_IN_ROW, (width - scale.margin - beside) / across);
  const notes = width - scale.margin - box * across - NOTE_PADDING;

  const suited = Math.max(SMALL_TYPE, Math.floor(2 * Math.min(scale.clue, row * scale.clue_in_row)) / 2);
  const size = { row, box, points: suited, notes, width };
  const isUneven = () => rungs.some((rung) => !rung.riddle && rungHeight(rung, size) > row);
  while (size.points - 0.5 >= Math.max(suited * LEAST_SHARE, SMALLEST_TYPE) && isUneven()) size.points -= 0.5;
  return size;
}

/**
 * Return what every page of ladders has: its sizes, and perhaps a word bank.
 * @type {(size: Size, rows: Rows) => View}
 */
export function sizedView({ row, box, points }, rows) {
  const bank = bankOf(rows);
  return {
    bank: bank.length > 0 && { entries: bank },
    row,
    clue_row: inTenths(row * JUMBLED_CLUE),
    box: inTenths(box),
    box_height: inTenths(Math.min(row * BOX_IN_ROW, box * TALLEST_BOX)),
    points,
    has_pictures: hasPictures(rows),
  };
}

/** @type {(rows: Rows, size: Size, scale: Scale) => number} */
export const heightOf = (rows, size, scale) =>
  GAP * (rows.length - 1) +
  sumOf(rows, (ladders) => maxOf(ladders, (ladder) => headingHeight(ladder, size, scale))) +
  sumOf(rows, (ladders) => maxOf(ladders, (ladder) => ladderHeight(ladder, size)));

/**
 * Return the height that a page leaves below its title, name line, rules and word bank.
 * @type {(heading: View, rows: Rows, scale: Scale, whole: number) => number}
 */
export function roomBelow(heading, rows, scale, whole) {
  const title = textHeight(heading.title, TITLE_WIDTH, heading.long_title ? LONG_TITLE : TITLE);
  const room = whole - title - NAME_LINE - textHeight(heading.rules, WIDTH, scale.rules) - GAP;
  const bank = bankOf(rows);
  if (!bank.length) return room;
  const spaced = [say("sheet.word_bank"), ...bank].join("__ ");
  return room - (textHeight(spaced, WIDTH - 2 * GAP, scale.heading) + 2 * GAP + 1);
}

/** @type {(ladder: View, size: Size, scale: Scale) => number} */
function headingHeight({ number, ends, steps, caption, own_rule: ownRule }, { width }, scale) {
  const height = sumOf(
    [caption, ownRule].filter(Boolean),
    (text) => textHeight(text, width, scale.caption) + 1,
  );
  return ends ? height + textHeight(`${number}. ${ends} ${steps}`, width, scale.heading) + 1.5 : height;
}

/** @type {(ladder: View, size: Size) => number} */
function ladderHeight({ rungs, jumbled }, size) {
  if (!jumbled) return sumOf(rungs, (rung) => rungHeight(rung, size));
  const least = inQuarters(size.row * JUMBLED_CLUE);
  return sumOf(jumbled.clues, ({ clue }) =>
    Math.max(textHeight(clue, size.notes - ANSWER_LINE, size.points) + 1, least),
  );
}

/** @type {(rung: View, size: Size) => number} */
function rungHeight(rung, { row, notes, points }) {
  let height = 0.5;
  if (rung.riddle) height += textHeight(rung.riddle, notes, points);
  if (rung.has_clue) height += textHeight(rung.clue, notes, points * (rung.riddle ? ASIDE : 1));
  if (rung.task) height += textHeight(rung.task, notes, points * ASIDE);
  return Math.max(height, row);
}

/** @type {(text: string, width: number, points: number) => number} */
function textHeight(text, width, points) {
  const line = Math.floor((100 * width) / (points * POINT));
  let lines = 1;
  let used = 0;
  for (const word of text.split(" ")) {
    const wordWidth = sumOf([...word], letterWidth);
    if (used && used + wordWidth > line) {
      lines++;
      used = 0;
    }
    const broken = Math.max(0, Math.ceil(wordWidth / line) - 1);
    lines += broken;
    used += wordWidth - broken * line + letterWidth(" ");
  }
  return inQuarters(lines * points * POINT * LEADING);
}

/** @param {string} letter */
function letterWidth(letter) {
  if (" fijlrt.,:;!'".includes(letter)) return 32;
  if ("mwMW".includes(letter) || letter >= "\u2e80") return 95;
  return letter >= "_" && letter <= "z" ? 55 : 72;
}
