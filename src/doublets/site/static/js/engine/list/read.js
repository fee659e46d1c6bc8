/**
 * A visitor's list, read as the command reads it: typed lists, definitions, and CSV or TSV. What has a syntax
 * of its own is refused. The cases in tests/contract/ hold the two readers equal.
 */

import { say } from "../../say.js";
import { MAX_LETTERS, irregularWords, isWord, normalise, tidy, wordLength } from "../letters.js";
import { findColumns } from "./columns.js";
import { MAX_BYTES } from "./decode.js";
import { hasLetter, isAlpha, isLower, isUpper, wordsIn } from "./decoration.js";
import { Reading, readColumns, readTyped } from "./forms.js";
import { LAYOUT_SIGNS, WORD_LABELS } from "./labels.js";
import { SHORT_LIST, findTyping } from "./typing.js";

/** @import { Spelling } from "../letters.js" */

/** @typedef {"headings" | "names"} Guess */

const HEAD = 2 ** 16; // characters from which the form is told
const TOP = 2 ** 13; // and those that show whether a list is clean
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
 * Return a list's words, and what is known or doubted of them. `kept` overrules the guesses that leave words
 * out; `guessed` has those words either way.
 * @param {string} pasted
 * @param {Spelling} siteSpelling
 * @param {Guess[]} [kept]
 */
export function parseList(pasted, siteSpelling, kept = []) {
  if (pasted.length > MAX_BYTES) throw new Error(say("list.too_large", { limit: MAX_BYTES / 2 ** 20 }));
  const reading = readAny(tidy(pasted).replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n"));
  const { entries, counts, clues, headings, maybeWords, maybeNotWords } = reading;
  const found = entries.filter(isWord);
  const capitalised = entries.filter((entry) => isUpper(entry.slice(0, 1))).length;
  const hasNames = entries.length >= SHORT_LIST && capitalised * 4 < entries.length;
  const isName = (/** @type {string} */ entry) => hasNames && entry !== entry.toLowerCase();
  const guessed = {
    headings: wordsBeyond(entries, [...headings, ...maybeWords]),
    names: found.filter(isName),
  };
  const plain = { ...siteSpelling, irregular: null };
  const listed = found
    .filter((entry) => !isName(entry))
    .concat(kept.flatMap((guess) => guessed[guess]))
    .map((entry) => normalise(entry, plain));
  if (!listed.length) throw new Error(`${say("list.no_words")} ${say("list.convert")}`);
  if (found.some((word) => word.length > MAX_LETTERS && wordLength(word) > MAX_LETTERS))
    throw new Error(say("list.long_word", { count: MAX_LETTERS }));
  const spelling = { ...siteSpelling, irregular: irregularWords(listed) };
  const spelled = (/** @type {string} */ entry) => normalise(entry, spelling);
  /** @type {<T>(pairs: [string, T][]) => Map<string, T>} of two spellings of a word, the later one counts */
  const byWord = (pairs) => new Map(pairs.map(([entry, value]) => [spelled(entry), value]));
  return {
    words: [...new Set(listed.map(spelled))],
    names: guessed.names.map(spelled),
    counts: byWord([...counts].sort(([, a], [, b]) => a - b)),
    clues: byWord([...clues].reverse()),
    spelling,
    guessed,
    lost: wordsBeyond(entries, maybeWords),
    doubted: maybeNotWords.at(0),
    noWords: entries.filter((entry) => !isWord(entry) && hasLetter(entry)),
  };
}

/**
 * Return the words of some texts that are no entries, each once.
 * @param {string[]} entries
 * @param {string[]} texts
 */
function wordsBeyond(entries, texts) {
  const words = new Map(texts.flatMap(wordsIn).map((word) => [word.toLowerCase(), word]));
  if (!words.size) return [];
  for (const entry of entries) words.delete(entry.toLowerCase());
  return [...words.values()];
}

/**
 * Return whether there is just one entry a line, and nothing at the top that may be a heading: as in reader.py.
 * @param {string} text
 */
function isClean(text) {
  const top = text.slice(0, TOP).replace(/^\n+/, "").split("\n");
  while (top.length > 1 && !top.at(-1)) top.pop();
  const [first, ...others] = top;
  const standsOut = [isLower, isUpper].some(
    (hasCase) => hasCase(others.slice(0, 9).join("")) && !hasCase(first),
  );
  if (WORD_LABELS.has(first.toLowerCase()) || others.includes("") || standsOut) return false;
  const odd = top.filter((line) => !isAlpha(line.replaceAll("'", "")));
  if (odd.length > (text.length <= TOP ? 0 : top.length / 4) || odd.includes(first)) return false;
  return ![...LAYOUT_SIGNS].some((sign) => text.includes(sign));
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

/** @param {string} whole */
function readAny(whole) {
  if (isClean(whole)) return new Reading(whole.split("\n").filter(Boolean));
  const text = whole.replace(/^```.*$/gm, "");
  const head = text.slice(0, HEAD);
  const strings = flatArray(text);
  if (strings) return new Reading(strings);
  const refusal = refusalOf(head);
  if (refusal) throw new Error(`${say(refusal)} ${say("list.convert")}`);
  const columns = findColumns(head);
  return columns ? readColumns(text, columns) : readTyped(findTyping(text.split("\n")));
}

/**
 * Return the strings of a text that is one array of them and nothing else.
 * @param {string} text
 */
function flatArray(text) {
  const string = /"([^"\\\n]*)"|'([^'\\\n]*)'/g;
  if (!text.trimStart().startsWith("[") || !/^\[[\s,]*\];?$/.test(text.replace(string, "").trim()))
    return undefined;
  return Array.from(text.matchAll(string), ([, double, single]) => (double ?? single).trim());
}
