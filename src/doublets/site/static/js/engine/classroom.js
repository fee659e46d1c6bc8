/** Ladders for children: the twins of puzzles/sources/through.py and paper/lesson_pairs.py. */

import { countWhere, shuffled, sortedBy } from "../arrays.js";
import { loadData } from "../site.js";
import { ClassLinks } from "./class-links.js";
import { Coverer, WEEK } from "./covering.js";
import { compareWords } from "./letters.js";
import { Links, Wanderer } from "./walks.js";

/** @import { Steps, Walk } from "./walks.js" */

/**
 * @typedef {object} Easy as `site/sheet_data.py` gives it
 * @property {Record<string, string>} words by what they cost a ladder
 * @property {Record<string, string>} young the same for young words and their forms
 * @property {number} plainCost that of a young word which is no form
 * @property {Record<string, string>} stems of those forms
 * @property {Record<string, number>} costs of the kinds of step
 * @property {Record<string, string>} american the word for each British one
 * @property {string[][]} pairs each with its ends, caption and theme
 *
 * @typedef {object} Words which words may be added, and which are favoured
 * @property {boolean} [isYoung]
 * @property {boolean} [isBritish]
 * @property {string[]} [only]
 * @property {Record<string, number>} [extraCosts]
 *
 * @typedef {Words & {words: string[], steps: Steps, areLessons: boolean}} ThroughRequest
 *
 * @typedef {object} LessonRequest
 * @property {Steps} steps
 * @property {number} number
 * @property {string} theme
 * @property {string[][]} taken the lessons that these are to follow
 * @property {string[]} [ends] the only words to begin and end with
 * @property {number} [clashes] the extra cost of a word that goes against their sound
 * @property {string[]} [practised] the words that have what is practised
 * @property {boolean} [isRequired] whether each ladder must have one of them
 */

const WORDS_A_WEEK = 15;
const MOST_ENDS = 20; // that are paired with each other
const VAIN_WEEKS = 3;

/** @type {(words: Words) => Promise<Easy>} */
const loadEasy = ({ isBritish }) => loadData(isBritish ? "easy-uk" : "easy");

/**
 * Return the cost of each word that may be added, and that costs at most `most`.
 * @type {(easy: Easy, words: Words, most?: number) => Map<string, number>}
 */
function costsOf(easy, { isYoung, only }, most = Infinity) {
  const allowed = only && new Set(only);
  const costs = new Map();
  for (const [cost, words] of Object.entries(isYoung ? easy.young : easy.words)) {
    if (Number(cost) > most) continue;
    for (const word of words.match(/\S+/g) ?? [])
      if (!allowed || allowed.has(word)) costs.set(word, Number(cost));
  }
  return costs;
}

/** @type {(easy: Easy, request: ThroughRequest, leaps: boolean) => Promise<ClassLinks>} */
function classLinks(easy, request, leaps) {
  const { words, extraCosts = {} } = request;
  return new ClassLinks(easy, costsOf(easy, request), { words, extraCosts, leaps }).loaded();
}

/**
 * Return walks through a class's words.
 * @param {ThroughRequest & {number: number, taken: string[]}} request
 */
export async function through(request) {
  const links = await classLinks(await loadEasy(request), request, true);
  return new Coverer(links, request.steps, request.areLessons).ladders(request.number, request.taken);
}

/**
 * Return the class words that no sheet can use: those from which no step leads, and those with too few near.
 * @param {ThroughRequest} request
 */
export async function unreachable(request) {
  const links = await classLinks(await loadEasy(request), request, true);
  const coverer = new Coverer(links, request.steps, request.areLessons);
  const alone = request.words.filter((word) => !links.after(word).size);
  return { alone, crowded: request.words.filter((word) => !alone.includes(word) && !coverer.canPlace(word)) };
}

/**
 * Return up to `number` lessons in young words, to follow those `taken`.
 * @param {Words & LessonRequest} wish
 */
export async function lessons(wish) {
  const easy = await loadEasy(wish);
  const request = { ...wish, isYoung: true };
  const costs = costsOf(easy, request);
  const practised = (request.practised ?? []).filter((word) => costs.has(word));
  const walks = [...request.taken];
  /** @type {{words: Walk, caption: string}[]} */
  const found = [];
  const isPractice = !request.theme && (practised.length > 0 || request.isRequired);
  const plain = () => [...costsOf(easy, request, easy.plainCost).keys()];
  const sources = [];
  if (request.ends) sources.push(betweenEndWords(easy, request, request.ends, walks));
  else if (!isPractice) sources.push(betweenPairs(easy, request, walks));
  if (!request.ends && !request.theme)
    sources.push(throughWords(easy, request, isPractice ? practised : plain(), walks));
  for (const source of sources)
    for await (const words of source) {
      const [, , caption = ""] = easy.pairs.find((pair) => hasEnds(words, pair)) ?? [];
      walks.push(words);
      if (found.push({ words, caption }) === request.number) return found;
    }
  return found;
}

/** @type {(walk: Walk, ends: string[]) => boolean} */
const hasEnds = (walk, [start, end]) => walk[0] === start && walk.at(-1) === end;

/**
 * Yield a walk for each related pair that has one, and that is not among the `walks` so far.
 * @type {(easy: Easy, request: Words & LessonRequest, walks: Walk[]) => AsyncGenerator<Walk>}
 */
async function* betweenPairs(easy, request, walks) {
  const { steps, theme, practised = [], isRequired, extraCosts = {} } = request;
  const pairs = shuffled(easy.pairs.filter((pair) => !theme || pair[3] === theme));
  for (const most of [easy.plainCost, Infinity]) {
    const costs = costsOf(easy, request, most);
    for (const [word, extra] of Object.entries(extraCosts))
      if (costs.has(word)) costs.set(word, Number(costs.get(word)) + extra);
    const wanderer = new Wanderer(await new Links(costs).loaded());
    for (const [start, end] of pairs) {
      const used = new Set(walks.slice(1 - WEEK).flat());
      if (walks.some((walk) => hasEnds(walk, [start, end]))) continue;
      if ([start, end].some((word) => !costs.has(word) || used.has(word))) continue;
      const walk = wanderer.between(start, end, steps, used, steps.fewest > 3);
      if (walk && (!isRequired || walk.slice(1).some((word) => practised.includes(word)))) yield walk;
    }
  }
}

/**
 * Yield walks between different pairs of words. A week's share no rung, and no end while others are left.
 * @type {(easy: Easy, request: Words & LessonRequest, words: string[], walks: Walk[]) => AsyncGenerator<Walk>}
 */
async function* betweenEndWords(easy, request, words, walks) {
  const { steps, practised = [], isRequired, extraCosts = {}, clashes = Infinity } = request;
  const clashing = Object.keys(extraCosts).filter((word) => extraCosts[word] >= clashes);
  const order = shuffled([...words].sort(compareWords));
  const times = (/** @type {string} */ word) =>
    countWhere(walks, (walk) => [walk[0], walk.at(-1)].includes(word));
  for (let at = 0, vainWeeks = 0; at < order.length && vainWeeks < VAIN_WEEKS; at += MOST_ENDS) {
    const ends = order.slice(at, at + MOST_ENDS);
    const links = await classLinks(easy, { ...request, words: ends, areLessons: true }, false);
    const wanderer = new Wanderer(links);
    const pairs = ends
      .flatMap((start, place) => ends.slice(place + 1).map((end) => [start, end]))
      .filter(([start, end]) => !links.after(start).has(end))
      .filter(
        ([start, end]) => !walks.some((walk) => hasEnds(walk, [start, end]) || hasEnds(walk, [end, start])),
      );
    vainWeeks++;
    while (pairs.length) {
      const [pair] = sortedBy(pairs, ([start, end]) => times(start) + times(end));
      pairs.splice(pairs.indexOf(pair), 1);
      const barred = [...ends, ...clashing, ...walks.slice(1 - WEEK).flat()];
      const used = new Set(barred.filter((word) => !pair.includes(word)));
      const walk = wanderer.between(pair[0], pair[1], steps, used, false);
      if (!walk || (isRequired && !walk.slice(1).some((word) => practised.includes(word)))) continue;
      vainWeeks = 0;
      yield walk;
    }
  }
}

/**
 * Yield walks with other ends than the `walks` so far, a week at a time, each week through some of the words.
 * @type {(easy: Easy, request: Words & LessonRequest, words: string[], walks: Walk[]) => AsyncGenerator<Walk>}
 */
async function* throughWords(easy, request, words, walks) {
  words.sort(compareWords);
  for (let vainWeeks = 0; words.length && vainWeeks < VAIN_WEEKS;) {
    const week = { ...request, words: shuffled(words).slice(0, WORDS_A_WEEK), areLessons: true };
    vainWeeks++;
    const coverer = new Coverer(await classLinks(easy, week, false), request.steps, true);
    for (const walk of coverer.ladders(WEEK, [])) {
      const ends = [walk[0], walk[walk.length - 1]];
      if (walks.some((other) => hasEnds(other, ends) || hasEnds(other, [ends[1], ends[0]]))) continue;
      vainWeeks = 0;
      yield walk;
    }
  }
}
