/** Ladders for children: the twins of through.py and lessons.py in doublets/puzzles/sources/. */

import { loadData } from "../site.js";
import { WordGraph } from "./graph.js";
import { Lexicon } from "./lexicon.js";
import { RESIZING_MOVES } from "./moves.js";
import { shuffled } from "./setter.js";
import { byLength } from "./shelf.js";
import { Walker } from "./walks.js";

/** @import { Steps, WalkRequest } from "./walks.js" */

/**
 * @typedef {object} Easy as `site/lessons.py` gives it
 * @property {Record<string, string>} words by what they cost a ladder
 * @property {Record<string, string>} american some British spellings with theirs
 * @property {number[]} tiers the costs of young, usual and rare words
 * @property {string[][]} pairs each with its ends, caption and theme
 */

const [WEEK, PAIRS_TRIED] = [5, 400];

/** @type {(only?: string[]) => Promise<Easy>} perhaps with only some of the words */
async function loadEasy(only) {
  /** @type {Easy} */
  const easy = await loadData("easy");
  if (!only) return easy;
  const kept = new Set(only);
  const words = Object.entries(easy.words).map(([cost, text]) => [
    cost,
    text.replace(/\S+/g, (word) => (kept.has(word) ? word : "")),
  ]);
  return { ...easy, words: Object.fromEntries(words) };
}

/** @type {(easy: Easy, least?: number, most?: number) => [string, number][]} */
const costsOf = ({ words }, least = 0, most = Infinity) =>
  Object.entries(words)
    .filter(([cost]) => Number(cost) <= most)
    .flatMap(([cost, text]) =>
      (text.match(/\S+/g) ?? []).map(
        (word) => /** @type {[string, number]} */ ([word, Math.max(Number(cost), least)]),
      ),
    );

/** @param {Map<string, number>} costs */
async function walkerOn(costs) {
  const lengths = byLength([...costs.keys()]);
  const lexicon = new Lexicon(
    async (length) => lengths.get(length) ?? new Map(),
    async () => false,
  );
  for (const length of lengths.keys()) await lexicon.load(length);
  return new Walker(new WordGraph({ lexicon, moves: RESIZING_MOVES, extra: [], avoid: new Set() }), costs);
}

/** @param {{words: string[], only?: string[]}} request */
async function classWalker({ words, only }) {
  const easy = await loadEasy(only);
  const costs = new Map(costsOf(easy));
  for (const word of words) costs.delete(easy.american[word] ?? word.replace(/(...)our(s?)$/, "$1or$2"));
  for (const word of words) costs.set(word, 0);
  return walkerOn(costs);
}

/** @param {WalkRequest & {areLessons: boolean, only?: string[]}} request */
export async function through(request) {
  const walker = await classWalker(request);
  return request.areLessons ? walker.forLessons(request) : walker.through(request);
}

/**
 * The class words from which no step leads.
 * @param {{words: string[], only?: string[]}} request
 */
export async function alone(request) {
  const walker = await classWalker(request);
  return request.words.filter((word) => !walker.beside(word).length);
}

/**
 * Few related pairs have two ends that a beginner can decode.
 * @param {Easy} easy
 */
function anyPairs(easy) {
  const words = costsOf(easy, 0, easy.tiers[1]).map(([word]) => word);
  const pick = () => words[Math.floor(Math.random() * words.length)];
  return Array.from({ length: PAIRS_TRIED }, () => [pick(), pick(), ""]);
}

/**
 * Up to `number` lessons, to follow those `taken`. Older pupils get usual words as readily as young ones.
 * @param {{steps: Steps, number: number, theme: string, taken: string[][], isYoung: boolean, only?: string[]}} request
 */
export async function lessons({ steps, number, theme, taken, isYoung, only }) {
  const easy = await loadEasy(only);
  const pairs = shuffled(easy.pairs.filter((pair) => !theme || pair[3] === theme));
  if (only && !theme) pairs.push(...anyPairs(easy));
  const found = [];
  const [walks, tiers] = [[...taken], easy.tiers.slice(isYoung ? 0 : 1)];
  for (const most of tiers) {
    const costs = new Map(costsOf(easy, tiers[0], most));
    const walker = await walkerOn(costs);
    for (const [start, end, caption] of pairs) {
      if (found.length === number) return found;
      const used = new Set(walks.slice(1 - WEEK).flat());
      const isNew = !walks.some((walk) => walk[0] === start && walk.at(-1) === end);
      const isFree = isNew && [start, end].every((word) => costs.has(word) && !used.has(word));
      const words = isFree && walker.between(start, end, steps, used, steps.fewest > 3 && Boolean(caption));
      if (!words) continue;
      walks.push(words);
      found.push({ words, caption });
    }
  }
  return found;
}
