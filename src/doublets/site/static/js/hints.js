/** Hints in words, from the gentlest to the word itself: the twin of solver/verdicts.py and play/ladder_text.py. */

import { concealed, nextMove } from "./engine/hint.js";
import { say } from "./say.js";

/** @import { Guide } from "./engine/guide.js" */

/** @typedef {{offer: string, text: string}} Reveal */
/** @typedef {(word: string) => string} Shown gives a word or a letter its case */

/** @type {(count: number, par: number, isEveryday: boolean) => string} */
export const goalText = (count, par, isEveryday) =>
  say(par < count ? (isEveryday ? "game.goal_everyday" : "game.goal_rare") : "word.steps", { count, par });

/** @param {number} over steps over par */
export const standingText = (over) =>
  say(over > 0 ? "hint.over_par" : over ? "hint.under_par" : "hint.on_par", { count: Math.abs(over) });

/** @type {(word: string, next: string, clue: string, shown: Shown) => Reveal[]} */
export function reveals(word, next, clue, shown) {
  const { move, position, letter } = nextMove(word, next);
  const texts = {
    where: say(`hint.where_${move}`, { position }),
    ...(clue && { clue: say("hint.clue", { clue: concealed(next, clue) }) }),
    letter: say(`hint.letter_${move}`, { position, letter: shown(letter) }),
    word: say("hint.word", { word: shown(next) }),
  };
  return Object.entries(texts).map(([kind, text]) => ({ offer: say(`hint.offer_${kind}`), text }));
}

/**
 * The hints of a game, for a player who is `over` par so far. The `clue` is that of the way's next word.
 * @type {(guidance: Awaited<ReturnType<Guide["guidance"]>>, over: number, clue: string, shown: Shown) => string[]}
 */
export function gameHints({ way, fewest, isEveryday, undo }, over, clue, shown) {
  const back = undo && say("hint.undo", { word: shown(undo.to), count: undo.total });
  if (!way || undo?.must) return [back ?? say("hint.none")];
  const count = way.length - 1;
  const shortcut = isEveryday ? "hint.distance_everyday" : "hint.distance_rare";
  const distance = say((fewest ?? count) < count ? shortcut : "hint.distance", {
    word: shown(way[0]),
    end: shown(way[count]),
    count,
    standing: standingText(over + count),
    fewest: fewest ?? count,
  });
  const onward = reveals(way[0], way[1], clue, shown).map(({ text }) => text);
  return [back ? `${distance} ${back}` : distance, ...onward];
}
