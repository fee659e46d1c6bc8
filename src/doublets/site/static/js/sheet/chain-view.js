/** The view of some phonics chains: the twin of `phonics/script.py` and `phonics/sheet.py`. */

import { say } from "../say.js";
import { batches, fit, gridView, headingView, most } from "./layout.js";

/** @import { Measures, View } from "./layout.js" */

/** @typedef {{words: string[], units: (string[] | null)[], leaps: string[][]}} Chain `leaps` change several sounds */

const [MOST_DOWN, LINE_BOXES, ARC, NAMED_PLACES] = [31, 4, 0.25, 4];

/** @type {(before: string[], after: string[]) => number} */
export const changedAt = (before, after) => [...before, ""].findIndex((unit, at) => unit !== after[at]);

/** @type {(before: string[], after: string[]) => boolean} at most one is changed, added or removed */
export function isOneApart(before, after) {
  const at = changedAt(before, after);
  const rest = (/** @type {string[]} */ word, /** @type {string[]} */ other) =>
    word.slice(at + Number(word.length >= other.length)).join();
  return rest(before, after) === rest(after, before);
}

/** @type {(chains: Chain[], title: string, height: number, measures: Measures) => View} */
export function chainsView(chains, title, height, measures) {
  const names = chains.map((_, at) => say("chain.name", { number: at + 1 }));
  const views = chains.flatMap(({ units }, at) =>
    batches(units.map(rungOf), MOST_DOWN).map((rungs) => ({ name: names[at], rungs })),
  );
  const blocks = views.map(({ rungs }) => ({
    across: most(rungs, (rung) => rung.across),
    down: Math.ceil(rungs.length + ARC * rungs.filter((rung) => rung.arc.length).length),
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
 * @param {string[] | null} units
 * @param {number} before
 */
function rungOf(units, before) {
  const splits = (units ?? []).flatMap((unit, at) => (unit.includes("_") ? [at] : []));
  const boxes = (units?.length ?? 0) + splits.length;
  return {
    place: before + 1,
    across: boxes || LINE_BOXES,
    boxes: Array(boxes).fill(""),
    arc: splits.map((at, earlier) => ({ from: at + earlier + 0.5 })),
  };
}

/** @type {(chain: Chain, step: number) => {said: string, answer: string}} */
function scriptLine({ words, units, leaps }, step) {
  const [word, before, after] = [words[step], units[step - 1], units[step]];
  if (!after) return { said: say("chain.whole_word", { word }), answer: word };
  const [pair, answer] = [{ before: words[step - 1], after: word }, after.join(", ")];
  if (!before || `${before}` === `${after}`) return { said: say("chain.opening", { word }), answer };
  if (leaps.some((leap) => `${leap}` === `${pair.before},${word}`))
    return { said: say("chain.leap", { word }), answer };
  if (!isOneApart(before, after)) return { said: say("chain.ask_other", pair), answer };
  const [at, size] = [changedAt(before, after), Math.max(before.length, after.length)];
  const number = at < NAMED_PLACES ? at + 1 : "n";
  const place = at === size - 1 ? "last" : at === 1 && size === 3 ? "middle" : number;
  const move = ["remove", "change", "add"][after.length - before.length + 1];
  return {
    said: say(`chain.ask_${move}`, pair),
    answer: say(`chain.answer_${move}`, {
      old: before[at],
      new: after[at],
      place: say(`chain.place_${place}`, { number: at + 1 }),
    }),
  };
}
