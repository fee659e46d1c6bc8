/** Phonics chains: the twin of `phonics/`, which explains the rules. */

import { say } from "../say.js";

/**
 * @typedef {object} Table as `site/phonics.py` gives it
 * @property {string[][]} words each word's units and their sounds, both set apart by spaces
 * @property {string[]} spellings in teaching order
 * @property {string[]} vowels
 * @property {Record<string, string[]>} blends
 *
 * @typedef {object} Lesson
 * @property {string[]} spellings blends may be among them
 * @property {number} [steps]
 * @property {number} [number]
 * @property {string | null} [practice]
 * @property {string[] | null} [moves]
 * @property {boolean} [blends] whether a word may have a blend that is not named
 *
 * @typedef {{units: string[], sounds: string, blends: string[], steps: [Word, string][]}} Word
 * @typedef {(walk: Word[], word: Word) => number} Cost
 */

const MOVES = ["change", "add", "remove"];
const [USUAL_STEPS, MAX_STEPS, MAX_CHAINS] = [9, 30, 100];
const [WALKS_FROM_A_START, WALKS_IN_ALL, TRIES] = [120, 3000, 12];

/** @type {WeakMap<Table, Word[]>} */
const linked = new WeakMap();

/** @type {(word: Word) => string} */
const spelled = (word) => word.units.join("");
/** @type {(walk: Word[]) => string} */
const wordSet = (walk) => walk.map(spelled).sort().join();
/** @type {(before: string[], after: string[]) => number} */
export const changedAt = (before, after) => [...before, ""].findIndex((unit, at) => unit !== after[at]);
/** @type {<T>(items: T[], cost: (item: T) => number) => T[]} */
const cheapestFirst = (items, cost) =>
  items
    .map((item) => ({ item, cost: cost(item) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ item }) => item);

/**
 * A word's units, if it is in the table.
 * @param {Table} table
 * @param {string} word
 * @returns {string[] | undefined}
 */
export function splitWord(table, word) {
  const letters = word.toLowerCase();
  return table.words.find(([units]) => units.replaceAll(" ", "") === letters)?.[0].split(" ");
}

/**
 * The units of a word that we would not deal, such as VAT, if its one vowel is a single letter.
 * @param {Table} table
 * @param {string} word
 */
export function splitPlainly(table, word) {
  const longestFirst = [...table.spellings].sort((a, b) => b.length - a.length);
  const units = word.toLowerCase().match(new RegExp(longestFirst.join("|"), "gy")) ?? [];
  const vowels = units.filter((unit) => table.vowels.includes(unit));
  return units.join("").length === word.length && vowels.join("").length === 1 ? [...units] : undefined;
}

/**
 * Whether each word has units, and differs from the one before in just one.
 * @param {string[][]} chain
 */
export const isChain = (chain) =>
  chain.every((after, index) => {
    if (!index || !after.length) return after.length > 0;
    const [before, at] = [chain[index - 1], changedAt(chain[index - 1], after)];
    const rest = (/** @type {string[]} */ word, /** @type {string[]} */ other) =>
      word.slice(at + Number(word.length >= other.length)).join();
    return `${before}` !== `${after}` && rest(before, after) === rest(after, before);
  });

/**
 * Each chain's words, as units.
 * @param {Table} table
 * @param {Lesson} lesson
 * @param {() => number} random from 0 to below 1
 * @returns {string[][][]}
 * @throws {RangeError} with a sentence for the teacher, if the lesson cannot be met
 */
export function dealChains(table, lesson, random) {
  const { spellings, practice, steps = USUAL_STEPS, number = 1 } = lesson;
  const known = [...table.spellings, ...Object.keys(table.blends)];
  const unknown = [...spellings, ...(practice ? [practice] : [])].find((name) => !known.includes(name));
  if (unknown !== undefined) throw new RangeError(say("maker.unknown_spelling", { spelling: unknown }));
  if (![steps, number].every((n) => Number.isInteger(n) && n > 0) || steps > MAX_STEPS || number > MAX_CHAINS)
    throw new RangeError(say("maker.chain_limits", { chains: MAX_CHAINS, steps: MAX_STEPS }));

  const { sure, starts, walksFrom, distance, blendFault } = search(table, lesson);
  if (sure.length < number) throw new RangeError(shortage(table, { ...lesson, steps, number }));
  /** @type {Map<string, Word[]>} */
  const dealt = new Map();
  /** @type {Map<Word, number>} */
  const uses = new Map();
  /** @type {Cost} */
  const cost = (walk, word) =>
    2.5 * distance(walk, word) + blendFault(word) + stepFault(walk, word) + Math.min(uses.get(word) ?? 0, 2);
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
  return [...dealt.values()].map((walk) => walk.map((word) => [...word.units]));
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
 * The table's words with their steps, worked out once.
 * @param {Table} table
 */
function wordsOf(table) {
  const known = linked.get(table);
  if (known) return known;
  /** @type {Map<string, Word>} */
  const words = new Map();
  for (const [text, sounds] of table.words) {
    const [units, heard] = [text.split(" "), sounds.split(" ")];
    const vowel = units.findIndex((unit) => table.vowels.includes(unit));
    const runs = [units.slice(0, vowel), units.slice(vowel + 1)].filter((run) => run.length > 1);
    const parts = units.map((unit, at) => `${unit}=${heard[at]}`);
    words.set(parts.join(), { units, sounds, blends: runs.map((run) => run.join("")), steps: [] });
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
  for (const { steps } of all) steps.sort(([a], [b]) => (spelled(a) < spelled(b) ? -1 : 1));
  linked.set(table, all);
  return all;
}

/**
 * How to walk through a lesson's words, and the `sure` walks, found without chance.
 * @param {Table} table
 * @param {Lesson} lesson
 */
function search(table, { spellings, practice, moves, steps = USUAL_STEPS, number = 1, blends = true }) {
  /** @type {(name: string) => string[]} */
  const unitsOf = (name) => table.blends[name] ?? [name];
  const named = practice ? [...spellings, practice] : spellings;
  const taught = new Set(named.flatMap(unitsOf));
  /** @type {(word: Word) => number} */
  const blendFault = (word) =>
    word.blends.some((b) => !named.includes(b)) ? 1 : word.blends.length ? -1 : 0;
  const usable = wordsOf(table).filter(
    (word) => word.units.every((unit) => taught.has(unit)) && (blends || blendFault(word) < 1),
  );
  const links = new Map(usable.map((word) => [word, /** @type {Word[]} */ ([])]));
  for (const [word, onward] of links)
    for (const [after, move] of word.steps)
      if (links.has(after) && (moves ?? MOVES).includes(move)) onward.push(after);
  /** @type {(word: Word) => Word[]} */
  const onward = (word) => links.get(word) ?? [];

  const run = practice && ` ${unitsOf(practice).join(" ")} `;
  const practiced = new Set(usable.filter((word) => run && ` ${word.units.join(" ")} `.includes(run)));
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
  return { sure: [...found.values()], starts, walksFrom, distance, blendFault };
}

/**
 * Why a lesson cannot be met, and what has been tried and helps.
 * @param {Table} table
 * @param {Lesson & {steps: number, number: number}} lesson
 */
function shortage(table, lesson) {
  const { spellings, practice, steps, number } = lesson;
  /** @type {(more: string[]) => boolean} */
  const enough = (more) =>
    search(table, { ...lesson, spellings: [...spellings, ...more] }).sure.length === number;
  const taught = [...spellings, practice ?? ""].flatMap((name) => table.blends[name] ?? [name]);
  const untaught = table.spellings.filter((spelling) => !taught.includes(spelling));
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
