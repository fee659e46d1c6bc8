/** The views of an answer: a ladder, an unknown word, or the reason that there is no ladder. */

import { button, byId, counted, element, fill, messageOf } from "../dom.js";
import { isWord, wordLength } from "../engine/letters.js";
import { ladderList } from "../rungs.js";
import { loadMeaning } from "../site.js";
import { shown } from "../start.js";
import { mapView } from "./map.js";
import { hashOf } from "./query.js";

/** @import { Child } from "../dom.js" */
/** @import { Found, NoLadder, Unknown } from "../engine/engine.js" */
/** @import { Query } from "./query.js" */

let latest = 0;

/**
 * Show a view, unless a later one was asked for meanwhile, and say its heading aloud.
 * @param {Promise<Child[]>} view
 */
export async function present(view) {
  const [ticket, answer] = [++latest, byId("answer")];
  answer.setAttribute("aria-busy", "true");
  const children = await view.catch((error) => [
    heading("That did not work"),
    element("p", {}, messageOf(error)),
  ]);
  if (ticket !== latest) return;
  const hadFocus = answer.contains(document.activeElement);
  fill(answer, ...children).removeAttribute("aria-busy");
  const title = answer.querySelector("h2");
  byId("spoken").textContent = title?.textContent ?? "";
  if (hadFocus) title?.focus({ preventScroll: true });
  // On a phone the answer begins below the form.
  else if (title && answer.getBoundingClientRect().top > innerHeight / 2) answer.scrollIntoView();
}

/** @param {string} text */
export const heading = (text) => element("h2", { tabindex: -1 }, text);

/**
 * @param {string} word
 * @param {(word: string) => void} reject
 */
export function rejectButton(word, reject) {
  const label = "My game rejects this word";
  return button(label, () => reject(word), { class: "reject", "aria-label": `${label}: ${word}` });
}

/**
 * @param {string[]} ladder
 * @param {{summary?: string, defined?: boolean, reject?: (word: string) => void}} [options]
 * @returns {Child[]}
 */
export function ladderView(ladder, { summary, defined = true, reject } = {}) {
  const steps = ladder.length - 1;
  const list = ladderList(ladder, (word, step) => {
    const definition = element("p", { class: "definition" });
    if (defined) loadMeaning("definition", word, wordLength(word)).then((text) => fill(definition, text));
    return [reject && step > 0 && step < steps && rejectButton(word, reject), defined && definition];
  });
  const title = heading(`${shown(ladder[0])} to ${shown(ladder[steps])} in ${counted(steps, "step")}`);
  return [title, element("p", { class: "aside" }, summary), list];
}

/**
 * @param {Found} found
 * @param {Query} query
 * @param {string[]} avoided
 * @param {(word: string) => void} reject
 * @returns {Child[]}
 */
export function foundView({ ladder, count, map }, query, avoided, reject) {
  const standing =
    count === 1n
      ? "This is the only shortest ladder on this list."
      : `One of ${counted(count, "shortest ladder")} on this list.`;
  const summary = avoided.length ? `${standing} Avoiding ${avoided.map(shown).join(", ")}.` : standing;
  const view = ladderView(ladder, { summary, defined: query.list !== "mine", reject });
  if (count === 1n) return view;
  const picture = map
    ? mapView(map, ladder)
    : element("p", { class: "aside" }, "They use too many words to draw.");
  return [...view, element("h3", {}, `All ${counted(count, "shortest ladder")}`), picture];
}

/**
 * @param {Unknown} unknown
 * @param {(suggestion: string) => string} link the address with the word mended
 * @param {(word: string) => void} [accept]
 * @returns {Child[]}
 */
export function unknownView({ word, suggestions }, link, accept) {
  const links = suggestions.map((other) => element("a", { href: link(other) }, shown(other)));
  const advice = isWord(word) ? "Check the spelling." : "A word has letters and nothing else.";
  return [
    heading(`${shown(word.slice(0, 40))} is not in the word list`),
    links.length ? element("p", { class: "chips" }, "Did you mean", ...links) : element("p", {}, advice),
    accept && isWord(word) && element("p", {}, acceptButton(word, accept)),
  ];
}

/**
 * @param {string} word
 * @param {(word: string) => void} accept
 */
export const acceptButton = (word, accept) =>
  button(`My game accepts ${shown(word.slice(0, 40))}`, () => accept(word));

/**
 * @param {NoLadder} why
 * @param {Query} query
 * @returns {Child[]}
 */
export function noLadderView(why, query) {
  const title = heading(`No ladder from ${shown(query.from)} to ${shown(query.to)}`);
  return [title, element("p", {}, reason(why, query)), why.wayOut && wayOutView(why.wayOut, query)];
}

/**
 * @param {NoLadder} why
 * @param {Query} query
 */
function reason({ islands: [ahead, behind], capped }, { from, to, moves }) {
  const resizing = moves?.filter((move) => move === "add" || move === "remove").length;
  if (resizing === 0 && wordLength(from) !== wordLength(to)) {
    return "The words differ in length, and these moves keep a word's length.";
  }
  const size = (/** @type {number} */ words) =>
    `${capped && words > 100_000 ? "at least " : ""}${counted(words, "word")}`;
  const [start, end] = [shown(from), shown(to)];
  if (resizing === 1)
    return `With these moves ${start} reaches ${size(ahead)}, and ${end} is reached from ${size(behind)}.`;
  if (ahead === 1 && behind === 1) return "Neither word has a neighbour in this list.";
  if (ahead === 1 || behind === 1)
    return `${ahead === 1 ? start : end} has no neighbour: no word here is one move from it.`;
  return `They lie on different islands: ${start} on one of ${size(ahead)}, and ${end} on one of ${size(behind)}.`;
}

/**
 * @param {NonNullable<NoLadder["wayOut"]>} wayOut
 * @param {Query} query
 */
function wayOutView({ steps, list, moves, closest }, query) {
  const length = counted(steps, "step");
  /** @type {(text: string, change: Partial<Query>) => HTMLElement} */
  const link = (text, change) =>
    element("p", {}, element("a", { href: `index.html${hashOf({ ...query, ...change })}` }, text));
  if (list) return link(`The ${list} list has a ladder of ${length}`, { list });
  if (moves) return link(`Adding and removing letters gives a ladder of ${length}`, { moves });
  if (closest) return link(`The closest you can get is ${shown(closest)}, in ${length}`, { to: closest });
  return element("p", {}, `With the words that your game rejects, there is a ladder of ${length}.`);
}
