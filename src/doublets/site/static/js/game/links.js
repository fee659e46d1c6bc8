/** The addresses of games, and handing one to a friend. */

import { element, fill } from "../dom.js";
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

/**
 * Copy a text, and show it too, since a browser may refuse.
 * @param {string} text
 * @param {string} label
 * @param {HTMLElement} outcome
 */
export async function offerCopy(text, label, outcome) {
  const copy = element(
    "textarea",
    { readonly: "", rows: text.split("\n").length + 1, "aria-label": label },
    text,
  );
  try {
    await navigator.clipboard.writeText(text);
    fill(outcome, "Copied.", copy);
  } catch {
    fill(outcome, "Copy this:", copy);
    copy.select();
  }
}
