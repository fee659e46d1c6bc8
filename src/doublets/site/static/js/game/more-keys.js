/** The letters that have no key. A long press on a key offers its own, and one button offers them all. */

import { button, byId, element, fill } from "../dom.js";
import { say } from "../say.js";
import { inCapitals, site } from "../start.js";

const LONG_PRESS = 400; // milliseconds; a phone's own menu would come at 500
/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export class MoreKeys {
  #keyboard = byId("keyboard");
  #popup = element("span", { id: "more-keys", role: "group", "aria-label": say("game.more_letters") });
  #opener = button(say("game.more_letters"), () => this.#offerAll(), { id: "all-keys" });
  #typing;
  #timer = 0;
  #isHeld = false; // whether the latest press opened the popup

  /** @param {{type: (letter: string) => void, focus: () => void}} typing */
  constructor(typing) {
    this.#typing = typing;
    this.#keyboard.append(this.#opener, this.#popup);
    this.#close();
    for (const key of this.#keyboard.querySelectorAll("button")) {
      const letters = site.moreKeys[key.value];
      if (letters) this.#wire(key, letters);
    }
    addEventListener("pointerdown", ({ target }) => this.#onPress(target), { capture: true });
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => clearTimeout(this.#timer));
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    this.#keyboard.addEventListener("click", (event) => this.#onClick(event), { capture: true });
    this.#popup.addEventListener("focusout", ({ relatedTarget }) => {
      if (!this.#isInPopup(relatedTarget)) this.#close();
    });
  }

  /** @type {(key: HTMLButtonElement, letters: string[]) => void} */
  #wire(key, letters) {
    key.setAttribute("aria-label", key.textContent); // or its name would include the cue
    key.dataset.more = letters[0]; // a capital would touch the key's own letter
    const hold = () => {
      this.#isHeld = true;
      this.#offer(letters, key);
    };
    key.addEventListener("pointerdown", ({ pointerId }) => {
      if (key.hasPointerCapture(pointerId)) key.releasePointerCapture(pointerId); // a finger may slide to a letter
      this.#timer = setTimeout(hold, LONG_PRESS);
    });
    key.addEventListener("pointerleave", () => clearTimeout(this.#timer));
    key.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (!this.#isHeld) hold();
    });
  }

  /** @param {EventTarget | null} target */
  #isInPopup(target) {
    return target instanceof Node && this.#popup.contains(target);
  }

  /** @param {EventTarget | null} target */
  #onPress(target) {
    clearTimeout(this.#timer);
    this.#isHeld = false;
    if (!this.#isInPopup(target)) this.#close();
  }

  /** Keep the end of a long press from typing the key's own letter. */
  #onClick(/** @type {MouseEvent} */ event) {
    if (this.#isHeld && event.detail > 0) event.stopPropagation();
    this.#isHeld = false;
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, target }) {
    if (!this.#isInPopup(target)) return this.#close();
    if (key === "Escape") this.#opener.focus();
    const choices = [...this.#popup.querySelectorAll("button")];
    const at = choices.findIndex((choice) => choice === target);
    if (key in ARROW_STEPS) choices.at((at + ARROW_STEPS[key]) % choices.length)?.focus();
  }

  #offerAll() {
    this.#offer(Object.values(site.moreKeys).flat(), this.#opener);
    this.#opener.setAttribute("aria-expanded", "true");
    this.#popup.querySelector("button")?.focus();
  }

  /**
   * Show some letters above a key, as far as the keyboard's width allows.
   * @type {(letters: string[], key: HTMLElement) => void}
   */
  #offer(letters, key) {
    const popup = fill(this.#popup, ...letters.map((letter) => this.#choice(letter)));
    popup.hidden = false;
    popup.style.left = "0";
    const centred = key.offsetLeft + (key.offsetWidth - popup.offsetWidth) / 2;
    popup.style.left = `${Math.max(0, Math.min(centred, this.#keyboard.offsetWidth - popup.offsetWidth))}px`;
    popup.style.top = `${key.offsetTop}px`;
  }

  /** @param {string} letter */
  #choice(letter) {
    const choose = () => {
      if (this.#isInPopup(document.activeElement)) this.#typing.focus();
      this.#close();
      this.#typing.type(letter);
    };
    const choice = button(inCapitals(letter), choose);
    choice.addEventListener("pointerup", () => this.#isHeld && choose());
    return choice;
  }

  #close() {
    this.#popup.hidden = true;
    this.#opener.setAttribute("aria-expanded", "false");
  }
}
