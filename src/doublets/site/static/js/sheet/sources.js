/** Where a sheet's ladders come from: any words, a theme, a class list, or the teacher's own. */

import { ask } from "../client.js";
import { isWord, wordLength } from "../engine/letters.js";
import { MOVES, whyIllegal } from "../engine/moves.js";
import { pastedWords } from "../engine/pasted.js";
import { shuffled } from "../engine/setter.js";
import { guessNote } from "../left-out.js";
import { expectClues } from "../meanings.js";
import { say } from "../say.js";
import { loadData } from "../site.js";
import { shown, site, spelled } from "../start.js";
import { splitAtColon } from "./plan.js";

/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Exercise } from "../engine/setter.js" */

/** @typedef {Record<string, string>} Settings */
/** @typedef {string | {text: string, offer: string, settings: Settings}} Note one press takes up its offer */
/** @typedef {{exercises: Exercise[], notes: Note[]}} Found */
/** @typedef {{words: string[], caption: string}} Line */

const [MAX_LADDERS, MAX_STEPS, MAX_LETTERS, MAX_CLASS_WORDS] = [24, 24, 20, 200];

/**
 * The young words with their clues, if the sheet is for that age.
 * @param {Settings} settings
 * @returns {Promise<Record<string, string> | undefined>}
 */
export const youngWords = async ({ age }) => (site.hasYoung && age !== "9" ? loadData("young") : undefined);

/** @param {Settings} settings */
async function rungsFor(settings) {
  const young = await youngWords(settings);
  return { only: young && Object.keys(young) };
}

/** @param {Settings} settings */
function stepsOf({ steps }) {
  const [fewest, most = fewest] = steps.split("-").map(Number);
  return Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
}

/**
 * @param {Settings} settings
 * @param {number} number
 * @param {string[][]} taken ladders whose words may not come again
 * @returns {Promise<Found>}
 */
export async function dealLadders(settings, number, taken = []) {
  if (settings.kind === "own") return typedLadders(settings);
  const wish = { length: Number(settings.length), steps: stepsOf(settings), number, taken };
  if (settings.clues) expectClues(wish.length);
  const source = { theme: themed, class: forClass }[settings.kind] ?? any;
  const found = await source(settings, wish);
  found.exercises.sort((a, b) => a.ladder.length - b.ladder.length);
  const count = found.exercises.length;
  if (count < number && (settings.kind !== "class" || count))
    found.notes.push(say(count ? "maker.only_some" : "maker.none", { count }));
  return found;
}

/** @typedef {(settings: Settings, wish: import("../engine/setter.js").Wish) => Promise<Found>} Source */

/** @type {Source} */
const any = async (settings, wish) => ({
  exercises: await ask("deal", { ...(await rungsFor(settings)), ...wish }),
  notes: [],
});

/** @type {Source} */
async function themed(settings, { steps, number, taken }) {
  const rungs = await rungsFor(settings);
  /** @type {(Puzzle & {theme: string})[]} */
  const pairs = await loadData("puzzles-related");
  const used = new Set(taken.flat());
  /** @type {Exercise[]} */
  const exercises = [];
  for (const { start, end, caption, theme, ladder } of shuffled(pairs)) {
    if (exercises.length === number) break;
    const isKnown = [start, end].every((word) => !used.has(word) && (rungs.only?.includes(word) ?? true));
    if (!isKnown || (settings.theme && theme !== settings.theme) || ladder.length - 1 > Math.max(...steps))
      continue;
    const exercise = await ask("exercise", { ...rungs, words: [start, end] });
    if (!exercise?.isEveryday || !steps.includes(exercise.ladder.length - 1)) continue;
    if (exercise.ladder.some((word) => used.has(word))) continue;
    exercises.push({ ...exercise, caption });
    for (const word of exercise.ladder) used.add(word);
  }
  return { exercises, notes: [] };
}

/** @type {Source} */
async function forClass(settings, wish) {
  if (!settings.words.trim()) return { exercises: [], notes: [say("maker.paste_words")] };
  const { parseList } = await import("../engine/list/read.js");
  const { words, guessed, noWords } = parseList(
    settings.words,
    site,
    settings.headings ? ["headings", "names"] : ["names"],
  );
  const all = [...new Set(words.map(spelled))];
  if (all.length > MAX_CLASS_WORDS)
    throw new RangeError(say("maker.class_limit", { count: MAX_CLASS_WORDS }));
  const known = await Promise.all(all.map((word) => ask("accepts", { word, list: site.gameList })));
  const vocabulary = { ...(await rungsFor(settings)), also: all.filter((_, at) => known[at]) };
  const lonely = await ask("withoutPartner", { ...vocabulary, steps: wish.steps });
  const exercises = vocabulary.also.length ? await ask("deal", { ...vocabulary, ...wish }) : [];
  const onSheet = [...wish.taken, ...exercises.map(({ ladder }) => ladder)].flat();
  /** @type {[string, string[]][]} */
  const unused = [
    ["maker.no_words", noWords],
    ["maker.unknown_words", all.filter((_, at) => !known[at])],
    ["maker.lonely_words", lonely],
    ["maker.spare_words", vocabulary.also.filter((word) => ![...lonely, ...onSheet].includes(word))],
  ];
  /** @type {Note[]} */
  const notes = unused
    .filter(([, list]) => list.length)
    .map(([key, list]) => say(key, { words: list.join(", "), steps: settings.steps }));
  const [first, isKept] = [guessed.headings, Boolean(settings.headings)];
  if (first.length)
    notes.unshift({
      ...guessNote("headings", { first, count: first.length }, isKept),
      settings: { headings: isKept ? "" : "1" },
    });
  return { exercises, notes };
}

/** @param {Settings} settings */
async function typedLadders(settings) {
  const lines = settings.pairs.split("\n").map(splitLabel);
  const found = await ownLadders(
    settings,
    lines.flatMap(([, rest]) => readLine(rest)),
  );
  const labels = lines.map(([label]) => label).filter(Boolean);
  if (labels.length) found.notes.push(say("maker.headings", { words: labels.join(", ") }));
  return found;
}

/** @param {string[]} words */
const isLadder = (words) =>
  words.every((word, at) => !at || !whyIllegal(spelled(words[at - 1]), spelled(word), MOVES));

/**
 * A line's label, as in "Week five: cat dog", and the rest. "cold warm: Come in" has none.
 * @param {string} line
 */
function splitLabel(line) {
  const [head, rest] = splitAtColon(line.replace(/^\s*\d+[.):]/, ""));
  const [names, words] = [head, splitAtColon(rest)[0]].map(pastedWords);
  const isTitle = /^\p{Lu}\P{Lu}*$/u.test(names[0] ?? "");
  const arePair = (/** @type {string[]} */ two) =>
    two.length === 2 && wordLength(two[0]) === wordLength(two[1]);
  const isPuzzle =
    arePair(words) || (words.length > 2 && (isLadder(words) || /^(in)?to$/i.test(words.at(-2) ?? "")));
  const isLabel =
    (names.length === 1 && (isPuzzle || words.length === 2)) ||
    (isPuzzle && /\d\s*$/.test(head)) ||
    (isPuzzle &&
      names.length === 2 &&
      isTitle &&
      head.trim() === names.join(" ") &&
      !/^\s*\p{Lu}\p{Ll}/u.test(rest));
  return isLabel && words.length > 1 ? [head.trim(), rest] : ["", line];
}

/**
 * Two words, a whole ladder, either with a caption after a colon, or a caption with two words in capitals.
 * @param {string} line
 * @returns {Line[]}
 */
function readLine(line) {
  const [head, after] = splitAtColon(line.replace(/^\s*\d+[.):]/, ""));
  const typed = pastedWords(head);
  const saysTo = [3, 4].includes(typed.length) && /^(in)?to$/i.test(typed[typed.length - 2]);
  const words = saysTo ? [typed[typed.length - 3], typed[typed.length - 1]] : typed;
  const capitals = [...new Set(line.match(/\p{Lu}{2,}/gu))];
  const isPlain = words.length === 2 || isLadder(words);
  if (saysTo && typed.length === 4 && !/^from$/i.test(typed[0])) return [{ words, caption: line.trim() }];
  if (capitals.length === 2 && !isPlain) return [{ words: capitals, caption: line.trim() }];
  return head.trim() ? [{ words, caption: after.trim() }] : [];
}

/**
 * The exercises for a teacher's lines, or for those of a link. A faulty line is named, and the rest are kept.
 * @param {Settings} settings
 * @param {Line[]} lines
 * @returns {Promise<Found>}
 */
export async function ownLadders(settings, lines) {
  const rungs = await rungsFor(settings);
  /** @type {Found} */
  const found = { exercises: [], notes: lines.length ? [] : [say("maker.type_pairs")] };
  if (lines.length > MAX_LADDERS) found.notes.push(say("maker.ladder_limit", { count: MAX_LADDERS }));
  for (const { words: typed, caption } of lines.slice(0, MAX_LADDERS)) {
    const words = typed.map(spelled);
    const fault = await faultOf(words);
    const exercise = !fault && (await ask("exercise", { ...rungs, words }));
    const line = typed.join(" ").slice(0, 60);
    if (!exercise || exercise.ladder.length > MAX_STEPS + 1) {
      found.notes.push(
        say("maker.left_out", { line, fault: fault || say(exercise ? "maker.too_long" : "maker.no_ladder") }),
      );
      continue;
    }
    found.exercises.push({ ...exercise, caption });
    if (words.length === 2 && !exercise.isEveryday) found.notes.push(say("maker.harder_word", { line }));
  }
  return found;
}

/** @param {string[]} words */
async function faultOf(words) {
  if (words.length < 2 || words[0] === words.at(-1)) return say("maker.same_ends");
  if (words.length > MAX_STEPS + 1 || words.some((word) => wordLength(word) > MAX_LETTERS))
    return say("maker.too_long");
  for (const [at, word] of words.entries()) {
    const isEnd = at === 0 || at === words.length - 1;
    if (!isWord(word) || !(await ask(isEnd ? "mayBeEnd" : "accepts", { word, list: site.gameList })))
      return say("solver.unknown", { word: shown(word) });
    if (at && words.length > 2 && whyIllegal(words[at - 1], word, MOVES))
      return say("maker.no_step", { before: shown(words[at - 1]), after: shown(word) });
  }
  return "";
}
