/** Drawing a game. Nothing above the keyboard changes its height, so the keys stay under the fingers. */

import { byId, element, fill } from "../dom.js";
import { wordLength } from "../engine/letters.js";
import { goalText, movesText } from "../hints.js";
import { rung, stepLabel } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { dayBefore, dayName, today } from "./calendar.js";
import { drawJumble } from "./jumble-board.js";
import { gameLink } from "./links.js";
import { dayNumber, goalOf, isJumbled, isOver, matchingPositions, overPar, wordsOf } from "./state.js";

/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

const WIDE = 8; // letters, from which the tiles take the margin too

/** @param {Puzzle} puzzle */
export const parText = (puzzle) =>
  say("game.par_is", { goal: goalText(goalOf(puzzle), puzzle.par, puzzle.everyday_par !== undefined) });

/** @param {Puzzle} puzzle */
function rulesText(puzzle) {
  const { moves, par } = puzzle;
  const rule = say(moves.join() === "change" ? "game.classic_rule" : "game.rule", {
    moves: movesText(moves),
  });
  return `${rule} ${goalOf(puzzle) > par ? parText(puzzle) : say("game.par_is_fewest", { count: par })}`;
}

/** @type {(game: Game, slot: Slot, typed: string) => void} */
export function drawBoard(game, slot, typed) {
  const { puzzle } = game;
  const { start, end, caption = "" } = puzzle;
  const facts = game.day ? [say(`game.day_${slot.name}`) + dayNumber(game)] : [];
  if (isJumbled(puzzle)) {
    fill(byId("goal"), say("game.name_jumbled"));
    fill(byId("caption"), isOver(game) ? caption : ""); // it would give the ends away
    fill(byId("rules"), say("jumble.more_rules"));
    facts.push(
      say("word.letters", { count: wordLength(start) }),
      say("word.misses", { count: overPar(game) }),
    );
    drawJumble(game, typed);
  } else {
    fill(byId("goal"), say("game.task", { start: inCapitals(start), end: inCapitals(end) }));
    fill(byId("caption"), caption);
    fill(byId("rules"), `${rulesText(puzzle)} ${say("game.more_rules")}`);
    facts.push(say("game.par", { par: goalOf(puzzle) }), say("game.played", { count: game.played.length }));
    drawLadder(game);
  }
  if (game.hints > 0) facts.push(say("word.hints", { count: game.hints }));
  fill(byId("standing"), facts.join(" · "));

  const table = byId("table");
  const letters = Math.max(...[...puzzle.ladder, ...game.played].map(wordLength));
  table.style.setProperty("--letters", String(letters));
  table.classList.toggle("wide", letters >= WIDE);
  table.classList.toggle("playing", !isOver(game));
  table.classList.toggle("jumbled", isJumbled(puzzle));
  byId("jumble").hidden = !isJumbled(puzzle);
  byId("board").hidden = isJumbled(puzzle);
  byId("board").scrollTop = 0; // it runs from the bottom up
  byId("move").hidden = isOver(game);
  byId("unsaved").hidden = slot.isSaving;
  drawOtherDay(game, slot);
}

/** @param {Game} game */
function drawLadder(game) {
  const { end, moves } = game.puzzle;
  const rows = wordsOf(game).map((word, step) =>
    rung({ label: stepLabel(step), word, marked: matchingPositions(word, end), mark: "matching" }),
  );
  fill(byId("ladder"), ...rows);
  fill(byId("aim"), rung({ tag: "div", label: say("game.target"), word: end }));
  byId("rule").textContent = rulesText(game.puzzle);
  byId("example")?.toggleAttribute("hidden", moves.join() !== "change");
  byId("welcome").hidden = Boolean(game.begun);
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
  for (const id of ["board", "jumble", "move", "result"]) byId(id).hidden = true;
  for (const id of ["caption", "standing", "other-day"]) fill(byId(id));
  byId("goal").textContent = say("sheet.title");
  byId("table").classList.remove("playing");
}
