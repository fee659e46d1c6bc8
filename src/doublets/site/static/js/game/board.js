/** Drawing a game. Nothing above the keyboard changes its height, so the keys stay under the fingers. */

import { byId, element, fill } from "../dom.js";
import { wordLength } from "../engine/letters.js";
import { rung, stepLabel } from "../rungs.js";
import { say } from "../say.js";
import { shown } from "../start.js";
import { dayBefore, dayName, today } from "./calendar.js";
import { gameLink } from "./links.js";
import { dayNumber, goalOf, isOver, matches, wordsOf } from "./state.js";

/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

const WIDE = 8; // letters, from which the tiles take the margin too

/**
 * @param {Game} game
 * @param {Slot} slot
 */
export function drawBoard(game, slot) {
  const { start, end, caption = "" } = game.puzzle;
  const words = wordsOf(game);
  byId("goal").textContent = say("game.task", { start: shown(start), end: shown(end) });
  byId("caption").textContent = caption;
  const facts = [
    game.day && say(`game.day_${slot.name}`) + dayNumber(game),
    say("game.par", { par: goalOf(game.puzzle) }),
    say("game.played", { count: game.played.length }),
    game.hints > 0 && say("word.hints", { count: game.hints }),
  ];
  byId("standing").textContent = facts.filter(Boolean).join(" · ");

  const rows = words.map((word, step) =>
    rung({ label: stepLabel(step), word, marked: matches(word, end), mark: "matching" }),
  );
  fill(byId("ladder"), ...rows);
  fill(byId("aim"), rung({ tag: "div", label: say("game.target"), word: end }));
  const table = byId("table");
  const letters = Math.max(...[...game.puzzle.ladder, ...words].map(wordLength));
  table.style.setProperty("--letters", String(letters));
  table.classList.toggle("wide", letters >= WIDE);
  table.classList.toggle("playing", !isOver(game));
  byId("board").hidden = false;
  byId("board").scrollTop = 0; // it runs from the bottom up
  byId("move").hidden = isOver(game);
  byId("unsaved").hidden = slot.saving;
  drawOtherDay(game, slot);
}

/**
 * Lead to today's puzzle from another day's, and back to one that midnight cut short.
 * @param {Game} game
 * @param {Slot} slot
 */
function drawOtherDay(game, slot) {
  const [{ day }, now] = [game, today()];
  const yesterday = dayBefore(now);
  const link = (/** @type {string} */ date, /** @type {string} */ key) =>
    element("a", { href: gameLink({ game: slot.name, date }), "data-date": date }, say(key));
  const offer = byId("other-day");
  const which = !isOver(game) && slot.isPractice(game) ? "game.other_day_practice" : "game.other_day";
  if (day && day.date !== now)
    fill(offer, say(which, { day: dayName(day.date) }), " ", link(now, "game.play_today"));
  else fill(offer, day && slot.unfinished && link(yesterday, "game.finish_yesterday"));
}

/** Take the game away, where an address has none. */
export function clearBoard() {
  for (const id of ["board", "move", "result"]) byId(id).hidden = true;
  for (const id of ["caption", "standing", "other-day"]) fill(byId(id));
  byId("goal").textContent = say("sheet.title");
  byId("table").classList.remove("playing");
}
