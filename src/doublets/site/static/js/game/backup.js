/** A player's record as a file, since a browser may forget it: Safari does after a week away. */

import { element } from "../dom.js";
import { say } from "../say.js";
import { site } from "../start.js";
import { today } from "./calendar.js";
import { isResults } from "./record.js";
import { slots } from "./slot.js";

const [KIND, FORMAT] = ["doublets record", 1];
const SITE = `${site.title}, to ${site.target}`;
const MAX_BYTES = 10_000_000;

export function saveRecord() {
  const results = Object.fromEntries(slots.map((slot) => [slot.name, slot.results]));
  const file = new Blob([JSON.stringify({ kind: KIND, format: FORMAT, site: SITE, results })], {
    type: "application/json",
  });
  element("a", { href: URL.createObjectURL(file), download: `doublets-record-${today()}.json` }).click();
}

/**
 * Add a file's results to those here, and say what happened.
 * @param {File} file
 */
export async function restoreRecord(file) {
  /** @type {Record<string, import("./record.js").Result[]>} */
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
  const counts = { restored: 0, differing: 0, no_such_game: 0 };
  for (const [name, saved] of Object.entries(results)) {
    const merging = slots.find((slot) => slot.name === name)?.restore(saved);
    counts.restored += merging?.added ?? 0;
    counts.differing += merging?.differing ?? 0;
    counts.no_such_game += merging ? 0 : saved.length;
  }
  const news = Object.entries(counts).filter(([, count]) => count);
  return (
    news.map(([kind, count]) => say(`record.file_${kind}`, { count })).join(" ") || say("record.nothing_new")
  );
}
