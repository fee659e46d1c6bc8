/** A player's record in one game, and the past days of a daily one. */

import { byId, element, fill } from "../dom.js";
import { say } from "../say.js";
import { drawMonth } from "./month.js";
import { countsMisses } from "./outcome.js";

/** @import { Slot } from "./slot.js" */

/**
 * Draw a game's figures, and its calendar at the month of a date.
 * @param {Slot} slot
 * @param {string} [date]
 */
export function drawRecord(slot, date) {
  byId("record").dataset.colour = slot.name;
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
  const table = element("table", { class: "histogram" }, element("caption", {}, title), ...rows);
  fill(
    byId("figures"),
    element("dl", { class: "tally" }, ...figures),
    tally.won > 0 ? table : element("p", { class: "no-wins aside" }, say("record.no_wins")),
  );
  drawMonth(slot, date);
}
