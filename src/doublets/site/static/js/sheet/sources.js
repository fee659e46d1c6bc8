/** Where a sheet's ladders and chains come from. */

import { countTrue, shuffled, sortedBy } from "../arrays.js";
import { ask } from "../client.js";
import { prefetchClues } from "../meanings.js";
import { loadData } from "../site.js";
import { site } from "../start.js";
import { differencesFor, isBritish } from "./british.js";
import {
  MAX_LADDERS,
  classList,
  decodableOnly,
  isForYoung,
  solved,
  validLadders,
  vocabularyOf,
} from "./facts.js";
import { readLines } from "./lines.js";
import { practiceOf } from "./practice.js";
import { loadCode } from "./splitting.js";
import { taughtBy } from "./taught.js";

/** @import { ThroughRequest } from "../engine/classroom.js" */
/** @import { Focus } from "./focus.js" */
/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Exercise } from "../engine/setter.js" */
/** @import { Ladder, Settings } from "./plan.js" */

/**
 * @callback Source Deals up to `number` ladders.
 * @param {Settings} settings
 * @param {number} number 0 for as many as the class's words or the teacher's lines give
 * @param {string[][]} taken the ladders whose words may not come again
 * @returns {Promise<Ladder[]>}
 */

const PRACTICE_LENGTHS = [4, 3, 5];

/** @param {Settings} settings */
function stepRange({ steps }) {
  const [fewest, most = fewest] = steps.split("-").map(Number);
  return { fewest, most };
}

/**
 * Return each number of steps that a ladder may have.
 * @param {Settings} settings
 */
export function stepsOf(settings) {
  const { fewest, most } = stepRange(settings);
  return Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
}

/**
 * Return how many ladders are asked for; 0 for as many as the words or the lines give.
 * @param {Settings} settings
 */
export function laddersWanted({ kind, number, walks }) {
  if (kind === "own") return 0;
  return Number(kind === "through" ? walks : number);
}

/**
 * Return what a sheet favours. The sounds of words are loaded only if it may favour any.
 * @type {(settings: Settings, classWords?: string[]) => Promise<Focus>}
 */
async function focusFor(settings, classWords = []) {
  const mayFavour = settings.practice || (settings.decodable && settings.stage) || classWords.length > 0;
  if (!site.hasYoung || !mayFavour) return { practised: [], isRequired: false, extraCosts: {} };
  return (await import("./focus.js")).focusOf(settings, classWords);
}

/** @param {Ladder[]} ladders */
const shortestFirst = (ladders) => sortedBy(ladders, ({ words }) => words.length);

/** @type {(settings: Settings, number: number, taken: string[][], also?: string[]) => Promise<Exercise[]>} */
async function fairExercises(settings, number, taken, also) {
  const wantsPictures = settings.layout === "infant" && settings.age !== "9" && settings.kind !== "class";
  const pictured = wantsPictures ? Object.keys(await loadData("pictures")) : undefined;
  const request = {
    length: Number(settings.length),
    steps: stepsOf(settings),
    number,
    taken,
    also,
    pictured,
  };
  return ask("deal", { ...(await vocabularyOf(settings)), ...request });
}

/**
 * Return ladders that end in practice words: those of the sheet's length, and if they are too few those of others.
 * @type {(settings: Settings, number: number, taken: string[][], practised: string[]) => Promise<Exercise[]>}
 */
async function practisingExercises(settings, number, taken, practised) {
  if (!practised.length) return [];
  const { only = practised } = await vocabularyOf(settings);
  const entries = await ask("entries", practised);
  const usable = practised.filter((word, at) => entries[at] && !entries[at].hidden && only.includes(word));
  /** @type {Exercise[]} */
  const exercises = [];
  for (const length of new Set([Number(settings.length), ...PRACTICE_LENGTHS])) {
    const ends = usable.filter((word) => word.length === length);
    const used = [...taken, ...exercises.map(({ ladder }) => ladder)];
    if (ends.length && exercises.length < number)
      exercises.push(...(await fairExercises(settings, number - exercises.length, used, ends)));
  }
  return exercises;
}

/** @type {Source} */
async function anyLadders(settings, number, taken) {
  if (settings.clues) prefetchClues(Number(settings.length));
  const { practised, isRequired } = await focusFor(settings);
  const exercises = await practisingExercises(settings, number, taken, practised);
  if (!isRequired && exercises.length < number) {
    const used = [...taken, ...exercises.map(({ ladder }) => ladder)];
    exercises.push(...(await fairExercises(settings, number - exercises.length, used)));
  }
  for (const exercise of exercises) solved(settings, exercise.ladder, exercise); // so that drawing needs no search
  const ladders = exercises.map(({ ladder }) => ({ words: ladder, caption: "" }));
  // NIGHT and its kin are too close for fair ladders, but make walks.
  if (isRequired && ladders.length < number)
    ladders.push(...(await lessons({ ...settings, theme: "" }, number - ladders.length, taken)));
  return shortestFirst(ladders);
}

/**
 * Return some of the ladders that the export has dealt, so that a new visitor's sheet waits for no search.
 * @param {Settings} settings the usual ones
 */
export async function readyLadders(settings) {
  /** @type {[string[][], {barred: string[]}]} */
  const [ready, { barred }] = await Promise.all([loadData("ready"), differencesFor(settings)]);
  const used = new Set(barred);
  const ladders = [];
  for (const words of shuffled(ready)) {
    if (!stepsOf(settings).includes(words.length - 1) || words.some((word) => used.has(word))) continue;
    for (const word of words) used.add(word);
    ladders.push({ words, caption: "" });
  }
  return shortestFirst(ladders.slice(0, laddersWanted(settings)));
}

/** @type {Source} */
async function laddersToClassWords(settings, number, taken) {
  const list = await classList(settings);
  if (!list?.words.length) return [];
  if (settings.layout === "lesson" && site.hasYoung) {
    const walks = await lessons({ ...settings, theme: "" }, number, taken, list.words);
    if (walks.length === number) return walks;
  }
  const exercises = await fairExercises(settings, number, taken, list.words);
  return shortestFirst(exercises.map(({ ladder }) => ({ words: ladder, caption: "" })));
}

/**
 * Return a game's puzzles on the sheet's theme and in its English, in random order.
 * @type {(game: string, settings: Settings) => Promise<(Puzzle & {is_grind?: boolean})[]>}
 */
async function puzzlesOnTheme(game, settings) {
  /** @type {(Puzzle & {theme: string})[]} */
  const puzzles = await loadData(`puzzles-${game}`);
  const { barred, captions } = await differencesFor(settings);
  const lost = new Set(barred);
  const reworded = (text = "") => (Object.hasOwn(captions, text) ? captions[text] : text);
  return shuffled(puzzles)
    .filter(({ theme }) => !settings.theme || theme === settings.theme)
    .filter(({ ladder }) => !ladder.some((word) => lost.has(word)))
    .map((puzzle) => ({ ...puzzle, caption: reworded(puzzle.caption), riddle: reworded(puzzle.riddle) }));
}

/** @type {Source} */
async function relatedLadders(settings, number, taken) {
  const { only } = await vocabularyOf(settings);
  const steps = stepsOf(settings);
  const used = new Set(taken.flat());
  const mayBeEnd = (/** @type {string} */ word) => !used.has(word) && (!only || only.includes(word));
  const { practised, isRequired } = await focusFor(settings);
  const practises = (/** @type {string[]} */ words) => words.some((word) => practised.includes(word));
  const dullOnesLast = sortedBy(await puzzlesOnTheme("related", settings), (pair) =>
    countTrue(Boolean(pair.is_grind), !practises(pair.ladder)),
  );
  const ladders = [];
  for (const { start, end, caption = "", ladder } of dullOnesLast) {
    if (ladders.length === number) break;
    if (!mayBeEnd(start) || !mayBeEnd(end) || ladder.length - 1 > Math.max(...steps)) continue;
    const exercise = await solved(settings, [start, end]);
    if (!exercise?.isEveryday || !steps.includes(exercise.ladder.length - 1)) continue;
    if (exercise.ladder.some((word) => used.has(word)) || (isRequired && !practises(exercise.ladder)))
      continue;
    ladders.push({ words: exercise.ladder, caption });
    for (const word of exercise.ladder) used.add(word);
  }
  return shortestFirst(ladders);
}

/** @type {Source} */
async function jumbledLadders(settings, number, taken) {
  const used = new Set(taken.flat());
  const ladders = [];
  for (const { ladder: words, riddle = "" } of await puzzlesOnTheme("jumbled", settings)) {
    if (ladders.length === number) break;
    if (words.some((word) => used.has(word))) continue;
    ladders.push({ words, caption: riddle });
    for (const word of words) used.add(word);
  }
  return ladders;
}

/**
 * Return what the engine must know to walk through some words.
 * @type {(settings: Settings, words: string[]) => Promise<ThroughRequest>}
 */
export const throughRequest = async (settings, words) => ({
  words,
  steps: stepRange(settings),
  areLessons: settings.layout === "lesson",
  isYoung: isForYoung(settings),
  isBritish: isBritish(settings),
  only: await decodableOnly(settings),
});

/** @type {Source} */
async function walksThroughClassWords(settings, number, taken) {
  const words = (await classList(settings))?.words ?? [];
  const [request, focus] = await Promise.all([throughRequest(settings, words), focusFor(settings, words)]);
  const walks = await ask("through", { ...request, ...focus, number, taken: taken.flat() });
  return walks.slice(0, MAX_LADDERS).map((walk) => ({ words: walk, caption: "" }));
}

/** @type {(settings: Settings, number: number, taken: string[][], ends?: string[]) => Promise<Ladder[]>} */
const lessons = async (settings, number, taken, ends) =>
  ask("lessons", {
    steps: stepRange(settings),
    number,
    theme: settings.theme,
    taken,
    isBritish: isBritish(settings),
    only: await decodableOnly(settings),
    ends,
    ...(await focusFor(settings, ends)),
  });

/** @type {Source} */
const ownLadders = (settings) =>
  validLadders(settings, readLines(settings.pairs, Boolean(settings.headings)).lines);

/** @type {Record<string, Source>} by the kind of sheet */
const SOURCES = {
  any: anyLadders,
  class: laddersToClassWords,
  theme: relatedLadders,
  jumbled: jumbledLadders,
  through: walksThroughClassWords,
  lesson: lessons,
  own: ownLadders,
};

/** @type {Source} */
export const dealLadders = (settings, number, taken) => SOURCES[settings.kind](settings, number, taken);

/**
 * Deal `number` chains, and return those that have other words than any that is `taken`.
 * @type {(settings: Settings, number: number, taken: string[][]) => Promise<string[][]>}
 */
export async function dealNewChains(settings, number, taken) {
  const { chainKey, dealChains } = await import("./chains.js");
  const { stage, chainSteps } = settings;
  const practice = practiceOf(settings);
  const lesson = { ...taughtBy(settings), stage, practice, steps: Number(chainSteps), number };
  const chains = dealChains(await loadCode(settings.accent), lesson, Math.random);
  return chains.filter((chain) => !taken.map(chainKey).includes(chainKey(chain)));
}
