/** The next word as it is typed: a real field, drawn as tiles, with the on-screen keys that write in it. */

import { batches } from "../arrays.js";
import { button, byId, element, field, fill } from "../dom.js";
import { writtenLetters } from "../engine/letters.js";
import { tiles } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals, site } from "../start.js";

const SPARE_LETTERS = 2; // so that a word which is too long is refused, and not cut down to another
const KEYS_IN_ROW = 10;
const KEYS_IN_LAST_ROW = 7; // it has Enter and Delete too

export class Typing {
  #input = field("guess");
  #length = 0;
  #changed;

  /** @param {{changed: () => void, enter: () => void}} listeners */
  constructor({ changed, enter }) {
    this.#changed = changed;
    this.#input.addEventListener("input", () => this.#write(this.text));
    this.#input.addEventListener("keydown", ({ key }) => {
      if (key === "Backspace") this.#goToEnd();
    });
    // Typing anywhere on the page goes into the field.
    addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
      if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
      const isLetter = /^(?:\p{L}|Backspace|Dead|Process)$/u.test(key) && !ctrlKey && !metaKey;
      if (isLetter || (key === "Enter" && target === document.body)) this.focus();
      if (key === "Backspace") this.#goToEnd();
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

/**
 * Return the rows of keys: the language's own, if the words are in its alphabet, and above them any letters that those lack.
 * @param {string[]} letters
 */
function keyLayout(letters) {
  const usual = say("game.keys")
    .split(" ")
    .map((row) => [...row].filter((key) => /[a-z]/.test(key) || letters.includes(key)))
    .filter((row) => row.length);
  const others = letters.filter((letter) => !usual.flat().includes(letter));
  const isOtherAlphabet = others.length * 3 >= letters.length * 2;
  if (!isOtherAlphabet) return [...batches(others, KEYS_IN_ROW), ...usual];
  return [...batches(letters.slice(0, -KEYS_IN_LAST_ROW), KEYS_IN_ROW), letters.slice(-KEYS_IN_LAST_ROW)];
}

/**
 * Return the keyboard's rows. The keys are no tab stops: whoever presses Tab has a keyboard already.
 * @param {{type: (letter: string) => void, erase: () => void, enter: () => void}} actions
 */
function keyboardRows({ type, erase, enter }) {
  const rows = keyLayout(site.keys).map((row) =>
    element(
      "div",
      {},
      ...row.map((letter) => button(inCapitals(letter), () => type(letter), { tabindex: -1 })),
    ),
  );
  const last = rows[rows.length - 1];
  last.prepend(button(say("game.enter"), enter, { class: "command primary", tabindex: -1 }));
  last.append(button(say("game.delete"), erase, { class: "command", tabindex: -1 }));
  return rows;
}
