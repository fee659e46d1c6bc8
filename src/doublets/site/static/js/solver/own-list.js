/** The visitor's own list: pasted or opened, handed to the engine, and kept on the device. */

import { ask } from "../client.js";
import { byId, element, field, fill, messageOf } from "../dom.js";
import { MAX_BYTES, decodeList } from "../engine/list/decode.js";
import { firstFew, guessNote, noteWithButton } from "../left-out.js";
import { say } from "../say.js";
import { onChangeElsewhere } from "../storage.js";
import { OwnWords } from "./own-words.js";
import { StoredList } from "./stored-list.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { GivenList } from "../engine/own.js" */
/** @typedef {Awaited<ReturnType<Engine["useOwnList"]>>} Reading */

// A longer text would make the box slow to type in.
const MAX_IN_BOX = 100_000;

/** @param {Reading} reading */
const using = ({ groups }) => say("list.using", { count: groups.used.count });

/** @param {unknown[]} sentences the false and missing ones are left out */
function showStatus(...sentences) {
  byId("own-status").textContent = sentences.filter(Boolean).join(" ");
}

export class OwnList {
  #stored = new StoredList();
  #words = new OwnWords(
    (word, isUsed) => this.#move(word, isUsed),
    () => this.#find(),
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
    byId("own-use").addEventListener("click", () =>
      this.#use(this.#stored.withText(field("own-text").value)).then(this.#announce),
    );
    byId("own-file").addEventListener("change", () => this.#open().then(this.#announce));
    byId("own-remove").addEventListener("click", () => this.#remove());
    if (this.#stored.get().text) this.ready = this.#restore(this.#stored.get());
    onChangeElsewhere((name) => {
      if (!name.startsWith("own-list")) return;
      if (field("own-text").value === this.#inBox) this.#fillBox("");
      this.ready = this.ready.then(() =>
        this.#stored.get().text ? this.#restore(this.#stored.get()) : this.#forget(),
      );
      changedElsewhere();
    });
  }

  /** Read what was pasted but not yet used. Return false if it is no list; the page then says why. */
  async takePasted() {
    await this.ready;
    const text = field("own-text").value;
    return text === this.#inBox || !text.trim() || this.#use(this.#stored.withText(text));
  }

  #announce = (/** @type {boolean} */ isNew) => {
    if (isNew) this.#changed();
  };

  /** @param {GivenList} list */
  async #restore(list) {
    try {
      const reading = await ask("useOwnList", list);
      if (!field("own-text").value) this.#fillBox(list.text);
      this.#show(reading);
      showStatus(using(reading));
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
      const isUsed = await this.#use(this.#stored.withText(text), guessed && say("list.western"));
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
   * Hand a list to the engine and store it. Return whether its text was a list.
   * @param {GivenList} list
   * @param {string | false} [remark]
   */
  async #use(list, remark = false, inBox = field("own-text").value) {
    try {
      await this.ready;
      const reading = await ask("useOwnList", list);
      this.#inBox = inBox;
      this.#stored.set(list);
      this.#show(reading);
      showStatus(using(reading), remark, say(this.#stored.isSaved ? "list.saved" : "list.not_saved"));
      return true;
    } catch (error) {
      showStatus(messageOf(error));
      return false;
    }
  }

  /** @type {(word: string, isUsed: boolean) => Promise<void>} */
  async #move(word, isUsed) {
    await this.ready;
    const list = this.#stored.withMove(word, isUsed);
    this.#stored.set(list);
    const reading = await ask("moveOwnWords", list.moved);
    this.#showNotes(reading);
    await this.#find();
    showStatus(say(isUsed ? "list.added_word" : "list.removed_word", { word }), using(reading));
    this.#changed();
  }

  async #find() {
    this.#words.draw(await ask("findOwnWords", field("own-find").value));
  }

  /** Use all the words that were taken for names, or leave them out again. */
  async #toggleNames() {
    const list = this.#stored.get();
    const others = list.kept.filter((guess) => guess !== "names");
    /** @type {GivenList["kept"]} */
    const kept = list.kept.includes("names") ? others : [...others, "names"];
    this.#announce(await this.#use({ ...list, kept }, false, this.#inBox));
    byId("own-notes").querySelector("button")?.focus();
  }

  async #remove() {
    this.#stored.set(this.#stored.withText(""));
    this.#fillBox("");
    field("own-text").focus();
    await this.#forget();
    this.#changed();
  }

  async #forget() {
    this.#show(undefined);
    showStatus(say("list.removed"));
    await ask("forgetOwnList", undefined).catch(() => {}); // an engine that cannot start holds no list
  }

  /** @param {Reading | undefined} reading */
  #show(reading) {
    this.isInUse = Boolean(reading);
    byId("own-words").hidden = !reading;
    byId("own-remove").hidden = !reading;
    field("own-find").value = "";
    if (!reading) return;
    this.#words.draw(reading.groups);
    this.#showNotes(reading);
  }

  /** @param {Reading} reading */
  #showNotes({ names, noWords }) {
    const onNames = guessNote("names", names, this.#stored.get().kept.includes("names"));
    const onOthers = say("list.others", { words: firstFew(noWords), count: noWords.count });
    fill(
      byId("own-notes"),
      names.count > 0 && noteWithButton(onNames, () => this.#toggleNames()),
      noWords.count > 0 && element("p", { class: "aside" }, onOthers),
    );
  }

  /** @param {string} text */
  #fillBox(text) {
    field("own-text").value = text.length > MAX_IN_BOX ? "" : text;
    this.#inBox = field("own-text").value;
  }
}
