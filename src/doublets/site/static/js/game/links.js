/** The addresses of games. */

import { address } from "../dom.js";
import { defaultMoves } from "../engine/moves.js";
import { HOME } from "../site.js";

/** @import { Puzzle } from "../engine/guide.js" */

export const isEmbedded = () => address().get("embed") === "1";

/**
 * For use on this page, whatever the host calls it.
 * @param {Record<string, string>} parameters
 */
export const gameLink = (parameters) =>
  `#${new URLSearchParams({ ...parameters, ...(isEmbedded() && { embed: "1" }) })}`;

/** @param {Record<string, string>} parameters */
export const linkToShare = (parameters) => `${HOME}play.html#${new URLSearchParams(parameters)}`;

/** @type {(puzzle: Puzzle) => Record<string, string>} */
export function pairParameters({ start, end, moves }) {
  const isUsual = moves.join() === defaultMoves(start, end).join();
  return { from: start, to: end, ...(isUsual ? {} : { moves: moves.join() }) };
}

/** @param {Puzzle} puzzle */
export const pairLink = (puzzle) => linkToShare(pairParameters(puzzle));
