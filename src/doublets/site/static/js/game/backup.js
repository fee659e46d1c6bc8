/** A player's record as a file, since a browser may forget it: Safari does after a week away. */

import { element } from "../dom.js";
import { say } from "../say.js";
import { site } from "../start.js";
import { today } from "./calendar.js";
import { isResults } from "./record.js";

/** @import { Slot } from "./slot.js" */

const [KIND, FORMAT] = ["doublets record", 1];
const SITE = `${site.title}, to ${site.target}`;
const MAX_BYTES = 10_000_000;

/** @param {Slot[]} slots */
export function saveRecord(slots) {
  const results = Object.fromEntries(slots.map((slot) => [slot.name, slot.results]));
  const file = new Blob([JSON.stringify({ kind: KIND, format: FORMAT, site: SITE, results })], {
    type: "application/json",
  });
  element("a", { href: URL.createObjectURL(file), download: `doublets-record-${today()}.json` }).click();
}

/**
 * Add a file's results to those here, and say what happened. Nothing is taken away.
 * @param {Slot[]} slots
 * @param {File} file
 */
export async function restoreRecord(slots, file) {
  let results;
  try {
    const saved = JSON.parse(file.size > MAX_BYTES ? "" : await file.text());
    if (saved.kind === KIND && saved.format > FORMAT) return say("record.later_version");
    if (saved.kind !== KIND || !Object.values(saved.results).every(isResults))
      return say("record.not_a_record");
    const isForeign = typeof saved.site === "string" && saved.site !== SITE;
    if (isForeign && !confirm(say("record.other_site", { site: saved.site.slice(0, 200) })))
      return say("record.unchanged");
    results = saved.results;
  } catch {
    return say("record.not_a_record");
  }
  const added = slots.reduce((sum, slot) => sum + slot.restore(results[slot.name] ?? []), 0);
  return say(added ? "record.restored" : "record.nothing_new", { count: added });
}
