/** The next word as it is typed: a real field, drawn as tiles, with the on-screen keys that write in it. */

import { byId, field, fill } from "../dom.js";
import { writtenLetters } from "../engine/letters.js";
import { tiles } from "../rungs.js";
import { site } from "../start.js";
import { keyboardRows } from "./keyboard.js";

const SPARE_LETTERS = 2; // so that a word which is too long is refused, and not cut down to another

export class Typing {
  #input = field("guess");
  #length = 0;
  #changed;

  /** @param {{changed: () => void, enter: () => void}} listeners */
  constructor({ changed, enter }) {
    this.#changed = changed;
    this.#input.addEventListener("input", () => this.#write(this.text));
    this.#input.addEventListener("keydown", ({ key }) => key === "Backspace" && this.#goToEnd());
    addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
      const isLetter = /^(?:\p{L}|Backspace|Dead|Process)$/u.test(key) && !ctrlKey && !metaKey;
      const inAField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      if (!inAField && (isLetter || (key === "Enter" && target === document.body))) this.focus();
      if (!inAField && key === "Backspace") this.#goToEnd();
    });
    if (!site.keys.length) return;
    const type = (/** @type {string} */ letter) => this.#write((this.#isSelected ? "" : this.text) + letter);
    const erase = () => this.#write(writtenLetters(this.text).slice(0, -1).join(""));
    fill(byId("keyboard"), ...keyboardRows({ type, erase, enter }));
    byId("keyboard").addEventListener("mousedown", (event) => event.preventDefault()); // keys take no focus
    this.#input.inputMode = "none";
  }

  get text() {
    return this.#input.value;
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /**
   * @param {number} length of the last word played
   * @param {string} [text]
   */
  show(length, text = this.text) {
    this.#length = length;
    const letters = writtenLetters(text.normalize("NFC").replace(/\s/g, "")).slice(0, length + SPARE_LETTERS);
    if (letters.join("") !== this.text.normalize("NFC")) this.#input.value = letters.join("");
    const boxes = Array.from({ length: Math.max(length, letters.length) }, (_, at) => letters[at] ?? "");
    fill(byId("typed"), tiles(boxes));
  }

  /** Empty the field at once, for a quick typist's next word. */
  take() {
    const { text } = this;
    this.show(this.#length, "");
    return text;
  }

  /**
   * Put a refused word back. If it is whole, Delete corrects it and a letter begins another.
   * @param {string} text
   */
  giveBack(text) {
    if (this.text) return;
    this.show(this.#length, text);
    if (writtenLetters(text).length >= this.#length) this.#input.setSelectionRange(0, text.length);
  }

  get #isSelected() {
    return this.#input.selectionStart !== this.#input.selectionEnd;
  }

  #goToEnd() {
    this.#input.setSelectionRange(this.text.length, this.text.length);
  }

  /** @param {string} text */
  #write(text) {
    this.show(this.#length, text);
    if (this.#isSelected) this.#goToEnd();
    this.#changed();
  }
}
