/** The view of some phonics chains: the twin of `render/chains.py` and `render/layouts/chains.py`. */

import { say } from "../say.js";
import { changedAt } from "./chains.js";
import { fit, gridView, headingView, most } from "./layout.js";

/** @import { Measures, View } from "./layout.js" */

/**
 * Each chain is its words, as units.
 * @type {(chains: string[][][], title: string, height: number, measures: Measures) => View}
 */
export function chainsView(chains, title, height, measures) {
  const blocks = chains.map((chain) => ({
    across: most(chain, (word) => word.length),
    down: chain.length,
    caption: 0,
  }));
  const views = chains.map((chain, at) => ({
    name: say("chain.name", { number: at + 1 }),
    rungs: chain.map((word, before) => ({
      place: before + 1,
      across: word.length,
      boxes: word.map(() => ""),
    })),
    script: chain.map((word, step) => scriptLine(chain[step - 1], word)),
  }));
  const fitted = fit(
    blocks,
    { ...measures, columns: Math.min(measures.columns, chains.length) },
    height,
    false,
  );
  return {
    ...headingView(title, measures, true),
    ...gridView(views, fitted, measures),
    rules: say("chain.rules"),
    chains: views,
  };
}

/** @type {(before: string[] | undefined, after: string[]) => {said: string, answer: string}} */
function scriptLine(before, after) {
  if (!before) return { said: say("chain.opening", { word: after.join("") }), answer: after.join(", ") };
  const [at, size] = [changedAt(before, after), Math.max(before.length, after.length)];
  const place = at === size - 1 ? "last" : at === 1 && size === 3 ? "middle" : at + 1;
  const move = ["remove", "change", "add"][after.length - before.length + 1];
  return {
    said: say(`chain.ask_${move}`, { before: before.join(""), after: after.join("") }),
    answer: say(`chain.answer_${move}`, {
      old: before[at],
      new: after[at],
      place: say(`chain.place_${place}`),
    }),
  };
}
