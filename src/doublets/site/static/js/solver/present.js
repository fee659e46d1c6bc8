/** The place where answers appear, and the pieces that all their views use. */

import { ask } from "../client.js";
import { button, byId, element, fill } from "../dom.js";
import { loadMeaning } from "../meanings.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { linkTo, takenBack } from "./query.js";

/** @import { Child } from "../dom.js" */
/** @import { Query } from "./query.js" */

/**
 * @typedef {object} Asking a question on show, and what its answer can offer to do
 * @property {Query} query
 * @property {{avoid: string[], accept: string[]}} words those in which the visitor's game differs
 * @property {(verdict: "reject" | "accept" | undefined, ...words: string[]) => void} mark
 * @property {(query: Query) => void} go
 */

const MAX_LETTERS_QUOTED = 40;
let latestTicket = 0;

/**
 * Show a view, unless a later one was asked for meanwhile, and say its heading aloud.
 * @param {Promise<Child[]>} view
 * @param {boolean} scroll whether to bring it into sight: on a phone it begins below the form
 */
export async function present(view, scroll) {
  const ticket = ++latestTicket;
  const answer = byId("answer");
  answer.setAttribute("aria-busy", "true");
  const children = await view;
  if (ticket !== latestTicket) return;
  const hadFocus = answer.contains(document.activeElement);
  fill(answer, ...children).removeAttribute("aria-busy");
  document.documentElement.classList.toggle("asked", children.length > 0);
  const title = answer.querySelector("h2");
  byId("spoken").textContent = title?.textContent ?? "";
  if (hadFocus) title?.focus({ preventScroll: true });
  const { top } = answer.getBoundingClientRect();
  // Not scrollIntoView, which would also scroll the page around a frame.
  if (scroll && title && (top < 0 || top > innerHeight / 2))
    scrollBy(0, top - parseFloat(getComputedStyle(answer).scrollMarginTop));
}

/** @param {string} text */
export const heading = (text) => element("h2", { tabindex: -1 }, text);

/** @param {string} typed */
export const quoted = (typed) => inCapitals(typed.slice(0, MAX_LETTERS_QUOTED));

/** @param {string[]} words */
export const listed = (words) => words.map(quoted).join(", ");

/** @type {(text: string, query: Query) => HTMLAnchorElement} */
export const link = (text, query) => element("a", { href: linkTo(query) }, text);

/** @type {(verdict: "reject" | "accept", word: string, asking: Asking) => HTMLElement} */
export function verdictButton(verdict, word, { mark }) {
  const label = say(`solver.mark_${verdict}`);
  return button(label, () => mark(verdict, word), { class: verdict, "aria-label": `${label}: ${word}` });
}

/**
 * Return a link that takes back the last word played, if any was.
 * @param {string[]} words the start included
 * @param {Query} query
 */
export function takeBack(words, query) {
  const steps = words.length - 1;
  const label = say("solver.take_back", { word: inCapitals(words[steps]) });
  return steps > 0 && element("p", { class: "take-back" }, link(label, takenBack(query, steps)));
}

/** @type {(kind: "clue" | "definition", word: string, query: Query) => Promise<string>} */
export const meaningOf = (kind, word, { list }) =>
  list === "mine" ? ask("ownMeaning", { kind, word }).catch(() => "") : loadMeaning(kind, word);
