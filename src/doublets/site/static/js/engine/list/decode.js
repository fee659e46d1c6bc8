/** From the bytes of an opened file to its text. */

import { say } from "../../say.js";
import { WORD_LABELS } from "./labels.js";

export const MAX_BYTES = 20 * 2 ** 20;

/**
 * Return a file's text, or throw an error that says why it is none.
 * @param {ArrayBuffer} buffer
 * @param {string} name
 * @returns {{text: string, guessed: boolean}} `guessed` if it was taken for Western European text
 */
export function decodeList(buffer, name) {
  const [first, second] = new Uint8Array(buffer);
  let encoding = "utf-8";
  if (first === 0xff && second === 0xfe) encoding = "utf-16le";
  if (first === 0xfe && second === 0xff) encoding = "utf-16be";
  let text;
  let guessed = false;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(buffer);
  } catch {
    text = new TextDecoder("windows-1252").decode(buffer);
    guessed = true;
  }
  const sample = text.slice(0, 4096);
  if (sample.includes("\0") || /^(?:%PDF|\{\\rtf)/.test(sample)) {
    throw new Error(say("list.not_text"));
  }
  if (guessed && sample.replace(/[ -~\s]/g, "").length > sample.replace(/[^a-z]/gi, "").length) {
    throw new Error(say("list.not_utf8"));
  }
  // Only the text is kept, so what a spreadsheet's name says about its first line is written into it.
  const headed =
    /\.[ct]sv$/i.test(name) && WORD_LABELS.has(/^"?(\p{L}*)"?\r?\n/u.exec(text)?.[1].toLowerCase() ?? "");
  return { text: headed ? `# ${text}` : text, guessed };
}
