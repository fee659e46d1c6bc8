/** Where a sheet's ladders and chains come from. */

import { ask } from "../client.js";
import { shuffled } from "../engine/setter.js";
import { loadMeaning, prefetchClues } from "../meanings.js";
import { loadData } from "../site.js";
import { site } from "../start.js";
import { dealChains } from "./chains.js";
import { MAX_LADDERS, checked, classList, readable, rungsFor, solved } from "./facts.js";
import { readLines } from "./lines.js";
import { loadCode } from "./splitting.js";
import { taughtBy } from "./taught.js";

/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Ladder, Settings } from "./plan.js" */

/** @typedef {(settings: Settings, number: number, taken: string[][]) => Promise<Ladder[]>} Source */

/** @param {Settings} settings */
function spanOf({ steps }) {
  const [fewest, most = fewest] = steps.split("-").map(Number);
  return { fewest, most };
}

/** @param {Settings} settings */
export function stepsOf(settings) {
  const { fewest, most } = spanOf(settings);
  return Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
}

/** @param {Ladder[]} ladders */
const shortestFirst = (ladders) => ladders.sort((a, b) => a.words.length - b.words.length);

/** @type {Source} */
async function fair(settings, number, taken) {
  const also = settings.kind === "class" ? ((await classList(settings))?.words ?? []) : undefined;
  const request = { length: Number(settings.length), steps: stepsOf(settings), number, taken, also };
  if (also?.length === 0) return [];
  if (settings.clues && !also) prefetchClues(request.length);
  const exercises = await ask("deal", { ...(await rungsFor(settings)), ...request });
  for (const exercise of also ? [] : exercises) solved(settings, exercise.ladder, exercise);
  return shortestFirst(exercises.map(({ ladder }) => ({ words: ladder, caption: "" })));
}

/** @type {Source} */
async function themed(settings, number, taken) {
  const [{ only }, steps, used] = [await rungsFor(settings), stepsOf(settings), new Set(taken.flat())];
  /** @type {(Puzzle & {theme: string, is_grind?: boolean})[]} */
  const pairs = await loadData("puzzles-related");
  const ladders = [];
  for (const { start, end, caption = "", theme, ladder } of shuffled(pairs).sort(
    (a, b) => Number(a.is_grind ?? 0) - Number(b.is_grind ?? 0),
  )) {
    if (ladders.length === number) break;
    const isKnown = [start, end].every((word) => !used.has(word) && (only?.includes(word) ?? true));
    if (!isKnown || (settings.theme && theme !== settings.theme) || ladder.length - 1 > Math.max(...steps))
      continue;
    const exercise = await solved(settings, [start, end]);
    if (!exercise?.isEveryday || !steps.includes(exercise.ladder.length - 1)) continue;
    if (exercise.ladder.some((word) => used.has(word))) continue;
    ladders.push({ words: exercise.ladder, caption });
    for (const word of exercise.ladder) used.add(word);
  }
  return shortestFirst(ladders);
}

/** @type {Source} the riddle stands as the caption */
async function jumbled(settings, number, taken) {
  /** @type {(Puzzle & {theme: string})[]} */
  const puzzles = await loadData("puzzles-jumbled");
  const [used, ladders] = [new Set(taken.flat()), /** @type {Ladder[]} */ ([])];
  for (const { ladder: words, riddle = "", theme } of shuffled(puzzles)) {
    if (ladders.length === number) break;
    if ((settings.theme && theme !== settings.theme) || words.some((word) => used.has(word))) continue;
    ladders.push({ words, caption: riddle });
    for (const word of words) used.add(word);
  }
  return ladders;
}

/** @type {Source} */
async function through(settings, number, taken) {
  const { words = [] } = (await classList(settings)) ?? {};
  const areLessons = settings.layout === "lesson" && settings.steps === "3-10";
  const walks = await ask("through", {
    words,
    steps: spanOf(settings),
    number,
    taken: taken.flat(),
    areLessons,
    only: await readable(settings),
  });
  // The first word is given, so it had better be one without a clue, or else no class word.
  const worth = async (/** @type {string} */ word) =>
    2 * Number(Boolean(await loadMeaning("clue", word))) + Number(words.includes(word));
  const turned = walks.slice(0, MAX_LADDERS).map(async (walk) => {
    const [first, last] = await Promise.all([walk[0], walk[walk.length - 1]].map(worth));
    return { words: last < first ? walk.reverse() : walk, caption: "" };
  });
  return Promise.all(turned);
}

/** @type {Source} */
const lesson = async (settings, number, taken) =>
  ask("lessons", {
    steps: spanOf(settings),
    number,
    theme: settings.theme,
    taken,
    isYoung: settings.age !== "9" || !site.hasYoung,
    only: await readable(settings),
  });

/**
 * Each of some lines, with its ladder or its fault.
 * @param {Settings} settings
 * @param {Ladder[]} lines
 */
export const checkedLines = (settings, lines) =>
  Promise.all(
    lines.slice(0, MAX_LADDERS).map(async (line) => ({ line, found: await checked(settings, line.words) })),
  );

/** @type {(settings: Settings, lines: Ladder[]) => Promise<Ladder[]>} */
export const soundLadders = async (settings, lines) =>
  (await checkedLines(settings, lines)).flatMap(({ line, found }) =>
    "words" in found ? [{ words: found.words, caption: line.caption }] : [],
  );

/** @type {Source} */
const own = (settings) => soundLadders(settings, readLines(settings.pairs, Boolean(settings.headings)).lines);

/**
 * How many ladders are asked for; 0 for as many as the words or the lines give.
 * @param {Settings} settings
 */
export const numberOf = ({ kind, number, walks }) => Number({ own: 0, through: walks }[kind] ?? number);

/** @type {Source} `taken` has the ladders whose words may not come again */
export const dealLadders = (settings, number, taken) =>
  (({ theme: themed, jumbled, through, lesson, own })[settings.kind] ?? fair)(settings, number, taken);

/**
 * @param {Settings} settings
 * @param {number} number
 */
export async function newChains(settings, number) {
  const { stage, practice, chainSteps } = settings;
  const request = { stage, practice, steps: Number(chainSteps), number };
  return dealChains(await loadCode(settings.accent), { ...taughtBy(settings), ...request }, Math.random);
}
