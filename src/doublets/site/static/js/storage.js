/** Versioned values in the browser's storage. A page works on without it, and loses nothing that is there. */

import { HOME } from "./site.js";

const FORMAT = 1;
// Several sites can share an origin, so each keeps to the keys of its own folder.
const PREFIX = `doublets:${HOME.pathname}:`;

/** @type {(value: unknown) => value is string[]} */
export const isStrings = (value) => Array.isArray(value) && value.every((item) => typeof item === "string");

/** @param {(name: string) => void} listener called when another window of this site stores something */
export const onChangeElsewhere = (listener) =>
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));

/** Ask the browser not to clear the storage when it is short of room, or after some days away. */
export const keepStorage = () => navigator.storage?.persist?.().catch(() => {});

/** @template T */
export class Stored {
  #key;
  #value;
  #isValid;
  /** False while storage fails, or holds a later version's data; the value then lives in memory. */
  isSaving = true;

  /**
   * @param {string} name
   * @param {T} initial
   * @param {(value: any) => boolean} isValid false, or an exception, marks the stored value as damaged
   */
  constructor(name, initial, isValid) {
    this.#key = PREFIX + name;
    this.#value = initial;
    this.#isValid = isValid;
  }

  /** Return the value, read afresh since another tab may have written. Damaged text is moved aside. */
  get() {
    try {
      const text = this.isSaving ? localStorage.getItem(this.#key) : null;
      if (text !== null && !this.#adopt(text)) {
        localStorage.setItem(`${this.#key}:damaged:${Date.now()}`, text);
        localStorage.removeItem(this.#key);
      }
    } catch {
      this.isSaving = false;
    }
    return this.#value;
  }

  /** @param {T} value */
  set(value) {
    this.isSaving = true; // a value that fits may follow one that did not
    this.get(); // so that damaged or later data is not overwritten
    this.#value = value;
    try {
      if (this.isSaving) localStorage.setItem(this.#key, JSON.stringify({ format: FORMAT, value }));
    } catch {
      this.isSaving = false;
    }
  }

  /**
   * Take the value from a stored text. Return false if the text is damaged.
   * @param {string} text
   */
  #adopt(text) {
    try {
      const { format, value } = JSON.parse(text);
      if (format > FORMAT) this.isSaving = false;
      else if (format === FORMAT && this.#isValid(value)) this.#value = value;
      else return false;
      return true;
    } catch {
      return false;
    }
  }
}
