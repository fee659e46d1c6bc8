/** The place for a game's messages. A long one borrows room from the ladder, so the keys stay where they are. */

import { byId, element, fill } from "../dom.js";

const message = byId("message");
const frame = /** @type {HTMLElement} */ (message.parentElement);
const hiddenBelow = () => frame.scrollHeight - frame.clientHeight - frame.scrollTop;
const markMore = () => byId("more").toggleAttribute("hidden", hiddenBelow() < 4);

/**
 * Show a message, and after it the hint or clue that stays in view until the next move.
 * @type {(text: string, reminder: string, isRefusal: boolean) => void}
 */
export function drawMessage(text, reminder, isRefusal) {
  fill(
    message,
    element("span", { class: isRefusal ? "refusal" : "" }, text),
    text && reminder ? " " : "",
    element("span", { class: "standing" }, reminder),
  );
  fitMessage();
}

export function fitMessage() {
  frame.style.height = "";
  frame.scrollTop = 0;
  const stage = /** @type {HTMLElement} */ (byId("board").parentElement);
  const spare = stage.clientHeight - parseFloat(getComputedStyle(stage).minHeight);
  const borrowed = Math.min(hiddenBelow(), Math.floor(spare));
  if (borrowed > 0) frame.style.height = `${frame.offsetHeight + borrowed}px`;
  markMore();
}

frame.addEventListener("scroll", markMore);
byId("more").addEventListener("click", () => frame.scrollBy(0, frame.clientHeight * 0.7));
addEventListener("resize", fitMessage);
