/** The place for a game's messages. A long one borrows room from the ladder, so the keys stay where they are. */

import { byId, element, fill } from "../dom.js";

const message = byId("message");
const frame = /** @type {HTMLElement} */ (message.parentElement);
const hiddenBelow = () => frame.scrollHeight - frame.clientHeight - frame.scrollTop;
const markMore = () => byId("more").toggleAttribute("hidden", hiddenBelow() < 4);

/**
 * Show a message, and after it the hint that stays in view until the next move. The prompt is only read aloud.
 * @param {{text: string, isRefusal: boolean, reminder: string, prompt: string}} parts
 */
export function drawMessage({ text, isRefusal, reminder, prompt }) {
  fill(
    message,
    element("span", { class: isRefusal ? "refusal" : "" }, text),
    text && reminder ? " " : "",
    element("b", {}, reminder),
    prompt && element("span", { class: "unseen" }, ` ${prompt}`),
  );
  fitMessage();
}

export function fitMessage() {
  frame.style.height = "";
  frame.scrollTop = 0;
  const stage = byId("stage");
  const rows = byId("jumble").hidden ? 0 : heightOfRows();
  const spare = stage.clientHeight - Math.max(parseFloat(getComputedStyle(stage).minHeight) || 0, rows);
  const borrowed = Math.min(hiddenBelow(), Math.floor(spare));
  if (borrowed > 0) frame.style.height = `${frame.offsetHeight + borrowed}px`;
  markMore();
}

/** Return the least height that a jumbled ladder needs. */
function heightOfRows() {
  const list = byId("jumble");
  list.style.flex = "none";
  const height = list.offsetHeight;
  list.style.flex = "";
  return height;
}

frame.addEventListener("scroll", markMore);
byId("more").addEventListener("click", () => frame.scrollBy(0, frame.clientHeight * 0.7));
addEventListener("resize", fitMessage);
