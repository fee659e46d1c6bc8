/** A new answer can come between the halves of a double tap, and put another control under the finger. */

const MILLISECONDS = 500;
const PIXELS = 30;

/**
 * Let the second half of a double tap work no control but the one that the first half hit.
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
  b.timeStamp - a.timeStamp < MILLISECONDS &&
  Math.hypot(b.clientX - a.clientX, b.clientY - a.clientY) < PIXELS;
