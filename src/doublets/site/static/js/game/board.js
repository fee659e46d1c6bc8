/** Drawing a game. Nothing above the keyboard changes its height, so the keys stay under the fingers. */

import { byId, counted, element, fill } from "../dom.js";
import { wordLength } from "../engine/letters.js";
import { rung, stepLabel } from "../rungs.js";
import { shown } from "../start.js";
import { dayBefore, dayName, today } from "./calendar.js";
import { isUnfinished } from "./dealing.js";
import { gameLink } from "./links.js";
import { dayNumber, goalOf, isOver, matches, wordsOf } from "./state.js";

/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

/**
 * @param {Game} game
 * @param {Slot} slot
 */
export function drawBoard(game, slot) {
  const { start, end, caption = "" } = game.puzzle;
  const words = wordsOf(game);
  byId("goal").textContent = `Turn ${shown(start)} into ${shown(end)}`;
  byId("caption").textContent = caption;
  const facts = [
    game.day && `${slot.name === "related" ? "Pair" : "Daily"}${dayNumber(game)}`,
    `Par ${goalOf(game.puzzle)}`,
    `${counted(game.played.length, "step")} played`,
    game.hints > 0 && counted(game.hints, "hint"),
  ];
  byId("standing").textContent = facts.filter(Boolean).join(" · ");

  const rows = words.map((word, step) =>
    rung({ label: stepLabel(step), word, marked: matches(word, end), mark: "matching" }),
  );
  fill(byId("ladder"), ...rows);
  fill(byId("aim"), rung({ tag: "div", label: "Target", word: end }));
  const table = byId("table");
  table.style.setProperty("--letters", String(Math.max(...game.puzzle.ladder.map(wordLength))));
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
function drawOtherDay({ day }, slot) {
  const now = today();
  const yesterday = dayBefore(now);
  const link = (/** @type {string} */ date, /** @type {string} */ text) =>
    element("a", { href: gameLink({ game: slot.name, date }), "data-date": date }, text);
  const offer = byId("other-day");
  if (day && day.date !== now)
    fill(offer, `This is ${dayName(day.date)}. `, link(now, "Play today's puzzle"));
  else fill(offer, day && isUnfinished(slot.find(yesterday)) && link(yesterday, "Finish yesterday's puzzle"));
}

/** Take the game away, where an address has none. */
export function clearBoard() {
  for (const id of ["board", "move", "result"]) byId(id).hidden = true;
  for (const id of ["caption", "standing", "other-day"]) fill(byId(id));
  byId("goal").textContent = "Word ladders";
  byId("table").classList.remove("playing");
}
