/** A view in a layout's markup, and what all views have: the twin of `fit.py` and `layout.py` in paper/. */

import { messages } from "../say.js";
import Mustache from "../vendor/mustache.js";

/**
 * @typedef {Record<string, any>} View the plain data that a template is filled with
 * @typedef {Record<string, any>} Measures as `fit.py` names and explains them
 * @typedef {{across: number, down: number, caption: number}} Block
 * @typedef {{markup: string, young: boolean, measures: Measures}} Layout
 *
 * @typedef {object} Printing as the export gives it
 * @property {Record<string, Layout>} layouts
 * @property {Measures} chainMeasures
 * @property {number[][]} orders the ways to show the rungs of a jumbled ladder
 * @property {Record<string, number>} heights by paper
 * @property {Record<string, string>} templates
 */

/** @type {(printing: Printing, markup: string, view: View) => string} */
export const rendered = ({ templates }, markup, view) =>
  Mustache.render(templates[markup], { ...view, say: messages }, templates);

/** @type {(title: string, measures: Measures, young: boolean) => View} */
export const headingView = (title, measures, young) => ({
  title,
  long_title: [...title].length >= measures.long_title,
  young,
});

/** @param {number} length */
export const inTenths = (length) => Math.trunc(length * 10) / 10;

/** @type {(items: View[], fitted: number[], measures: Measures) => View} */
export const gridView = (items, [columns, box], measures) => ({
  rows: batches(items, columns).map((cells) => ({ cells, gaps: Array(columns - cells.length).fill(true) })),
  box: inTenths(box),
  snug: box < measures.roomy_box,
});

/**
 * How many blocks stand side by side, and the size of a box.
 * @type {(blocks: Block[], m: Measures, height: number, hasNotes: boolean) => number[]}
 */
export function fit(blocks, m, height, hasNotes) {
  const [across, beside] = [most(blocks, (block) => block.across), hasNotes ? m.notes : m.margin];
  const narrowest = across * (hasNotes ? m.small_box : m.bare_box) + beside + m.gutter;
  const isTall = hasNotes && most(blocks, (block) => block.down) > m.tall;
  const columns = isTall ? 1 : Math.min(m.columns, Math.floor((m.width + m.gutter) / narrowest) || 1);
  const [width, rows] = [(m.width + m.gutter) / columns - m.gutter, batches(blocks, columns)];
  const heading = (/** @type {Block} */ { caption }) =>
    m.scale * (m.heading + m.caption_line * Math.ceil((caption * m.caption_letter * m.scale) / width));
  /** @type {(page: Block[][], of: (block: Block) => number) => number} */
  const total = (page, of) => page.reduce((sum, row) => sum + most(row, of), 0);
  const filling = (/** @type {Block[][]} */ page) =>
    (height - m.spare - total(page, heading)) / total(page, (block) => block.down);

  /** @type {number[]} */
  const tries = blocks.length <= m.together ? [rows.length, ...m.rows] : m.rows;
  const boxes = tries.map((onAPage) => Math.min(...batches(rows, onAPage).map(filling)));
  const box = boxes.find((size) => size >= m.small_box) ?? boxes[boxes.length - 1];
  return [columns, Math.min(box, m.box, (width - beside) / across)];
}

/** @type {<T>(items: T[], of: (item: T) => number) => number} */
export const most = (items, of) => Math.max(...items.map(of));

/** @type {<T>(items: T[], size: number) => T[][]} */
export const batches = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
