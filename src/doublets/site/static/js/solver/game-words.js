/** The words in which a visitor's game differs from our list: those it rejects, and those it accepts. */

import { button, byId, field, fill } from "../dom.js";
import { isWord, pastedWords } from "../engine/letters.js";
import { say } from "../say.js";
import { inCapitals, normalised } from "../start.js";
import { Stored, isStrings } from "../storage.js";
import { complain } from "./form.js";
import { quoted } from "./present.js";

/** @typedef {"reject" | "accept"} Verdict also the id of its field */

const NAMES = { reject: "rejected", accept: "accepted" }; // in storage, and on the page
const VERDICTS = /** @type {Verdict[]} */ (Object.keys(NAMES));

export class GameWords {
  #stored = {
    reject: new Stored(NAMES.reject, /** @type {string[]} */ ([]), isStrings),
    accept: new Stored(NAMES.accept, /** @type {string[]} */ ([]), isStrings),
  };
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    for (const verdict of VERDICTS)
      byId(`${verdict}-add`).addEventListener("click", () => this.#take(verdict));
  }

  /** The two lists, as the engine's questions name them. */
  get rules() {
    return { avoid: this.#stored.reject.get(), accept: this.#stored.accept.get() };
  }

  /**
   * Give some words a verdict, in place of any other; with none, forget them.
   * @param {Verdict | undefined} verdict
   * @param {string[]} words
   */
  mark(verdict, ...words) {
    for (const kind of VERDICTS) {
      const others = this.#stored[kind].get().filter((word) => !words.includes(word));
      this.#stored[kind].set(kind === verdict ? [...others, ...new Set(words)] : others);
    }
    this.draw();
    this.#changed();
  }

  /** Take what was typed but not yet added. Return false if some of it is no word; the form then says so. */
  takeTyped() {
    return VERDICTS.every((verdict) => !field(verdict).value.trim() || this.#take(verdict));
  }

  /** @param {Verdict} verdict */
  #take(verdict) {
    const words = pastedWords(field(verdict).value).map(normalised);
    const faulty = words.find((word) => !isWord(word));
    if (!words.length || faulty !== undefined) {
      complain(verdict, faulty ? say("solver.no_word", { word: quoted(faulty) }) : say("solver.type_word"));
      return false;
    }
    field(verdict).value = "";
    this.mark(verdict, ...words);
    return true;
  }

  draw() {
    for (const verdict of VERDICTS) {
      const forget = (/** @type {string} */ word) => {
        byId("submit").focus({ preventScroll: true });
        this.mark(undefined, word);
      };
      const chips = this.#stored[verdict].get().map((word) => {
        const label = say(`solver.undo_${verdict}`, { word: inCapitals(word) });
        return button(`${inCapitals(word)} ×`, () => forget(word), { "aria-label": label });
      });
      fill(byId(NAMES[verdict]), chips.length > 0 && say(`solver.lead_${verdict}`), ...chips);
    }
  }
}
