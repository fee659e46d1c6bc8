/** What stands round the game: its rules, a pair for a friend, and the record's file. */

import { byId, element, field, fill, messageOf, offerCopy, onSubmit } from "../dom.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { Stored } from "../storage.js";
import { restoreRecord, saveRecord } from "./backup.js";
import { parText } from "./board.js";
import { pairPuzzle } from "./dealing.js";
import { linkToShare, pairLink, pairParameters } from "./links.js";
import { slots } from "./slot.js";

const FRAME = { width: 320, height: 520, frameborder: 0, allow: "clipboard-write; web-share" };

async function makePairLink() {
  const outcome = byId("pair-link");
  try {
    const puzzle = await pairPuzzle(field("pair-from").value, field("pair-to").value);
    await offerCopy(pairLink(puzzle), say("site.the_link"), outcome);
    outcome.append(parText(puzzle), " ", element("a", { href: pairLink(puzzle) }, say("game.play_yourself")));
    const frame = element("iframe", {
      src: linkToShare({ ...pairParameters(puzzle), embed: "1" }),
      title: say("game.task", { start: inCapitals(puzzle.start), end: inCapitals(puzzle.end) }),
      ...FRAME,
    });
    // eslint-disable-next-line no-restricted-properties -- it is only read, and shown as text
    const line = element("textarea", { id: "frame-line", readonly: "", rows: 4 }, frame.outerHTML);
    line.addEventListener("focus", () => line.select());
    outcome.append(element("p", {}, element("label", { for: line.id }, say("game.to_embed")), line));
  } catch (error) {
    fill(outcome, messageOf(error));
  }
}

const knowsOwnStorage = new Stored("knows-own-storage", false, (value) => typeof value === "boolean");

/** Tell an iPhone's owner that an app on the home screen has storage apart from Safari's, until that is settled. */
function offerOwnStorage(isSettled = false) {
  // True in such an app, false in Safari, and missing in every other browser.
  const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
  if (isSettled && standalone) knowsOwnStorage.set(true);
  byId("own-storage").hidden = !standalone || knowsOwnStorage.get();
  byId("before-installing").hidden = standalone !== false;
}

/** @param {() => void} onRestored */
export function wireExtras(onRestored) {
  onSubmit("pair", makePairLink);
  const help = /** @type {HTMLDialogElement} */ (byId("how-to-play"));
  byId("help").addEventListener("click", () => help.showModal());
  byId("close-help").addEventListener("click", () => help.close());
  const chooser = field("record-file");
  byId("save-record").addEventListener("click", () => saveRecord());
  for (const id of ["restore-record", "bring-record"])
    byId(id).addEventListener("click", () => chooser.click());
  byId("start-afresh").addEventListener("click", () => offerOwnStorage(true));
  offerOwnStorage();
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) fill(byId("record-news"), await restoreRecord(file));
    chooser.value = ""; // or the same file could not be chosen again
    byId("record-news").scrollIntoView({ block: "nearest" });
    offerOwnStorage(slots.some(({ results }) => results.length));
    onRestored();
  });
}
