/** The page with no game named: the day's puzzles, and the games that are under way. */

import { byId, element, fill } from "../dom.js";
import { say } from "../say.js";
import { inCapitals, site } from "../start.js";
import { dayName, puzzleOfTheDay, today } from "./calendar.js";
import { calendarHasBegun, needsHiddenWord, notBegunText, puzzlesOf } from "./dealing.js";
import { gameLink, pairParameters } from "./links.js";
import { outcomeText } from "./record-view.js";
import { PAIR, slots } from "./slot.js";
import { isOver } from "./state.js";

/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

export const dailySlots = ["related", "jumbled", "daily"].flatMap((name) =>
  slots.filter((slot) => slot.name === name && name in site.firstDays),
);

/** @param {{start: string, end: string, order?: number[]}} puzzle */
const taskOf = ({ start, end, order }) =>
  order ? say("game.name_jumbled") : say("word.ends", { start: inCapitals(start), end: inCapitals(end) });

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
      if (!puzzle.order) cards[at].querySelector(".task")?.replaceChildren(taskOf(puzzle));
    }),
  ]);
}

/** @param {string} now */
async function drawUnderWay(now) {
  fill(byId("under-way"));
  for (const slot of slots) {
    const [{ latest }, yesterdays] = [slot, slot.unfinished];
    const games = yesterdays && yesterdays.day?.date !== latest?.day?.date ? [yesterdays, latest] : [latest];
    for (const game of games)
      if (game?.begun && !isOver(game) && game.day?.date !== now && !(await needsHiddenWord(game)))
        byId("under-way").append(wayBack(slot, game));
  }
}

/** @type {(slot: Slot, now: string) => HTMLElement} */
function cardOf(slot, now) {
  const [result, { streak }] = [slot.results.find(({ date }) => date === now), slot.summary().tally];
  const state = result ? (result.over === null ? "lost" : "won") : slot.find(now)?.begun ? "begun" : "new";
  const details = calendarHasBegun(slot.name)
    ? [
        element("span", { class: "state" }, say(`game.state_${state}`, { score: outcomeText(slot, result) })),
        element(
          "span",
          { class: "aside" },
          say(streak ? "game.streak" : "game.no_streak", { count: streak }),
        ),
      ]
    : [element("span", { class: "aside" }, notBegunText(slot.name))];
  // With no date, the address would go on with yesterday's game.
  const link = gameLink({ game: slot.name, ...(slot.unfinished && { date: now }) });
  return element(
    "li",
    {},
    element(
      "a",
      { class: `card ${state}`, href: link, "data-daily": slot.name },
      element("h2", {}, say(`game.name_${slot.name}`)),
      element("span", { class: "task" }, say(`game.about_${slot.name}`)),
      ...details,
    ),
  );
}

/** @type {(slot: Slot, game: Game) => HTMLElement} */
function wayBack({ name }, { puzzle, day }) {
  const link = gameLink(
    name === PAIR ? pairParameters(puzzle) : { game: name, ...(day && { date: day.date }) },
  );
  const text = say(day ? "game.go_on_day" : "game.go_on", {
    task: taskOf(puzzle),
    day: day ? dayName(day.date) : "",
  });
  return element("a", { href: link }, text);
}
