/** The view of some phonics chains: the twin of `phonics/chain.py` and `phonics/sheet.py`. */

import { areSame, batches, countWhere, maxOf } from "../arrays.js";
import { say } from "../say.js";
import { fit, gridView, headingView } from "./layout.js";

/** @import { Measures, View } from "./layout.js" */

/** @typedef {{words: string[], units: (string[] | null)[], leaps: string[][]}} Chain `leaps` change several sounds */

const MAX_RUNGS_DOWN = 31;
const LINE_WIDTH = 4; // boxes, for a word that is written on a line
const ARC_HEIGHT = 0.25; // of a rung
const NAMED_PLACES = 4; // "first" to "fourth"

/**
 * Return the first place at which two words' units differ, or -1.
 * @type {(before: string[], after: string[]) => number}
 */
export const changedAt = (before, after) => [...before, ""].findIndex((unit, at) => unit !== after[at]);

/**
 * Return whether at most one unit is changed, added or removed.
 * @type {(before: string[], after: string[]) => boolean}
 */
export function isOneApart(before, after) {
  const at = changedAt(before, after);
  const restBefore = before.slice(before.length < after.length ? at : at + 1);
  const restAfter = after.slice(after.length < before.length ? at : at + 1);
  return areSame(restBefore, restAfter);
}

/** @type {(chains: Chain[], title: string, height: number, measures: Measures) => View} */
export function chainsView(chains, title, height, measures) {
  const names = chains.map((_, at) => say("chain.name", { number: at + 1 }));
  const views = chains.flatMap(({ units }, at) =>
    batches(units.map(rungOf), MAX_RUNGS_DOWN).map((rungs) => ({ name: names[at], rungs })),
  );
  const blocks = views.map(({ rungs }) => ({
    across: maxOf(rungs, (rung) => rung.across),
    down: Math.ceil(rungs.length + ARC_HEIGHT * countWhere(rungs, (rung) => rung.arc.length)),
    caption: 0,
  }));
  const hasArcs = views.some(({ rungs }) => rungs.some(({ arc }) => arc.length));
  const columns = Math.min(measures.columns, views.length);
  return {
    ...headingView(title, measures, true),
    ...gridView(views, fit(blocks, { ...measures, columns }, height, false), measures),
    rules: say("chain.rules") + (hasArcs ? ` ${say("chain.rules_arc")}` : ""),
    chains: chains.map((chain, at) => ({
      name: names[at],
      script: chain.words.map((_, step) => scriptLine(chain, step)),
    })),
  };
}

/**
 * Return the view of one word. A split spelling such as a_e takes two boxes, joined by an arc.
 * @param {string[] | null} units
 * @param {number} index
 */
function rungOf(units, index) {
  const splits = (units ?? []).flatMap((unit, at) => (unit.includes("_") ? [at] : []));
  const boxes = (units?.length ?? 0) + splits.length;
  return {
    place: index + 1,
    across: boxes || LINE_WIDTH,
    boxes: Array(boxes).fill(""),
    arc: splits.map((at, earlier) => ({ from: at + earlier + 0.5 })),
  };
}

/**
 * Return what the teacher says at one step, and the answer to expect.
 * @type {(chain: Chain, step: number) => {said: string, answer: string}}
 */
function scriptLine({ words, units, leaps }, step) {
  const word = words[step];
  const before = units[step - 1];
  const after = units[step];
  if (!after) return { said: say("chain.whole_word", { word }), answer: word };
  const pair = { before: words[step - 1], after: word };
  const answer = after.join(", ");
  if (!before || areSame(before, after)) return { said: say("chain.opening", { word }), answer };
  if (leaps.some((leap) => areSame(leap, [pair.before, word])))
    return { said: say("chain.leap", { word }), answer };
  if (!isOneApart(before, after)) return { said: say("chain.ask_other", pair), answer };
  const at = changedAt(before, after);
  const place = placeName(at, Math.max(before.length, after.length));
  let move = "change";
  if (after.length !== before.length) move = after.length > before.length ? "add" : "remove";
  return {
    said: say(`chain.ask_${move}`, pair),
    answer: say(`chain.answer_${move}`, {
      old: before[at],
      new: after[at],
      place: say(`chain.place_${place}`, { number: at + 1 }),
    }),
  };
}

/** @type {(at: number, size: number) => string} */
function placeName(at, size) {
  if (at === size - 1) return "last";
  if (at === 1 && size === 3) return "middle";
  return at < NAMED_PLACES ? String(at + 1) : "n";
}
