/** The description of a worksheet: the twin of doublets/render/sheet.py, which explains the sizes. */

import { counted } from "../dom.js";
import {
  boxCell,
  boxTable,
  extent,
  ladderTable,
  ownRule,
  printedCaption,
  rulesText,
  usualMoves,
} from "./ladders.js";
import { EDITABLE, node } from "./nodes.js";

/** @import { Exercise } from "../engine/setter.js" */
/** @import { Style } from "./ladders.js" */
/** @import { Node, Part } from "./nodes.js" */

/** @typedef {{title: string, paper: string}} Page */

/** @type {Record<string, number>} */
const HEIGHTS = { a4: 229, letter: 212 };
const [WIDTH, GUTTER, HEADING, CAPTION_LINE, CAPTION_LETTER] = [182, 6, 12.5, 4.4, 2.1];
const [BOX, SMALL_BOX, SMALLEST_BOX, CLUE_WIDTH] = [9, 8, 7, 46];
const [INFANT_BOX, SMALL_INFANT_BOX, INFANT_CLUE_WIDTH, INFANT_SCALE, INFANT_RULES] = [24, 10.5, 110, 1.2, 2];
const [ON_ONE_PAGE, LONG_TITLE] = [6, 40];

/**
 * @param {Exercise[]} exercises
 * @param {Style} style
 * @param {Page & {infant: boolean}} page
 */
export function describeLadders(exercises, style, { title, paper, infant }) {
  const moves = usualMoves(exercises);
  const [columns, box] = (infant ? infantLayout : layout)(exercises, style, HEIGHTS[paper]);
  const headings = exercises.map((exercise, at) => heading(at + 1, exercise, style, moves));
  const tables = exercises.map((exercise) => ladderTable(exercise, style, box));
  const answers = exercises.map(({ ladder, par, isEveryday }) => {
    const steps = counted(ladder.length - 1, "step") + (isEveryday ? " in everyday words" : "");
    const shortcut = ladder.length - 1 > par && node("p.other", [`${steps}; experts can do it in ${par}.`]);
    return node("li", [node("p", [ladder.map(style.shown).join(" → ")]), shortcut]);
  });
  const key = ["Answer key: ", node("ol", answers)];
  return sheet(title, rulesText(exercises, style), rows(headings, tables, columns), key, infant);
}

/**
 * @param {string[][][]} chains each word as its sounds
 * @param {[string, string][][]} scripts
 * @param {Page} page
 */
export function describeChains(chains, scripts, { title, paper }) {
  const [sounds, words] = [chains.flat(), chains].map((lists) =>
    Math.max(...lists.map(({ length }) => length)),
  );
  const columns = Math.min(chains.length, sounds < 5 ? 3 : 2);
  const width = (WIDTH + GUTTER) / columns - GUTTER - 8;
  const box = Math.min(INFANT_BOX, width / sounds, (HEIGHTS[paper] - HEADING * INFANT_SCALE) / words);
  const headings = chains.map((_, at) => [node("h2", [`Chain ${at + 1}`])]);
  const row = (/** @type {string[]} */ word, /** @type {number} */ at) =>
    node("tr", [node("td.place", [String(at + 1)]), boxCell(word.map(() => ""))]);
  const tables = chains.map((chain) => boxTable(chain.map(row), box));
  const key = scripts.flatMap((script, at) => [
    ...headings[at],
    node(
      "ol",
      script.map(([said, answer]) => node("li", [`${said} `, node("b", [answer])])),
    ),
  ]);
  const rules = "Listen to each word. Write one sound in each box.";
  return sheet(title, rules, rows(headings, tables, columns), ["Teacher's script: ", ...key], true);
}

/** @type {(title: string, rules: string, rows: Node[], key: Part[], infant: boolean) => Node} */
function sheet(title, rules, rows, [label, ...key], infant) {
  const name = [...title].length >= LONG_TITLE ? "h1.long" : "h1";
  return node(infant ? "div.sheet.infant" : "div.sheet", [
    node(`${name}.title`, [title], EDITABLE),
    node("p.blanks", ["Name", node("span"), "Date", node("span")]),
    node("p.rules", [rules], EDITABLE),
    ...rows,
    node("section.key", [node(name, [label, node("span.title", [title])]), ...key]),
  ]);
}

/** @type {(headings: Part[][], tables: Node[], columns: number) => Node[]} */
function rows(headings, tables, columns) {
  const cells = (/** @type {Part[][]} */ parts) =>
    Array.from({ length: columns }, (_, at) => node("div", parts[at]));
  const below = batches(
    tables.map((table) => [table]),
    columns,
  );
  return batches(headings, columns).map((above, row) =>
    node("div.row", [node("div.headings", cells(above)), node("div.ladders", cells(below[row]))]),
  );
}

/** @type {(number: number, exercise: Exercise, style: Style, usual: string[]) => Part[]} */
function heading(number, exercise, { shown }, usual) {
  const [{ ladder }, caption, rule] = [exercise, printedCaption(exercise), ownRule(exercise, usual)];
  const steps = ladder.length - 1;
  /** @type {(text: string, end: string) => string} */
  const inCase = (text, end) => text.replaceAll(end.toUpperCase(), shown(end));
  return [
    node("h2", [
      `${number}. ${shown(ladder[0])} to ${shown(ladder[steps])} `,
      node("small", [counted(steps, "step")]),
    ]),
    caption &&
      node("p.caption", [[ladder[0], ladder[steps]].reduce(inCase, caption)], { dir: "auto", ...EDITABLE }),
    rule && node("p.caption", [rule]),
  ];
}

/** @type {(exercises: Exercise[], style: Style, height: number) => number[]} */
function layout(exercises, style, height) {
  const [letters, words] = extent(exercises);
  const beside = style.clues || style.instructions ? CLUE_WIDTH : 0;
  const narrowest = letters * (beside ? SMALLEST_BOX : SMALL_BOX) + beside + GUTTER;
  const columns =
    beside && words > 12 ? 1 : Math.min(3, Math.max(1, Math.floor((WIDTH + GUTTER) / narrowest)));
  const width = (WIDTH + GUTTER) / columns - GUTTER;
  const inRows = batches(exercises, columns);
  const box = Math.min(
    BOX,
    (width - beside) / letters,
    ...inRows.map((row) => boxToFit([row], width, height)),
  );
  const forOnePage = boxToFit(inRows, width, height);
  return [
    columns,
    exercises.length <= ON_ONE_PAGE && forOnePage >= SMALLEST_BOX ? Math.min(box, forOnePage) : box,
  ];
}

/** @type {(exercises: Exercise[], style: Style, height: number) => number[]} */
function infantLayout(exercises, style, height) {
  const beside = style.clues || style.instructions ? INFANT_CLUE_WIDTH : 0;
  const boxes = [3, 2, 1].map((onAPage) => {
    const pages = batches(batches(exercises, 1), onAPage);
    return Math.min(...pages.map((page) => boxToFit(page, WIDTH, height - INFANT_RULES, INFANT_SCALE)));
  });
  const box = boxes.find((size) => size >= SMALL_INFANT_BOX) ?? boxes[2];
  return [1, Math.min(box, INFANT_BOX, (WIDTH - beside) / extent(exercises)[0])];
}

/** @type {(inRows: Exercise[][], width: number, height: number, scale?: number) => number} */
function boxToFit(inRows, width, height, scale = 1) {
  const lines = (/** @type {Exercise} */ each) =>
    Math.ceil(([...printedCaption(each)].length * CAPTION_LETTER * scale) / width);
  const sum = (/** @type {(row: Exercise[]) => number} */ of) =>
    inRows.reduce((all, row) => all + of(row), 0);
  const headings = sum((row) => scale * (HEADING + CAPTION_LINE * Math.max(...row.map(lines))));
  return (height - headings) / sum((row) => extent(row)[1]);
}

/** @type {<T>(items: T[], size: number) => T[][]} */
const batches = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
