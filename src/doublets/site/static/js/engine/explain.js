/** Near spellings of an unknown word, and why there is no ladder. */

import { WordGraph } from "./graph.js";
import {
  compareWords,
  isWord,
  normalise,
  respellings,
  splitLetters,
  wordKey,
  wordLength,
} from "./letters.js";
import { MOVES, differences } from "./moves.js";
import { levels, shortestLayers } from "./search.js";

/** @import { Rules } from "./graph.js" */

/**
 * @typedef {object} Why
 * @property {number[]} islands the words within reach of the start and of the end
 * @property {boolean} capped whether counting stopped early
 * @property {{steps: number, list?: string, moves?: string[], unhindered?: boolean, closest?: string}} [wayOut]
 */

const MAX_ISLAND = 100_000;
const MAX_SUGGESTIONS = 5;

/**
 * @param {Rules} rules
 * @param {string} word
 */
export async function nearSpellings(rules, word) {
  if (!isWord(word)) return [];
  const graph = new WordGraph({ ...rules, moves: MOVES.slice(0, 3), ends: [] });
  await graph.reach(new Set([word]));
  const letters = splitLetters(word);
  const swaps = letters
    .slice(1)
    .map((letter, at) => [...letters.slice(0, at), letter, letters[at], ...letters.slice(at + 2)].join(""));
  const guesses = new Set([...swaps, ...respellings(word)].map(wordKey));
  const lengths = new Set([letters.length, ...Array.from(guesses, wordLength)]);
  await Promise.all(Array.from(lengths, (length) => rules.library.load(length)));
  const bare = (/** @type {string} */ text) => normalise(text, { foldAccents: true, turkish: false });
  const likely = [...lengths]
    .flatMap((length) => [...rules.library.shelf(length).entries])
    .filter(([, entry]) => entry.list <= rules.list && !entry.mild)
    .map(([other]) => other)
    .filter((other) => guesses.has(wordKey(other)) || (/[^a-z]/.test(other) && bare(other) === bare(word)));
  const familiarity = (/** @type {string} */ other) => rules.library.entry(other)?.familiarity ?? 0;
  const near = [...graph.neighbors(new Set([word]))].sort(
    (a, b) => familiarity(b) - familiarity(a) || compareWords(a, b),
  );
  return [...new Set([...likely, ...near])].slice(0, MAX_SUGGESTIONS);
}

/**
 * @param {WordGraph} graph
 * @param {string} word
 */
async function island(graph, word) {
  /** @type {string[]} */
  let words = [];
  for await (const level of levels(graph, word)) {
    words = words.concat([...level].sort(compareWords));
    if (words.length > MAX_ISLAND) break;
  }
  return words;
}

/**
 * A way out is offered only after it has been tried.
 * @param {Rules} rules
 * @param {string} start
 * @param {string} end
 * @returns {Promise<Why>}
 */
export async function explain(rules, start, end) {
  const graph = new WordGraph(rules);
  const reachable = await island(graph, start);
  const islands = [reachable.length, (await island(graph.reversed(), end)).length];
  const why = { islands, capped: Math.max(...islands) > MAX_ISLAND };

  const moves = MOVES.filter((move) => move !== "anagram" || rules.moves.includes(move));
  const gap = (/** @type {string} */ word) => differences(word, end).length;
  const closest = reachable.reduce((best, word) => (gap(word) < gap(best) ? word : best));
  /** @type {[Partial<Rules>, Omit<NonNullable<Why["wayOut"]>, "steps">][]} */
  const tries = [];
  if (rules.avoid.size) tries.push([{ avoid: new Set() }, { unhindered: true }]);
  rules.library.lists.forEach((name, list) => list > rules.list && tries.push([{ list }, { list: name }]));
  if (moves.length > rules.moves.length) tries.push([{ moves }, { moves }]);
  if (closest !== start) tries.push([{}, { closest }]);
  for (const [change, wayOut] of tries) {
    const layers = await shortestLayers(new WordGraph({ ...rules, ...change }), start, wayOut.closest ?? end);
    if (layers) return { ...why, wayOut: { ...wayOut, steps: layers.length - 1 } };
  }
  return why;
}
