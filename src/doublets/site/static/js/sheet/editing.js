/**
 * Typing and pressing on the sheet itself. preview.js marks the parts. Drawing a long sheet would hold up the
 * next key, so it waits for a pause. While a clue keeps its height, it waits until the typing is over.
 */

import { byId } from "../dom.js";

export const TYPING_PAUSE = 400; // milliseconds
const MAX_LETTERS = { title: 120, other: 1000 };

/**
 * @typedef {object} Listeners
 * @property {(edit: string, key: string, text: string) => void} edited
 * @property {(limit: number) => void} overflowed
 * @property {() => void} redraw
 * @property {(at: number) => void} swap
 */

const preview = byId("preview");

/** @param {HTMLElement} part */
const textOf = (part) => part.innerText.replace(/\s+/g, " ").trim();

/**
 * Return the height of a clue that has plain text, no picture and only one place on the sheet, or else nothing.
 * @param {HTMLElement} part
 */
function heightOfPlainClue(part) {
  const { edit, key } = part.dataset;
  if (edit !== "clue" || !textOf(part) || part.childElementCount) return undefined;
  if (part.closest("tr")?.querySelector(".picture")?.textContent) return undefined; // it goes with our clue
  const isRepeated = preview.querySelectorAll(`.clue[data-key="${key}"]`).length > 1;
  return isRepeated ? undefined : part.offsetHeight;
}

/** @param {Listeners} listeners */
export function wireEditing({ edited, overflowed, redraw, swap }) {
  let pauseTimer = 0;
  /** @type {number | undefined} */
  let drawnHeight;
  /** @type {(part: HTMLElement, isOver?: boolean) => void} */
  function pause(part, isOver = false) {
    clearTimeout(pauseTimer);
    const height = heightOfPlainClue(part);
    if (isOver || height === undefined || height !== drawnHeight) redraw();
    drawnHeight = height;
  }

  /** @type {<Type extends keyof HTMLElementEventMap>(type: Type, listener: (part: HTMLElement, event: HTMLElementEventMap[Type]) => void) => void} */
  const on = (type, listener) =>
    preview.addEventListener(type, (event) => {
      const part = /** @type {Element} */ (event.target).closest?.("[data-edit]");
      if (part instanceof HTMLElement) listener(part, event);
    });

  /** Return whether more text fits in a part. Too much is refused whole, so that none is cut off unseen. */
  const fits = (/** @type {HTMLElement} */ part, /** @type {string} */ more) => {
    const limit = MAX_LETTERS[part.dataset.edit === "title" ? "title" : "other"];
    const isTooLong = `${part.textContent}`.length - `${getSelection()}`.length + more.length > limit;
    if (isTooLong) overflowed(limit);
    return !isTooLong;
  };

  on("beforeinput", (part, event) => {
    const more = event.data ?? event.dataTransfer?.getData("text");
    if (more && !fits(part, more)) event.preventDefault();
  });
  on("focusin", (part) => (drawnHeight = heightOfPlainClue(part)));
  on("input", (part) => {
    edited(`${part.dataset.edit}`, `${part.dataset.key}`, textOf(part));
    clearTimeout(pauseTimer);
    pauseTimer = setTimeout(pause, TYPING_PAUSE, part);
  });
  on("focusout", (part, { relatedTarget: next }) =>
    pause(part, !(next instanceof Element && next.matches("[data-edit]"))),
  );
  on("keydown", (part, event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    part.blur();
  });
  on("paste", (part, event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text").replace(/\s+/g, " ") ?? "";
    if (fits(part, text)) document.execCommand("insertText", false, text);
  });
  preview.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(".swap")) swap(Number(target.dataset.key));
  });
}
