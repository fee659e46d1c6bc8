/** Hints in words, from the gentlest to the word itself: the twin of solver/verdicts.py and play/ladder_text.py. */

import { writtenLetters } from "./engine/letters.js";
import { differences, moveBetween } from "./engine/moves.js";
import { say } from "./say.js";

/** @import { Guide } from "./engine/guide.js" */

/** @typedef {{offer: string, text: string}} Reveal */
/** @typedef {(word: string) => string} InCase gives a word or a letter its case */

/** @type {(count: number, par: number, isEveryday: boolean) => string} */
export const goalText = (count, par, isEveryday) =>
  say(par < count ? (isEveryday ? "game.goal_everyday" : "game.goal_rare") : "word.steps", { count, par });

/** @param {number} over steps over par */
export const standingText = (over) =>
  say(over > 0 ? "hint.over_par" : over ? "hint.under_par" : "hint.on_par", { count: Math.abs(over) });

/** @type {(word: string, next: string, clue: string, inCase: InCase) => Reveal[]} */
export function reveals(word, next, clue, inCase) {
  const { move, position, letter } = nextMove(word, next);
  const texts = {
    where: say(`hint.where_${move}`, { position }),
    ...(clue && { clue: say("hint.clue", { clue: concealed(next, clue) }) }),
    letter: say(`hint.letter_${move}`, { position, letter: inCase(letter) }),
    word: say("hint.word", { word: inCase(next) }),
  };
  return Object.entries(texts).map(([kind, text]) => ({ offer: say(`hint.offer_${kind}`), text }));
}

/**
 * The hints of a game, for a player who is `over` par so far. The `clue` is that of the way's next word.
 * @type {(guidance: Awaited<ReturnType<Guide["guidance"]>>, over: number, clue: string, inCase: InCase) => string[]}
 */
export function gameHints({ way, fewest, isEveryday, undo }, over, clue, inCase) {
  const back = undo && say("hint.undo", { word: inCase(undo.to), count: undo.total });
  if (!way || undo?.must) return [back ?? say("hint.none")];
  const count = way.length - 1;
  const shortcut = isEveryday ? "hint.distance_everyday" : "hint.distance_rare";
  const distance = say((fewest ?? count) < count ? shortcut : "hint.distance", {
    word: inCase(way[0]),
    end: inCase(way[count]),
    count,
    standing: standingText(over + count),
    fewest: fewest ?? count,
  });
  const onward = reveals(way[0], way[1], clue, inCase).map(({ text }) => text);
  return [back ? `${distance} ${back}` : distance, ...onward];
}

const NO_WORD = String.raw`[^\p{L}\p{N}_]`;

/**
 * The move to the next word, the first position that it touches (from 1), and the letter put in or taken out.
 * @param {string} word
 * @param {string} next
 */
export function nextMove(word, next) {
  const move = moveBetween(word, next) ?? "change";
  const [at] = differences(word, next);
  return { move, position: at + 1, letter: writtenLetters(move === "remove" ? word : next)[at] };
}

/**
 * A word's clue with the word itself blanked: a list's own definitions may hold it.
 * @param {string} word letters alone, and so safe inside a pattern
 * @param {string} clue
 */
export const concealed = (word, clue) =>
  clue.replace(new RegExp(`(^|${NO_WORD})${word}(?=(?:s|es|ed|ing)?(?:${NO_WORD}|$))`, "giu"), "$1___");
