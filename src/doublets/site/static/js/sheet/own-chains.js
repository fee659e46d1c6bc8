/** A teacher's own chains: the twin of `phonics/own.py`. */

import { countWhere } from "../arrays.js";
import { isOneApart } from "./chain-view.js";
import { loadCode, spellingOf, splitterFor } from "./splitting.js";
import { covering } from "./taught.js";

/** @import { Chain } from "./chain-view.js" */
/** @import { Taught } from "./taught.js" */

const ASIDE = /#.*|\([^()]*\)/g;
const LABEL = /^[^:]*:|^[^a-z0-9]*[a-z]*[ .]*[0-9]+[a-z]?\b|^chain [a-z]\b/;
const SOUNDED_OUT = /[a-z]+(?:[-/][a-z]+)+/g;
const WORD = /\p{L}+(?:['’]\p{L}+)*/gu;

/** @param {string} line */
function wordsIn(line) {
  const bare = line.toLowerCase().replace(ASIDE, "").replace(LABEL, "");
  const joined = bare.replace(SOUNDED_OUT, (text) =>
    text.split(/[-/]/).every((piece) => /[aeiouy]/.test(piece)) ? text : text.replace(/[-/]/g, ""),
  );
  const words = [...(joined.match(WORD) ?? [])];
  const isJoinedByTo = words.length % 2 === 1 && words.every((word, at) => at % 2 === 0 || word === "to");
  return isJoinedByTo ? words.filter((_, at) => at % 2 === 0) : words;
}

/**
 * Return the typed chains: one a line or, if no line has two words, one a paragraph.
 * @param {string} text
 */
export function readChains(text) {
  const lines = text
    .normalize("NFKC")
    .split("\n")
    .map((line) => line.trim());
  const rows = lines.map(wordsIn);
  if (rows.some((row) => row.length > 1))
    return {
      chains: rows.filter((row) => row.length > 1),
      headings: lines.filter((_, at) => rows[at].length === 1),
    };
  const runs = rows.join("\n").split(/\n{2,}/);
  return {
    chains: runs.map((run) => run.split("\n").filter(Boolean)).filter((run) => run.length),
    headings: [],
  };
}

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
    leaps: said.flatMap((after, at) =>
      after && said[at - 1] && !isStep(said[at - 1], after) ? [words.slice(at - 1, at + 1)] : [],
    ),
    untaught: words.filter((_, at) => said[at] && !covers(said[at])),
  };
}
