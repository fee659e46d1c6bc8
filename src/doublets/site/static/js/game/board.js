/** Drawing a game. Nothing above the keyboard changes its height, so the keys stay under the fingers. */

import { byId, element, fill } from "../dom.js";
import { wordLength } from "../engine/letters.js";
import { rung, stepLabel } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { rulesText } from "./advice.js";
import { dayBefore, dayName, today } from "./calendar.js";
import { drawJumble } from "./jumble-board.js";
import { gameLink } from "./links.js";
import { dayNumber, goalOf, isOver, matchingPositions, overPar, wordsOf } from "./state.js";

/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

const WIDE = 8; // letters, from which the tiles take the margin too

/**
 * @param {Game} game
 * @param {Slot} slot
 * @param {string} typed
 */
export function drawBoard(game, slot, typed) {
  const { start, end, caption = "", order, ladder } = game.puzzle;
  const isOn = !isOver(game);
  const task = say("game.task", { start: inCapitals(start), end: inCapitals(end) });
  byId("goal").textContent = order ? say("game.name_jumbled") : task;
  byId("caption").textContent = order && isOn ? "" : caption;
  const facts = [
    game.day && say(`game.day_${slot.name}`) + dayNumber(game),
    ...(order
      ? [say("word.letters", { count: wordLength(start) }), say("word.misses", { count: overPar(game) })]
      : [say("game.par", { par: goalOf(game.puzzle) }), say("game.played", { count: game.played.length })]),
    game.hints > 0 && say("word.hints", { count: game.hints }),
  ];
  byId("standing").textContent = facts.filter(Boolean).join(" · ");

  if (order) drawJumble(game, typed);
  else drawLadder(game);
  fill(
    byId("rules"),
    order ? say("jumble.more_rules") : `${rulesText(game.puzzle)} ${say("game.more_rules")}`,
  );
  const table = byId("table");
  const letters = Math.max(...[...ladder, ...game.played].map(wordLength));
  table.style.setProperty("--letters", String(letters));
  table.classList.toggle("wide", letters >= WIDE);
  table.classList.toggle("playing", isOn);
  table.classList.toggle("jumbled", Boolean(order));
  byId("jumble").hidden = !order;
  byId("board").hidden = Boolean(order);
  byId("board").scrollTop = 0; // it runs from the bottom up
  byId("move").hidden = !isOn;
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
  for (const id of ["board", "jumble", "move", "result"]) byId(id).hidden = true;
  for (const id of ["caption", "standing", "other-day"]) fill(byId(id));
  byId("goal").textContent = say("sheet.title");
  byId("table").classList.remove("playing");
}
