/** The days of a daily game as a month's calendar, each marked with how it went. */

import { batches } from "../arrays.js";
import { byId, element, fill } from "../dom.js";
import { site } from "../start.js";
import { dateNamer, dateOf, dayIndex, dayName, today } from "./calendar.js";
import { gameLink } from "./links.js";
import { outcomeOf, outcomeText } from "./outcome.js";

/** @import { Slot } from "./slot.js" */

const A_MONDAY = dayIndex("2024-01-01");
/** @type {string | undefined} the month that the player last turned to */
let chosenMonth;

const monthName = dateNamer({ month: "long", year: "numeric" });
const weekdayName = dateNamer({ weekday: "short" });

/**
 * Return the first day of the month that is `by` months after a date's.
 * @type {(date: string, by?: number) => string}
 */
function monthOf(date, by = 0) {
  const first = new Date(`${date.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + by);
  return first.toISOString().slice(0, 10);
}

/**
 * Draw the month of a date, or else the one last chosen. Hide the calendar if the game has had no days.
 * @type {(slot: Slot, date?: string) => void}
 */
export function drawMonth(slot, date = chosenMonth ?? today()) {
  const firstDay = site.firstDays[slot.name];
  byId("past").hidden = firstDay === undefined || firstDay > today();
  if (byId("past").hidden) return;
  const month = monthOf(date < firstDay ? firstDay : date);
  byId("month-name").textContent = monthName(month);
  offerMonth("earlier-month", slot, month > firstDay && monthOf(month, -1));
  offerMonth("later-month", slot, month < monthOf(today()) && monthOf(month, 1));

  const weekdays = Array.from({ length: 7 }, (_, day) =>
    element("th", { scope: "col" }, weekdayName(dateOf(A_MONDAY + day))),
  );
  const blanks = Array.from({ length: (new Date(month).getUTCDay() + 6) % 7 }, () => element("td"));
  const weeks = batches([...weekdays, ...blanks, ...dayCells(slot, month)], 7);
  fill(byId("days"), ...weeks.map((cells) => element("tr", {}, ...cells)));
}

/** @type {(buttonId: string, slot: Slot, month: string | false) => void} */
function offerMonth(buttonId, slot, month) {
  const button = byId(buttonId);
  button.setAttribute("aria-disabled", String(!month)); // unlike a disabled button, it keeps the focus
  button.onclick = () => {
    if (!month) return;
    chosenMonth = month;
    drawMonth(slot);
  };
}

/** @type {(slot: Slot, month: string) => HTMLElement[]} */
function dayCells(slot, month) {
  const { results, games, name } = slot;
  const now = today();
  return Array.from({ length: dayIndex(monthOf(month, 1)) - dayIndex(month) }, (_, day) => {
    const date = dateOf(dayIndex(month) + day);
    const number = String(day + 1);
    if (date < site.firstDays[name] || date > now) return element("td", {}, number);
    const result = results.find((each) => each.date === date);
    const game = games.find((each) => each.day?.date === date);
    const title = [dayName(date), outcomeText(slot, result, game)].filter(Boolean).join(": ");
    const attributes = { href: gameLink({ game: name, date }), class: outcomeOf(result, game), title };
    const link = element("a", { ...attributes, "aria-label": title }, number);
    if (date === now) link.setAttribute("aria-current", "date");
    return element("td", {}, link);
  });
}
