/** The forms below the game: a pair for a friend, another day, and the record's file. */

import { offerCopy } from "../copy.js";
import { byId, element, field, fill, messageOf } from "../dom.js";
import { say } from "../say.js";
import { parText } from "./advice.js";
import { restoreRecord, saveRecord } from "./backup.js";
import { pairPuzzle } from "./dealing.js";
import { gameLink, pairLink } from "./links.js";

/** @import { Slot } from "./slot.js" */

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

async function makePairLink() {
  const outcome = byId("pair-link");
  try {
    const puzzle = await pairPuzzle(field("pair-from").value, field("pair-to").value);
    await offerCopy(pairLink(puzzle), say("site.the_link"), outcome);
    outcome.append(parText(puzzle), " ", element("a", { href: pairLink(puzzle) }, say("game.play_yourself")));
  } catch (error) {
    fill(outcome, messageOf(error));
  }
}

/**
 * @param {Slot[]} slots
 * @param {() => Slot} shownSlot
 * @param {() => void} restored
 */
export function wireExtras(slots, shownSlot, restored) {
  onSubmit("pair", makePairLink);
  onSubmit("past-day", () =>
    location.assign(gameLink({ game: shownSlot().name, date: field("past-date").value })),
  );
  const chooser = field("record-file");
  byId("save-record").addEventListener("click", () => saveRecord(slots));
  byId("restore-record").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) fill(byId("record-news"), await restoreRecord(slots, file));
    chooser.value = ""; // or the same file could not be chosen again
    restored();
  });
}
