/** A view in a layout's markup, and what all views have: the twin of `fit.py` and `layout.py` in paper/. */

import { batches, maxOf, sumOf } from "../arrays.js";
import { messages } from "../say.js";
import Mustache from "../vendor/mustache.js";

/**
 * @typedef {Record<string, any>} View the plain data that a template is filled with
 * @typedef {Record<string, any>} Measures as `fit.py` names and explains them
 * @typedef {Record<string, number>} Scale as `scale.py` names and explains it
 * @typedef {{across: number, down: number, caption: number}} Block
 * @typedef {{markup: string, young: boolean, measures: Measures, scale: Scale}} Layout
 *
 * @typedef {object} Printing as the export gives it
 * @property {Record<string, Layout>} layouts
 * @property {Measures} chainMeasures
 * @property {number[][]} orders the ways to show the rungs of a jumbled ladder
 * @property {Record<string, number>} heights by paper
 * @property {Record<string, number>} rooms by paper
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

/** @type {(items: View[], fitted: ReturnType<typeof fit>, measures: Measures) => View} */
export const gridView = (items, { columns, box }, measures) => ({
  rows: batches(items, columns).map((cells) => ({ cells, gaps: Array(columns - cells.length).fill(true) })),
  box: inTenths(box),
  snug: box < measures.roomy_box,
});

/**
 * Return how many blocks stand side by side, and the size of a box.
 * @type {(blocks: Block[], measures: Measures, height: number, hasNotes: boolean) => {columns: number, box: number}}
 */
export function fit(blocks, measures, height, hasNotes) {
  const { gutter, scale } = measures;
  const across = maxOf(blocks, (block) => block.across);
  const beside = hasNotes ? measures.notes : measures.margin;
  const narrowest = across * (hasNotes ? measures.small_box : measures.bare_box) + beside + gutter;
  const isTall = hasNotes && maxOf(blocks, (block) => block.down) > measures.tall;
  const columnsThatFit = Math.floor((measures.width + gutter) / narrowest) || 1;
  const columns = isTall ? 1 : Math.min(measures.columns, columnsThatFit);
  const width = (measures.width + gutter) / columns - gutter;
  const rows = batches(blocks, columns);

  /** @param {Block} block */
  function headingHeight({ caption }) {
    const lines = Math.ceil((caption * measures.caption_letter * scale) / width);
    return scale * (measures.heading + measures.caption_line * lines);
  }
  /** @param {Block[][]} page */
  function boxThatFills(page) {
    const headings = sumOf(page, (row) => maxOf(row, headingHeight));
    return (height - measures.spare - headings) / sumOf(page, (row) => maxOf(row, (block) => block.down));
  }

  /** @type {number[]} */
  const rowsOnAPage = blocks.length <= measures.together ? [rows.length, ...measures.rows] : measures.rows;
  const boxes = rowsOnAPage.map((count) => Math.min(...batches(rows, count).map(boxThatFills)));
  const box = boxes.find((size) => size >= measures.small_box) ?? boxes[boxes.length - 1];
  return { columns, box: Math.min(box, measures.box, (width - beside) / across) };
}
