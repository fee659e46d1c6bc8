/** Passing a result on. */

import { offerCopy } from "../dom.js";
import { say } from "../say.js";
import { site } from "../start.js";
import { linkToShare, pairLink } from "./links.js";
import { MARKS, REPLAY, isJumbled, shareText } from "./state.js";

/** @import { Mark } from "../engine/guide.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

/**
 * Open a phone's share sheet with a result. Elsewhere copy it, and say so in `box`.
 * @type {(game: Game, slot: Slot, marks: Mark[], box: HTMLElement) => Promise<void>}
 */
export async function shareResult(game, { name }, marks, box) {
  const { puzzle, day } = game;
  let kind = name === "related" ? "related" : "daily";
  if (isJumbled(puzzle)) kind = "jumbled";
  const title = say(`game.title_${kind}`, { title: site.title });
  const link = day ? linkToShare({ game: name, date: day.date }) : pairLink(puzzle);
  const text = `${shareText(game, title, marks)}\n${link}`;
  if (await openedShareSheet(text)) return;
  box.classList.remove("copied");
  box.classList.toggle("copied", await offerCopy(text, say("game.your_result"), box));
  box.append(isJumbled(puzzle) ? say("jumble.marks") : say("game.marks", MARKS));
  if (game.replay) box.append(" ", say("game.replay_mark", { mark: REPLAY }));
}

/**
 * Return whether the share sheet opened. A computer may have one too, but there people expect a copy.
 * @param {string} text
 */
async function openedShareSheet(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError"; // the player closed it
  }
}
