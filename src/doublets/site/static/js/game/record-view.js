/** A player's record in one game, and the past days of a daily one. */

import { byId, element, field, fill } from "../dom.js";
import { overParText } from "../hints.js";
import { say } from "../say.js";
import { site } from "../start.js";
import { dateOf, dayIndex, dayName, today } from "./calendar.js";
import { gameLink } from "./links.js";
import { isJumbled, isOver } from "./state.js";

/** @import { Result } from "./record.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

const DAYS_LISTED = 14;

/**
 * Return whether a game is scored in misses. A host's own calendar may be jumbled too.
 * @param {Slot} slot
 */
const countsMisses = ({ name, latest }) => name === "jumbled" || Boolean(latest && isJumbled(latest.puzzle));

/** @param {Slot} slot */
export function drawRecord(slot) {
  const { tally, histogram } = slot.summary();
  const most = Math.max(1, ...histogram.map(({ games }) => games));
  const bar = (/** @type {number} */ games, /** @type {string} */ kind) => {
    const part = element("div", { class: kind });
    part.style.width = `${(100 * games) / most}%`;
    return games > 0 && part;
  };
  const figures = Object.entries(tally).map(([name, value]) =>
    element("div", {}, element("dt", {}, say(`record.tally_${name}`)), element("dd", {}, String(value))),
  );
  const rows = histogram.map(({ name, games, helped }) => {
    const label = say(countsMisses(slot) ? `record.misses_${name}` : `record.over_${name}`);
    const count = helped ? say("record.helped", { games, count: helped }) : String(games);
    const bars = element("div", { class: "bars" }, bar(games - helped, "bar"), bar(helped, "bar helped"));
    const cells = [element("th", { scope: "row" }, label), element("td", {}, count), element("td", {}, bars)];
    return element("tr", {}, ...cells);
  });
  const title = say(countsMisses(slot) ? "record.by_misses" : "record.histogram");
  const table = element("table", { class: "histogram", "aria-label": title }, ...rows);
  fill(byId("figures"), element("dl", { class: "tally" }, ...figures), tally.won > 0 && table);
  drawPastDays(slot);
}

/** @param {Slot} slot */
function drawPastDays(slot) {
  const first = site.firstDays[slot.name];
  const now = today();
  const hasPastDays = first !== undefined && first < now;
  byId("past").hidden = !hasPastDays;
  if (!hasPastDays) return;
  const { results, games } = slot;
  const length = Math.min(dayIndex(now) - dayIndex(first), DAYS_LISTED);
  const items = Array.from({ length }, (_, back) => {
    const date = dateOf(dayIndex(now) - 1 - back);
    const link = element("a", { href: gameLink({ game: slot.name, date }) }, dayName(date));
    const result = results.find((each) => each.date === date);
    const game = games.find(({ day }) => day?.date === date);
    return element("li", {}, link, element("span", { class: "aside" }, outcomeText(slot, result, game)));
  });
  fill(byId("days"), ...items);
  Object.assign(field("past-date"), { min: first, max: now });
}

/**
 * Return how a day went, in a few words; "" if it was not played.
 * @type {(slot: Slot, result?: Result, game?: Game) => string}
 */
export function outcomeText(slot, result, game) {
  if (!result) {
    if (!game?.begun) return "";
    return say(isOver(game) ? "record.practised" : "record.begun");
  }
  const { over, hints } = result;
  let score;
  if (over === null) score = say("record.gave_up");
  else if (countsMisses(slot)) score = say("word.misses", { count: over });
  else score = over === 0 ? say("record.par") : overParText(over);
  return hints ? `${score}, ${say("word.hints", { count: hints })}` : score;
}
