/** What a finished game shows: the score, a review and the share text. */

import { ask } from "../client.js";
import { button, element, fill, messageOf, offerCopy } from "../dom.js";
import { overParText } from "../hints.js";
import { loadMeaning } from "../meanings.js";
import { ladderList } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals, site } from "../start.js";
import { parText } from "./advice.js";
import { today } from "./calendar.js";
import { linkToShare, pairLink } from "./links.js";
import { MARKS, REPLAY, goalOf, isWon, overPar, shareText, wordsOf } from "./state.js";

/** @import { Child } from "../dom.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

/** @param {Game} game */
function verdict(game) {
  if (game.puzzle.order) {
    const key = overPar(game)
      ? "jumble.won_with_misses"
      : game.hints
        ? "jumble.won_with_hints"
        : "jumble.won";
    return say(isWon(game) ? key : "game.gave_up", { count: overPar(game) || game.hints });
  }
  if (!isWon(game)) return `${say("game.gave_up")} ${parText(game.puzzle)}`;
  const over = overPar(game);
  const score = over > 0 ? overParText(over) : say(over ? "game.beaten" : "record.par");
  const key = game.hints ? "game.solved_with_hints" : over > 0 ? "game.solved" : "game.solved_well";
  const hints = say("word.hints", { count: game.hints });
  return say(key, { count: game.played.length, score, hints }) + (over < 0 ? " ⭐" : "");
}

/**
 * @param {Game} game
 * @param {number} lostAt
 */
function reviewText(game, lostAt) {
  const { par, order } = game.puzzle;
  if (order) return "";
  const words = wordsOf(game).map(inCapitals);
  if (lostAt > 0)
    return say("game.lost_par", { step: lostAt, before: words[lostAt - 1], after: words[lostAt] });
  if (goalOf(game.puzzle) === par) return game.played.length ? say("game.flawless") : "";
  if (!isWon(game)) return "";
  return say(game.played.length > par ? "game.experts" : "game.no_better", { par });
}

/**
 * @param {Game} game
 * @param {Slot} slot
 * @param {Child} onward what leads to another game
 * @returns {Child[]}
 */
export function resultView(game, slot, onward) {
  const [{ puzzle, day }, { name }, { streak }] = [game, slot, slot.summary().tally];
  const review = async () =>
    puzzle.order ? { marks: [], lostAt: 0 } : ask("review", { puzzle, words: wordsOf(game) });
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
    const kind = puzzle.order ? "jumbled" : name === "related" ? name : "daily";
    const title = say(`game.title_${kind}`, { title: site.title });
    const link = day ? linkToShare({ game: name, date: day.date }) : pairLink(puzzle);
    await offerCopy(`${shareText(game, title, marks)}\n${link}`, say("game.your_result"), shared);
    shared.append(puzzle.order ? say("jumble.marks") : say("game.marks", MARKS));
    if (game.replay) shared.append(" ", say("game.replay_mark", { mark: REPLAY }));
  }

  const kind = goalOf(puzzle) === puzzle.par ? "shortest" : puzzle.everyday_par ? "everyday" : "ours";
  const sameAsOurs = puzzle.order || wordsOf(game).join() === puzzle.ladder.join();
  const sharing = () => share().catch((error) => fill(shared, messageOf(error)));
  return [
    element("h2", {}, verdict(game)),
    isWon(game) &&
      !game.practice &&
      element("p", { class: "streak" }, say(day ? "game.streak" : "game.run", { count: streak })),
    reviewed,
    game.practice && element("p", { class: "aside" }, say("game.practice")),
    day?.date === today() && element("p", { class: "aside" }, say("game.midnight")),
    element(
      "div",
      { class: "actions" },
      button(say("game.share"), sharing, { class: day ? "primary" : "" }),
      onward,
    ),
    shared,
    ...(sameAsOurs ? [] : [element("h3", {}, say(`game.answer_${kind}`)), ladderList(puzzle.ladder)]),
    !puzzle.order && puzzle.par < goalOf(puzzle) && expertView(game),
  ];
}

/** @param {Game} game */
function expertView({ puzzle: { start, end, moves, ladder } }) {
  const view = element("div", { id: "expert", "aria-busy": "true" });
  async function draw() {
    const found = await ask("solve", {
      from: start,
      to: end,
      moves,
      list: site.gameList,
      prefer: "familiar",
      anyEnds: true,
    });
    if (found.kind !== "ladder" || found.ladder.length >= ladder.length)
      return void fill(view, element("p", {}, say("game.expert_unshown")));
    const meanings = await Promise.all(found.ladder.map((word) => loadMeaning("definition", word)));
    const rows = ladderList(found.ladder, (word, step) => [
      ![start, end, ""].includes(meanings[step] && word) &&
        element("p", { class: "meaning" }, meanings[step]),
    ]);
    fill(view, element("h3", {}, say("game.answer_expert")), rows);
  }
  draw()
    .catch(() => {})
    .then(() => view.removeAttribute("aria-busy"));
  return view;
}
