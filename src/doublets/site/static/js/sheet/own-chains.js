/** A teacher's own chains: the twin of `phonics/own.py`. */

import { countWhere } from "../arrays.js";
import { isOneApart } from "./chain-view.js";
import { loadCode, spellingOf, splitterFor } from "./splitting.js";
import { covering } from "./taught.js";

/** @import { Chain } from "./chain-view.js" */
/** @import { Taught } from "./taught.js" */

/**
 * Return a chain with its units, its steps of several sounds, and the words beyond what is taught.
 * @type {(words: string[], taught: Taught) => Promise<Chain & {untaught: string[]}>}
 */
export async function splitChain(words, taught) {
  const [code, splits] = await Promise.all([loadCode(taught.accent), splitterFor(taught.accent, words)]);
  /** @param {string} part */
  function asFirstTaught(part) {
    const usual = code.names[spellingOf(part)];
    return usual.includes(part) && !code.vowels.includes(part) ? usual[0] : part;
  }
  /** @type {(before: string[], after: string[]) => boolean} */
  const isStep = (before, after) =>
    [String, asFirstTaught].some((heard) => {
      const [one, other] = [before, after].map((parts) => parts.map((part) => code.sounds[heard(part)]));
      return isOneApart(one, other);
    });

  // Of the ways to say a word, take the one that is a step from most of its neighbours.
  const ways = words.map(splits);
  const said = ways.map((each, at) => {
    const neighbors = [ways[at - 1] ?? [], ways[at + 1] ?? []];
    const fits = each.map((parts) =>
      countWhere(neighbors, (theirs) => theirs.some((other) => isStep(parts, other))),
    );
    return each[fits.indexOf(Math.max(...fits))];
  });
  const covers = covering(code, taught);
  return {
    words,
    units: said.map((parts) => parts?.map(spellingOf) ?? null),
    sounds: said.map((parts = []) => parts.map((part) => code.sounds[part])),
    leaps: said.flatMap((after, at) =>
      after && said[at - 1] && !isStep(said[at - 1], after) ? [words.slice(at - 1, at + 1)] : [],
    ),
    untaught: words.filter((_, at) => said[at] && !covers(said[at])),
  };
}
