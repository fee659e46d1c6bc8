/** The page with no game named: the day's puzzles, and the games that are under way. */

import { byId, element, fill } from "../dom.js";
import { say } from "../say.js";
import { inCapitals, site } from "../start.js";
import { dayName, puzzleOfTheDay, today } from "./calendar.js";
import { calendarHasBegun, needsHiddenWord, notBegunText, puzzlesOf } from "./dealing.js";
import { gameLink, pairParameters } from "./links.js";
import { outcomeText } from "./record-view.js";
import { PAIR, slots } from "./slot.js";
import { isJumbled, isOver } from "./state.js";

/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

export const dailySlots = ["related", "jumbled", "daily"].flatMap((name) =>
  slots.filter((slot) => slot.name === name && name in site.firstDays),
);

/** @param {Puzzle} puzzle */
function taskOf(puzzle) {
  if (isJumbled(puzzle)) return say("game.name_jumbled");
  return say("word.ends", { start: inCapitals(puzzle.start), end: inCapitals(puzzle.end) });
}

export async function drawToday() {
  const now = today();
  byId("date").textContent = dayName(now);
  const cards = dailySlots.map((slot) => cardOf(slot, now));
  fill(byId("dailies"), ...cards);
  await Promise.allSettled([
    drawUnderWay(now),
    ...dailySlots.map(async ({ name }, at) => {
      if (!calendarHasBegun(name)) return;
      const { puzzle } = puzzleOfTheDay(await puzzlesOf(name), now, site.firstDays[name]);
      if (!isJumbled(puzzle)) cards[at].querySelector(".task")?.replaceChildren(taskOf(puzzle));
    }),
  ]);
}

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

/** @type {(slot: Slot, now: string) => HTMLElement} */
function cardOf(slot, now) {
  const { name } = slot;
  const result = slot.results.find(({ date }) => date === now);
  let state = slot.find(now)?.begun ? "begun" : "new";
  if (result) state = result.over === null ? "lost" : "won";
  // With no date, the address would go on with yesterday's game.
  const href = slot.unfinished ? gameLink({ game: name, date: now }) : gameLink({ game: name });
  const card = element(
    "a",
    { class: `card ${state}`, href, "data-daily": name },
    element("h2", {}, say(`game.name_${name}`)),
    element("span", { class: "task" }, say(`game.about_${name}`)),
  );
  if (calendarHasBegun(name)) {
    const { streak } = slot.summary().tally;
    card.append(
      element("span", { class: "state" }, say(`game.state_${state}`, { score: outcomeText(slot, result) })),
      element("span", { class: "aside" }, say(streak ? "game.streak" : "game.no_streak", { count: streak })),
    );
  } else {
    card.append(element("span", { class: "aside" }, notBegunText(name)));
  }
  return element("li", {}, card);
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
