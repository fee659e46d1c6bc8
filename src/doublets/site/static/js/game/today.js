/** The page with no game named: the day's puzzles, and the games that are under way. */

import { byId, element, fill } from "../dom.js";
import { wordLength } from "../engine/letters.js";
import { say } from "../say.js";
import { inCapitals, site } from "../start.js";
import { dayName, puzzleOfTheDay, today } from "./calendar.js";
import { drawCountdowns } from "./clock.js";
import { calendarHasBegun, needsHiddenWord, notBegunText, puzzlesOf } from "./dealing.js";
import { gameLink, pairParameters } from "./links.js";
import { outcomeText } from "./outcome.js";
import { drawRecord } from "./record-view.js";
import { PAIR, slots } from "./slot.js";
import { isJumbled, isOver } from "./state.js";

/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

/** The game of each card on the page. */
export const dailies = [...byId("dailies").querySelectorAll("a")].flatMap((card) =>
  slots.filter(({ name }) => name === card.dataset.daily).map((slot) => ({ card, slot })),
);

/** @param {Puzzle} puzzle */
function taskOf(puzzle) {
  if (isJumbled(puzzle)) return say("game.name_jumbled");
  return say("word.ends", { start: inCapitals(puzzle.start), end: inCapitals(puzzle.end) });
}

export async function drawToday() {
  const now = today();
  byId("date").textContent = dayName(now);
  drawCountdowns();
  drawChosenRecord();
  await Promise.allSettled([
    drawUnderWay(now),
    ...dailies.map(({ card, slot }) => drawCard(card, slot, now)),
  ]);
}

function drawChosenRecord() {
  const chosen = document.querySelector("#record-game :checked")?.getAttribute("value");
  drawRecord((dailies.find(({ slot }) => slot.name === chosen) ?? dailies[0]).slot);
}
document.getElementById("record-game")?.addEventListener("change", drawChosenRecord);

/** @param {string} now */
async function drawUnderWay(now) {
  fill(byId("under-way"));
  for (const slot of slots) {
    const { latest, unfinished } = slot;
    const games = [latest];
    if (unfinished && unfinished.day?.date !== latest?.day?.date) games.unshift(unfinished);
    for (const game of games) {
      if (!game?.begun || isOver(game) || game.day?.date === now) continue;
      if (!(await needsHiddenWord(game))) byId("under-way").append(resumeLink(slot, game));
    }
  }
}

/** @type {(card: HTMLAnchorElement, slot: Slot, now: string) => Promise<void>} */
async function drawCard(card, slot, now) {
  const { name } = slot;
  const part = (/** @type {string} */ kind) => /** @type {HTMLElement} */ (card.querySelector(`.${kind}`));
  part("state").hidden = !calendarHasBegun(name);
  if (!calendarHasBegun(name)) {
    fill(part("aside"), notBegunText(name));
    return;
  }
  const result = slot.results.find(({ date }) => date === now);
  let state = slot.find(now)?.begun ? "begun" : "new";
  if (result) state = result.over === null ? "lost" : "won";
  card.className = state;
  // With no date, the address would go on with yesterday's game.
  card.href = slot.unfinished ? gameLink({ game: name, date: now }) : gameLink({ game: name });
  fill(part("state"), say(`game.state_${state}`, { score: outcomeText(slot, result) }));
  fill(part("aside"), streakText(slot, Boolean(result)));
  fill(part("task"));

  const { puzzle } = puzzleOfTheDay(await puzzlesOf(name), now, site.firstDays[name]);
  const size = say("word.letters", { count: wordLength(puzzle.start) });
  fill(part("task"), isJumbled(puzzle) ? size : taskOf(puzzle));
}

/** @type {(slot: Slot, isDayDone: boolean) => string} */
function streakText({ streak, isSaving }, isDayDone) {
  if (streak) return say("game.streak", { count: streak });
  if (!isSaving) return "";
  return say(isDayDone ? "game.streak_tomorrow" : "game.no_streak");
}

/** @type {(slot: Slot, game: Game) => HTMLElement} */
function resumeLink({ name }, { puzzle, day }) {
  const task = taskOf(puzzle);
  if (day) {
    const text = say("game.go_on_day", { task, day: dayName(day.date) });
    return element("a", { href: gameLink({ game: name, date: day.date }) }, text);
  }
  const href = gameLink(name === PAIR ? pairParameters(puzzle) : { game: name });
  return element("a", { href }, say("game.go_on", { task }));
}
