/** The visitor's list in the browser's storage, with the choices that were made about its words. */

import { Stored, isStrings } from "../storage.js";

/** @import { GivenList, Moved } from "../engine/own.js" */

const GUESSES = ["headings", "names"];
/** @type {Moved} */
const NONE_MOVED = { added: [], removed: [] };

export class StoredList {
  #text = new Stored("own-list", "", (text) => typeof text === "string");
  #kept = new Stored("own-list-kept", /** @type {GivenList["kept"]} */ ([]), (kept) =>
    kept.every((/** @type {string} */ guess) => GUESSES.includes(guess)),
  );
  #moved = new Stored(
    "own-list-moved",
    NONE_MOVED,
    ({ added, removed }) => isStrings(added) && isStrings(removed),
  );
  /** @type {GivenList | undefined} one that did not fit. Its choices must not be stored with the list before it. */
  #unsaved;

  get isSaved() {
    return !this.#unsaved;
  }

  /**
   * Return the list. Its text is empty if there is none.
   * @returns {GivenList}
   */
  get() {
    return this.#unsaved ?? { text: this.#text.get(), kept: this.#kept.get(), moved: this.#moved.get() };
  }

  /** @param {GivenList} list */
  set(list) {
    if (list.text !== this.#text.get()) this.#text.set(list.text);
    this.#unsaved = this.#text.isSaving ? undefined : list;
    if (this.#unsaved) return;
    this.#kept.set(list.kept);
    this.#moved.set(list.moved);
  }

  /**
   * Return the list that a text makes. The choices hold only for the text that they were made about.
   * @type {(text: string) => GivenList}
   */
  withText(text) {
    const list = this.get();
    return text === list.text ? list : { text, kept: [], moved: NONE_MOVED };
  }

  /**
   * Return the list with one word moved into use, or out of it.
   * @type {(word: string, isUsed: boolean) => GivenList}
   */
  withMove(word, isUsed) {
    const list = this.get();
    const added = list.moved.added.filter((other) => other !== word);
    const removed = list.moved.removed.filter((other) => other !== word);
    (isUsed ? added : removed).unshift(word);
    return { ...list, moved: { added, removed } };
  }
}
