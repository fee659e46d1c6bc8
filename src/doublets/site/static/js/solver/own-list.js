/** The visitor's own list: pasted or opened, handed to the engine, and kept on the device. */

import { ask } from "../client.js";
import { byId, element, field, fill, messageOf } from "../dom.js";
import { MAX_BYTES, decodeList } from "../engine/list/decode.js";
import { firstFew, guessNote, noteWithButton } from "../left-out.js";
import { say } from "../say.js";
import { Stored, onChangeElsewhere } from "../storage.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Guess } from "../engine/list/read.js" */
/** @typedef {Awaited<ReturnType<Engine["useOwnList"]>>} Reading */

// A longer text would make the box slow to type in.
const MAX_IN_BOX = 100_000;
/** @type {Guess[]} */
const GUESSES = ["headings", "names"];

/** @param {Reading} reading */
const report = ({ words, doubted }) => [
  say("list.using", { count: words.count }),
  doubted && `${say("list.doubted", { example: doubted.slice(0, 40) })} ${say("list.if_wrong")}`,
];

/** @param {unknown[]} sentences the false and missing ones are left out */
function showStatus(...sentences) {
  byId("own-status").textContent = sentences.filter(Boolean).join(" ");
}

export class OwnList {
  #stored = new Stored("own-list", "", (value) => typeof value === "string");
  /** The reader's guesses that the visitor has overruled. They hold while the list is edited in the box. */
  #overruled = new Stored("own-list-kept", /** @type {Guess[]} */ ([]), (kept) =>
    kept.every((/** @type {Guess} */ guess) => GUESSES.includes(guess)),
  );
  isInUse = false;
  /** What the box held when the list in use was read. */
  #inBox = "";
  #changed;
  /** @type {Promise<unknown>} settles when the engine has the latest list */
  ready = Promise.resolve();

  /**
   * Wire the controls, and bring back the list of an earlier visit.
   * @param {() => void} changed
   * @param {() => void} changedElsewhere
   */
  constructor(changed, changedElsewhere) {
    this.#changed = changed;
    byId("own-use").addEventListener("click", () => this.#use(field("own-text").value).then(this.#announce));
    byId("own-file").addEventListener("change", () => this.#open().then(this.#announce));
    byId("own-remove").addEventListener("click", () => this.#remove());
    if (this.#stored.get()) this.ready = this.#restore(this.#stored.get());
    onChangeElsewhere((name) => {
      if (!name.startsWith("own-list")) return;
      if (field("own-text").value === this.#inBox) this.#fillBox("");
      this.ready = this.ready.then(() =>
        this.#stored.get() ? this.#restore(this.#stored.get()) : this.#forget(),
      );
      changedElsewhere();
    });
  }

  /** Read what was pasted but not yet used. Return false if it is no list; the page then says why. */
  async takePasted() {
    await this.ready;
    const text = field("own-text").value;
    return text === this.#inBox || !text.trim() || this.#use(text);
  }

  #announce = (/** @type {boolean} */ isNew) => {
    if (isNew) this.#changed();
  };

  /** @param {string} text */
  async #restore(text) {
    try {
      const reading = await ask("useOwnList", { text, kept: this.#overruled.get() });
      if (!field("own-text").value) this.#fillBox(text);
      this.#showWords(text, reading);
      showStatus(...report(reading));
    } catch (error) {
      byId("own-remove").hidden = false;
      showStatus(messageOf(error));
    }
  }

  /** Use the chosen file. Return whether it was a list. */
  async #open() {
    const file = field("own-file").files?.[0];
    if (!file) return false;
    try {
      if (file.size > MAX_BYTES) throw new Error(say("list.file_too_large", { limit: MAX_BYTES / 2 ** 20 }));
      const { text, guessed } = decodeList(await file.arrayBuffer(), file.name);
      const isUsed = await this.#use(text, [], guessed && say("list.western"));
      if (isUsed) this.#fillBox(text);
      return isUsed;
    } catch (error) {
      showStatus(messageOf(error));
      return false;
    } finally {
      field("own-file").value = ""; // or choosing the same file again would be no change
    }
  }

  /**
   * Hand a text to the engine and store it. Return whether it was a list.
   * @param {string} text
   * @param {Guess[]} [kept]
   * @param {string | false} [remark]
   */
  async #use(text, kept = this.#overruled.get(), remark = false, inBox = field("own-text").value) {
    try {
      await this.ready;
      const reading = await ask("useOwnList", { text, kept });
      this.#inBox = inBox;
      this.#overruled.set(kept.filter((guess) => reading[guess].count));
      this.#stored.set(text);
      const keeping = say(this.#stored.isSaving ? "list.saved" : "list.not_saved");
      this.#showWords(text, reading);
      showStatus(...report(reading), remark, keeping);
      return true;
    } catch (error) {
      showStatus(messageOf(error));
      return false;
    }
  }

  async #remove() {
    this.#stored.set("");
    this.#fillBox("");
    field("own-text").focus();
    this.#overruled.set([]);
    await this.#forget();
    this.#changed();
  }

  async #forget() {
    this.#showWords("");
    showStatus(say("list.removed"));
    await ask("forgetOwnList", undefined).catch(() => {}); // an engine that cannot start holds no list
  }

  /** @type {(text: string, reading?: Reading) => void} */
  #showWords(text, reading) {
    this.isInUse = Boolean(reading);
    byId("own-words").hidden = !reading;
    byId("own-remove").hidden = !reading;
    if (!reading) return byId("own-left-out").replaceChildren();
    const { words, noWords } = reading;
    const fields = { words: words.first.join(", "), count: words.count - words.first.length };
    byId("own-sample").textContent = fields.count ? say("list.sample", fields) : fields.words;
    const kept = this.#overruled.get();
    const guesses = GUESSES.filter((guess) => reading[guess].count).map((guess, at) =>
      noteWithButton(guessNote(guess, reading[guess], kept.includes(guess)), async () => {
        const toggled = GUESSES.filter((each) =>
          each === guess ? !kept.includes(each) : kept.includes(each),
        );
        this.#announce(await this.#use(text, toggled, false, this.#inBox));
        byId("own-left-out").querySelectorAll("button")[at]?.focus();
      }),
    );
    const others = say("list.others", { words: firstFew(noWords), count: noWords.count });
    fill(byId("own-left-out"), ...guesses, noWords.count > 0 && element("p", { class: "aside" }, others));
  }

  /** @param {string} text */
  #fillBox(text) {
    field("own-text").value = text.length > MAX_IN_BOX ? "" : text;
    this.#inBox = field("own-text").value;
  }
}
