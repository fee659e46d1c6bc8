/** What the engine knows about a sheet's words and ladders. Every drawing asks again, so answers are kept. */

import { ask } from "../client.js";
import { endingStep } from "../engine/endings.js";
import { CAPITALISED, DAYS, MONTHS } from "../engine/english.js";
import { isWord, wordLength } from "../engine/letters.js";
import { RESIZING_MOVES, hasLeap, isLeap, moveBetween, movesMade } from "../engine/moves.js";
import { say } from "../say.js";
import { inCapitals, normalised, site } from "../start.js";
import { differencesFor, isBritish, loadForChildren } from "./british.js";
import { hasClassList, isGuided, isWalked } from "./plan.js";
import { decodableWords, taughtBy, taughtWithPractice } from "./taught.js";
import { readLines } from "./lines.js";

/** @import { Exercise } from "../engine/setter.js" */
/** @import { Ladder, Settings } from "./plan.js" */

export const MAX_LADDERS = 80;
const MAX_STEPS = 24;
const MAX_LETTERS = 20;
const MAX_CLASS_WORDS = 200;

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/**
 * Return the answer to a question, which is worked out once. A failure is not kept.
 * @template T
 * @param {unknown[]} question
 * @param {() => Promise<T>} answer
 * @returns {Promise<T>}
 */
export function cached(question, answer) {
  const key = JSON.stringify(question);
  const found = answers.get(key) ?? answer();
  answers.set(key, found);
  found.catch(() => answers.delete(key));
  return found;
}

/**
 * Return whether every word that we add must be a young word, or a form of one.
 * @param {Settings} settings
 */
export function isForYoung({ age, kind, layout, decodable, stage }) {
  if (!site.hasYoung || kind === "jumbled") return false;
  const isDealtForStage = Boolean(decodable && stage) && (kind === "any" || kind === "theme");
  return age !== "9" || kind === "lesson" || layout !== "standard" || isDealtForStage;
}

/**
 * Return the young words with their clues, if the sheet has children's clues.
 * @param {Settings} settings
 * @returns {Promise<Record<string, string> | undefined>}
 */
export async function youngClues(settings) {
  const isForChildren = isForYoung(settings) || isWalked(settings) || settings.decodable;
  return site.hasYoung && isForChildren ? loadForChildren("young", settings) : undefined;
}

/**
 * Return the words that the class can decode, if the sheet is to have no others.
 * @param {Settings} settings
 */
export const decodableOnly = async (settings) =>
  settings.decodable
    ? cached(["readable", taughtBy(settings), settings.practice], async () =>
        decodableWords(await taughtWithPractice(settings)),
      )
    : undefined;

/**
 * Return the only words that may be rungs, if the sheet limits them, and those that its English bars and adds.
 * @param {Settings} settings
 */
export async function vocabularyOf(settings) {
  const [young, decodable, { barred, added }] = await Promise.all([
    isForYoung(settings) && loadForChildren("young", settings),
    decodableOnly(settings),
    differencesFor(settings),
  ]);
  if (!young) return { only: decodable, barred, added };
  const only = decodable?.filter((word) => Object.hasOwn(young, word)) ?? Object.keys(young);
  return { only, barred, added };
}

/** @param {Settings} settings all that `vocabularyOf` goes by */
export const vocabularyKey = (settings) => [
  isForYoung(settings),
  isBritish(settings),
  settings.decodable && [taughtBy(settings), settings.practice],
];

/**
 * Return the exercise for a pair or a ladder. One that is `known` already is only put in the cache.
 * @type {(settings: Settings, words: string[], known?: Exercise) => Promise<Exercise | null>}
 */
export const solved = (settings, words, known) =>
  cached(
    ["exercise", vocabularyKey(settings), words],
    async () => known ?? ask("exercise", { ...(await vocabularyOf(settings)), words }),
  );

/**
 * Return the exercise for a ladder on the sheet. One that its clues or its leaps guide needs no search.
 * @type {(settings: Settings, ladder: Ladder, hasEveryClue?: boolean) => Promise<Exercise>}
 */
export async function exerciseOf(settings, { words, caption }, hasEveryClue = false) {
  const found = hasEveryClue || isGuided(settings) || hasLeap(words) ? null : await solved(settings, words);
  if (found) return { ...found, caption };
  const isResized = words.some((word) => wordLength(word) !== wordLength(words[0]));
  const moves = isResized ? [...RESIZING_MOVES] : ["change"];
  if (movesMade(words).includes("anagram")) moves.push("anagram");
  return { ladder: words, moves, par: words.length - 1, isEveryday: false, given: [], caption };
}

/**
 * Return whether a word is a day or a month that a kind of sheet takes, although word lists lack it.
 * @type {(word: string, kind: string) => boolean}
 */
const isDayOrMonth = (word, kind) => ["through", "own"].includes(kind) && CAPITALISED.includes(word);

/**
 * Return the class's words, and what was left out of them. With none typed, an English site has a sample.
 * @param {Settings} settings
 */
export async function classList({ words: typed, headings, kind }) {
  const isSample = !typed.trim() && kind === "through" && site.hasYoung;
  const text = isSample ? say("maker.sample_words") : typed;
  if (!text.trim()) return undefined;
  return cached(["class", text, headings, kind], async () => {
    const { parseList } = await import("../engine/list/read.js");
    const { words, clues, guessed, noWords } = parseList(
      text,
      site,
      headings ? ["headings", "names"] : ["names"],
    );
    const all = [...new Set(words.map(normalised))];
    if (all.length > MAX_CLASS_WORDS)
      throw new RangeError(say("maker.class_limit", { count: MAX_CLASS_WORDS }));
    const listed = await ask("entries", all);
    const entries = all.map(
      (word, at) => listed[at] ?? (isDayOrMonth(word, kind) ? { hidden: false } : null),
    );
    return {
      words: all.filter((_, at) => entries[at] && !entries[at].hidden),
      unknown: all.filter((_, at) => !entries[at]),
      hidden: all.filter((_, at) => entries[at]?.hidden),
      headings: guessed.headings,
      noWords,
      clues,
      isSample,
    };
  });
}

/**
 * Return the days and months among a teacher's words, with their clues. MARCH and MAY count only beside another.
 * @type {(settings: Settings, ladders: Ladder[]) => Promise<Map<string, string>>}
 */
export async function namesOn(settings, ladders) {
  const list = settings.kind === "through" ? await classList(settings).catch(() => undefined) : undefined;
  const groups = settings.kind === "own" ? ladders.map(({ words }) => words) : [list?.words ?? []];
  return new Map(
    groups.flatMap((words) => {
      const names = Object.entries({ ...DAYS, ...MONTHS }).filter(([name]) => words.includes(name));
      return names.filter(([name]) => names.length > 1 || CAPITALISED.includes(name));
    }),
  );
}

/**
 * Return the clues that a class list gives its own words.
 * @param {Settings} settings
 */
export async function classClues(settings) {
  if (settings.kind === "own") return readLines(settings.pairs, Boolean(settings.headings)).clues;
  const list = hasClassList(settings) ? await classList(settings).catch(() => undefined) : undefined;
  return list?.clues ?? new Map();
}

/**
 * Return a teacher's line, or one of a link, as a whole ladder; or else why it is none.
 * @param {Settings} settings
 * @param {string[]} typed
 * @returns {Promise<{words: string[], isHard: boolean} | {fault: string, isLeap?: boolean, isHidden?: boolean}>}
 */
export async function checkLine(settings, typed) {
  const words = typed.map(normalised);
  if (words.length < 2 || words[0] === words.at(-1)) return { fault: say("maker.same_ends") };
  if (words.length > MAX_STEPS + 1 || words.some((word) => wordLength(word) > MAX_LETTERS))
    return { fault: say("maker.too_long") };
  if (await cached(["hides", words], () => ask("hides", words)))
    return { fault: say("maker.hidden_word"), isHidden: true };
  for (const [at, word] of words.entries()) {
    const method = at === 0 || at === words.length - 1 ? "mayBeEnd" : "accepts";
    const isListed = () => cached([method, word], () => ask(method, { word, list: site.gameList }));
    if (!isWord(word) || !(isDayOrMonth(word, settings.kind) || (await isListed())))
      return { fault: say("solver.unknown", { word: inCapitals(word) }) };
    const before = words[at - 1];
    if (at === 0 || words.length === 2 || moveBetween(before, word)) continue;
    if ((settings.leaps || endingStep(before, word)) && isLeap(before, word)) continue;
    const fault = say("maker.no_step", { before: inCapitals(before), after: inCapitals(word) });
    return { fault, isLeap: isLeap(before, word) };
  }
  if (words.length > 2) return { words, isHard: false };
  const exercise = await solved(settings, words);
  if (!exercise) return { fault: say("maker.no_ladder") };
  if (exercise.ladder.length < 3) return { fault: say("maker.nothing_to_fill") };
  if (exercise.ladder.length > MAX_STEPS + 1) return { fault: say("maker.too_long") };
  if (!isForYoung(settings)) return { words: exercise.ladder, isHard: !exercise.isEveryday };
  if (await areYoung(exercise.ladder.slice(1, -1), settings))
    return { words: exercise.ladder, isHard: false };
  return { fault: say("maker.no_young_ladder") };
}

/**
 * Return whether some words are all young words, or forms of them.
 * @type {(words: string[], settings: Settings) => Promise<boolean>}
 */
async function areYoung(words, settings) {
  const lists = await Promise.all([loadForChildren("young", settings), loadForChildren("forms", settings)]);
  return words.every((word) => lists.some((list) => Object.hasOwn(list, word)));
}

/**
 * Return each of some lines with its ladder or its fault.
 * @param {Settings} settings
 * @param {Ladder[]} lines
 */
export const checkLines = (settings, lines) =>
  Promise.all(
    lines.slice(0, MAX_LADDERS).map(async (line) => ({ line, found: await checkLine(settings, line.words) })),
  );

/** @type {(settings: Settings, lines: Ladder[]) => Promise<Ladder[]>} */
export async function validLadders(settings, lines) {
  const ladders = [];
  for (const { line, found } of await checkLines(settings, lines))
    if ("words" in found) ladders.push({ words: found.words, caption: line.caption });
  return ladders;
}
