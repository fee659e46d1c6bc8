/** Which game an address gets. A stored one is first checked against this build's words. */

import { ask } from "../client.js";
import { MOVES, defaultMoves } from "../engine/moves.js";
import { oneOf, say } from "../say.js";
import { BUILD, loadData } from "../site.js";
import { inCapitals, normalised, site } from "../start.js";
import { dayBefore, dayName, isDate, puzzleOfTheDay, spentPuzzles, today } from "./calendar.js";
import { PAIR, pairsPlayed } from "./slot.js";
import { isOver, newGame, pairOf } from "./state.js";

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
 * @param {Slot} slot
 * @param {URLSearchParams} address
 * @returns {Promise<Dealt>}
 */
export function gameFor(slot, address) {
  if (slot.name === PAIR) return pairGame(slot, address);
  return slot.name in site.firstDays ? dailyGame(slot, address.get("date")) : resumed(slot);
}

/**
 * @param {Slot} slot
 * @param {string | null} asked
 * @returns {Promise<Dealt>}
 */
async function dailyGame(slot, asked) {
  const now = today();
  if (!calendarHasBegun(slot.name)) throw new RangeError(notBegunText(slot.name));
  const refusal = asked === null ? undefined : whyNotPlayable(asked, now, site.firstDays[slot.name]);
  // Today, unless midnight came in the middle of a game.
  const usual = slot.unfinished && !slot.find(now) ? dayBefore(now) : now;
  const date = asked && !refusal ? asked : usual;
  const found = slot.find(date);
  const stored = date === now || found?.begun ? found : undefined;
  const standing = slot.hasResult(date) ? say("game.first_stands") : undefined;
  if (stored?.build === BUILD) return { game: stored, note: refusal ?? standing };

  const { puzzle, number } = puzzleOfTheDay(await puzzlesOf(slot.name), date, site.firstDays[slot.name]);
  const kept =
    stored && (await (stored.puzzle.id === puzzle.id ? checked(stored, puzzle) : underWay(stored)));
  if (kept) return { game: { ...kept.game, day: { date, number } }, note: refusal ?? kept.note ?? standing };
  if (date !== now && date !== asked) return dailyGame(slot, now); // yesterday's game has gone
  const game = { ...newGame(puzzle), day: { date, number } };
  return { game, note: refusal ?? (found?.begun ? say("game.changed") : standing) };
}

/**
 * @param {string} date
 * @param {string} now
 * @param {string} first
 */
function whyNotPlayable(date, now, first) {
  if (!isDate(date)) return say("game.no_date");
  if (date > now) return say("game.future", { day: dayName(date) });
  return date < first ? say("game.early", { day: first }) : undefined;
}

/**
 * @param {Slot} slot
 * @returns {Promise<Dealt>}
 */
async function resumed(slot) {
  const stored = slot.latest;
  if (!stored) return { game: slot.save(await dealGame(slot)) };
  if (stored.build === BUILD) return { game: stored };
  const { id, start, end } = stored.puzzle;
  const listed = (await puzzlesOf(slot.name)).find((puzzle) => puzzle.id === id);
  const isOurs = slot.name === "unlimited" ? end === site.target : await ask("deals", [start, end]);
  const puzzle = listed ?? (isOurs && (await ask("puzzle", stored.puzzle)));
  const isPlayable = puzzle && "id" in puzzle && !(await needsHiddenWord(stored));
  const kept = await (isPlayable ? checked(stored, puzzle) : underWay(stored));
  // The new game is not kept yet, or the windows of two builds would replace each other's without end.
  return kept || { game: await dealGame(slot), note: isOver(stored) ? undefined : say("game.changed") };
}

/**
 * Deal a game of a kind that has no days: one that was played in no game, or else one of its own from long ago.
 * @param {Slot} slot
 */
export async function dealGame(slot) {
  const puzzles = slot.name === "unlimited" ? await unlimitedPuzzles() : await puzzlesOf(slot.name);
  const played = pairsPlayed(({ begun }) => begun);
  const lastPlayed = new Map(slot.results.map((result, at) => [pairOf(result), at]));
  const turn = (/** @type {Puzzle} */ puzzle) => lastPlayed.get(pairOf(puzzle)) ?? -1;
  const here = puzzles.filter((puzzle) => turn(puzzle) >= 0).sort((a, b) => turn(a) - turn(b));
  const unplayed = puzzles.filter((puzzle) => !played.has(pairOf(puzzle)));
  const choice =
    [unplayed, here.slice(0, Math.ceil(here.length / 2))].find(({ length }) => length) ?? puzzles;
  return newGame(choice[Math.floor(Math.random() * choice.length)]);
}

/** Those that are in no calendar, and past days. A tiny list may have neither, and gives yesterday's. */
async function unlimitedPuzzles() {
  const [spare, days] = await Promise.all([puzzlesOf("unlimited"), puzzlesOf("daily")]);
  const [now, first] = [today(), site.firstDays.daily];
  const puzzles = [...spare, ...spentPuzzles(days, now, first).filter(({ end }) => end === site.target)];
  if (!puzzles.length && !calendarHasBegun("daily")) throw new RangeError(notBegunText("daily"));
  return puzzles.length ? puzzles : [puzzleOfTheDay(days, now > first ? dayBefore(now) : now, first).puzzle];
}

/**
 * The puzzle between two typed words. Throws a RangeError that says why there is none.
 * @param {string} from
 * @param {string} to
 * @param {string[]} [asked] moves
 */
export async function pairPuzzle(from, to, asked = []) {
  const [start, end] = [normalised(from), normalised(to)];
  if (!start || !end) throw new RangeError(say("game.two_words"));
  if (start === end) throw new RangeError(say("game.same_words"));
  if (await ask("hides", [start, end])) throw new RangeError(say("game.not_here"));
  const named = MOVES.filter((move) => asked.includes(move));
  const puzzle = await ask("puzzle", { start, end, moves: named.length ? named : defaultMoves(start, end) });
  if (puzzle === null)
    throw new RangeError(say("game.no_ladder", { start: inCapitals(start), end: inCapitals(end) }));
  if ("id" in puzzle) return puzzle;
  const [word, near] = [inCapitals(puzzle.word.slice(0, 40)), oneOf(puzzle.suggestions.map(inCapitals))];
  throw new RangeError(say(near ? "game.unknown_near" : "game.unknown", { word, near }));
}

/**
 * @param {Slot} slot
 * @param {URLSearchParams} address
 * @returns {Promise<Dealt>}
 */
async function pairGame(slot, address) {
  const moves = address.get("moves")?.split(",");
  const puzzle = await pairPuzzle(address.get("from") ?? "", address.get("to") ?? "", moves);
  const stored = slot.find(puzzle.id);
  return (stored && (await checked(stored, puzzle))) ?? { game: newGame(puzzle) };
}

/**
 * A begun game whose puzzle the site no longer has. It goes on for as long as its ends have a ladder, or a
 * jumbled one its words.
 * @param {Game} game
 */
async function underWay(game) {
  if (!game.begun || isOver(game) || (await needsHiddenWord(game))) return undefined;
  const caption = (await hasHiddenWord(game.puzzle.caption)) ? undefined : game.puzzle.caption;
  if (game.puzzle.order) {
    const isDealt = await ask("deals", game.puzzle.ladder);
    return isDealt ? { game: { ...game, puzzle: { ...game.puzzle, caption } } } : undefined;
  }
  const puzzle = await ask("puzzle", game.puzzle);
  return puzzle && "id" in puzzle ? checked(game, { ...puzzle, caption }) : undefined;
}

/**
 * Whether a game from an earlier build cannot be played without a word that this one hides.
 * @param {Game} game
 */
export async function needsHiddenWord({ build, puzzle: { start, end, order, ladder, clues = [], riddle } }) {
  if (build === BUILD) return false;
  return hasHiddenWord((order ? [...ladder, ...clues, riddle] : [start, end]).join(" "));
}

/** @param {string} [text] */
const hasHiddenWord = (text = "") => ask("hides", (text.match(/[\p{L}\p{M}]+/gu) ?? []).map(normalised));

/**
 * A stored game with today's par and answer. It goes back to before a word that has left the list.
 * @param {Game} game
 * @param {Puzzle} puzzle
 * @returns {Promise<Dealt | undefined>} nothing for a finished game that needed such a word
 */
async function checked(game, puzzle) {
  if (puzzle.order || game.puzzle.order) {
    const isSame = puzzle.order && `${puzzle.ladder}` === `${game.puzzle.order && game.puzzle.ladder}`;
    return isSame ? { game: { ...game, puzzle } } : game.puzzle.order && underWay(game);
  }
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
 * @param {Puzzle} puzzle
 * @param {string} word
 */
export const accepts = async ({ start, end }, word) =>
  word === start || word === end || ask("accepts", { word, list: site.gameList });
