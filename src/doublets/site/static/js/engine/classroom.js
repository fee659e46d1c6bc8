/** Ladders for children: the twins of puzzles/sources/through.py and paper/lesson_pairs.py. */

import { shuffled } from "../arrays.js";
import { loadData } from "../site.js";
import { WordGraph } from "./graph.js";
import { wordLength } from "./letters.js";
import { Lexicon } from "./lexicon.js";
import { RESIZING_MOVES } from "./moves.js";
import { Walker } from "./walks.js";

/** @import { Steps, WalkRequest } from "./walks.js" */

/**
 * @typedef {object} Easy as `site/sheet_data.py` gives it
 * @property {Record<string, string>} words by what they cost a ladder
 * @property {Record<string, string>} american some British spellings with theirs
 * @property {number[]} tiers the costs of young, usual and rare words
 * @property {string[][]} pairs each with its ends, caption and theme
 */

const WEEK = 5; // lessons in a row that share no word
const PAIRS_TRIED = 400;

/**
 * Return the cost of each easy word that costs at most `most`. `only` narrows the words.
 * @type {(easy: Easy, only: string[] | undefined, most?: number) => Map<string, number>}
 */
function costsOf(easy, only, most = Infinity) {
  const allowed = only && new Set(only);
  const costs = new Map();
  for (const [cost, words] of Object.entries(easy.words)) {
    if (Number(cost) > most) continue;
    for (const word of words.match(/\S+/g) ?? [])
      if (!allowed || allowed.has(word)) costs.set(word, Number(cost));
  }
  return costs;
}

/** @returns {Promise<Easy>} */
const loadEasy = () => loadData("easy");

/** @param {Map<string, number>} costs */
async function walkerOn(costs) {
  const words = [...costs.keys()];
  const lexicon = Lexicon.of(words);
  for (const length of new Set(words.map(wordLength))) await lexicon.load(length);
  return new Walker(new WordGraph({ lexicon, moves: RESIZING_MOVES, extra: [] }), costs);
}

/** @param {{words: string[], only?: string[]}} request */
async function classWalker({ words, only }) {
  const easy = await loadEasy();
  const costs = costsOf(easy, only);
  // A class that learns COLOUR should not meet COLOR.
  for (const word of words) costs.delete(easy.american[word] ?? word.replace(/(...)our(s?)$/, "$1or$2"));
  for (const word of words) costs.set(word, 0);
  return walkerOn(costs);
}

/**
 * Return walks through a class's words.
 * @param {WalkRequest & {areLessons: boolean, only?: string[]}} request
 */
export async function through(request) {
  const walker = await classWalker(request);
  return request.areLessons ? walker.forLessons(request) : walker.through(request);
}

/**
 * Return the class words from which no step leads.
 * @param {{words: string[], only?: string[]}} request
 */
export async function alone(request) {
  const walker = await classWalker(request);
  return request.words.filter((word) => !walker.neighbors(word).length);
}

/**
 * Return random pairs with no caption, since few related pairs have two ends that a beginner can decode.
 * @type {(easy: Easy, only: string[]) => string[][]}
 */
function randomPairs(easy, only) {
  const words = [...costsOf(easy, only, easy.tiers[1]).keys()];
  const pick = () => words[Math.floor(Math.random() * words.length)];
  return Array.from({ length: PAIRS_TRIED }, () => [pick(), pick(), ""]);
}

/**
 * Return up to `number` lessons, to follow those `taken`. Older pupils get usual words as readily as young ones.
 * @param {{steps: Steps, number: number, theme: string, taken: string[][], isYoung: boolean, only?: string[]}} request
 */
export async function lessons({ steps, number, theme, taken, isYoung, only }) {
  const easy = await loadEasy();
  const pairs = shuffled(easy.pairs.filter((pair) => !theme || pair[3] === theme));
  if (only && !theme) pairs.push(...randomPairs(easy, only));
  const found = [];
  const walks = [...taken];
  const tiers = easy.tiers.slice(isYoung ? 0 : 1);
  for (const most of tiers) {
    const costs = costsOf(easy, only, most);
    for (const [word, cost] of costs) costs.set(word, Math.max(cost, tiers[0]));
    const walker = await walkerOn(costs);
    for (const [start, end, caption] of pairs) {
      if (found.length === number) return found;
      const used = new Set(walks.slice(1 - WEEK).flat());
      const isNew = !walks.some((walk) => walk[0] === start && walk.at(-1) === end);
      if (!isNew || [start, end].some((word) => !costs.has(word) || used.has(word))) continue;
      const words = walker.between(start, end, steps, used, steps.fewest > 3 && Boolean(caption));
      if (!words) continue;
      walks.push(words);
      found.push({ words, caption });
    }
  }
  return found;
}
