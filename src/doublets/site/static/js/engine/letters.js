/** Letters and spelling: the twin of doublets/letters.py. */

/** @typedef {{foldAccents: boolean, turkish: boolean}} Spelling */

const ASCII = /^[ -~]*$/;
const LETTER = /[^](?:\p{M}|\u200c|\u200d)*/gu;
const WORD = /^\p{L}(?:[\p{L}\p{M}]|\u200c|\u200d)*$/u;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202c\u2060\ufeff]/g;
const TYPOGRAPHIC = /[\ufb00-\ufb06\uff01-\uff5e]/g;
const ACCENT = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05c1-\u05c2]|[\u064b-\u0652]/g;

/**
 * The letters as they are printed: each a base character with its marks.
 * @param {string} word
 * @returns {string[]}
 */
export const writtenLetters = (word) => (ASCII.test(word) ? word.split("") : (word.match(LETTER) ?? []));

/**
 * The letters as they are compared: a final sigma is a sigma.
 * @param {string} word
 */
export const splitLetters = (word) => writtenLetters(word.replaceAll("ς", "σ"));

/** @param {string} word */
export const withFinalSigma = (word) => (word.endsWith("σ") ? `${word.slice(0, -1)}ς` : word);

/** @param {string} word */
export const wordLength = (word) => writtenLetters(word).length;

/** @param {string} text */
export const isWord = (text) => WORD.test(text);

/**
 * A typed word as the list would spell it.
 * @param {string} typed
 * @param {Spelling} spelling
 */
export function normalise(typed, { foldAccents, turkish }) {
  let word = typed.replace(INVISIBLE, "").replace(TYPOGRAPHIC, (sign) => sign.normalize("NFKC"));
  word = word.normalize("NFC").trim();
  word = (turkish ? word.replaceAll("I", "ı") : word).replaceAll("İ", "i").toLowerCase();
  if (foldAccents) {
    word = word.normalize("NFD").replace(ACCENT, "");
    word = word.replace(/[øłđħ]/g, (letter) => "oldh".charAt("øłđħ".indexOf(letter)));
  }
  return withFinalSigma(word.normalize("NFC").replaceAll("ς", "σ"));
}

/**
 * A word in capitals, with as many letters as before: ß stays ß.
 * @param {string} word
 * @param {Spelling} spelling
 */
export function capitals(word, { turkish }) {
  return writtenLetters(turkish ? word.replaceAll("i", "İ") : word)
    .map((letter) => (wordLength(letter.toUpperCase()) === 1 ? letter.toUpperCase() : letter))
    .join("");
}

/**
 * Code point order, as in Python. JavaScript's own order compares UTF-16 units, and differs past U+FFFF.
 * @param {string} a
 * @param {string} b
 */
export function compareWords(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/**
 * The words of a pasted ladder or a typed list.
 * @param {string} text
 */
export const pastedWords = (text) => text.split(/[\s,;|/→⇒>=–—.-]+/).filter((word) => /\D/.test(word));
