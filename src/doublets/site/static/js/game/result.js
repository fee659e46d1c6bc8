/** What a finished game shows: the score, a review and the share text. */

import { ask } from "../client.js";
import { button, element, fill, messageOf, offerCopy } from "../dom.js";
import { overParText } from "../hints.js";
import { loadMeaning } from "../meanings.js";
import { ladderList } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals, site } from "../start.js";
import { parText } from "./board.js";
import { today } from "./calendar.js";
import { linkToShare, pairLink } from "./links.js";
import { MARKS, REPLAY, goalOf, isJumbled, isWon, overPar, shareText, wordsOf } from "./state.js";

/** @import { Child } from "../dom.js" */
/** @import { Mark, Puzzle } from "../engine/guide.js" */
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
  const shareBox = element("div", { class: "aside", role: "status" });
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
      // Safari allows a copy only at once after the tap, so the review is not awaited if it is here.
      await copyResult(game, slot, marks ?? (await review()).marks, shareBox);
    } catch (error) {
      fill(shareBox, messageOf(error));
    }
  }

  const streak = say(day ? "game.streak" : "game.run", { count: slot.summary().tally.streak });
  const shareButton = button(say("game.share"), share, { class: day ? "primary" : "" });
  return [
    element("h2", {}, isJumbled(puzzle) ? jumbleHeadline(game) : ladderHeadline(game)),
    isWon(game) && !game.practice && element("p", { class: "streak" }, streak),
    reviewLine,
    game.practice && element("p", { class: "aside" }, say("game.practice")),
    day?.date === today() && element("p", { class: "aside" }, say("game.midnight")),
    element("div", { class: "actions" }, shareButton, nextGame),
    shareBox,
    ...answerViews(game),
  ];
}

/** @type {(game: Game, slot: Slot, marks: Mark[], box: HTMLElement) => Promise<void>} */
async function copyResult(game, { name }, marks, box) {
  const { puzzle, day } = game;
  let kind = name === "related" ? "related" : "daily";
  if (isJumbled(puzzle)) kind = "jumbled";
  const title = say(`game.title_${kind}`, { title: site.title });
  const link = day ? linkToShare({ game: name, date: day.date }) : pairLink(puzzle);
  await offerCopy(`${shareText(game, title, marks)}\n${link}`, say("game.your_result"), box);
  box.append(isJumbled(puzzle) ? say("jumble.marks") : say("game.marks", MARKS));
  if (game.replay) box.append(" ", say("game.replay_mark", { mark: REPLAY }));
}

/**
 * Return our ladder unless the player found that very one, and the experts' if theirs is shorter.
 * @param {Game} game
 */
function answerViews(game) {
  const { puzzle } = game;
  if (isJumbled(puzzle)) return [];
  const isShortest = goalOf(puzzle) === puzzle.par;
  const views = [];
  if (wordsOf(game).join() !== puzzle.ladder.join()) {
    let kind = puzzle.everyday_par ? "everyday" : "ours";
    if (isShortest) kind = "shortest";
    views.push(element("h3", {}, say(`game.answer_${kind}`)), ladderList(puzzle.ladder));
  }
  if (puzzle.par < goalOf(puzzle)) {
    const expert = element("div", { id: "expert", "aria-busy": "true" });
    expertLadder(puzzle)
      .catch(() => [])
      .then((parts) => fill(expert, ...parts).removeAttribute("aria-busy"));
    views.push(expert);
  }
  return views;
}

/** @type {(puzzle: Puzzle) => Promise<Child[]>} */
async function expertLadder({ start, end, moves, ladder }) {
  const question = { from: start, to: end, moves, list: site.gameList, prefer: "familiar", anyEnds: true };
  const found = await ask("solve", question);
  if (found.kind !== "ladder" || found.ladder.length >= ladder.length)
    return [element("p", {}, say("game.expert_unshown"))];
  const meanings = await Promise.all(found.ladder.map((word) => loadMeaning("definition", word)));
  const rows = ladderList(found.ladder, (word, step) => {
    const isExplained = word !== start && word !== end && meanings[step] !== "";
    return [isExplained && element("p", { class: "meaning" }, meanings[step])];
  });
  return [element("h3", {}, say("game.answer_expert")), rows];
}
