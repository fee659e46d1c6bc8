/** Choosing the rows of a jumbled ladder, and sorting them by dragging, by buttons and by the arrow keys. */

import { sortedBy } from "../arrays.js";
import { byId } from "../dom.js";

/** @type {Record<string, number>} */
export const ARROW_STEPS = { ArrowUp: -1, ArrowDown: 1 };
const DRAG_FROM = 6; // pixels; less is a tap
const list = byId("jumble");

/** @param {{choose: (at: number) => void, move: (at: number, by: number) => void}} actions */
export function wireJumble({ choose, move }) {
  const rowOf = (/** @type {Event} */ { target }) => /** @type {Element} */ (target).closest("li");
  let hasDragged = false;
  list.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    const endsADrag = hasDragged && event.detail > 0; // a key makes a click with no detail
    if (!pressed || endsADrag) return;
    const at = Number(rowOf(event)?.dataset.at);
    if (pressed.matches(".face")) choose(at);
    else move(at, pressed.matches(".up") ? -1 : 1);
  });
  list.addEventListener("keydown", (event) => {
    const row = rowOf(event);
    const by = ARROW_STEPS[event.key];
    if (!by || !row?.matches(".loose")) return;
    event.preventDefault();
    move(Number(row.dataset.at), by);
  });
  list.addEventListener("pointerdown", (down) => {
    const row = rowOf(down);
    hasDragged = false;
    if (!row?.matches(".loose") || !down.isPrimary || down.button) return;
    const rows = /** @type {HTMLElement[]} */ ([...list.querySelectorAll(".loose")]);
    const from = rows.indexOf(row);
    const rowHeight = row.offsetHeight;
    const middles = rows.map((each) => each.offsetTop + each.offsetHeight / 2); // their heights differ
    const listening = new AbortController();
    let by = 0;

    /** @param {PointerEvent} event */
    function follow({ clientY }) {
      const highest = middles[0] - middles[from];
      const lowest = middles[rows.length - 1] - middles[from];
      const pulled = Math.min(Math.max(clientY - down.clientY, highest), lowest);
      if (Math.abs(pulled) > DRAG_FROM) hasDragged = true;
      if (!hasDragged) return;
      const [nearest] = sortedBy(middles.keys(), (place) =>
        Math.abs(middles[place] - middles[from] - pulled),
      );
      by = nearest - from;
      for (const [place, each] of rows.entries()) {
        const isPassed = Math.min(from, from + by) <= place && place <= Math.max(from, from + by);
        const makingWay = isPassed ? -Math.sign(by) * rowHeight : 0;
        each.style.transform = `translateY(${each === row ? pulled : makingWay}px)`;
        each.classList.add(each === row ? "dragged" : "yielding");
      }
    }
    /** @param {PointerEvent} event */
    function drop({ type }) {
      listening.abort();
      if (hasDragged) move(Number(row?.dataset.at), type === "pointerup" ? by : 0);
    }
    addEventListener("pointermove", follow, { signal: listening.signal });
    addEventListener("pointerup", drop, { signal: listening.signal });
    addEventListener("pointercancel", drop, { signal: listening.signal });
  });
}
