/** The notes above a sheet. Each is worked out from the sheet as it stands, so none can be left over. */

import { areSame } from "../arrays.js";
import { ask } from "../client.js";
import { guessNote } from "../left-out.js";
import { say } from "../say.js";
import { normalised, site } from "../start.js";
import {
  MAX_LADDERS,
  cached,
  checkLines,
  classList,
  isForYoung,
  vocabularyKey,
  vocabularyOf,
} from "./facts.js";
import { readChains, readLines } from "./lines.js";
import { DEFAULTS, hasClassList, wordsOn } from "./plan.js";
import { laddersWanted, stepsOf, throughRequest } from "./sources.js";
import { decodable, taughtBy, taughtWithPractice } from "./taught.js";

/** @import { Ladder, Settings, Sheet } from "./plan.js" */

/** @typedef {string | {text: string, offer: string, settings: Settings}} Note one press takes up its offer */

/** @type {(sheet: Sheet) => Promise<Note[]>} */
export async function notesOn(sheet) {
  const { settings, ladders } = sheet;
  if (settings.kind === "chains") return chainNotes(sheet);
  const notes = await ladderNotes(sheet);
  if (settings.decodable && ladders.length) {
    const words = wordsOn(ladders);
    const known = await decodable(await taughtWithPractice(settings), words);
    const beyond = words.filter((word) => !known.includes(word));
    notes.push(...noteNaming("maker.not_decodable", beyond));
  }
  if (settings.practice && site.hasYoung && ladders.length) {
    const { unpractised } = await import("./focus.js");
    notes.push(...noteNaming("maker.not_practised", await unpractised(settings, wordsOn(ladders))));
  }
  return notes;
}

/**
 * Return a note that names some words, or none if there are none.
 * @type {(key: string, words: string[]) => string[]}
 */
function noteNaming(key, words) {
  const each = [...new Set(words)];
  return each.length ? [say(key, { words: each.join(", "), count: each.length })] : [];
}

/** @param {Sheet} sheet */
async function chainNotes({ settings, chains }) {
  const { splitChain } = await import("./own-chains.js");
  const split = await Promise.all(chains.map((words) => splitChain(words, taughtBy(settings))));
  const typed = readChains(settings.ownChains);
  const notes = [];
  if (typed.chains.length > MAX_LADDERS) notes.push(say("maker.chain_limit", { count: MAX_LADDERS }));
  notes.push(...noteNaming("maker.headings", typed.headings));
  for (const [before, after] of split.flatMap(({ leaps }) => leaps))
    notes.push(say("maker.not_one_sound", { before, after }));
  const unsplit = split.flatMap(({ words, units }) => words.filter((_, at) => !units[at]));
  notes.push(...noteNaming("maker.unsplit", unsplit));
  // Words are called undecodable only once the teacher has said what is taught.
  if (settings.ownChains.trim() && ![DEFAULTS.spellings, ""].includes(settings.spellings)) {
    const untaught = split.flatMap((chain) => chain.untaught);
    notes.push(...noteNaming("maker.not_decodable", untaught));
  }
  return notes;
}

/** @type {(sheet: Sheet) => Promise<Note[]>} */
async function ladderNotes(sheet) {
  const { settings, ladders } = sheet;
  if (settings.kind === "own") return ownNotes(sheet);
  if (!hasClassList(settings)) return shortfallNotes(sheet);
  const list = await classList(settings);
  if (!list) return ladders.length ? [] : [say("maker.paste_words")];
  return [...shortfallNotes(sheet), ...(await classNotes(sheet, list))];
}

/** @param {Sheet} sheet */
function shortfallNotes({ settings, ladders }) {
  const count = ladders.length;
  const asked = laddersWanted(settings);
  if (count > 0 && count >= asked) return [];
  const advice = say(`maker.more_${settings.decodable ? "decodable" : settings.kind}`);
  return [`${say(count ? "maker.only_some" : "maker.none", { count, asked })} ${advice}`];
}

/** @type {(texts: string[], settings: Settings) => Note[]} */
function headingNotes(texts, { headings }) {
  if (!texts.length) return [];
  const note = guessNote("headings", { first: texts, count: texts.length }, Boolean(headings));
  return [{ ...note, settings: { headings: headings ? "" : "1" } }];
}

/**
 * Return notes that name the class words that are not on the sheet, by the reason.
 * @param {Sheet} sheet
 * @param {NonNullable<Awaited<ReturnType<typeof classList>>>} list
 */
async function classNotes(sheet, list) {
  const { settings, ladders } = sheet;
  const { words } = list;
  const areWalks = settings.kind === "through" || (settings.layout === "lesson" && site.hasYoung);
  /** @type {[string, string[]][]} */
  const reasons = [
    ["maker.no_words", list.noWords],
    ["maker.unknown_words", list.unknown],
    ["maker.hidden_words", list.hidden],
    ...(await (areWalks ? whyNoRungs(settings, words) : whyNoEnds(sheet, words))),
  ];
  const notes = headingNotes(list.headings, settings);
  if (list.isSample) notes.unshift(say("maker.sample"));
  const onSheet = wordsOn(ladders);
  for (const [key, all] of reasons) {
    const absent = all.filter((word) => !onSheet.includes(word));
    if (absent.length)
      notes.push(say(key, { words: absent.join(", "), count: absent.length, steps: settings.steps }));
  }
  return notes;
}

/**
 * Return each class word under the reason why it would be on no walk.
 * @type {(settings: Settings, words: string[]) => Promise<[string, string[]][]>}
 */
async function whyNoRungs(settings, words) {
  const { alone, crowded } = await cached(
    ["through", words, settings.steps, vocabularyKey(settings)],
    async () => ask("unreachable", await throughRequest(settings, words)),
  );
  return [
    ["maker.alone_words", alone],
    ["maker.crowded_words", crowded],
    ["maker.spare_words", words.filter((word) => !alone.includes(word) && !crowded.includes(word))],
  ];
}

/**
 * Return each class word under the reason why it would end no ladder.
 * @type {(sheet: Sheet, words: string[]) => Promise<[string, string[]][]>}
 */
async function whyNoEnds({ settings, ladders }, words) {
  const steps = stepsOf(settings);
  const lonely = await cached(["class", words, steps, vocabularyKey(settings)], async () =>
    ask("withoutPartner", { ...(await vocabularyOf(settings)), also: words, steps }),
  );
  const isFull = ladders.length >= laddersWanted(settings);
  return [
    ["maker.lonely_words", lonely],
    [isFull ? "maker.spare_words" : "maker.crowded_words", words.filter((word) => !lonely.includes(word))],
  ];
}

/** @param {Sheet} sheet */
async function ownNotes({ settings, ladders }) {
  const { lines, titles, unfit, labels } = readLines(settings.pairs, Boolean(settings.headings));
  const notes = headingNotes(titles, settings);
  if (unfit.length || labels.length)
    notes.push(say("maker.headings", { words: [...unfit, ...labels].join("; ").replace(/\.$/, "") }));
  if (unfit.length || !lines.length) notes.push(say("maker.type_pairs"));
  // A link may bring a ladder for a pair that would be left out if it were typed.
  const judged = isForYoung(settings) ? lines.map((line) => ladderFor(line, ladders) ?? line) : lines;
  return [...notes, ...(await lineNotes(settings, judged))];
}

/**
 * Return the ladder that joins a line's words, if the line is a pair.
 * @type {(line: Ladder, ladders: Ladder[]) => Ladder | undefined}
 */
const ladderFor = (line, ladders) =>
  ladders.find(({ words }) => areSame(line.words.map(normalised), [words[0], words[words.length - 1]]));

/**
 * Return what is wrong with a teacher's lines, or with those of a link.
 * @type {(settings: Settings, lines: Ladder[]) => Promise<Note[]>}
 */
export async function lineNotes(settings, lines) {
  /** @type {Note[]} */
  const notes = lines.length > MAX_LADDERS ? [say("maker.ladder_limit", { count: MAX_LADDERS })] : [];
  for (const { line: typed, found } of await checkLines(settings, lines)) {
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
