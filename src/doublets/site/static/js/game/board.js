/** Drawing a game. Nothing above the keyboard changes its height, so the keys stay under the fingers. */

import { byId, element, fill } from "../dom.js";
import { wordLength } from "../engine/letters.js";
import { goalText, movesText } from "../hints.js";
import { rung, stepLabel, tiles } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { dayBefore, dayName, today } from "./calendar.js";
import { drawJumble } from "./jumble-board.js";
import { isSorted, isSorting } from "./jumble.js";
import { gameLink } from "./links.js";
import { dayNumber, goalOf, isJumbled, isOver, isWon, matchingPositions, overPar, wordsOf } from "./state.js";

/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

const WIDE = 7; // letters, from which the tiles take the margin too

/** @param {Puzzle} puzzle */
export const parText = (puzzle) =>
  say("game.par_is", { goal: goalText(goalOf(puzzle), puzzle.par, puzzle.everyday_par !== undefined) });

/** @param {Puzzle} puzzle */
export function rulesText(puzzle) {
  const { moves, par } = puzzle;
  const rule = say(moves.join() === "change" ? "game.classic_rule" : "game.rule", {
    moves: movesText(moves),
  });
  return `${rule} ${goalOf(puzzle) > par ? parText(puzzle) : say("game.par_is_fewest", { count: par })}`;
}

/** @type {(game: Game, slot: Slot, typed: string) => void} */
export function drawBoard(game, slot, typed) {
  const { puzzle } = game;
  const table = byId("table");
  const letters = Math.max(...[...puzzle.ladder, ...game.played].map(wordLength));
  const sorting = isJumbled(puzzle) && !isOver(game) && isSorting(game);
  table.style.setProperty("--letters", String(letters));
  table.style.setProperty(
    "--rungs",
    String(isWon(game) && !isJumbled(puzzle) ? game.played.length + 1 : puzzle.ladder.length),
  );
  table.classList.toggle("wide", letters >= WIDE);
  table.classList.toggle("playing", !isOver(game));
  table.classList.toggle("won", isWon(game));
  table.classList.toggle("lost", game.gaveUp);
  table.classList.toggle("jumbled", isJumbled(puzzle));
  table.classList.toggle("sorting", sorting);
  table.classList.toggle("riddling", isJumbled(puzzle) && !isOver(game) && isSorted(game));
  const isBlank = game.gaveUp && !isJumbled(puzzle) && game.played.length === 0;
  for (const id of ["climb", "told"]) byId(id).hidden = isBlank;
  byId("jumble").hidden = !isJumbled(puzzle);
  byId("next").hidden = isOver(game) || sorting;
  byId("move").hidden = isOver(game);
  byId("unsaved").hidden = slot.isSaving;

  if (isJumbled(puzzle)) drawJumble(game, typed);
  else drawLadder(game);
  drawHeading(game, slot);
  drawRules(puzzle);
  drawOtherDay(game, slot);
}

/** @type {(game: Game, slot: Slot) => void} */
function drawHeading(game, slot) {
  const { puzzle } = game;
  const { start, end, caption = "" } = puzzle;
  const facts = game.day ? [say(`game.day_${slot.name}`) + dayNumber(game)] : [];
  if (isJumbled(puzzle)) {
    fill(byId("goal"), say("game.name_jumbled"));
    fill(byId("caption"), isOver(game) ? caption : ""); // it would give the ends away
    facts.push(
      say("word.letters", { count: wordLength(start) }),
      say("word.misses", { count: overPar(game) }),
    );
  } else {
    fill(byId("goal"), say("game.task", { start: inCapitals(start), end: inCapitals(end) }));
    fill(byId("caption"), caption);
    facts.push(say("game.par", { par: goalOf(puzzle) }), say("game.played", { count: game.played.length }));
  }
  if (game.hints > 0) facts.push(say("word.hints", { count: game.hints }));
  fill(byId("standing"), facts.join(" · "));
}

/** @param {Puzzle} puzzle */
function drawRules(puzzle) {
  const paragraphs = isJumbled(puzzle)
    ? [say("jumble.more_rules"), say("game.tap")]
    : [rulesText(puzzle), `${say("game.ticks")} ${say("game.tap")}`, say("game.more_rules")];
  fill(byId("rules"), ...paragraphs.map((text) => element("p", {}, text)));
  byId("example")?.toggleAttribute("hidden", puzzle.moves.join() !== "change");
}

/** @param {string} word */
const meaningButton = (word) =>
  element("button", {
    type: "button",
    class: "word",
    "aria-label": say("game.ask_meaning", { word: inCapitals(word) }),
  });

/** @param {Game} game */
function drawLadder(game) {
  const { end } = game.puzzle;
  const rows = wordsOf(game).map((word, step) => {
    const marked = matchingPositions(word, end);
    return rung({ label: stepLabel(step), word, marked, mark: "matching" }, meaningButton(word));
  });
  fill(byId("ladder"), ...rows);
  byId("board").scrollTop = 0; // it runs from the bottom up

  // An empty row for each step of par that is left, between the next word and the target.
  const stepsLeft = isOver(game) ? 0 : goalOf(game.puzzle) - game.played.length;
  const emptyRow = () =>
    element("div", { class: "rung" }, element("span"), tiles(Array(wordLength(end)).fill("")));
  fill(byId("ahead"), ...Array.from({ length: Math.max(stepsLeft - 2, 0) }, emptyRow));
  const target = rung({ tag: "div", label: say("game.target"), word: end }, meaningButton(end));
  fill(byId("aim"), !isOver(game) && target);
}

/**
 * Draw the link to today's puzzle from another day's, or back to one that midnight cut short.
 * @param {Game} game
 * @param {Slot} slot
 */
function drawOtherDay(game, slot) {
  const link = (/** @type {string} */ date, /** @type {string} */ key) =>
    element("a", { href: gameLink({ game: slot.name, date }), "data-date": date }, say(key));
  const place = byId("other-day");
  const now = today();
  if (game.day && game.day.date !== now) {
    const key = !isOver(game) && slot.isPractice(game) ? "game.other_day_practice" : "game.other_day";
    fill(place, say(key, { day: dayName(game.day.date) }), " ", link(now, "game.play_today"));
  } else if (game.day && slot.unfinished) {
    fill(place, link(dayBefore(now), "game.finish_yesterday"));
  } else {
    fill(place);
  }
}

/** Take the game away, for an address that has none. */
export function clearBoard() {
  for (const id of ["climb", "jumble", "told", "move", "result"]) byId(id).hidden = true;
  for (const id of ["caption", "standing", "other-day", "answers", "rules"]) fill(byId(id));
  byId("goal").textContent = say("sheet.title");
  byId("table").className = "";
}
