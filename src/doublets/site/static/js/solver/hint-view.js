/** The solver's hint mode: it goes on from the moves played, and reveals one thing at a time. */

import { ask } from "../client.js";
import { button, byId, counted, element } from "../dom.js";
import { isWord } from "../engine/letters.js";
import { defaultMoves, whyIllegal } from "../engine/moves.js";
import { reveals } from "../hints.js";
import { ladderList } from "../rungs.js";
import { shown } from "../start.js";
import { acceptButton, heading, noLadderView, rejectButton } from "./answer.js";

/** @import { Child } from "../dom.js" */
/** @import { Reveal } from "../hints.js" */
/** @import { Query } from "./query.js" */

/**
 * @param {Query} query with known ends
 * @param {{avoid: string[], accept: string[]}} rules
 * @param {Record<"reject" | "accept" | "play", (word: string) => void>} actions
 * @returns {Promise<Child[]>}
 */
export async function hintView(query, { avoid, accept }, actions) {
  const moves = query.moves ?? defaultMoves(query.from, query.to);
  const played = query.played.slice(Number(query.played[0] === query.from));
  const words = [query.from, ...played];
  for (const [at, word] of played.entries()) {
    const illegal = isWord(word) ? whyIllegal(words[at], word, moves) : "has more than letters";
    const fault =
      illegal || (avoid.includes(word) && word !== query.to && "is a word that your game rejects");
    if (fault)
      return [
        heading(`Step ${at + 1} is not a legal move`),
        element("p", {}, `${shown(word)}, after ${shown(words[at])}, ${fault}.`),
      ];
  }

  // The player's own game took the words played, so our list need not have them.
  const here = words[played.length];
  const rest = await ask("solve", {
    ...query,
    from: here,
    moves,
    avoid,
    accept,
    anyEnds: true,
    visited: words,
  });
  if (rest.kind !== "ladder") {
    const advice = played.length > 0 && element("p", {}, "You could also take back a move.");
    return [
      ...(rest.kind === "none"
        ? noLadderView({ ...rest, wayOut: played.length ? undefined : rest.wayOut }, { ...query, from: here })
        : []),
      advice,
    ];
  }
  const remaining = rest.ladder.length - 1;
  if (!remaining) return [heading(`You have reached ${shown(query.to)}`), ladderList(words)];
  const [par] = await ask("pars", { ...query, moves, avoid, accept, played: [] });
  const over = played.length + remaining - (par ?? Infinity);
  return [
    heading(`${counted(remaining, "step")} to go from ${shown(here)}`),
    element(
      "p",
      { class: "aside" },
      over > 0 ? `That will be ${over} over par on this list.` : "You are on course for par on this list.",
    ),
    ladderList(words),
    ...(await offers(
      played.filter((word) => !accept.includes(word)),
      query.list,
      actions.accept,
    )),
    ...revealer(
      await reveals(here, rest.ladder[1], query.list !== "mine"),
      rest.ladder[1],
      remaining,
      actions,
    ),
  ];
}

/**
 * For each word played that the list lacks, an offer to count it from now on.
 * @param {string[]} played
 * @param {string} list
 * @param {(word: string) => void} accept
 */
async function offers(played, list, accept) {
  const words = [...new Set(played)];
  const known = await Promise.all(words.map((word) => ask("accepts", { word, list })));
  return words
    .filter((_, at) => !known[at])
    .map((word) =>
      element("p", { class: "chips" }, `${shown(word)} is not on this list.`, acceptButton(word, accept)),
    );
}

/**
 * @param {Reveal[]} hidden
 * @param {string} next
 * @param {number} remaining
 * @param {{reject: (word: string) => void, play: (word: string) => void}} actions
 */
function revealer(hidden, next, remaining, { reject, play }) {
  const told = element("ul", { class: "reveals" });
  const more = button(hidden[0].offer, revealOne, { class: "primary" });
  const controls = element("div", { class: "actions" }, more);

  function revealOne() {
    const { text } = hidden[told.children.length];
    told.append(element("li", {}, text));
    byId("spoken").textContent = text;
    const following = hidden[told.children.length];
    if (following) {
      more.textContent = following.offer;
      return;
    }
    const onward = button(`Play ${shown(next)}`, () => play(next), { class: "primary" });
    controls.replaceChildren(onward, ...(remaining > 1 ? [rejectButton(next, reject)] : []));
    onward.focus();
  }
  return [told, controls];
}
