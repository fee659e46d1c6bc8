/** The addresses of games. */

import { defaultMoves } from "../engine/moves.js";
import { HOME } from "../site.js";

/** @import { Puzzle } from "../engine/guide.js" */

/** @param {Record<string, string>} parameters */
export const gameLink = (parameters) => `${HOME}play.html#${new URLSearchParams(parameters)}`;

/** @param {Puzzle} puzzle */
export function pairLink({ start, end, moves }) {
  const isUsual = moves.join() === defaultMoves(start, end).join();
  return gameLink({ from: start, to: end, ...(isUsual ? {} : { moves: moves.join() }) });
}
