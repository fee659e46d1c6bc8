/** What the engine knows about a sheet's words and ladders. Every drawing asks again, so answers are kept. */

import { ask } from "../client.js";
import { isWord, wordLength } from "../engine/letters.js";
import { RESIZING_MOVES, hasLeap, isLeap, moveBetween } from "../engine/moves.js";
import { say } from "../say.js";
import { loadData } from "../site.js";
import { inCapitals, normalised, site } from "../start.js";
import { isGuided } from "./plan.js";
import { decodableWords, taughtBy } from "./taught.js";

/** @import { Exercise } from "../engine/setter.js" */
/** @import { Ladder, Settings } from "./plan.js" */

export const MAX_LADDERS = 80;
const [MAX_STEPS, MAX_LETTERS, MAX_CLASS_WORDS] = [24, 20, 200];

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/**
 * @template T
 * @param {unknown[]} question
 * @param {() => Promise<T>} answer
 * @returns {Promise<T>}
 */
export function once(question, answer) {
  const key = JSON.stringify(question);
  const found = answers.get(key) ?? answer();
  answers.set(key, found);
  found.catch(() => answers.delete(key));
  return found;
}

/**
 * The young words with their clues, if the sheet is for that age.
 * @param {Settings} settings
 * @returns {Promise<Record<string, string> | undefined>}
 */
export const youngWords = async ({ age, kind }) =>
  site.hasYoung && age !== "9" && kind !== "jumbled" ? loadData("young") : undefined;

/**
 * The words that the class can decode, if the sheet is to have no others.
 * @param {Settings} settings
 */
export const readable = async (settings) =>
  settings.decodable
    ? once(["readable", taughtBy(settings)], () => decodableWords(taughtBy(settings)))
    : undefined;

/** @param {Settings} settings */
export async function rungsFor(settings) {
  const [young, only] = await Promise.all([youngWords(settings), readable(settings)]);
  return { only: only ?? (young && Object.keys(young)) };
}

/** @param {Settings} settings all that `rungsFor` goes by */
export const rungsKey = (settings) => [settings.age, settings.decodable && taughtBy(settings)];

/** @type {(settings: Settings, words: string[], known?: Exercise) => Promise<Exercise | null>} of a pair or a ladder */
export const solved = (settings, words, known) =>
  once(
    ["exercise", rungsKey(settings), words],
    async () => known ?? ask("exercise", { ...(await rungsFor(settings)), words }),
  );

/**
 * A ladder that its clues or its leaps guide needs no search.
 * @type {(settings: Settings, ladder: Ladder) => Promise<Exercise>}
 */
export async function exerciseOf(settings, { words, caption }) {
  const found = isGuided(settings) || hasLeap(words) ? null : await solved(settings, words);
  const made = words.slice(1).map((word, at) => moveBetween(words[at], word));
  const isResized = words.some((word) => wordLength(word) !== wordLength(words[0]));
  const moves = [
    ...(isResized ? RESIZING_MOVES : ["change"]),
    ...(made.includes("anagram") ? ["anagram"] : []),
  ];
  return {
    ...(found ?? { ladder: words, moves, par: words.length - 1, isEveryday: false, given: [] }),
    caption,
  };
}

/**
 * The class's words, and what was left out of them. With none, an English site has some to show.
 * @param {Settings} settings
 */
export async function classList({ words: typed, headings, kind }) {
  const isSample = !typed.trim() && kind === "through" && site.hasYoung;
  const text = isSample ? say("maker.sample_words") : typed;
  if (!text.trim()) return undefined;
  return once(["class", text, headings, isSample], async () => {
    const { parseList } = await import("../engine/list/read.js");
    const { words, clues, guessed, noWords } = parseList(
      text,
      site,
      headings ? ["headings", "names"] : ["names"],
    );
    const all = [...new Set(words.map(normalised))];
    if (all.length > MAX_CLASS_WORDS)
      throw new RangeError(say("maker.class_limit", { count: MAX_CLASS_WORDS }));
    const entries = await ask("entries", all);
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
 * The clues that a class list gives its own words.
 * @param {Settings} settings
 */
export async function classClues(settings) {
  const list = ["class", "through"].includes(settings.kind) && (await classList(settings).catch(() => {}));
  return list ? list.clues : new Map();
}

/**
 * A teacher's line, or one of a link, as a whole ladder; or else why it is none.
 * @param {Settings} settings
 * @param {string[]} typed
 * @returns {Promise<{words: string[], isHard: boolean} | {fault: string, isLeap?: boolean, isHidden?: boolean}>}
 */
export async function checked(settings, typed) {
  const words = typed.map(normalised);
  if (words.length < 2 || words[0] === words.at(-1)) return { fault: say("maker.same_ends") };
  if (words.length > MAX_STEPS + 1 || words.some((word) => wordLength(word) > MAX_LETTERS))
    return { fault: say("maker.too_long") };
  if (await once(["hides", words], () => ask("hides", words)))
    return { fault: say("maker.hidden_word"), isHidden: true };
  for (const [at, word] of words.entries()) {
    const method = at === 0 || at === words.length - 1 ? "mayBeEnd" : "accepts";
    if (!isWord(word) || !(await once([method, word], () => ask(method, { word, list: site.gameList }))))
      return { fault: say("solver.unknown", { word: inCapitals(word) }) };
    if (!at || words.length === 2 || moveBetween(words[at - 1], word)) continue;
    const fault = say("maker.no_step", { before: inCapitals(words[at - 1]), after: inCapitals(word) });
    if (!settings.leaps || !isLeap(words[at - 1], word))
      return { fault, isLeap: isLeap(words[at - 1], word) };
  }
  if (words.length > 2) return { words, isHard: false };
  const { ladder = [], isEveryday = false } = (await solved(settings, words)) ?? {};
  if (ladder.length < 3) return { fault: say(ladder.length ? "maker.nothing_to_fill" : "maker.no_ladder") };
  return ladder.length > MAX_STEPS + 1
    ? { fault: say("maker.too_long") }
    : { words: ladder, isHard: !isEveryday };
}
