/** Where a sheet's ladders and chains come from. */

import { shuffled, sortedBy } from "../arrays.js";
import { ask } from "../client.js";
import { loadMeaning, prefetchClues } from "../meanings.js";
import { loadData } from "../site.js";
import { site } from "../start.js";
import { chainKey, dealChains } from "./chains.js";
import { MAX_LADDERS, classList, decodableOnly, solved, validLadders, vocabularyOf } from "./facts.js";
import { readLines } from "./lines.js";
import { practiceOf } from "./practice.js";
import { loadCode } from "./splitting.js";
import { taughtBy } from "./taught.js";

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

/** @param {Ladder[]} ladders */
const shortestFirst = (ladders) => sortedBy(ladders, ({ words }) => words.length);

/** @type {(settings: Settings, number: number, taken: string[][], also?: string[]) => Promise<Exercise[]>} */
async function fairExercises(settings, number, taken, also) {
  const wantsPictures = settings.layout === "infant" && settings.age !== "9";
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

/** @type {Source} */
async function anyLadders(settings, number, taken) {
  if (settings.clues) prefetchClues(Number(settings.length));
  const exercises = await fairExercises(settings, number, taken);
  for (const exercise of exercises) solved(settings, exercise.ladder, exercise); // so that drawing needs no search
  return shortestFirst(exercises.map(({ ladder }) => ({ words: ladder, caption: "" })));
}

/** @type {Source} */
async function laddersToClassWords(settings, number, taken) {
  const list = await classList(settings);
  if (!list?.words.length) return [];
  const exercises = await fairExercises(settings, number, taken, list.words);
  return shortestFirst(exercises.map(({ ladder }) => ({ words: ladder, caption: "" })));
}

/**
 * Return a game's puzzles on the sheet's theme, in random order.
 * @type {(game: string, settings: Settings) => Promise<(Puzzle & {is_grind?: boolean})[]>}
 */
async function puzzlesOnTheme(game, { theme }) {
  /** @type {(Puzzle & {theme: string})[]} */
  const puzzles = await loadData(`puzzles-${game}`);
  return shuffled(puzzles).filter((puzzle) => !theme || puzzle.theme === theme);
}

/** @type {Source} */
async function relatedLadders(settings, number, taken) {
  const { only } = await vocabularyOf(settings);
  const steps = stepsOf(settings);
  const used = new Set(taken.flat());
  const mayBeEnd = (/** @type {string} */ word) => !used.has(word) && (!only || only.includes(word));
  const dullOnesLast = sortedBy(await puzzlesOnTheme("related", settings), (pair) => (pair.is_grind ? 1 : 0));
  const ladders = [];
  for (const { start, end, caption = "", ladder } of dullOnesLast) {
    if (ladders.length === number) break;
    if (!mayBeEnd(start) || !mayBeEnd(end) || ladder.length - 1 > Math.max(...steps)) continue;
    const exercise = await solved(settings, [start, end]);
    if (!exercise?.isEveryday || !steps.includes(exercise.ladder.length - 1)) continue;
    if (exercise.ladder.some((word) => used.has(word))) continue;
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

/** @type {Source} */
async function walksThroughClassWords(settings, number, taken) {
  const words = (await classList(settings))?.words ?? [];
  const walks = await ask("through", {
    words,
    steps: stepRange(settings),
    number,
    taken: taken.flat(),
    areLessons: settings.layout === "lesson" && settings.steps === "3-10",
    only: await decodableOnly(settings),
  });
  const turned = await Promise.all(walks.slice(0, MAX_LADDERS).map((walk) => bestWayRound(walk, words)));
  return turned.map((walk) => ({ words: walk, caption: "" }));
}

/**
 * Return a walk or its reverse. The first word is given away, so it had better be one without a clue, or else
 * no class word.
 * @type {(walk: string[], classWords: string[]) => Promise<string[]>}
 */
async function bestWayRound(walk, classWords) {
  const first = walk[0];
  const last = walk[walk.length - 1];
  const [firstClue, lastClue] = await Promise.all([loadMeaning("clue", first), loadMeaning("clue", last)]);
  let isLastBetter = classWords.includes(first) && !classWords.includes(last);
  if (Boolean(firstClue) !== Boolean(lastClue)) isLastBetter = !lastClue;
  return isLastBetter ? [...walk].reverse() : walk;
}

/** @type {Source} */
const lessons = async (settings, number, taken) =>
  ask("lessons", {
    steps: stepRange(settings),
    number,
    theme: settings.theme,
    taken,
    isYoung: settings.age !== "9" || !site.hasYoung,
    only: await decodableOnly(settings),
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
  const { stage, chainSteps } = settings;
  const practice = practiceOf(settings);
  const lesson = { ...taughtBy(settings), stage, practice, steps: Number(chainSteps), number };
  const chains = dealChains(await loadCode(settings.accent), lesson, Math.random);
  return chains.filter((chain) => !taken.map(chainKey).includes(chainKey(chain)));
}
