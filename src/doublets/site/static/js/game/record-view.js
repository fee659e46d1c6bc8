/** A player's record in one game, and the past days of a daily one. */

import { byId, element, field, fill } from "../dom.js";
import { overParText } from "../hints.js";
import { say } from "../say.js";
import { site } from "../start.js";
import { dateOf, dayName, dayIndex, today } from "./calendar.js";
import { gameLink } from "./links.js";
import { isOver } from "./state.js";

/** @import { Result } from "./record.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

const DAYS_LISTED = 14;

/** @param {Slot} slot a host's own calendar may be jumbled too */
const isJumbled = ({ name, latest }) => name === "jumbled" || Boolean(latest?.puzzle.order);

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
  const rows = histogram.map(({ name, games, helped }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, say(isJumbled(slot) ? `record.misses_${name}` : `record.over_${name}`)),
      element("td", {}, helped ? say("record.helped", { games, count: helped }) : String(games)),
      element(
        "td",
        {},
        element("div", { class: "bars" }, bar(games - helped, "bar"), bar(helped, "bar helped")),
      ),
    ),
  );
  fill(
    byId("figures"),
    element("dl", { class: "tally" }, ...figures),
    tally.won > 0 &&
      element(
        "table",
        { class: "histogram", "aria-label": say(isJumbled(slot) ? "record.by_misses" : "record.histogram") },
        ...rows,
      ),
  );
  drawPastDays(slot);
}

/** @param {Slot} slot */
function drawPastDays(slot) {
  const [first, now, { results, games }] = [site.firstDays[slot.name], today(), slot];
  byId("past").hidden = !(first < now);
  if (!(first < now)) return;
  const length = Math.min(dayIndex(now) - dayIndex(first), DAYS_LISTED);
  const items = Array.from({ length }, (_, back) => {
    const date = dateOf(dayIndex(now) - 1 - back);
    const link = element("a", { href: gameLink({ game: slot.name, date }) }, dayName(date));
    const [result, game] = [
      results.find((r) => r.date === date),
      games.find(({ day }) => day?.date === date),
    ];
    return element("li", {}, link, element("span", { class: "aside" }, outcomeText(slot, result, game)));
  });
  fill(byId("days"), ...items);
  Object.assign(field("past-date"), { min: first, max: now });
}

/**
 * @param {Slot} slot
 * @param {Result} [result]
 * @param {Game} [game]
 */
export function outcomeText(slot, result, game) {
  if (!result) return game?.begun ? say(isOver(game) ? "record.practised" : "record.begun") : "";
  const { over, hints } = result;
  const usual = over ? overParText(over) : say(over === null ? "record.gave_up" : "record.par");
  const score = over !== null && isJumbled(slot) ? say("word.misses", { count: over }) : usual;
  return hints ? `${score}, ${say("word.hints", { count: hints })}` : score;
}
