/** Ladders side by side, on as few pages as will do: the twin of doublets/paper/paging.py. */

import { batches } from "../arrays.js";
import { inTenths } from "./layout.js";
import { GAP, fitsWhenSmall, heightOf, largestSize, roomBelow, sizedView } from "./sizing.js";

/** @import { Scale, View } from "./layout.js" */
/** @import { Rows } from "./sizing.js" */

const WIDEST_GAP = 24; // millimetres between two rows of ladders

/**
 * Return the pages, in as many columns as take the fewest and then give the largest boxes.
 * @param {View[]} ladders
 * @param {{heading: View, scale: Scale, room: number}} paging
 */
export function pageViews(ladders, { heading, scale, room }) {
  const roomFor = (/** @type {Rows} */ rows) => roomBelow(heading, rows, scale, room);
  const ways = [];
  for (let columns = 1; columns <= Math.min(scale.columns, ladders.length); columns++) {
    const rows = batches(ladders, columns);
    const allFit = (/** @type {number} */ onAPage) =>
      batches(rows, onAPage).every((page) => fitsWhenSmall(page, scale, columns, roomFor(page)));
    if (columns > 1 && !allFit(1)) continue;
    let most = scale.rows;
    while (most > 1 && !allFit(most)) most--;
    const even = Math.ceil(rows.length / Math.ceil(rows.length / most));
    const pages = batches(rows, allFit(even) ? even : most);
    ways.push({ columns, pages, box: largestSize(pages[0], scale, columns, roomFor(pages[0])).box });
  }
  const [{ columns, pages }] = ways.sort((a, b) => a.pages.length - b.pages.length || b.box - a.box);
  return pages.map((rows) => pageView(rows, scale, columns, roomFor(rows)));
}

/**
 * Return one page. The height that is left over goes between its rows.
 * @type {(rows: Rows, scale: Scale, columns: number, room: number) => View}
 */
function pageView(rows, scale, columns, room) {
  const size = largestSize(rows, scale, columns, room);
  const spare = Math.max(0, room - heightOf(rows, size, scale));
  return {
    ...sizedView(size, rows),
    gap: inTenths(Math.min(GAP + spare / Math.max(1, rows.length - 1), WIDEST_GAP)),
    rows: rowViews(rows, columns),
  };
}

/** @type {(rows: Rows, columns: number) => View[]} */
export const rowViews = (rows, columns) =>
  rows.map((cells) => ({ cells, gaps: Array(columns - cells.length).fill(true) }));
