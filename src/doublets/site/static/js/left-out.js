/** What a list's reader left out, so that a wrong guess shows and costs one press. */

import { button, element } from "./dom.js";
import { say } from "./say.js";

const [MOST_NAMED, MOST_LETTERS] = [12, 40];

/** @param {{count: number, first: string[]}} texts */
export function named({ count, first }) {
  const words = first
    .slice(0, MOST_NAMED)
    .map((text) => text.slice(0, MOST_LETTERS))
    .join(", ");
  return count > MOST_NAMED ? say("word.and_more", { words, count: count - MOST_NAMED }) : words;
}

/**
 * @param {"headings" | "names"} guess
 * @param {{count: number, first: string[]}} words
 * @param {boolean} isKept
 */
export const guessNote = (guess, words, isKept) => ({
  text: say(isKept ? `list.kept_${guess}` : `list.left_${guess}`, {
    words: named(words),
    count: words.count,
  }),
  offer: say(isKept ? "list.leave_out" : "list.bring_back", { count: words.count }),
});

/** @type {(note: {text: string, offer: string}, action: () => unknown, kind?: string) => HTMLElement} */
export const offering = ({ text, offer }, action, kind = "aside") =>
  element("p", { class: `${kind} offer` }, element("span", {}, text), " ", button(offer, action));
