/** What a finished game shows in place of the keyboard: the score, a review, and what to do next. */

import { ask } from "../client.js";
import { button, element, fill, messageOf } from "../dom.js";
import { overParText } from "../hints.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { parText } from "./board.js";
import { today } from "./calendar.js";
import { countdownText } from "./clock.js";
import { shareResult } from "./sharing.js";
import { clockText, goalOf, isJumbled, isWon, overPar, wordsOf } from "./state.js";

/** @import { Child } from "../dom.js" */
/** @import { Mark } from "../engine/guide.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

/** @param {Game} game */
function jumbleHeadline(game) {
  if (!isWon(game)) return say("game.gave_up");
  if (overPar(game) > 0) return say("jumble.won_with_misses", { count: overPar(game) });
  return game.hints ? say("jumble.won_with_hints", { count: game.hints }) : say("jumble.won");
}

/** @param {Game} game */
function ladderHeadline(game) {
  if (!isWon(game)) return `${say("game.gave_up")} ${parText(game.puzzle)}`;
  const over = overPar(game);
  let score = say("record.par");
  if (over > 0) score = overParText(over);
  if (over < 0) score = say("game.beaten");
  let key = over > 0 ? "game.solved" : "game.solved_well";
  if (game.hints) key = "game.solved_with_hints";
  const text = say(key, {
    count: game.played.length,
    score,
    hints: say("word.hints", { count: game.hints }),
  });
  return over < 0 ? `${text} ⭐` : text;
}

/** @type {(game: Game, lostAt: number) => string} */
function reviewText(game, lostAt) {
  const { par } = game.puzzle;
  const words = wordsOf(game).map(inCapitals);
  if (lostAt > 0)
    return say("game.lost_par", { step: lostAt, before: words[lostAt - 1], after: words[lostAt] });
  if (goalOf(game.puzzle) === par) return game.played.length ? say("game.flawless") : "";
  if (!isWon(game)) return "";
  return say(game.played.length > par ? "game.experts" : "game.no_better", { par });
}

/**
 * Return what a finished game shows. `nextGame` is the button that leads to another.
 * @type {(game: Game, slot: Slot, nextGame: Child) => Child[]}
 */
export function resultView(game, slot, nextGame) {
  const { puzzle, day } = game;
  const reviewLine = element("p");
  const shareBox = element("div", { id: "shared", role: "status" });
  const review = () => ask("review", { puzzle, words: wordsOf(game) });
  /** @type {Mark[] | undefined} */
  let marks;
  if (isJumbled(puzzle)) {
    marks = [];
  } else {
    reviewLine.setAttribute("aria-busy", "true");
    review().then(
      (found) => {
        marks = found.marks;
        fill(reviewLine, reviewText(game, found.lostAt)).removeAttribute("aria-busy");
      },
      () => reviewLine.remove(),
    );
  }

  async function share() {
    try {
      // Safari shares and copies only at once after the tap, so the review is not awaited if it is here.
      await shareResult(game, slot, marks ?? (await review()).marks, shareBox);
      shareBox.scrollIntoView({ block: "nearest" });
    } catch (error) {
      fill(shareBox, messageOf(error));
    }
  }

  const shareButton = button(say("game.share"), share, { class: day ? "primary" : "" });
  return [
    element("h2", {}, isJumbled(puzzle) ? jumbleHeadline(game) : ladderHeadline(game)),
    isWon(game) && badges(game, slot),
    reviewLine,
    element("div", { class: "actions" }, shareButton, nextGame),
    game.practice && element("p", {}, say("game.practice")),
    day?.date === today() && element("p", { class: "countdown" }, countdownText()),
    shareBox,
  ];
}

/**
 * Return the streak that a win has brought, and its time.
 * @type {(game: Game, slot: Slot) => Child}
 */
function badges({ day, practice, time }, { streak }) {
  const texts = [];
  if (streak && !practice) texts.push(say(day ? "game.streak" : "game.run", { count: streak }));
  if (time !== undefined) texts.push(say("game.time", { time: clockText(time) }));
  return element("p", { class: "badges" }, ...texts.map((text) => element("span", {}, text)));
}
