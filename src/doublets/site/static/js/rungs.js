/** Words as rows of tiles. */

import { element } from "./dom.js";
import { writtenLetters } from "./engine/letters.js";
import { newPositions, removedPosition } from "./engine/moves.js";
import { say } from "./say.js";
import { inCapitals, site } from "./start.js";

/** @import { Child } from "./dom.js" */

const LONG_WORD = 9;

/**
 * @param {string[]} letters
 * @param {number[]} [marked]
 * @param {string} [mark] the class of the marked tiles
 */
export function tiles(letters, marked = [], mark = "") {
  return element(
    "div",
    { class: letters.length < LONG_WORD ? "tiles" : "tiles long", "aria-hidden": "true", dir: "auto" },
    ...letters.map((letter, at) =>
      element("span", { class: marked.includes(at) ? `tile ${mark}` : "tile" }, inCapitals(letter)),
    ),
  );
}

/**
 * Return a labelled row. A screen reader gets the word whole, and then what is marked.
 * @param {{tag?: "li" | "div", label: string, word: string, marked?: number[], mark?: string}} rung
 * @param {Child[]} more
 */
export function rung({ tag = "li", label, word, marked = [], mark = "" }, ...more) {
  const places = marked.map((at) => at + 1).join(", ");
  return element(
    tag,
    { class: "rung", "data-word": word },
    element("span", { class: "step" }, label),
    element("span", { class: "unseen", lang: site.language }, word),
    places ? element("span", { class: "unseen" }, say(`site.marked_${mark}`, { places })) : undefined,
    tiles(writtenLetters(word), marked, mark),
    ...more,
  );
}

/** @param {number} step */
export const stepLabel = (step) => say(step ? "site.step" : "site.start", { step });

/**
 * Show, in the place where it stood, the letter that the move to this row took out.
 * @param {HTMLElement} row
 * @param {string} before
 * @param {number} at
 */
function markRemoved(row, before, at) {
  const letters = /** @type {HTMLElement} */ (row.querySelector(".tiles"));
  const removed = element("del", { class: "removed" }, inCapitals(writtenLetters(before)[at]));
  letters.insertBefore(removed, letters.children.item(at));
  letters.before(element("span", { class: "unseen" }, say("site.marked_removed", { places: at + 1 })));
}

/**
 * Return a ladder with each new or removed letter marked.
 * @param {string[]} ladder
 * @param {(word: string, step: number) => Child[]} [extras]
 */
export function ladderList(ladder, extras = () => []) {
  const rows = ladder.map((word, step) => {
    const before = ladder[step - 1] ?? word;
    const marked = newPositions(before, word);
    const row = rung({ label: stepLabel(step), word, marked, mark: "changed" }, ...extras(word, step));
    const removed = removedPosition(before, word);
    if (removed !== undefined) markRemoved(row, before, removed);
    return row;
  });
  const list = element("ol", { class: "ladder" }, ...rows);
  list.style.setProperty("--rungs", String(rows.length));
  return list;
}
