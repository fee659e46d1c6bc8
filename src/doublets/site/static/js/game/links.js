/** The addresses of games. */

import { isEmbedded } from "../dom.js";
import { defaultMoves } from "../engine/moves.js";
import { HOME } from "../site.js";

/** @import { Puzzle } from "../engine/guide.js" */

/**
 * Return a link for use on this page, whatever the host calls it. An embedded game stays embedded.
 * @param {Record<string, string>} parameters
 */
export function gameLink(parameters) {
  const link = new URLSearchParams(parameters);
  if (isEmbedded()) link.set("embed", "1");
  return `#${link}`;
}

/** @param {Record<string, string>} parameters */
export const linkToShare = (parameters) => `${HOME}play.html#${new URLSearchParams(parameters)}`;

/** @type {(puzzle: Puzzle) => Record<string, string>} */
export function pairParameters({ start, end, moves }) {
  /** @type {Record<string, string>} */
  const parameters = { from: start, to: end };
  if (moves.join() !== defaultMoves(start, end).join()) parameters.moves = moves.join();
  return parameters;
}

/** @param {Puzzle} puzzle */
export const pairLink = (puzzle) => linkToShare(pairParameters(puzzle));
