/** What a game in a frame tells the page around it. */

import { missCount } from "./jumble.js";
import { goalOf, isJumbled, isWon } from "./state.js";

/** @import { Finished } from "../../doublets.js" */
/** @import { Game } from "./state.js" */

/**
 * Post the figures of a game that has just ended. Any page may frame a game and hear this, so it has no word.
 * @param {Game} game
 * @param {string} name of its kind
 */
export function tellParent(game, name) {
  if (parent === window) return;
  const { puzzle, played, hints } = game;
  /** @type {Finished} */
  const message = {
    type: "doublets:finished",
    game: name,
    won: isWon(game),
    steps: played.length + missCount(game),
    par: isJumbled(puzzle) ? puzzle.ladder.length : goalOf(puzzle),
    hints,
  };
  parent.postMessage(message, "*");
}
