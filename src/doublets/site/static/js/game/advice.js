/** A game's goal and its hints, in words. */

import { ask } from "../client.js";
import { gameHints, goalText } from "../hints.js";
import { loadMeaning } from "../meanings.js";
import { oneOf, say } from "../say.js";
import { inCapitals } from "../start.js";
import { goalOf, overPar, wordsOf } from "./state.js";

/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Game } from "./state.js" */

/** @param {Puzzle} puzzle */
export const parText = (puzzle) =>
  say("game.par_is", { goal: goalText(goalOf(puzzle), puzzle.par, puzzle.everyday_par !== undefined) });

/** @param {Puzzle} puzzle */
export function rulesText(puzzle) {
  const { moves, par } = puzzle;
  const named = oneOf(moves.map((move) => say(`sheet.move_${move}`)));
  const rule = say(moves.join() === "change" ? "game.classic_rule" : "game.rule", { moves: named });
  return `${rule} ${goalOf(puzzle) > par ? parText(puzzle) : say("game.par_is_fewest", { count: par })}`;
}

/**
 * The hints that can be taken from the last word played, each telling more than the one before.
 * @param {Game} game
 */
export async function hintTexts(game) {
  const guidance = await ask("guidance", { puzzle: game.puzzle, words: wordsOf(game) });
  const next = guidance.undo?.must ? undefined : guidance.way?.[1];
  return gameHints(guidance, overPar(game), next ? await loadMeaning("clue", next) : "", inCapitals);
}
