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

/** @template T */
export class Stored {
  #key;
  #value;
  #isSound;
  /** False while storage fails, or holds a later version's data; the value then lives in memory. */
  saving = true;

  /**
   * @param {string} name
   * @param {T} initial
   * @param {(value: any) => boolean} isSound may also throw to say no
   */
  constructor(name, initial, isSound) {
    this.#key = PREFIX + name;
    this.#value = initial;
    this.#isSound = isSound;
  }

  /** Read afresh, since another tab may have written. */
  get() {
    try {
      const text = this.saving ? localStorage.getItem(this.#key) : null;
      if (text !== null && !this.#adopt(text)) {
        localStorage.setItem(`${this.#key}:damaged:${Date.now()}`, text);
        localStorage.removeItem(this.#key);
      }
    } catch {
      this.saving = false;
    }
    return this.#value;
  }

  /** @param {T} value */
  set(value) {
    this.saving = true; // a value that fits may follow one that did not
    this.get();
    this.#value = value;
    try {
      if (this.saving) localStorage.setItem(this.#key, JSON.stringify({ format: FORMAT, value }));
    } catch {
      this.saving = false;
    }
  }

  /**
   * @param {string} text
   * @returns {boolean} false if it is damaged
   */
  #adopt(text) {
    try {
      const { format, value } = JSON.parse(text);
      if (format > FORMAT) this.saving = false;
      else if (format === FORMAT && this.#isSound(value)) this.#value = value;
      else return false;
      return true;
    } catch {
      return false;
    }
  }
}
