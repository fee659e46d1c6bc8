/** A new answer can come between the halves of a double tap, and put another control under the finger. */

const MAX_DELAY = 500; // milliseconds
const MAX_DISTANCE = 30; // pixels

/**
 * Ignore the second half of a double tap if it hits another control than the first half did.
 * @param {HTMLElement} area
 */
export function guardDoubleTaps(area) {
  /** @type {{control: Element, tap: MouseEvent} | undefined} */
  let first;
  area.addEventListener(
    "click",
    (tap) => {
      const control = /** @type {Element} */ (tap.target).closest("a, button");
      if (!control || !tap.detail) return; // a key makes a click with no detail
      if (first && control !== first.control && areOneGesture(first.tap, tap)) {
        tap.preventDefault();
        tap.stopPropagation();
      } else first = { control, tap };
    },
    { capture: true },
  );
}

/** @type {(a: MouseEvent, b: MouseEvent) => boolean} */
const areOneGesture = (a, b) =>
  b.timeStamp - a.timeStamp < MAX_DELAY &&
  Math.hypot(b.clientX - a.clientX, b.clientY - a.clientY) < MAX_DISTANCE;
