/** The ladders that a finished game shows, with what their words mean. */

import { ask } from "../client.js";
import { element, fill } from "../dom.js";
import { loadMeaning } from "../meanings.js";
import { ladderList } from "../rungs.js";
import { say } from "../say.js";
import { site } from "../start.js";
import { goalOf, isJumbled, wordsOf } from "./state.js";

/** @import { Child } from "../dom.js" */
/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Game } from "./state.js" */

/**
 * Return our ladder unless the player found that very one, and the experts' if theirs is shorter.
 * @type {(game: Game) => Child[]}
 */
export function answerViews(game) {
  const { puzzle } = game;
  if (isJumbled(puzzle)) return [];
  return [
    wordsOf(game).join() !== puzzle.ladder.join() && filledLater("our-answer", ourLadder(puzzle)),
    puzzle.par < goalOf(puzzle) && filledLater("expert", expertLadder(puzzle)),
  ];
}

/** @type {(id: string, parts: Promise<Child[]>) => HTMLElement} */
function filledLater(id, parts) {
  const place = element("div", { id, "aria-busy": "true" });
  parts.catch(() => []).then((children) => fill(place, ...children).removeAttribute("aria-busy"));
  return place;
}

/** @param {string} text */
const remark = (text) => element("p", { class: "aside" }, text);

/** @type {(puzzle: Puzzle) => Promise<Child[]>} */
async function ourLadder(puzzle) {
  const rows = await definedLadder(puzzle.ladder);
  if (goalOf(puzzle) === puzzle.par) return [element("h3", {}, say("game.answer_shortest")), rows];
  if (!puzzle.everyday_par) return [element("h3", {}, say("game.answer_ours")), rows];
  const why = remark(say("game.why_everyday", { count: puzzle.par }));
  return [element("h3", {}, say("game.answer_everyday")), why, rows];
}

/** @type {(puzzle: Puzzle) => Promise<Child[]>} */
async function expertLadder({ start, end, moves, ladder, par }) {
  const question = { from: start, to: end, moves, list: site.gameList, prefer: "familiar", anyEnds: true };
  const found = await ask("solve", question);
  if (found.kind !== "ladder" || found.ladder.length >= ladder.length)
    return [remark(say("game.expert_unshown"))];
  const steps = found.ladder.length - 1;
  return [
    element("h3", {}, say("game.answer_expert")),
    steps > par && remark(say("game.why_longer", { count: steps, par })),
    await definedLadder(found.ladder),
  ];
}

/** @param {string[]} ladder */
async function definedLadder(ladder) {
  const meanings = await Promise.all(ladder.map((word) => loadMeaning("definition", word)));
  return ladderList(ladder, (_, step) => [
    meanings[step] && element("p", { class: "meaning" }, meanings[step]),
  ]);
}
