/** Letters and spelling: the twin of doublets/wordlists/letters.py. */

/**
 * @typedef {object} Spelling
 * @property {boolean} foldAccents
 * @property {boolean} turkish
 * @property {string[]} [keepLetters] those that folding spares
 * @property {Record<string, string> | null} [irregular] a list's words that are not written the regular way
 */

export const MAX_LETTERS = 1000;

const ASCII = /^[ -~]*$/;
const LETTER = /[^](?:\p{M}|\u200c|\u200d)*/gu;
const WORD = /^\p{L}(?:[\p{L}\p{M}]|\u200c|\u200d)*$/u;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202c\u2060\ufeff]/g;
const TYPOGRAPHIC = /[\ufb00-\ufb06\uff01-\uff5e]/g;
const ACCENT = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05c1-\u05c2]|[\u064b-\u0652]/g;
// Greek and Hebrew letters that have another form at the end of a word.
const INNER = "σכמנפצ";
const FINAL = "ςךםןףץ";
const NOT_IN_KEYS = new RegExp(`[${FINAL}]|\u200c|\u200d`, "g");
const NO_CAPITALS = /^[\u10d0-\u10ff]/;
const SPELLED_OUT = Object.entries({ ß: "ss", æ: "ae", œ: "oe", ä: "ae", ö: "oe", ü: "ue" });

/**
 * Return the letters as they are printed: each a base character with its marks.
 * @param {string} word
 * @returns {string[]}
 */
export const writtenLetters = (word) => (ASCII.test(word) ? word.split("") : (word.match(LETTER) ?? []));

/**
 * Return a word as its letters are compared: with no final form and no joiner.
 * @param {string} word
 */
export const wordKey = (word) => word.replace(NOT_IN_KEYS, (written) => INNER.charAt(FINAL.indexOf(written)));

/** @param {string} word */
export const splitLetters = (word) => writtenLetters(wordKey(word));

/**
 * Return the word with a letter such as ß spelled out, or the other way, at one place or at all.
 * @param {string} word
 */
export function respellings(word) {
  const found = [];
  for (const [old, other] of [...SPELLED_OUT, ...SPELLED_OUT.map(([letter, pair]) => [pair, letter])]) {
    found.push(word.replaceAll(old, other));
    for (let at = word.indexOf(old); at >= 0; at = word.indexOf(old, at + 1))
      found.push(word.slice(0, at) + other + word.slice(at + old.length));
  }
  return found;
}

/** @param {string} word */
export const wordLength = (word) => writtenLetters(word).length;

/** @param {string} text */
export const isWord = (text) => WORD.test(text);

/**
 * Return the text in NFC, without invisible characters, ligatures and full-width forms.
 * @param {string} text
 */
export const tidy = (text) =>
  text
    .replace(INVISIBLE, "")
    .replace(TYPOGRAPHIC, (sign) => sign.normalize("NFKC"))
    .normalize("NFC");

/**
 * Return a typed word as the list would spell it.
 * @param {string} typed
 * @param {Spelling} spelling
 */
export function normalise(typed, { foldAccents, turkish, keepLetters = [], irregular }) {
  let word = tidy(typed).trim();
  if (turkish) word = word.replaceAll("I", "ı");
  word = word.replaceAll("İ", "i").toLowerCase().normalize("NFC");
  if (foldAccents)
    word = writtenLetters(word)
      .map((letter) => unaccented(letter, keepLetters))
      .join("");
  word = word.replaceAll("ς", "σ").replace(/σ$/, "ς");
  if (!irregular) return word;
  const usual = regular(word);
  return Object.hasOwn(irregular, usual) ? irregular[usual] : usual;
}

/** @type {(letter: string, kept: string[]) => string} */
function unaccented(letter, kept) {
  const spared = kept.find((other) => letter.startsWith(other)) ?? "";
  const bare = letter.slice(spared.length).normalize("NFD").replace(ACCENT, "");
  const unstruck = bare.replace(/[øłđħ]/g, (struck) => "oldh".charAt("øłđħ".indexOf(struck)));
  return (spared + unstruck).normalize("NFC");
}

/**
 * Return a word with no joiner, and a final form just at its end.
 * @param {string} word
 */
function regular(word) {
  const key = wordKey(word);
  const place = key ? INNER.indexOf(key.slice(-1)) : -1;
  return place < 0 ? key : key.slice(0, -1) + FINAL[place];
}

/**
 * Return a list's words that are not written the regular way. Of two with one key, the fuller one stands for both.
 * @param {string[]} words
 */
export function irregularWords(words) {
  /** @type {Map<string, string>} */
  const best = new Map();
  for (const word of words.filter((word) => !ASCII.test(word))) {
    const usual = regular(word);
    const rival = best.get(usual) ?? "";
    let isBetter = compareWords(word, rival) > 0;
    if (word.length !== rival.length) isBetter = word.length > rival.length;
    else if (word === usual || rival === usual) isBetter = word === usual;
    if (isBetter) best.set(usual, word);
  }
  return Object.fromEntries([...best].filter(([usual, word]) => usual !== word));
}

/**
 * Return a word in capitals, with as many letters as before: ß stays ß. Georgian is not written in capitals.
 * @param {string} word
 * @param {Spelling} spelling
 */
export function capitals(word, { turkish }) {
  const fit = (/** @type {string} */ letter) =>
    wordLength(letter.toUpperCase()) === 1 && !NO_CAPITALS.test(letter);
  return writtenLetters(turkish ? word.replaceAll("i", "İ") : word)
    .map((letter) => (fit(letter) ? letter.toUpperCase() : letter))
    .join("");
}

/**
 * Compare in code point order, as in Python. JavaScript's own order compares UTF-16 units, and differs past U+FFFF.
 * @param {string} a
 * @param {string} b
 */
export function compareWords(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** @param {string} word */
export const isRightToLeft = (word) =>
  /^[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(word);

const PARTING = /[\p{S},;|/、،–—]|\ufe0f/gu;
const NUMBERING = /(^|[^\p{L}\p{N}_])(?:(?:step ?)?\p{Nd}{1,4}[.):\]])+/giu;
const DASHES = /[-\u2010]{2,}/g;
const NOTE = /([\p{L}\p{M}])[*_`"”»]{0,4}[ \t\xa0]{0,3}\([^()\n]{0,200}\)/gu;
const WITHIN_PUNCTUATION = /\P{P}(?:.*\P{P})?/u;

/**
 * Return the words of a ladder, however it was pasted: the twin of Python's `pasted_words`.
 * @param {string} text
 */
export function pastedWords(text) {
  const parted = text.replace(NOTE, "$1 ").replace(PARTING, " ");
  const tokens = parted.replace(NUMBERING, "$1 ").replace(DASHES, " ").split(/\s+/);
  const words = tokens
    .map((token) => WITHIN_PUNCTUATION.exec(token)?.[0] ?? "")
    .filter((word) => /\P{N}/u.test(word));
  return words.length === 1 ? words[0].split("-") : words;
}

/**
 * Return what stands before a text's first colon, and what after it.
 * @type {(text: string) => [string, string]}
 */
export function splitAtColon(text) {
  const at = text.indexOf(":");
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}
