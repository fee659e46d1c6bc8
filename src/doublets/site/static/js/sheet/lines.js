/** The pairs, ladders and chains that a teacher types or pastes. */

import { areSame } from "../arrays.js";
import { normalised } from "../start.js";
import { readRows } from "./grammar/read.js";

/** @import { Ladder } from "./plan.js" */

/**
 * Return the puzzles and the clues of a text. `titles` has the rows that may be puzzles, but look like
 * headings; `unfit` those that fit no shape; and `labels` what else is not used, such as "Monday:".
 * @param {string} text
 * @param {boolean} keepsTitles
 */
export function readLines(text, keepsTitles) {
  const usual = readRows(text, { hasTitles: true });
  const withTitles = readRows(text, { hasTitles: false });
  const { found } = keepsTitles ? withTitles : usual;
  const titles = usual.unfit.filter((row) => !withTitles.unfit.includes(row));
  return {
    lines: found.flatMap(({ lines }) => lines),
    clues: new Map(found.flatMap(({ clues = [] }) => clues).map(([word, clue]) => [normalised(word), clue])),
    titles,
    unfit: withTitles.unfit,
    labels: found.flatMap(({ unused = [] }) => unused),
  };
}

/**
 * Return the words of each chain in a text, and the rows that are taken for headings.
 * @param {string} text
 */
export function readChains(text) {
  const { found, unfit } = readRows(text, { hasTitles: true, forChains: true });
  const lines = found.flatMap((shape) => shape.lines);
  return { chains: lines.map(({ words }) => words.map((word) => word.toLowerCase())), headings: unfit };
}

/**
 * Return the typed text with the captions that some ladders have now, so that an edit outlasts the next line.
 * Rows with an edited caption are written anew, a puzzle to a line.
 * @type {(text: string, ladders: Ladder[]) => string}
 */
export function withCaptions(text, ladders) {
  const rows = text.split("\n");
  const unmatched = [...ladders];
  const edits = [];
  for (const { lines, clues, unused = [], first, last } of readRows(text, { hasTitles: false }).found) {
    const captions = lines.map(({ words, caption }) => {
      const typed = words.map(normalised);
      const index = unmatched.findIndex(
        (ladder) =>
          areSame(typed, ladder.words) ||
          areSame(typed, [ladder.words[0], ladder.words[ladder.words.length - 1]]),
      );
      return index < 0 ? caption : unmatched.splice(index, 1)[0].caption;
    });
    if (lines.every(({ caption }, at) => caption === captions[at])) continue;
    const clueOf = new Map(clues);
    const written = lines.map(({ words }, at) => {
      const ladder = words.map(
        (word) => word.toLowerCase() + (clueOf.has(word) ? ` (${clueOf.get(word)})` : ""),
      );
      return [ladder.join(" "), captions[at]].filter(Boolean).join(": ");
    });
    if (unused.length) written[0] += `  # ${unused.join(", ")}`;
    edits.push({ first, last, written });
  }
  for (const { first, last, written } of edits.reverse()) rows.splice(first, last - first + 1, ...written);
  return rows.join("\n");
}
