/** Dealing phonics chains: the twin of `phonics/`, which explains the rules. */

import { sortedBy } from "../arrays.js";
import { say } from "../say.js";
import { stepCosts, walkCost } from "./chain-costs.js";
import { practisedIn } from "./practice.js";
import { spellingOf } from "./splitting.js";
import { blendsIn, covering, partsNamed, withBlends, withPractice } from "./taught.js";

/** @import { Code } from "./splitting.js" */

/**
 * @typedef {object} Lesson
 * @property {string[]} spellings blends and word families may be among them
 * @property {string} [stage] whose new spellings are favoured
 * @property {number} [steps]
 * @property {number} [number]
 * @property {string[]} [practice]
 * @property {string[] | null} [moves]
 * @property {boolean} [blends] whether a word may have a blend that is not named
 *
 * @typedef {object} Word
 * @property {string} text
 * @property {string[]} parts
 * @property {string[]} units
 * @property {string} sounds
 * @property {string[]} blends
 * @property {[Word, string][]} steps
 *
 * @typedef {(walk: Word[], word: Word) => number} Cost
 *
 * @typedef {object} Network the words of a lesson: the twin of `phonics/lesson.py`
 * @property {Map<Word, Word[]>} links each word that the class can decode, with those that are a step on
 * @property {string[]} practice
 * @property {number} steps
 * @property {string[]} namedBlends
 * @property {(word: Word) => string[]} favoured what a word has of the practice, or else of what is newest
 * @property {Cost} distance the steps from a word to one that is practised: 0, 1, or 2 for more
 */

const MOVES = ["change", "add", "remove"];
const DEFAULT_STEPS = 9;
const MAX_STEPS = 30;
const MAX_CHAINS = 100;
const PLENTY = 16;
const WALKS_FROM_A_START = 120;
const WALKS_IN_ALL = 3000;
const TRIES = 12; // random walks, of which the best becomes a chain

/** @type {WeakMap<Code, Word[]>} */
const wordsByCode = new WeakMap();

/** @param {Word[]} walk */
const textsOf = (walk) => walk.map(({ text }) => text);

/**
 * Return a key that is the same for chains of the same words.
 * @param {string[]} words
 */
export const chainKey = (words) => [...words].sort().join();

/**
 * Return each chain's words.
 * @param {Code} code
 * @param {Lesson} asked its practice of what no chain word has is passed over
 * @param {() => number} random from 0 to below 1
 * @returns {string[][]}
 * @throws {RangeError} with a sentence for the teacher, if the lesson cannot be met
 */
export function dealChains(code, asked, random) {
  const { steps = DEFAULT_STEPS, number = 1 } = asked;
  const practice = (asked.practice ?? []).filter((name) => chainWordsWith(code, [name]).length);
  const lesson = { ...asked, practice, steps, number };
  if (![steps, number].every((n) => Number.isInteger(n) && n > 0) || steps > MAX_STEPS || number > MAX_CHAINS)
    throw new RangeError(say("maker.chain_limits", { chains: MAX_CHAINS, steps: MAX_STEPS }));

  const network = networkOf(code, lesson);
  const { sure, starts, walksFrom } = search(code, lesson, network);
  if (sure.length < number) throw new RangeError(shortage(code, lesson));
  /** @type {Map<string, Word[]>} */
  const dealt = new Map();
  while (dealt.size < number) {
    const cost = stepCosts(network, [...dealt.values()]);
    const randomWalk = () => {
      const start = starts[Math.floor(random() * starts.length)];
      for (const walk of walksFrom(start, (walk, word) => cost(walk, word) + 2.5 * random()))
        if (walk.length > steps) return [walk];
      return [];
    };
    /** @type {(walks: Word[][]) => Word[] | undefined} */
    const bestNew = (walks) =>
      sortedBy(
        walks.filter((walk) => !dealt.has(chainKey(textsOf(walk)))),
        (walk) => walkCost(walk, network, cost),
      )[0];
    const best = /** @type {Word[]} */ (
      bestNew(Array.from({ length: TRIES }, randomWalk).flat()) ?? bestNew(sure)
    );
    dealt.set(chainKey(textsOf(best)), best);
  }
  return [...dealt.values()].map(textsOf);
}

/**
 * Return the words that are dealt, with their steps. They are worked out once.
 * @param {Code} code
 */
function wordsOf(code) {
  const known = wordsByCode.get(code);
  if (known) return known;
  /** @type {Map<string, Word>} */
  const words = new Map();
  for (const [text, row] of Object.entries(code.words)) {
    const parts = row.split(" ");
    const units = parts.map(spellingOf);
    const sounds = parts.map((part) => code.sounds[part]).join(" ");
    words.set(parts.join(), { text, parts, units, sounds, blends: blendsIn(code, parts), steps: [] });
  }
  /** @type {Map<string, Word[]>} words that differ at one place only, by that place and their other parts */
  const alike = new Map();
  for (const [key, word] of words) {
    for (const at of word.units.keys()) {
      const rest = key.split(",").filter((_, other) => other !== at);
      const shorter = words.get(rest.join());
      const group = alike.get(`${at} ${rest}`) ?? [];
      if (shorter) {
        word.steps.push([shorter, "remove"]);
        shorter.steps.push([word, "add"]);
      }
      for (const other of group.filter(({ sounds }) => sounds !== word.sounds)) {
        word.steps.push([other, "change"]);
        other.steps.push([word, "change"]);
      }
      alike.set(`${at} ${rest}`, [...group, word]);
    }
  }
  const all = [...words.values()];
  for (const { steps } of all) steps.sort(([a], [b]) => (a.text < b.text ? -1 : 1));
  wordsByCode.set(code, all);
  return all;
}

/**
 * Return the words that have any of some spellings, blends or families, and can be in a long chain.
 * @type {(code: Code, names: string[]) => Word[]}
 */
export const chainWordsWith = (code, names) =>
  wordsOf(code).filter(
    ({ text, parts }) => practisedIn(code, names, parts).length && !code.unlinked.includes(text),
  );

/** @type {(code: Code, lesson: Lesson) => Network} */
export function networkOf(code, lesson) {
  const { practice = [], moves, steps = DEFAULT_STEPS, stage = "" } = lesson;
  const taught = withPractice(code, lesson, practice);
  const covers = covering(code, taught);
  const usable = wordsOf(code).filter((word) => covers(word.parts));
  const links = new Map(usable.map((word) => [word, /** @type {Word[]} */ ([])]));
  for (const [word, onward] of links)
    for (const [after, move] of word.steps)
      if (links.has(after) && (moves ?? MOVES).includes(move)) onward.push(after);

  const names = practice.length ? practice : (code.newest[stage] ?? []);
  const namesByWord = new Map(usable.map((word) => [word, practisedIn(code, names, word.parts)]));
  const favoured = (/** @type {Word} */ word) => namesByWord.get(word) ?? [];
  /** @type {Cost} */
  function distance(walk, word) {
    if (!practice.length) return 2;
    if (favoured(word).length) return 0;
    return links.get(word)?.some((next) => favoured(next).length && !walk.includes(next)) ? 1 : 2;
  }
  return { links, practice, steps, namedBlends: withBlends(code, taught.spellings), favoured, distance };
}

/**
 * Return the means to walk through a lesson's words, and the `sure` walks, which are found without chance.
 * @param {Code} code
 * @param {Lesson} lesson
 */
function search(code, lesson, { links, practice, steps, favoured, distance } = networkOf(code, lesson)) {
  const { number = 1 } = lesson;
  const usable = [...links.keys()];
  /** @type {(word: Word) => Word[]} */
  const onward = (word) => links.get(word) ?? [];
  const practiced = new Set(usable.filter((word) => practice.length && favoured(word).length));
  const { length: inAll } = chainWordsWith(code, practice);
  const practiceSteps = inAll >= PLENTY ? Math.floor(steps / 2) + 1 : Math.min(inAll, 1);
  const starts = usable.filter((word) => onward(word).length && (!practice.length || distance([], word) < 2));

  /**
   * Yield walks depth first, the cheapest step first. `spare` counts the steps that may still practise nothing.
   * @param {Word} start
   * @param {Cost} cost
   */
  function* walksFrom(start, cost) {
    const stack = [{ walk: [start], spare: steps - practiceSteps }];
    for (let tried = 0; tried < WALKS_FROM_A_START; tried++) {
      const top = stack.pop();
      if (!top) return;
      const { walk, spare } = top;
      yield walk;
      if (walk.length > steps) continue;
      const last = walk[walk.length - 1];
      const unheard = onward(last).filter((word) => !walk.some(({ sounds }) => sounds === word.sounds));
      for (const word of sortedBy(unheard, (word) => cost(walk, word)).reverse()) {
        const left = practiced.has(word) || practiced.has(last) ? spare : spare - 1;
        if (left >= 0) stack.push({ walk: [...walk, word], spare: left });
      }
    }
  }

  /** @type {Map<string, Word[]>} */
  const found = new Map();
  let budget = usable.length > steps && 2 * practiced.size >= practiceSteps ? WALKS_IN_ALL : 0;
  searching: for (const start of sortedBy(starts, (word) => onward(word).length)) {
    for (const walk of walksFrom(start, (walk, word) => 100 * distance(walk, word) + onward(word).length)) {
      if (budget === 0 || found.size === number) break searching;
      budget--;
      if (walk.length > steps) found.set(chainKey(textsOf(walk)), walk);
    }
  }
  return { sure: [...found.values()], starts, walksFrom };
}

/**
 * Return a message that says why a lesson cannot be met, with a change that was tried and helps.
 * @param {Code} code
 * @param {Lesson & {practice: string[], steps: number, number: number}} lesson
 */
function shortage(code, lesson) {
  const { spellings, practice, steps, number } = lesson;
  /** @type {(more: string[]) => boolean} */
  const enough = (more) =>
    search(code, { ...lesson, spellings: [...spellings, ...more] }).sure.length === number;
  const taught = partsNamed(code, withPractice(code, lesson, practice).spellings);
  const untaught = code.ticks.filter((name) => !code.names[name].every((part) => taught.has(part)));
  const cause = say(practice.length ? "maker.too_few_with" : "maker.too_few", {
    practice: practice.join(", "),
    count: number,
  });

  const one = untaught.find((spelling) => enough([spelling]));
  if (one) return `${cause} ${say("maker.add_one", { spelling: one })}`;
  let needed = [4, 8, 16, 32, Infinity].map((count) => untaught.slice(0, count)).find(enough) ?? [];
  for (const spelling of [...needed].reverse()) {
    const rest = needed.filter((other) => other !== spelling);
    if (enough(rest)) needed = rest;
  }
  const [first, ...others] = needed;
  if (first) return `${cause} ${say("maker.add_several", { spelling: first, others: others.join(", ") })}`;
  return `${cause} ${say(steps > 1 ? "maker.fewer_steps" : "maker.fewer_chains")}`;
}
