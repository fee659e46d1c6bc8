/** The addresses of games. */

import { defaultMoves } from "../engine/moves.js";
import { HOME } from "../site.js";

/** @import { Puzzle } from "../engine/guide.js" */

/**
 * For use on this page, whatever the host calls it.
 * @param {Record<string, string>} parameters
 */
export const gameLink = (parameters) => `#${new URLSearchParams(parameters)}`;

/** @param {Record<string, string>} parameters */
export const linkToShare = (parameters) => `${HOME}play.html${gameLink(parameters)}`;

/** @param {Puzzle} puzzle */
export function pairLink({ start, end, moves }) {
  const isUsual = moves.join() === defaultMoves(start, end).join();
  return linkToShare({ from: start, to: end, ...(isUsual ? {} : { moves: moves.join() }) });
}
