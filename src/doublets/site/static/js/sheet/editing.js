/** Typing and pressing on the sheet itself. preview.js marks the parts. */

import { byId } from "../dom.js";

const MAX_LETTERS = { title: 120, other: 1000 };

/**
 * @typedef {object} Listeners
 * @property {(edit: string, key: string, text: string) => void} edited
 * @property {(limit: number) => void} overflowed
 * @property {() => void} left
 * @property {(at: number) => void} swap
 */

/** @param {Listeners} listeners */
export function wireEditing({ edited, overflowed, left, swap }) {
  const preview = byId("preview");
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
  on("input", ({ dataset, innerText }) =>
    edited(`${dataset.edit}`, `${dataset.key}`, innerText.replace(/\s+/g, " ").trim()),
  );
  on("focusout", left);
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
