/** A puzzle's goal and moves in words, and its hints, from the gentlest to the word itself. */

import { writtenLetters } from "./engine/letters.js";
import { differences, moveBetween } from "./engine/moves.js";
import { oneOf, say } from "./say.js";

/** @import { Guidance } from "./engine/guide.js" */

/** @typedef {{offer: string, text: string}} Reveal */
/** @typedef {(word: string) => string} InCase gives a word or a letter its case */

/**
 * Return the steps that a player aims for, in words, with par if that is lower.
 * @type {(count: number, par: number, isEveryday: boolean) => string}
 */
export function goalText(count, par, isEveryday) {
  if (count <= par) return say("word.steps", { count });
  return say(isEveryday ? "game.goal_everyday" : "game.goal_rare", { count, par });
}

/** @param {string[]} moves */
export const movesText = (moves) => oneOf(moves.map((move) => say(`sheet.move_${move}`)));

/** @param {number} over steps over par */
export function overParText(over) {
  if (over === 0) return say("hint.on_par", { count: 0 });
  return say(over > 0 ? "hint.over_par" : "hint.under_par", { count: Math.abs(over) });
}

/**
 * Return the hints for the move from `word` to `next`, each with the label of the button that offers it.
 * @type {(word: string, next: string, clue: string, inCase: InCase) => Reveal[]}
 */
export function reveals(word, next, clue, inCase) {
  const { move, position, letter } = nextMove(word, next);
  const texts = [["where", say(`hint.where_${move}`, { position })]];
  if (clue) texts.push(["clue", say("hint.clue", { clue: concealed(next, clue) })]);
  texts.push(["letter", say(`hint.letter_${move}`, { position, letter: inCase(letter) })]);
  texts.push(["word", say("hint.word", { word: inCase(next) })]);
  return texts.map(([kind, text]) => ({ offer: say(`hint.offer_${kind}`), text }));
}

/**
 * Return the hints of a game, for a player who is `over` par so far. `clue` is that of the next word.
 * The twin of Python's `game_hint_lines`.
 * @type {(guidance: Guidance, over: number, clue: string, inCase: InCase) => string[]}
 */
export function gameHints({ way, fewest, isEveryday, undo }, over, clue, inCase) {
  const undoAdvice = undo && say("hint.undo", { word: inCase(undo.to), count: undo.total });
  if (!way || undo?.must) return [undoAdvice ?? say("hint.none")];
  const count = way.length - 1;
  let key = "hint.distance";
  if (fewest !== null && fewest < count) key = isEveryday ? "hint.distance_everyday" : "hint.distance_rare";
  const distance = say(key, {
    word: inCase(way[0]),
    end: inCase(way[count]),
    count,
    standing: overParText(over + count),
    fewest: fewest ?? count,
  });
  const onward = reveals(way[0], way[1], clue, inCase).map(({ text }) => text);
  return [undoAdvice ? `${distance} ${undoAdvice}` : distance, ...onward];
}

const NO_WORD = String.raw`[^\p{L}\p{N}_]`;

/**
 * Return the move to the next word, the first position that it touches (from 1), and the letter put in or taken out.
 * @param {string} word
 * @param {string} next
 */
export function nextMove(word, next) {
  const move = moveBetween(word, next) ?? "change";
  const [at] = differences(word, next);
  return { move, position: at + 1, letter: writtenLetters(move === "remove" ? word : next)[at] };
}

/**
 * Return a word's clue with the word itself blanked: a list's own definitions may hold it.
 * @param {string} word letters alone, and so safe inside a pattern
 * @param {string} clue
 */
export function concealed(word, clue) {
  if (!new RegExp(word, "iu").test(clue)) return clue; // the whole pattern is slow to compile
  const whole = new RegExp(`(^|${NO_WORD})${word}(?=(?:s|es|ed|ing)?(?:${NO_WORD}|$))`, "giu");
  return clue.replace(whole, "$1___");
}
