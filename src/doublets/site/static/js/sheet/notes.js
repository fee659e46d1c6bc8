/** The notes above a sheet. Each is worked out from the sheet as it stands, so none can be left over. */

import { ask } from "../client.js";
import { guessNote } from "../left-out.js";
import { say } from "../say.js";
import { MAX_LADDERS, classList, once, readable, rungsFor, rungsKey } from "./facts.js";
import { readLines } from "./lines.js";
import { readChains, splitChain } from "./own-chains.js";
import { USUAL, wordsOn } from "./plan.js";
import { checkedLines, numberOf, stepsOf } from "./sources.js";
import { decodable, taughtBy } from "./taught.js";

/** @import { Ladder, Settings, Sheet } from "./plan.js" */

/** @typedef {string | {text: string, offer: string, settings: Settings}} Note one press takes up its offer */

/**
 * @param {Sheet} sheet
 * @returns {Promise<Note[]>}
 */
export async function notesOn(sheet) {
  if (sheet.settings.kind === "chains") return chainNotes(sheet);
  const words = sheet.settings.decodable ? wordsOn(sheet.ladders) : [];
  const known = words.length ? await decodable(taughtBy(sheet.settings), words) : [];
  const beyond = words.filter((word) => !known.includes(word));
  return [...(await ladderNotes(sheet)), ...naming("maker.not_decodable", beyond)];
}

/** @type {(key: string, words: string[]) => string[]} */
function naming(key, words) {
  const each = [...new Set(words)];
  return each.length ? [say(key, { words: each.join(", "), count: each.length })] : [];
}

/**
 * Words are called undecodable only once the teacher has said what is taught.
 * @param {Sheet} sheet
 */
async function chainNotes({ settings, chains }) {
  const split = await Promise.all(chains.map((words) => splitChain(words, taughtBy(settings))));
  const typed = readChains(settings.ownChains);
  const isTaught = settings.ownChains.trim() && ![USUAL.spellings, ""].includes(settings.spellings);
  return [
    ...(typed.chains.length > MAX_LADDERS ? [say("maker.chain_limit", { count: MAX_LADDERS })] : []),
    ...naming("maker.headings", typed.headings),
    ...split.flatMap(({ leaps }) =>
      leaps.map(([before, after]) => say("maker.not_one_sound", { before, after })),
    ),
    ...naming(
      "maker.unsplit",
      split.flatMap(({ words, units }) => words.filter((_, at) => !units[at])),
    ),
    ...naming("maker.not_decodable", isTaught ? split.flatMap(({ untaught }) => untaught) : []),
  ];
}

/** @param {Sheet} sheet */
async function ladderNotes(sheet) {
  const { kind } = sheet.settings;
  if (kind === "own") return ownNotes(sheet.settings);
  const hasList = kind === "class" || kind === "through";
  if (hasList && !(await classList(sheet.settings)))
    return sheet.ladders.length ? [] : [say("maker.paste_words")];
  return [...shortfall(sheet), ...(hasList ? await classNotes(sheet) : [])];
}

/** @param {Sheet} sheet */
function shortfall({ settings, ladders: { length: count } }) {
  const asked = numberOf(settings);
  if (count && count >= asked) return [];
  const advice = say(`maker.more_${settings.decodable ? "decodable" : settings.kind}`);
  return [`${say(count ? "maker.only_some" : "maker.none", { count, asked })} ${advice}`];
}

/** @type {(texts: string[], settings: Settings) => Note[]} */
function headingNotes(texts, { headings }) {
  const note = guessNote("headings", { first: texts, count: texts.length }, Boolean(headings));
  return texts.length ? [{ ...note, settings: { headings: headings ? "" : "1" } }] : [];
}

/** @param {Sheet} sheet */
async function classNotes({ settings, ladders }) {
  const list = await classList(settings);
  if (!list) return [];
  const { words } = list;
  const [steps, isThrough, onSheet] = [stepsOf(settings), settings.kind === "through", wordsOn(ladders)];
  const lonely = await once([settings.kind, words, steps, rungsKey(settings)], async () =>
    isThrough
      ? ask("alone", { words, only: await readable(settings) })
      : ask("withoutPartner", { ...(await rungsFor(settings)), also: words, steps }),
  );
  const isFull = ladders.length >= (numberOf(settings) || MAX_LADDERS);
  /** @type {[string, string[]][]} */
  const unused = [
    ["maker.no_words", list.noWords],
    ["maker.unknown_words", list.unknown],
    ["maker.hidden_words", list.hidden],
    [isThrough ? "maker.alone_words" : "maker.lonely_words", lonely],
    [isFull ? "maker.spare_words" : "maker.crowded_words", words.filter((word) => !lonely.includes(word))],
  ];
  const told = unused.flatMap(([key, all]) => {
    const absent = all.filter((word) => !onSheet.includes(word));
    return absent.length
      ? [say(key, { words: absent.join(", "), count: absent.length, steps: settings.steps })]
      : [];
  });
  return [...(list.isSample ? [say("maker.sample")] : []), ...headingNotes(list.headings, settings), ...told];
}

/** @param {Settings} settings */
async function ownNotes(settings) {
  const { lines, titles, labels } = readLines(settings.pairs, Boolean(settings.headings));
  return [
    ...(lines.length ? [] : [say("maker.type_pairs")]),
    ...headingNotes(titles, settings),
    ...(labels.length ? [say("maker.headings", { words: labels.join(", ") })] : []),
    ...(await lineNotes(settings, lines)),
  ];
}

/**
 * What is wrong with a teacher's lines, or with those of a link.
 * @type {(settings: Settings, lines: Ladder[]) => Promise<Note[]>}
 */
export async function lineNotes(settings, lines) {
  /** @type {Note[]} */
  const notes = lines.length > MAX_LADDERS ? [say("maker.ladder_limit", { count: MAX_LADDERS })] : [];
  for (const { line: typed, found } of await checkedLines(settings, lines)) {
    const line = typed.words.join(" ").slice(0, 60);
    if ("words" in found) {
      if (found.isHard) notes.push(say("maker.harder_word", { line }));
      continue;
    }
    const text = found.isHidden ? found.fault : say("maker.left_out", { line, fault: found.fault });
    notes.push(found.isLeap ? { text, offer: say("maker.allow_leaps"), settings: { leaps: "1" } } : text);
  }
  return notes;
}
