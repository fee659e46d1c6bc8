/** Which game an address gets. A stored one is first checked against this build's words. */

import { ask } from "../client.js";
import { MOVES, defaultMoves } from "../engine/moves.js";
import { oneOf, say } from "../say.js";
import { BUILD, loadData } from "../site.js";
import { inCapitals, normalised, site } from "../start.js";
import { dayBefore, dayName, fullDate, isDate, puzzleOfTheDay, spentPuzzles, today } from "./calendar.js";
import { PAIR, pairsPlayed } from "./slot.js";
import { isJumbled, isOver, newGame, pairOf } from "./state.js";

/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

/** @typedef {{game: Game, note?: string}} Dealt `note` says why the game is not what a player may expect */

/** @type {(name: string) => Promise<Puzzle[]>} */
export const puzzlesOf = (name) => loadData(`puzzles-${name}`);

/** @param {string} name of a daily game */
export const calendarHasBegun = (name) => site.firstDays[name] <= today();

/** @param {string} name of a daily game */
export const notBegunText = (name) => say("game.not_begun", { day: dayName(site.firstDays[name]) });

/**
 * Return the game that an address asks for. Throws a RangeError that says why there is none.
 * @type {(slot: Slot, address: URLSearchParams) => Promise<Dealt>}
 */
export function gameFor(slot, address) {
  if (slot.name === PAIR) return pairGame(slot, address);
  return slot.name in site.firstDays ? dailyGame(slot, address.get("date")) : latestOrNewGame(slot);
}

/**
 * Return the game of the date asked for; by default today's, unless midnight came in the middle of a game.
 * @type {(slot: Slot, asked: string | null) => Promise<Dealt>}
 */
async function dailyGame(slot, asked) {
  if (!calendarHasBegun(slot.name)) throw new RangeError(notBegunText(slot.name));
  const now = today();
  const firstDay = site.firstDays[slot.name];
  const refusal = asked === null ? undefined : whyNotPlayable(asked, now, firstDay);
  let date = now;
  if (asked && !refusal) date = asked;
  else if (slot.unfinished && !slot.find(now)) date = dayBefore(now);

  const found = slot.find(date);
  const stored = date === now || found?.begun ? found : undefined;
  const practiceNote = slot.hasResult(date) ? say("game.first_stands") : undefined;
  if (stored?.build === BUILD) return { game: stored, note: refusal ?? practiceNote };

  const { puzzle, number } = puzzleOfTheDay(await puzzlesOf(slot.name), date, firstDay);
  const day = { date, number };
  if (stored) {
    const kept = stored.puzzle.id === puzzle.id ? await updated(stored, puzzle) : await keptIfBegun(stored);
    if (kept) return { game: { ...kept.game, day }, note: refusal ?? kept.note ?? practiceNote };
  }
  if (date !== now && date !== asked) return dailyGame(slot, now); // yesterday's game has gone
  const note = found?.begun ? say("game.changed") : practiceNote;
  return { game: { ...newGame(puzzle), day }, note: refusal ?? note };
}

/** @type {(date: string, now: string, firstDay: string) => string | undefined} */
function whyNotPlayable(date, now, firstDay) {
  if (!isDate(date)) return say("game.no_date");
  if (date > now) return say("game.future", { day: dayName(date) });
  return date < firstDay ? say("game.early", { day: fullDate(firstDay) }) : undefined;
}

/** @type {(slot: Slot) => Promise<Dealt>} */
async function latestOrNewGame(slot) {
  const stored = slot.latest;
  if (!stored) return { game: slot.save(await dealGame(slot)) };
  if (stored.build === BUILD) return { game: stored };
  const puzzle = await puzzleInThisBuild(slot, stored.puzzle);
  const isPlayable = puzzle && !(await needsHiddenWord(stored));
  const kept = isPlayable ? await updated(stored, puzzle) : await keptIfBegun(stored);
  if (kept) return kept;
  // The new game is not saved yet, or the windows of two builds would replace each other's without end.
  return { game: await dealGame(slot), note: isOver(stored) ? undefined : say("game.changed") };
}

/**
 * Return this build's version of a stored puzzle, if it could deal those ends in this game.
 * @type {(slot: Slot, stored: Puzzle) => Promise<Puzzle | undefined>}
 */
async function puzzleInThisBuild(slot, stored) {
  const { id, start, end } = stored;
  const listed = (await puzzlesOf(slot.name)).find((puzzle) => puzzle.id === id);
  if (listed) return listed;
  const couldBeDealt = slot.name === "unlimited" ? end === site.target : await ask("deals", [start, end]);
  return couldBeDealt ? solvedAgain(stored) : undefined;
}

/**
 * Return a puzzle with its par and answer on this build's words, if its ends still have a ladder.
 * @param {Puzzle} stored
 */
async function solvedAgain(stored) {
  const answer = await ask("puzzle", stored);
  return answer && "id" in answer ? answer : undefined;
}

/**
 * Return a new game of a kind that has no days: one that was never played, or else one from long ago.
 * @param {Slot} slot
 */
export async function dealGame(slot) {
  const puzzles = slot.name === "unlimited" ? await unlimitedPuzzles() : await puzzlesOf(slot.name);
  const played = pairsPlayed(({ begun }) => begun);
  let choices = puzzles.filter((puzzle) => !played.has(pairOf(puzzle)));
  if (!choices.length) choices = playedLongestAgo(slot, puzzles);
  if (!choices.length) choices = puzzles;
  return newGame(choices[Math.floor(Math.random() * choices.length)]);
}

/**
 * Return the older half of the puzzles that have a result in this game.
 * @type {(slot: Slot, puzzles: Puzzle[]) => Puzzle[]}
 */
function playedLongestAgo(slot, puzzles) {
  const lastPlayed = new Map(slot.results.map((result, index) => [pairOf(result), index]));
  const when = (/** @type {Puzzle} */ puzzle) => lastPlayed.get(pairOf(puzzle)) ?? -1;
  const oldestFirst = puzzles.filter((puzzle) => when(puzzle) >= 0).sort((a, b) => when(a) - when(b));
  return oldestFirst.slice(0, Math.ceil(oldestFirst.length / 2));
}

/** Return the puzzles that are in no calendar, and past days. A tiny list may have neither, and gives yesterday's. */
async function unlimitedPuzzles() {
  const [spare, days] = await Promise.all([puzzlesOf("unlimited"), puzzlesOf("daily")]);
  const now = today();
  const firstDay = site.firstDays.daily;
  const puzzles = [...spare, ...spentPuzzles(days, now, firstDay).filter(({ end }) => end === site.target)];
  if (puzzles.length) return puzzles;
  if (!calendarHasBegun("daily")) throw new RangeError(notBegunText("daily"));
  return [puzzleOfTheDay(days, now > firstDay ? dayBefore(now) : now, firstDay).puzzle];
}

/**
 * Return the puzzle between two typed words. Throws a RangeError that says why there is none.
 * @param {string} from
 * @param {string} to
 * @param {string[]} [asked] moves
 */
export async function pairPuzzle(from, to, asked = []) {
  const start = normalised(from);
  const end = normalised(to);
  if (!start || !end) throw new RangeError(say("game.two_words"));
  if (start === end) throw new RangeError(say("game.same_words"));
  if (await ask("hides", [start, end])) throw new RangeError(say("game.not_here"));
  const named = MOVES.filter((move) => asked.includes(move));
  const puzzle = await ask("puzzle", { start, end, moves: named.length ? named : defaultMoves(start, end) });
  if (puzzle === null)
    throw new RangeError(say("game.no_ladder", { start: inCapitals(start), end: inCapitals(end) }));
  if ("id" in puzzle) return puzzle;
  const word = inCapitals(puzzle.word.slice(0, 40));
  const near = oneOf(puzzle.suggestions.map(inCapitals));
  throw new RangeError(say(near ? "game.unknown_near" : "game.unknown", { word, near }));
}

/** @type {(slot: Slot, address: URLSearchParams) => Promise<Dealt>} */
async function pairGame(slot, address) {
  const moves = address.get("moves")?.split(",");
  const puzzle = await pairPuzzle(address.get("from") ?? "", address.get("to") ?? "", moves);
  const stored = slot.find(puzzle.id);
  const kept = stored && (await updated(stored, puzzle));
  return kept ?? { game: newGame(puzzle) };
}

/**
 * Return a begun game whose puzzle the site no longer has, if it can go on: its ends must still have a ladder,
 * or a jumbled one its words.
 * @type {(game: Game) => Promise<Dealt | undefined>}
 */
async function keptIfBegun(game) {
  if (!game.begun || isOver(game) || (await needsHiddenWord(game))) return undefined;
  const caption = (await hasHiddenWord(game.puzzle.caption)) ? undefined : game.puzzle.caption;
  if (isJumbled(game.puzzle)) {
    const hasItsWords = await ask("deals", game.puzzle.ladder);
    return hasItsWords ? { game: { ...game, puzzle: { ...game.puzzle, caption } } } : undefined;
  }
  const puzzle = await solvedAgain(game.puzzle);
  return puzzle && updated(game, { ...puzzle, caption });
}

/**
 * Return whether a game from an earlier build cannot be played without a word that this one hides.
 * @param {Game} game
 */
export async function needsHiddenWord({ build, puzzle }) {
  if (build === BUILD) return false;
  const { start, end, ladder, clues = [], plain_clues: hints = [], riddle } = puzzle;
  const texts = isJumbled(puzzle) ? [...ladder, ...clues, ...hints, riddle] : [start, end];
  return hasHiddenWord(texts.join(" "));
}

/** @param {string} [text] */
const hasHiddenWord = (text = "") => ask("hides", (text.match(/[\p{L}\p{M}]+/gu) ?? []).map(normalised));

/**
 * Return a stored game with this build's puzzle, taken back to before any word that has left the list.
 * Return nothing for a finished game that needed such a word.
 * @type {(game: Game, puzzle: Puzzle) => Promise<Dealt | undefined>}
 */
async function updated(game, puzzle) {
  if (isJumbled(game.puzzle)) {
    const isSame = isJumbled(puzzle) && puzzle.ladder.join() === game.puzzle.ladder.join();
    return isSame ? { game: { ...game, puzzle } } : keptIfBegun(game);
  }
  if (isJumbled(puzzle)) return undefined;
  const accepted = await Promise.all(game.played.map((word) => accepts(puzzle, word)));
  const at = accepted.indexOf(false);
  if (at < 0) return { game: { ...game, puzzle } };
  if (isOver(game)) return undefined;
  return {
    game: { ...game, puzzle, played: game.played.slice(0, at), grade: 0 },
    note: say("game.word_gone", { word: inCapitals(game.played[at]) }),
  };
}

/**
 * Return whether a word may be played in a puzzle.
 * @type {(puzzle: Puzzle, word: string) => Promise<boolean>}
 */
export const accepts = async ({ start, end }, word) =>
  word === start || word === end || ask("accepts", { word, list: site.gameList });
