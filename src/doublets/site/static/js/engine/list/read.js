/**
 * A visitor's list: typed lines, definitions, CSV or TSV, or a flat array. Any other syntax is refused. It guesses
 * less than the command does, since the page shows what was left out and the visitor can bring it back.
 */

import { mostly } from "../../arrays.js";
import { say } from "../../say.js";
import { MAX_LETTERS, irregularWords, isWord, normalise, tidy, wordLength } from "../letters.js";
import { MAX_BYTES } from "./decode.js";
import { caseOf, hasLetter, tokensOf, wordsIn } from "./decoration.js";
import { findTable, readTable } from "./table.js";
import { readTyped } from "./typed.js";

/** @import { Spelling } from "../letters.js" */
/**
 * @typedef {"headings" | "names"} Guess
 * @typedef {{text: string, clue?: string, count?: number}} Entry
 * @typedef {{entries: Entry[], headings: string[]}} Reading with the texts that were not taken for entries
 */

const HEAD = 2 ** 16; // characters from which the form is told
const LONG_LIST = 1000; // entries
const MAX_CLUE = 200;
const STRING = /"[^"\\\n]*"|'[^'\\\n]*'/g;
const CODE_COMMENTS = /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?"""/g;
const SYNTAXES = /** @type {[string, RegExp][]} */ ([
  [
    "list.is_code",
    /(?:=>?|\breturn|\bdefault)[ \t]*(?:new )?[\w.&!:<>]{0,80}(?:\[\]\w*)?(?:[[{(][\s[{(]{0,200}(?:["'`]|\w+\s*:)|"{3}|'{3}|`|(?:"[^"\n]*"|'[^'\n]*')\s*\.split\()/,
  ],
  ["list.is_anki", /^#(?:separator:|html:true|\w+ column:\d)/m],
  ["list.is_knuth", /^\s*\* File .*GraphBase/],
  ["list.is_hunspell", /^\s*\d+(?:[ \t]+\d+)*[ \t]*(?:#.*)?\n[^]*\//],
]);

/**
 * Return a list's words, and what is known of them. `kept` overrules the guesses that leave words out; `guessed`
 * has those words either way.
 * @param {string} pasted
 * @param {Spelling} siteSpelling
 * @param {Guess[]} [kept]
 */
export function parseList(pasted, siteSpelling, kept = []) {
  if (pasted.length > MAX_BYTES) throw new Error(say("list.too_large", { limit: MAX_BYTES / 2 ** 20 }));
  const reading = readAny(tidy(pasted).replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n"));
  const entries = withoutSigns(reading.entries);
  const texts = entries.map(({ text }) => text);
  const found = texts.filter(isWord);
  const noWords = texts.filter((text) => !isWord(text));
  const hasNames = texts.length >= LONG_LIST && mostly(texts, (text) => caseOf(text) === "lower", 3 / 4);
  const isName = (/** @type {string} */ word) => hasNames && word !== word.toLowerCase();
  const phrases = noWords.filter((text) => text.includes(" "));
  const guessed = {
    headings: wordsBeyond(found, [...reading.headings, ...phrases]),
    names: found.filter(isName),
  };
  const plain = { ...siteSpelling, irregular: null };
  const listed = found
    .filter((word) => !isName(word))
    .concat(kept.flatMap((guess) => guessed[guess]))
    .map((word) => normalise(word, plain));
  if (!listed.length) throw new Error(`${say("list.no_words")} ${say("list.convert")}`);
  if (found.some((word) => word.length > MAX_LETTERS && wordLength(word) > MAX_LETTERS))
    throw new Error(say("list.long_word", { count: MAX_LETTERS }));
  const spelling = { ...siteSpelling, irregular: irregularWords(listed) };
  const words = [...new Set(listed.map((word) => normalise(word, spelling)))];
  const definitions = entries.flatMap(({ text, clue }) => (clue && isWord(text) ? clue : []));
  return { words, spelling, guessed, noWords, definitions, ...countsAndClues(entries, spelling) };
}

/**
 * Return the entries with "gray/grey" as two, and without a full stop or a hyphen that the list has throughout.
 * @param {Entry[]} entries
 */
function withoutSigns(entries) {
  const hasSigns = mostly(entries, ({ text }) => /^[-+]|\.$/.test(text), 1 / 3);
  return entries.flatMap((entry) => {
    const bare = hasSigns ? entry.text.replace(/^[-+]|\.$/g, "") : entry.text;
    const texts = /^\p{L}{2,}(?:\/\p{Ll}{2,})+$/u.test(bare) ? bare.split("/") : [bare];
    return texts.filter(hasLetter).map((text) => ({ ...entry, text }));
  });
}

/**
 * Return each word's largest count and its first definition.
 * @type {(entries: Entry[], spelling: Spelling) => {counts: Map<string, number>, clues: Map<string, string>}}
 */
function countsAndClues(entries, spelling) {
  const counts = new Map();
  const clues = new Map();
  for (const { text, clue = "", count } of entries.filter(
    (entry) => entry.clue || entry.count !== undefined,
  )) {
    const word = normalise(text, spelling);
    if (count !== undefined) counts.set(word, Math.max(count, counts.get(word) ?? count));
    if (hasLetter(clue) && !clues.has(word))
      clues.set(word, tokensOf([...clue].slice(0, MAX_CLUE).join("")).join(" "));
  }
  return { counts, clues };
}

/**
 * Return the words of some texts that are not among the known ones, each once.
 * @type {(known: string[], texts: string[]) => string[]}
 */
function wordsBeyond(known, texts) {
  const words = new Map(texts.flatMap(wordsIn).map((word) => [word.toLowerCase(), word]));
  for (const word of known) words.delete(word.toLowerCase());
  return [...words.values()];
}

/**
 * Return the key of the message that refuses a text with a syntax of its own, if it has one.
 * @param {string} head
 */
function refusalOf(head) {
  const data = /^(?:\[\s*(?:["'`[{]|\d+\s*,|null|\]?$)|\{\s*(?:["'}]|\w+\s*:|$))/;
  if (data.test(head.replace(CODE_COMMENTS, "").trim())) return "list.is_code";
  const stems = head.match(/\p{Ll}\/[A-Z]\w*$/gmu) ?? [];
  if (stems.length * 3 > head.split("\n").length) return "list.is_hunspell";
  return SYNTAXES.find(([, pattern]) => pattern.test(head))?.[0];
}

/** @type {(whole: string) => Reading} */
function readAny(whole) {
  const text = whole.replace(/^```.*$/gm, "");
  const isFlatArray =
    text.trimStart().startsWith("[") && /^\s*\[[\s,]*\];?\s*$/.test(text.replace(STRING, ""));
  if (isFlatArray) {
    const entries = Array.from(text.matchAll(STRING), ([string]) => ({ text: string.slice(1, -1).trim() }));
    return { entries, headings: [] };
  }
  const head = text.slice(0, HEAD);
  const refusal = refusalOf(head);
  if (refusal) throw new Error(`${say(refusal)} ${say("list.convert")}`);
  const table = findTable(head);
  return table ? readTable(text, table) : readTyped(text);
}
