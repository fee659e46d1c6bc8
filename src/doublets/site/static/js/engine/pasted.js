/** The words of a ladder, however it was pasted: the twin of doublets/solver/search/pasted.py. */

const PARTING = /[\p{S},;|/、،–—]|\ufe0f/gu;
const NUMBERING = /(^|[^\p{L}\p{N}_])(?:(?:step ?)?\p{Nd}{1,4}[.):\]])+/giu;
const DASHES = /[-\u2010]{2,}/g;
const WITHIN_PUNCTUATION = /\P{P}(?:.*\P{P})?/u;

/**
 * Symbols and dashes part words; punctuation falls off them.
 * @param {string} text
 */
export function pastedWords(text) {
  const tokens = text.replace(PARTING, " ").replace(NUMBERING, "$1 ").replace(DASHES, " ").split(/\s+/);
  const words = tokens
    .map((token) => WITHIN_PUNCTUATION.exec(token)?.[0] ?? "")
    .filter((word) => /\P{N}/u.test(word));
  return words.length === 1 ? words[0].split("-") : words;
}
