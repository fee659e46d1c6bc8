/** Saves and restores a player's record as a file, since a browser may forget it: Safari does after a week away. */

import { element } from "../dom.js";
import { say } from "../say.js";
import { site } from "../start.js";
import { today } from "./calendar.js";
import { isResults } from "./record.js";
import { slots } from "./slot.js";

const KIND = "doublets record";
const FORMAT = 1;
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
 * Add a file's results to those here. Return a message that says what happened.
 * @param {File} file
 */
export async function restoreRecord(file) {
  if (file.size > MAX_BYTES) return say("record.not_a_record");
  let saved;
  try {
    saved = JSON.parse(await file.text());
    if (saved.kind !== KIND) return say("record.not_a_record");
    if (saved.format > FORMAT) return say("record.later_version");
    if (!Object.values(saved.results).every(isResults)) return say("record.not_a_record");
  } catch {
    return say("record.not_a_record");
  }
  const isFromOtherSite = typeof saved.site === "string" && saved.site !== SITE;
  if (isFromOtherSite && !confirm(say("record.other_site", { site: saved.site.slice(0, 200) })))
    return say("record.unchanged");

  const counts = { restored: 0, differing: 0, no_such_game: 0 };
  for (const [name, results] of Object.entries(saved.results)) {
    const slot = slots.find((slot) => slot.name === name);
    if (slot) {
      const { added, differing } = slot.restore(results);
      counts.restored += added;
      counts.differing += differing;
    } else {
      counts.no_such_game += results.length;
    }
  }
  const sentences = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => say(`record.file_${kind}`, { count }));
  return sentences.join(" ") || say("record.nothing_new");
}
