/** A typed list: words, `word: clue` lines, labels before words, and headings above them. */

import { mostly } from "../../arrays.js";
import { isWord } from "../letters.js";
import { caseOf, cellsOf, hasLetter, tokensOf, undecorated, unwrapped, wordsIn } from "./decoration.js";
import { LITTLE_WORDS, TITLE_WORDS } from "./labels.js";

/** @import { Reading } from "./read.js" */
/** @typedef {{raw: string, text: string, followsBlank: boolean} & ReturnType<typeof splitAtMark>} Line */

const SAMPLE = 400; // lines
const MARK = /(?!^)(?:\s*[:=–—]|\s?-+\s|\s(?=[([/]))/;
const IN_CAPITALS = /^\p{Lu}{2,}(?=\s+(?:[<{]|\p{Ll}|.*\p{Lu}\d))/u; // "COLD low in heat" needs no mark
// As "Extra:" in "List 3: sock, dock Extra: clock".
const FURTHER_LABELS = /(?:[;.][^,;.:]{0,40}|\p{Lu}[^\p{Lu},:]{0,40}|[^\s,:]{1,40}(?: words)?):/gu;

/** @param {string} text */
const isTitle = (text) => wordsIn(text.toLowerCase()).some((word) => TITLE_WORDS.has(word));

/** @param {string} text */
const isProse = (text) =>
  cellsOf(text).some((cell) => cell.includes(" ") && tokensOf(cell).some((word) => LITTLE_WORDS.has(word)));

/** @param {string} text */
const isRow = (text) => cellsOf(text).length > 1 && cellsOf(text).every(isWord);

/**
 * Return a line's parts before and after its colon, dash or bracket. Without one, it is all head.
 * @param {string} text
 */
function splitAtMark(text) {
  const head = IN_CAPITALS.exec(text)?.[0];
  if (head) return { head, mark: " ", tail: text.slice(head.length) };
  let found = isWord(text) ? null : MARK.exec(text.slice(0, 100));
  if (!isWord(unwrapped(text.slice(0, found?.index)))) found = /:/.exec(text) ?? found;
  if (!found && cellsOf(text).length === 2 && isProse(cellsOf(text)[1])) found = /[,;\t]/.exec(text);
  const tail = found ? text.slice(found.index + found[0].length).trim() : "";
  const mark = found?.[0].trim() ?? "";
  const isDashedRow = mark !== ":" && tail.includes(mark) && isRow(text);
  if (!hasLetter(tail) || isDashedRow) return { head: text, mark: "", tail: "" };
  return { head: unwrapped(text.slice(0, found?.index)), mark, tail };
}

/**
 * Return whether a line looks like a label and its words, as "ee words: feet, seed" does, and no definition.
 * @param {Line} line
 */
function isLabelled({ head, mark, tail }) {
  if (!mark) return false;
  if (!isWord(head)) return /\d/.test(head) || isTitle(head) || (mark === ":" && !isProse(tail));
  if (mark !== ":" || isProse(tail)) return false;
  const words = wordsIn(tail);
  const isSpelling = words.length > 1 && words.every((word) => word.includes(head));
  const isClass = isRow(tail) && (caseOf(head) !== "lower" || head.endsWith("s"));
  return isTitle(head) || isSpelling || isClass;
}

/**
 * Return whether a label names the list under it, as "Unit 4: Weather" and "Week 6: ow" do.
 * @type {(line: Line, below: Line[]) => boolean}
 */
function namesList({ tail }, below) {
  const names = wordsIn(tail);
  if (!below.length || names.length > (isLabelled(below[0]) ? 1 : 3)) return false;
  const unlabelled = below.filter((line) => !isLabelled(line)).map(({ head }) => head);
  const words = wordsIn(isLabelled(below[0]) ? below[0].tail : unlabelled.join());
  if (caseOf(tail) !== "lower" && !isRow(tail)) return mostly(words, (word) => caseOf(word) === "lower");
  return mostly(words, (word) => names.some((name) => word !== name && word.includes(name)), 1 / 3);
}

/**
 * Return whether a line is a heading: it ends in a colon, is numbered as "Week 5" is, or stands out from the
 * lines under it by its capitals and in one more way.
 * @type {(line: Line, below: Line[], first: Line) => boolean}
 */
function isHeading({ raw, text, head, tail, followsBlank }, below, first) {
  if (text.endsWith(":")) return below.some((line) => !line.text.endsWith(":"));
  if (tail) return isTitle(head) && /^\(?\p{L}+ \d+\)?$/u.test(tail); // "Spelling - Week 5"
  if (/\p{L},? #?\d+\b/u.test(text)) return true;
  if (caseOf(text) === "lower" || !mostly(below, (line) => caseOf(line.text) !== caseOf(text))) return false;
  if (isRow(text)) return text.includes(",") && caseOf(cellsOf(text)[1]) === "title";
  if (raw.includes("__") || (isTitle(text) && (!isWord(text) || isTitle(first.text)))) return true;
  if (text !== first.text) return followsBlank && !below[0].followsBlank;
  const lengths = new Set(below.map((line) => wordsIn(line.text)[0]?.length));
  const hasOddLength = isWord(text) && lengths.size === 1 && !lengths.has(text.length);
  return hasOddLength || below.some((line) => line.followsBlank);
}

/**
 * Return the entries and headings of a typed list.
 * @param {string} whole
 */
export function readTyped(whole) {
  const lines = whole.split("\n").flatMap((raw, at, all) => {
    const text = undecorated(raw);
    return text ? { raw, text, followsBlank: at > 0 && !hasLetter(all[at - 1]), ...splitAtMark(text) } : [];
  });
  const body = lines.slice(0, SAMPLE).filter(({ text, tail }) => tail || !/ \d|:$/.test(text));
  const colons = body.filter(({ mark }) => mark === ":");
  const spacesPartWords = mostly(body, ({ head }) => head.includes(" ") && cellsOf(head).length === 1, 0.45);
  const areCluesInDoubt = body.every(({ tail }) => isRow(tail)); // "weather: cold, warm" may have two words
  const hasLabels = mostly(colons, isLabelled, areCluesInDoubt ? 0.3 : 0.5);
  const reading = /** @type {Reading} */ ({ entries: [], headings: [] });
  /** @type {(text: string, atSpaces: boolean, clue?: string) => void} */
  const add = (text, atSpaces, clue) => {
    const cells = atSpaces ? cellsOf(text).flatMap(tokensOf).map(unwrapped) : cellsOf(text);
    for (const cell of cells) reading.entries.push({ text: cell, clue });
  };
  for (const [at, line] of lines.entries()) {
    const { head, mark, tail } = line;
    const below = lines.slice(at + 1, at + 5);
    const isOneOfLabels = hasLabels && mark === ":";
    const isLabel = isWord(head) ? isOneOfLabels && !isProse(tail) : isOneOfLabels || isLabelled(line);
    if (isHeading(line, below, lines[0]) || (isLabel && namesList(line, below))) {
      reading.headings.push(line.text);
    } else if (isLabel) {
      reading.headings.push(head, tail.match(FURTHER_LABELS)?.join(" ") ?? "");
      for (const words of tail.split(FURTHER_LABELS)) add(words, cellsOf(words).length === 1);
    } else {
      add(head, spacesPartWords && !tail, tail);
      if (areCluesInDoubt) reading.headings.push(tail);
    }
  }
  return reading;
}
