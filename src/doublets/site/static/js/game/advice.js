/** A game's goal and its hints, in words. */

import { ask } from "../client.js";
import { counted } from "../dom.js";
import { reveals } from "../hints.js";
import { shown } from "../start.js";
import { currentWord, goalOf, wordsOf } from "./state.js";

/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Game } from "./state.js" */

/**
 * @param {number} steps
 * @param {number} fewest
 * @param {boolean} isEveryday
 * @param {string} [where]
 */
function stepsText(steps, fewest, isEveryday, where = "") {
  const shortcut = `${isEveryday ? " in everyday words" : ""}; experts can do it in ${fewest}`;
  return counted(steps, "step") + where + (fewest < steps ? shortcut : "");
}

/** @param {Puzzle} puzzle */
export const goalText = (puzzle) => stepsText(goalOf(puzzle), puzzle.par, puzzle.everyday_par !== undefined);

/** @param {Puzzle} puzzle */
export function rulesText(puzzle) {
  const { moves, par } = puzzle;
  const rule =
    moves.join() === "change"
      ? "Change one letter at a time, making real words."
      : `One move at a time: ${moves.join(" or ")}.`;
  return `${rule} Par is ${goalText(puzzle)}${goalOf(puzzle) > par ? "" : ", the fewest possible"}.`;
}

/**
 * The hints that can be taken from the last word played, each telling more than the one before.
 * @param {Game} game
 */
export async function hintTexts(game) {
  const here = currentWord(game);
  const { way, fewest, isEveryday, undo } = await ask("guidance", {
    puzzle: game.puzzle,
    words: wordsOf(game),
  });
  const back =
    undo && `Undo to ${shown(undo.to)}, and you can finish in ${counted(undo.total, "step")} in all.`;
  if (!way || undo?.must) return [back ?? "No hint leads on from here."];
  const steps = stepsText(way.length - 1, fewest ?? Infinity, isEveryday, ` from ${shown(here)}`);
  const distance = `${shown(game.puzzle.end)} is ${steps}.`;
  return [
    back ? `${distance} ${back}` : distance,
    ...(await reveals(here, way[1], true)).map(({ text }) => text),
  ];
}
