/** The user's own list: pasted or opened, handed to the engine, and kept on the device. */

import { ask } from "../client.js";
import { byId, counted, field, messageOf } from "../dom.js";
import { MAX_BYTES, decodeList } from "../engine/list/decode.js";
import { Stored } from "../storage.js";

const stored = new Stored("own-list", "", (value) => typeof value === "string");

/** @param {string} text */
const say = (text) => (byId("own-status").textContent = text);

/**
 * @param {string} text
 * @returns {Promise<string>} what was read
 */
async function use(text) {
  const { words, names, lost, noWords, doubted } = await ask("useOwnList", text);
  const quoted = (/** @type {string} */ example) => `“${example.slice(0, 40)}”`;
  const doubt = lost.count
    ? `Left out ${counted(lost.count, "word")}, such as ${quoted(lost.example)}.`
    : doubted && `Read all of ${quoted(doubted)} as words.`;
  const others = `Left out ${counted(noWords.count, "other item")}, such as ${quoted(noWords.example)}.`;
  return [
    `Using ${counted(words, "word")}.`,
    names && `Left out ${counted(names, "capitalised name")}.`,
    doubt ? `${doubt} If that is wrong, paste just your words, one a line.` : noWords.count && others,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Wire the controls, and bring back the list of an earlier visit.
 * @param {() => void} changed
 */
export async function setUpOwnList(changed) {
  /** @param {() => Promise<{text: string, guessed?: boolean}>} read */
  async function take(read) {
    try {
      const { text, guessed } = await read();
      const report = await use(text);
      stored.set(text);
      const keeping = stored.saving
        ? "It stays on this device."
        : "It could not be saved, so it lasts until you leave.";
      say(
        `${report} ${guessed ? "The file is not UTF-8, and was read as Western European. " : ""}${keeping}`,
      );
      changed();
    } catch (error) {
      say(messageOf(error));
    }
  }

  byId("own-use").addEventListener("click", () => take(async () => ({ text: field("own-text").value })));
  byId("own-file").addEventListener("change", () => {
    const file = field("own-file").files?.[0];
    if (file && file.size > MAX_BYTES) say("That file is too large: the limit is 20 MB.");
    else if (file) take(async () => decodeList(await file.arrayBuffer(), file.name));
  });
  if (stored.get()) say(await use(stored.get()).catch(messageOf));
}
