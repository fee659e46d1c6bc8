/**
 * A visitor's list, read as the command reads it: typed lists, definitions, and CSV or TSV. What has a syntax
 * of its own is refused. The cases in tests/contract/ hold the two readers equal.
 */

import { say } from "../../say.js";
import { MAX_LETTERS, irregularWords, isWord, normalise, tidy, wordLength } from "../letters.js";
import { findColumns } from "./columns.js";
import { hasLetter, isUpper, wordsIn } from "./decoration.js";
import { MAX_BYTES } from "./decode.js";
import { readColumns, readTyped } from "./forms.js";
import { SHORT_LIST, findTyping } from "./typing.js";

/** @import { Spelling } from "../letters.js" */

const HEAD = 2 ** 16;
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
 * @param {string} pasted
 * @param {Spelling} siteSpelling
 */
export function parseList(pasted, siteSpelling) {
  if (pasted.length > MAX_BYTES) throw new Error(say("list.too_large", { limit: MAX_BYTES / 2 ** 20 }));
  const text = tidy(pasted)
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n")
    .replace(/^```.*$/gm, "");
  const { entries, maybeWords, maybeNotWords } = readAny(text);
  const spelling = { ...siteSpelling, irregular: null };
  const [found, noWords] = [
    entries.filter(isWord),
    entries.filter((entry) => !isWord(entry) && hasLetter(entry)),
  ];
  const hasCapitals = (/** @type {string} */ entry) => entry !== entry.toLowerCase();
  const capitalised = entries.filter((entry) => isUpper(entry.slice(0, 1))).length;
  const areNames = entries.length >= SHORT_LIST && capitalised * 4 < entries.length;
  const [listed, names] = [false, true].map((apart) =>
    found
      .filter((entry) => (areNames && hasCapitals(entry)) === apart)
      .map((entry) => normalise(entry, spelling)),
  );
  if (!listed.length) throw new Error(`${say("list.no_words")} ${say("list.convert")}`);
  if (found.some((word) => word.length > MAX_LETTERS && wordLength(word) > MAX_LETTERS))
    throw new Error(say("list.long_word", { count: MAX_LETTERS }));
  const own = { ...siteSpelling, irregular: irregularWords(listed) };
  const read = new Set(maybeWords.length ? entries.map((entry) => entry.toLowerCase()) : []);
  const lost = new Map(maybeWords.flatMap(wordsIn).map((word) => [word.toLowerCase(), word]));
  return {
    words: [...new Set(listed.map((word) => normalise(word, own)))],
    names: names.map((word) => normalise(word, own)),
    spelling: own,
    lost: [...lost].filter(([word]) => !read.has(word)).map(([, word]) => word),
    doubted: maybeNotWords.at(0),
    noWords,
  };
}

/** @param {string} text */
function readAny(text) {
  const head = text.slice(0, HEAD);
  const strings = flatArray(text);
  if (strings) return { entries: strings, maybeWords: [], maybeNotWords: [] };
  const isData = /^(?:\[\s*(?:["'`[{]|\d+\s*,|null|\]?$)|\{\s*(?:["'}]|\w+\s*:|$))/.test(
    head.replace(CODE_COMMENTS, "").trim(),
  );
  const isStems = (head.match(/\p{Ll}\/[A-Z]\w*$/gmu) ?? []).length * 3 > head.split("\n").length;
  const syntax = isData
    ? SYNTAXES[0]
    : isStems
      ? SYNTAXES[3]
      : SYNTAXES.find(([, pattern]) => pattern.test(head));
  if (syntax) throw new Error(`${say(syntax[0])} ${say("list.convert")}`);
  const columns = findColumns(head);
  return columns ? readColumns(text, columns) : readTyped(findTyping(text.split("\n")));
}

/**
 * The strings of a text that is one array of them and nothing else.
 * @param {string} text
 */
function flatArray(text) {
  const string = /"([^"\\\n]*)"|'([^'\\\n]*)'/g;
  if (!text.trimStart().startsWith("[") || !/^\[[\s,]*\];?$/.test(text.replace(string, "").trim()))
    return undefined;
  return Array.from(text.matchAll(string), ([, double, single]) => (double ?? single).trim());
}
