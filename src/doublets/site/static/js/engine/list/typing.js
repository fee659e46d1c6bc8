/** How a list was typed: the twin of doublets/wordlists/reading/detect/typed.py. */

import { isWord, splitAtColon, wordLength } from "../letters.js";
import {
  ORDINAL,
  caseOf,
  cellsOf,
  hasLetter,
  isComment,
  isEntryWord,
  isSign,
  isUpper,
  splitAtMark,
  tokensOf,
  undecorated,
  wordsIn,
} from "./decoration.js";
import { DOUBTED, findHeadings, isGroup, isProse } from "./headings.js";
import { WORD_LABELS } from "./labels.js";

export const SHORT_LIST = 1000;
const SAMPLE = 400; // lines
const LONGEST = 2000; // characters of a line that are looked at

/** @type {(lines: string[], test: (line: string) => unknown, share?: number) => boolean} */
const mostly = (lines, test, share = 0.5) => lines.filter(test).length > lines.length * share;

/** @type {(lines: string[], test: (line: string) => unknown) => boolean} */
const isHabit = (lines, test) =>
  mostly(lines, test, 1 / 3) && lines.filter(test).length >= Math.min(lines.length, 2);

/** @param {string[]} texts */
const oneLength = (texts) => new Set(wordsIn(texts.join(" ")).map(wordLength)).size === 1;

/** @param {string[]} texts */
function variety(texts) {
  const words = wordsIn(texts.join(" "));
  return words.length ? new Set(words).size / words.length : 1;
}

/**
 * Return whether a line is a word, a mark and a meaning, and not just a row of words.
 * @param {string} line
 */
export function isDefinition(line) {
  const { head, mark, tail } = splitAtMark(line);
  if (!tail || !isEntryWord(head)) return false;
  const cells = cellsOf(line);
  return cells.length < 2 || !cells.every(isEntryWord) || (mark !== "" && !tail.includes(`${mark} `));
}

/**
 * Return how some lines were typed: their form, their headings and the typist's habits.
 * @param {string[]} raw
 */
export function findTyping(raw) {
  const ordinal = new RegExp(String.raw`^\s*${ORDINAL}`, "u");
  const ordinals = sampleOf(raw).length > 1 && isHabit(sampleOf(raw), (line) => ordinal.test(line));
  const lines = raw.map((line) => undecorated(line, ordinals));
  const [openingSigns, closingSigns] = [0, -1].map((at) =>
    isHabit(sampleOf(lines), (line) => isSign([...line].at(at) ?? "")),
  );
  const habits = { openingSigns, closingSigns, long: raw.length >= SHORT_LIST };
  const headings = findHeadings(raw, lines);
  const body = sampleOf(lines.filter((line, at) => line && (headings.get(at) ?? 0) <= DOUBTED));
  const colons = body.filter((line) => hasLetter(splitAtColon(line)[1]));
  const lists = colons.every((line) => line.includes(",") && !isProse(line));
  const labels = mostly(colons, isGroup, lists ? 0.3 : 0.5);
  const marks = mostly(body, isDefinition);
  const differs = mostly(body, differsAfterFirstWord);
  const prose = mostly(body, (line) => isProse(restOf(line))) && !isGrid(body);
  const headwords = variety(body.map((line) => tokensOf(line)[0])) >= 0.7;
  let form = "lines";
  if (!labels) form = marks || (headwords && (differs || prose)) ? "definitions" : formBySpacing(body);
  const meanings = body.map((line) => (marks ? splitAtMark(line).tail : restOf(line)));
  const noLists = mostly(
    meanings,
    (text) => isProse(text) || wordsIn(text).length < tokensOf(text).length,
    0.2,
  );
  const evident =
    headwords && (((marks || differs) && noLists) || (body.length > 20 && variety(meanings) < 0.85));
  const doubted = body.length > 1 && !habits.long && couldBeOtherwise(body, form) ? body[0] : "";
  return { lines, form, habits, headings, labels, marks, evident, doubted };
}

/** @param {string[]} lines */
function sampleOf(lines) {
  const stride = Math.floor(lines.length / SAMPLE) | 1; // odd, so that lines which alternate are both seen
  const spread = lines.filter((line, at) => at % stride === 0 && line.trim() && !isComment(line));
  return spread.map((line) => line.slice(0, LONGEST));
}

/**
 * Return what follows a line's first word and a space.
 * @param {string} line
 */
function restOf(line) {
  const [first, ...rest] = (cellsOf(line)[0] ?? "").split(" ");
  const { head, mark } = splitAtMark(line);
  if (!rest.length || !isWord(first) || (mark && tokensOf(head).length === 2 && caseOf(line) !== "upper"))
    return "";
  return line.slice(line.indexOf(" ") + 1).trim();
}

/** @param {string} line */
function differsAfterFirstWord(line) {
  const tokens = tokensOf(restOf(line)).filter(hasLetter);
  const opposite = isUpper(tokens.join("")) ? "lower" : "upper";
  const otherCase = tokens.length > 0 && caseOf(line) === opposite && line[1] !== " ";
  const [first] = tokens;
  const tagged =
    first !== undefined && (!/^\p{L}/u.test(first) || first.endsWith(".") || !isEntryWord(first));
  return otherCase || tagged || tokens.some((token) => /\d/.test(token));
}

/**
 * Return "words" if spaces part the entries, and "lines" if an entry may hold a space.
 * @param {string[]} body
 */
function formBySpacing(body) {
  const spaced = body
    .filter((line) => !isDefinition(line))
    .filter((line) => cellsOf(line).some((cell) => tokensOf(cell).length > 1));
  if (!mostly(spaced, (line) => cellsOf(line).length === 1)) return "lines";
  const wrapped = spaced.join("\n") === body.slice(0, -1).join("\n") && tokensOf(spaced.join(" ")).length > 2;
  return wrapped || spaced.length >= body.length * (oneLength(body) ? 0.5 : 0.8) ? "words" : "lines";
}

/**
 * Return whether rows of words could be something else.
 * @param {string[]} body
 * @param {string} form
 */
function couldBeOtherwise(body, form) {
  const first = wordsIn(body[0].toLowerCase());
  const uneven = !isGrid(body) || (!oneLength(body) && (first.length === 2 || mostly(body, isProse)));
  if (form === "words" && uneven) return true;
  const dashed = first.length > 2 && variety(body) < 0.85 && body[0].includes(" - ");
  if (form === "lines" && (dashed || body.every((line) => wordsIn(line).length === 2))) return true;
  return (
    form !== "definitions" &&
    first.length > 1 &&
    first.some((word) => WORD_LABELS.has(word)) &&
    !/, |:/.test(body[0])
  );
}

/** @param {string[]} body */
function isGrid(body) {
  const widths = body.map((line) => wordsIn(line).length);
  const even = new Set(widths.slice(0, -1)).size <= 1 && widths[widths.length - 1] <= widths[0];
  return (even || oneLength(body)) && variety(body) === 1;
}
