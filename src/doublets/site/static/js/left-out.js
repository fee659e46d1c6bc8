/** Notes on what the list reader left out, each with a button that overrules its guess. */

import { button, element } from "./dom.js";
import { say } from "./say.js";

const MAX_NAMED = 12;
const MAX_LETTERS = 40;

/**
 * Return the first few of some texts, and how many more there are.
 * @param {{count: number, first: string[]}} texts
 */
export function firstFew({ count, first }) {
  const words = first
    .slice(0, MAX_NAMED)
    .map((text) => text.slice(0, MAX_LETTERS))
    .join(", ");
  return count > MAX_NAMED ? say("word.and_more", { words, count: count - MAX_NAMED }) : words;
}

/**
 * Return the note on a guess, and the label of its button.
 * @param {"headings" | "names"} guess
 * @param {{count: number, first: string[]}} words
 * @param {boolean} isKept
 */
export const guessNote = (guess, words, isKept) => ({
  text: say(isKept ? `list.kept_${guess}` : `list.left_${guess}`, {
    words: firstFew(words),
    count: words.count,
  }),
  offer: say(isKept ? "list.leave_out" : "list.bring_back", { count: words.count }),
});

/** @type {(note: {text: string, offer: string}, action: () => unknown, kind?: string) => HTMLElement} */
export const noteWithButton = ({ text, offer }, action, kind = "aside") =>
  element("p", { class: `${kind} offer` }, element("span", {}, text), " ", button(offer, action));
