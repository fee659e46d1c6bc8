/** Dealing phonics chains: the twin of `phonics/`, which explains the rules. */

import { say } from "../say.js";
import { changedAt } from "./chain-view.js";
import { spellingOf } from "./splitting.js";
import { blendsIn, covering, partsNamed } from "./taught.js";

/** @import { Code } from "./splitting.js" */

/**
 * @typedef {object} Lesson
 * @property {string[]} spellings blends may be among them
 * @property {string} [stage] whose new spellings are favoured
 * @property {number} [steps]
 * @property {number} [number]
 * @property {string | null} [practice]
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
 */

const MOVES = ["change", "add", "remove"];
const [USUAL_STEPS, MAX_STEPS, MAX_CHAINS] = [9, 30, 100];
const [WALKS_FROM_A_START, WALKS_IN_ALL, TRIES] = [120, 3000, 12];

/** @type {WeakMap<Code, Word[]>} */
const linked = new WeakMap();

/** @type {(walk: Word[]) => string} */
const wordSet = (walk) => `${walk.map(({ text }) => text).sort()}`;
/** @type {<T>(items: T[], cost: (item: T) => number) => T[]} */
const cheapestFirst = (items, cost) =>
  items
    .map((item) => ({ item, cost: cost(item) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ item }) => item);

/**
 * Each chain's words.
 * @param {Code} code
 * @param {Lesson} lesson
 * @param {() => number} random from 0 to below 1
 * @returns {string[][]}
 * @throws {RangeError} with a sentence for the teacher, if the lesson cannot be met
 */
export function dealChains(code, lesson, random) {
  const { spellings, practice, steps = USUAL_STEPS, number = 1 } = lesson;
  const known = Object.keys({ ...code.names, ...code.blends });
  const unknown = [...spellings, ...(practice ? [practice] : [])].find((name) => !known.includes(name));
  if (unknown !== undefined) throw new RangeError(say("maker.unknown_spelling", { spelling: unknown }));
  if (![steps, number].every((n) => Number.isInteger(n) && n > 0) || steps > MAX_STEPS || number > MAX_CHAINS)
    throw new RangeError(say("maker.chain_limits", { chains: MAX_CHAINS, steps: MAX_STEPS }));

  const { sure, starts, walksFrom, distance } = search(code, lesson);
  if (sure.length < number) throw new RangeError(shortage(code, { ...lesson, steps, number }));
  /** @type {Map<string, Word[]>} */
  const dealt = new Map();
  /** @type {Map<Word, number>} */
  const uses = new Map();
  const newest = code.newest[lesson.stage ?? ""] ?? [];
  const [named, newParts] = [namesIn(code, lesson), partsNamed(code, newest)];
  /** @type {(word: Word) => number} */
  function wordFault({ parts, blends }) {
    const isNews = newest.includes("blends") ? blends.length : parts.some((part) => newParts.has(part));
    if (isNews) return -2 + 0.5 * blends.length;
    return blends.some((blend) => !named.includes(blend)) ? 1 : blends.length ? -1 : 0;
  }
  /** @type {Cost} */
  const cost = (walk, word) =>
    2.5 * distance(walk, word) + wordFault(word) + stepFault(walk, word) + Math.min(uses.get(word) ?? 0, 2);
  const attempt = () => {
    const start = starts[Math.floor(random() * starts.length)];
    for (const walk of walksFrom(start, (walk, word) => cost(walk, word) + 2.5 * random()))
      if (walk.length > steps) return [walk];
    return [];
  };
  /** @type {(walks: Word[][]) => Word[] | undefined} */
  const bestNew = (walks) =>
    cheapestFirst(
      walks.filter((walk) => !dealt.has(wordSet(walk))),
      (walk) => walk.reduce((sum, word, at) => sum + cost(walk.slice(0, at), word), 0),
    )[0];
  while (dealt.size < number) {
    const best = /** @type {Word[]} */ (
      bestNew(Array.from({ length: TRIES }, attempt).flat()) ?? bestNew(sure)
    );
    dealt.set(wordSet(best), best);
    for (const word of best) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  return [...dealt.values()].map((walk) => walk.map(({ text }) => text));
}

/** @type {Cost} */
function stepFault(walk, word) {
  const words = [...walk.slice(-3), word].map(({ units }) => units);
  const [place, last, earlier] = words
    .slice(1)
    .map((after, index) => {
      const at = changedAt(words[index], after);
      return at === 0 ? "first" : at === Math.max(words[index].length, after.length) - 1 ? "last" : "middle";
    })
    .reverse();
  return last ? 3 * Number(place === last) + Number(place === earlier) : 0;
}

/**
 * The words that are dealt, with their steps, worked out once.
 * @param {Code} code
 */
function wordsOf(code) {
  const known = linked.get(code);
  if (known) return known;
  /** @type {Map<string, Word>} */
  const words = new Map();
  for (const [text, row] of Object.entries(code.words)) {
    const parts = row.split(" ");
    const [units, sounds] = [parts.map(spellingOf), parts.map((part) => code.sounds[part]).join(" ")];
    words.set(parts.join(), { text, parts, units, sounds, blends: blendsIn(code, parts), steps: [] });
  }
  /** @type {Map<string, Word[]>} */
  const alike = new Map();
  for (const [key, word] of words) {
    for (const at of word.units.keys()) {
      const rest = key.split(",").filter((_, other) => other !== at);
      const [shorter, group] = [words.get(rest.join()), alike.get(`${at} ${rest}`) ?? []];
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
  linked.set(code, all);
  return all;
}

/**
 * What is practised counts as taught, but a bare ow does not widen ow(cow).
 * @type {(code: Code, lesson: Lesson) => string[]}
 */
const namesIn = (code, { spellings, practice }) =>
  !practice || [...partsNamed(code, spellings)].map(spellingOf).includes(practice)
    ? spellings
    : [...spellings, practice];

/**
 * How to walk through a lesson's words, and the `sure` walks, found without chance.
 * @param {Code} code
 * @param {Lesson} lesson
 */
function search(code, { spellings, practice, moves, steps = USUAL_STEPS, number = 1, blends = true }) {
  const covers = covering(code, { spellings: namesIn(code, { spellings, practice }), blends });
  const usable = wordsOf(code).filter((word) => covers(word.parts));
  const links = new Map(usable.map((word) => [word, /** @type {Word[]} */ ([])]));
  for (const [word, onward] of links)
    for (const [after, move] of word.steps)
      if (links.has(after) && (moves ?? MOVES).includes(move)) onward.push(after);
  /** @type {(word: Word) => Word[]} */
  const onward = (word) => links.get(word) ?? [];

  const run = practice && ` ${(code.blends[practice] ?? [practice]).join(" ")} `;
  const practiced = new Set(
    usable.filter(
      ({ units, parts }) => run && [units, parts].some((each) => ` ${each.join(" ")} `.includes(run)),
    ),
  );
  const practiceSteps = practice ? Math.floor(steps / 2) + 1 : 0;
  /** @type {Cost} */
  const distance = (walk, word) =>
    practiced.has(word) ? 0 : onward(word).some((w) => practiced.has(w) && !walk.includes(w)) ? 1 : 2;
  const starts = usable.filter((word) => onward(word).length && (!practice || distance([], word) < 2));

  /**
   * @param {Word} start
   * @param {Cost} cost
   */
  function* walksFrom(start, cost) {
    const stack = [{ walk: [start], spare: steps - practiceSteps }];
    for (let tried = 0, top; tried < WALKS_FROM_A_START && (top = stack.pop()); tried++) {
      const { walk, spare } = top;
      yield walk;
      if (walk.length > steps) continue;
      const last = walk[walk.length - 1];
      const unheard = onward(last).filter((word) => !walk.some(({ sounds }) => sounds === word.sounds));
      for (const word of cheapestFirst(unheard, (word) => cost(walk, word)).reverse()) {
        const left = spare - Number(!practiced.has(word) && !practiced.has(last));
        if (left >= 0) stack.push({ walk: [...walk, word], spare: left });
      }
    }
  }

  /** @type {Map<string, Word[]>} */
  const found = new Map();
  let budget = usable.length > steps && 2 * practiced.size >= practiceSteps ? WALKS_IN_ALL : 0;
  searching: for (const start of cheapestFirst(starts, (word) => onward(word).length)) {
    for (const walk of walksFrom(start, (walk, word) => 100 * distance(walk, word) + onward(word).length)) {
      if (!budget-- || found.size === number) break searching;
      if (walk.length > steps) found.set(wordSet(walk), walk);
    }
  }
  return { sure: [...found.values()], starts, walksFrom, distance };
}

/**
 * Why a lesson cannot be met, and what has been tried and helps.
 * @param {Code} code
 * @param {Lesson & {steps: number, number: number}} lesson
 */
function shortage(code, lesson) {
  const { spellings, practice, steps, number } = lesson;
  /** @type {(more: string[]) => boolean} */
  const enough = (more) =>
    search(code, { ...lesson, spellings: [...spellings, ...more] }).sure.length === number;
  const taught = partsNamed(code, namesIn(code, lesson));
  const untaught = code.ticks.filter((name) => !code.names[name].every((part) => taught.has(part)));
  const cause = say(practice ? "maker.too_few_with" : "maker.too_few", {
    practice: practice ?? "",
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
