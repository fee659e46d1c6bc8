/** What a finished game shows: the score, a review and the share text. */

import { ask } from "../client.js";
import { offerCopy } from "../copy.js";
import { button, counted, element, fill, messageOf } from "../dom.js";
import { ladderList } from "../rungs.js";
import { shown, site } from "../start.js";
import { goalText } from "./advice.js";
import { today } from "./calendar.js";
import { gameLink, pairLink } from "./links.js";
import { MARKS, goalOf, isWon, overPar, shareText, wordsOf } from "./state.js";

/** @import { Child } from "../dom.js" */
/** @import { Game } from "./state.js" */

/** @param {Game} game */
function verdict(game) {
  if (!isWon(game)) return `You gave up. Par is ${goalText(game.puzzle)}.`;
  const over = overPar(game);
  const score = over > 0 ? `${over} over par` : over ? "you beat the everyday par" : "par";
  const ending = game.hints ? `, with ${counted(game.hints, "hint")}` : over > 0 ? "" : "!";
  return `Solved in ${counted(game.played.length, "step")}: ${score}${ending}${over < 0 ? " ⭐" : ""}`;
}

/**
 * @param {Game} game
 * @param {number} lostAt
 */
function reviewText(game, lostAt) {
  const { par } = game.puzzle;
  const words = wordsOf(game).map(shown);
  if (lostAt > 0) return `Par was lost at step ${lostAt}, ${words[lostAt - 1]} to ${words[lostAt]}.`;
  if (goalOf(game.puzzle) === par) return game.played.length ? "Every move was on a shortest ladder." : "";
  if (!isWon(game)) return "";
  return game.played.length > par
    ? `With rarer words, experts can do it in ${par}.`
    : "No expert can do better.";
}

/**
 * @param {Game} game
 * @param {string} name of the site's game
 * @param {Child} onward the button that leads to another game
 * @returns {Child[]}
 */
export function resultView(game, name, onward) {
  const { puzzle, day } = game;
  const review = () => ask("review", { puzzle, words: wordsOf(game) });
  const reviewed = element("p", { "aria-busy": "true" });
  const shared = element("div", { class: "aside", role: "status" });
  /** @type {Awaited<ReturnType<typeof review>> | undefined} */
  let found;
  review().then(
    (done) => fill(reviewed, reviewText(game, (found = done).lostAt)).removeAttribute("aria-busy"),
    () => reviewed.remove(),
  );

  async function share() {
    // Safari allows a copy only at once after the tap, so the review is not awaited if it is here.
    const { marks } = found ?? (await review());
    const title = name === "related" ? `${site.title} pair` : site.title;
    const link = day ? gameLink({ game: name, date: day.date }) : pairLink(puzzle);
    await offerCopy(`${shareText(game, title, marks)}\n${link}`, "Your result", shared);
    shared.append(
      `It gives no rung away: ${MARKS.closer} closer, ${MARKS.level} level, ${MARKS.further} further.`,
    );
  }

  const kind = goalOf(puzzle) === puzzle.par ? "A shortest" : puzzle.everyday_par ? "An everyday" : "Our";
  const sameAsOurs = wordsOf(game).join() === puzzle.ladder.join();
  const sharing = () => share().catch((error) => fill(shared, messageOf(error)));
  return [
    element("h2", {}, verdict(game)),
    reviewed,
    game.practice && element("p", { class: "aside" }, "This was practice, so your record stays as it is."),
    day?.date === today() && element("p", { class: "aside" }, "The next daily puzzle comes at midnight."),
    element(
      "div",
      { class: "actions" },
      button("Share", sharing, { class: onward ? "" : "primary" }),
      onward,
    ),
    shared,
    ...(sameAsOurs ? [] : [element("h3", {}, `${kind} ladder`), ladderList(puzzle.ladder)]),
  ];
}
