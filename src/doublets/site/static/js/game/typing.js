/** The next word as it is typed: a real field, drawn as tiles, with the on-screen keys that write in it. */

import { button, byId, element, field, fill } from "../dom.js";
import { writtenLetters } from "../engine/letters.js";
import { tiles } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals, site } from "../start.js";

const SPARE_LETTERS = 2; // so that a word which is too long is refused, and not cut down to another

export class Typing {
  #input = field("guess");
  #length = 0;
  #isRefused = false; // the next letter begins another word
  #changed;

  /** @param {{changed: () => void, enter: () => void}} listeners */
  constructor({ changed, enter }) {
    this.#changed = changed;
    this.#input.addEventListener("input", () => this.#write(this.text));
    for (const type of ["focus", "click"])
      this.#input.addEventListener(type, () => this.#isRefused && this.#input.select());
    // Typing anywhere on the page goes into the field.
    addEventListener("keydown", (event) => {
      const { key, ctrlKey, metaKey, target, isComposing } = event;
      const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      if ((isField && target !== this.#input) || isComposing) return;
      if (/^(?:\p{L}|Backspace|Dead|Process)$/u.test(key) && !ctrlKey && !metaKey) this.focus();
      if (key === "Backspace") this.#keepText();
      if (key !== "Enter" || /** @type {Element} */ (target).closest("a, button, summary, select")) return;
      event.preventDefault(); // or it would press whatever the move gives the focus to
      this.focus();
      if (!event.repeat) enter();
    });
    if (!site.keys.length) return;
    const type = (/** @type {string} */ letter) => this.#write((this.#isRefused ? "" : this.text) + letter);
    const erase = () => this.#write(writtenLetters(this.text).slice(0, -1).join(""));
    fill(byId("keyboard"), ...keyboardRows({ type, erase, enter }));
    byId("keyboard").addEventListener("mousedown", (event) => event.preventDefault()); // keys take no focus
    this.#input.inputMode = "none";
    if (Object.keys(site.moreKeys).length)
      import("./more-keys.js").then(
        ({ MoreKeys }) => new MoreKeys({ type, focus: () => this.focus() }),
        () => (this.#input.inputMode = "text"), // the device's keyboard has those letters too
      );
  }

  get text() {
    return this.#input.value;
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /**
   * Put a text in the field, and draw it as tiles.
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

  /** Return the text and empty the field at once, for a quick typist's next word. */
  take() {
    const { text } = this;
    this.#isRefused = false;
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
    this.#isRefused = writtenLetters(text).length >= this.#length;
    if (this.#isRefused) this.#input.setSelectionRange(0, text.length);
  }

  /** Go on at the end of a refused word. */
  #keepText() {
    this.#isRefused = false;
    this.#input.setSelectionRange(this.text.length, this.text.length);
  }

  /** @param {string} text */
  #write(text) {
    this.show(this.#length, text);
    if (this.#isRefused) this.#keepText();
    this.#changed();
  }
}

/**
 * Return the keyboard's rows. The keys are no tab stops: whoever presses Tab has a keyboard already.
 * @param {{type: (letter: string) => void, erase: () => void, enter: () => void}} actions
 */
function keyboardRows({ type, erase, enter }) {
  const rows = site.keys.map((row) =>
    element(
      "div",
      {},
      ...row.map((letter) => button(inCapitals(letter), () => type(letter), { tabindex: -1, value: letter })),
    ),
  );
  const last = rows[rows.length - 1];
  last.prepend(button(say("game.enter"), enter, { class: "command primary", tabindex: -1 }));
  last.append(button(say("game.delete"), erase, { class: "command", tabindex: -1 }));
  return rows;
}
