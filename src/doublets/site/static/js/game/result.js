/** What a finished game shows: the score, a review, the share text and the record. */

import { ask } from "../client.js";
import { button, counted, element, fill } from "../dom.js";
import { ladderList } from "../rungs.js";
import { shown, site } from "../start.js";
import { today } from "./calendar.js";
import { summary } from "./record.js";
import { isWon, overPar, shareText, wordsOf } from "./state.js";

/** @import { Child } from "../dom.js" */
/** @import { Result } from "./record.js" */
/** @import { Game } from "./state.js" */

/**
 * Name the first move after which par was out of reach.
 * @param {Game} game
 */
async function review(game) {
  const { start, end, moves } = game.puzzle;
  const pars = await ask("pars", { from: start, to: end, moves, list: site.gameList, played: game.played });
  const step = pars.findIndex((left, played) => left === null || played + left > game.puzzle.par);
  if (step < 1) return game.played.length ? "Every move was on a shortest ladder." : "";
  const words = wordsOf(game).map(shown);
  return `Par was lost at step ${step}, ${words[step - 1]} to ${words[step]}.`;
}

/**
 * @param {string} text
 * @param {HTMLElement} outcome
 */
async function share(text, outcome) {
  const copy = element(
    "textarea",
    { readonly: "", rows: text.split("\n").length, "aria-label": "Your result" },
    text,
  );
  try {
    await navigator.clipboard.writeText(text);
    fill(outcome, "Copied. It gives no word away.", copy);
  } catch {
    fill(outcome, "Copy this. It gives no word away.", copy);
    copy.select();
  }
}

/** @param {Result[]} results */
function recordView(results) {
  const { tally, histogram } = summary(results, today());
  const most = Math.max(1, ...histogram.map(({ games }) => games));
  const figures = Object.entries(tally).map(([name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, String(value))),
  );
  const rows = histogram.map(({ label, games }) => {
    const bar = element("div", { class: "bar" });
    bar.style.width = `${(100 * games) / most}%`;
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, label),
      element("td", {}, String(games)),
      element("td", {}, bar),
    );
  });
  return [
    element("h3", {}, "Your record"),
    element("dl", { class: "tally" }, ...figures),
    element("table", { class: "histogram", "aria-label": "Wins by steps over par" }, ...rows),
  ];
}

/**
 * @param {Game} game
 * @param {Result[]} results
 * @param {() => void} another
 * @returns {Child[]}
 */
export function resultView(game, results, another) {
  const over = overPar(game);
  const solved = `Solved in ${counted(game.played.length, "step")}: ${over ? `${over} over par` : "par!"}`;
  const reviewed = element("p");
  review(game).then(
    (text) => fill(reviewed, text),
    () => reviewed.remove(),
  );
  const shared = element("div", { class: "aside", role: "status" });
  const sameAsOurs = wordsOf(game).join() === game.puzzle.ladder.join();
  return [
    element("h2", {}, isWon(game) ? solved : `You gave up. Par is ${game.puzzle.par} on this list.`),
    reviewed,
    game.day && element("p", { class: "aside" }, "The next daily puzzle comes at midnight."),
    element(
      "div",
      { class: "actions" },
      button("Share", () => share(shareText(game, site.title), shared), { class: game.day ? "primary" : "" }),
      !game.day && button("New puzzle", another, { class: "primary" }),
    ),
    shared,
    ...(sameAsOurs ? [] : [element("h3", {}, "A shortest ladder"), ladderList(game.puzzle.ladder)]),
    ...recordView(results),
  ];
}
