/** What a teacher can do to a sheet. Each returns what changes, and perhaps remarks on what just happened. */

import { areSame, replacedAt } from "../arrays.js";
import { messageOf } from "../dom.js";
import { say } from "../say.js";
import { MAX_LADDERS, classList, validLadders } from "./facts.js";
import { readChains, withCaptions } from "./lines.js";
import { lineNotes } from "./notes.js";
import { wordsOn } from "./plan.js";
import { dealLadders, dealNewChains, laddersWanted } from "./sources.js";
import { ticksFor } from "./taught.js";

/** @import { Note } from "./notes.js" */
/** @import { Ladder, Settings, Sheet, fromAddress } from "./plan.js" */

/** @typedef {Partial<Sheet> & {remarks?: Note[]}} Change */
/** @typedef {{before: Sheet, settings: Settings}} Step a change of ladders, with the settings that it left */

export const PRINTING_ONLY = ["title", "layout", "clues", "instructions", "wordBank", "paper"]; // these keep the ladders
const MAX_CHAIN_TEXT = 20_000;
const WALKS_TRIED = 8;

/** @param {Ladder[]} ladders */
const wordLists = (ladders) => ladders.map(({ words }) => words);

/** @param {string} text */
const chainsIn = (text) => readChains(text.slice(0, MAX_CHAIN_TEXT)).chains.slice(0, MAX_LADDERS);

/**
 * Deal a sheet its number of ladders or chains, and keep the first `keep` of those that it has.
 * @type {(sheet: Sheet, keep?: number) => Promise<Change>}
 */
export async function filled({ settings, ladders, chains }, keep = 0) {
  try {
    if (settings.kind === "chains")
      return { ladders: [], chains: await fillChains(settings, chains.slice(0, keep)) };
    const wanted = laddersWanted(settings);
    const kept = ladders.slice(0, Math.min(keep, wanted));
    if (wanted > 0 && kept.length === wanted) return { ladders: kept, chains: [] };
    const fresh = await dealLadders(settings, wanted - kept.length, wordLists(kept));
    return { ladders: [...kept, ...fresh], chains: [] };
  } catch (error) {
    return { ladders: [], chains: [], remarks: [messageOf(error)] };
  }
}

/** @type {(settings: Settings, kept: string[][]) => Promise<string[][]>} */
async function fillChains(settings, kept) {
  if (settings.ownChains.trim()) return chainsIn(settings.ownChains);
  const wanted = Number(settings.chainNumber);
  const fresh = kept.length < wanted ? await dealNewChains(settings, wanted, kept) : [];
  return [...kept, ...fresh].slice(0, wanted);
}

/**
 * Return another walk through all the class words of one ladder.
 * @type {(sheet: Sheet, at: number) => Promise<Ladder | undefined>}
 */
async function otherWalk({ settings, ladders }, at) {
  const { words } = ladders[at];
  const classWords = ((await classList(settings))?.words ?? []).filter((word) => words.includes(word));
  if (!classWords.length) return undefined;
  const padding = words.filter((word) => !classWords.includes(word));
  const others = wordLists(ladders).filter((other) => other !== words);
  const narrowed = { ...settings, words: classWords.join("\n"), headings: "1" };
  for (let tried = 0; tried < WALKS_TRIED; tried++) {
    // Every other try bars one word of the padding, to force a different way.
    const barred = tried % 2 === 0 ? padding.slice(tried / 2, tried / 2 + 1) : [];
    const [walk] = await dealLadders(narrowed, 1, [...others, barred]);
    if (walk && !areSame(walk.words, words) && classWords.every((word) => walk.words.includes(word)))
      return walk;
  }
  return undefined;
}

/**
 * Return a ladder to replace one: at best a new one of the same length, at worst another way to its end.
 * @type {(sheet: Sheet, at: number, discarded: string[][]) => Promise<Ladder | undefined>}
 */
async function otherLadder({ settings, ladders }, at, discarded) {
  const all = wordLists(ladders);
  const tries = [
    {
      steps: String(all[at].length - 1),
      taken: [...discarded, all[at], ...all.filter((_, other) => other !== at)],
    },
    { steps: settings.steps, taken: all },
    { steps: settings.steps, taken: replacedAt(all, at, all[at].slice(0, 1)) },
  ];
  for (const { steps, taken } of tries) {
    const [ladder] = await dealLadders({ ...settings, steps }, 1, taken);
    if (ladder && !areSame(ladder.words, all[at])) return ladder;
  }
  return undefined;
}

/**
 * Replace one ladder or chain. `discarded` has the ladders that stood in its place before.
 * @type {(sheet: Sheet, at: number, discarded: string[][]) => Promise<Change>}
 */
export async function withSwap(sheet, at, discarded) {
  const { settings, ladders, chains } = sheet;
  if (chains.length) {
    const [chain] = await dealNewChains(settings, chains.length + 1, chains).catch(() => []);
    return chain ? { chains: replacedAt(chains, at, chain) } : { remarks: [say("maker.no_other_chain")] };
  }
  const ladder =
    settings.kind === "through" ? await otherWalk(sheet, at) : await otherLadder(sheet, at, discarded);
  return ladder ? { ladders: replacedAt(ladders, at, ladder) } : { remarks: [say("maker.no_other_ladder")] };
}

/**
 * Return the sheet with a step taken back. What the teacher has typed since stays, and so does how it is printed.
 * @type {(sheet: Sheet, step: Step) => Sheet}
 */
export function withStepUndone(sheet, step) {
  const { before } = step;
  const isSameKind = sheet.settings.kind === before.settings.kind;
  const ladders = before.ladders.map(
    (old) => sheet.ladders.find(({ words }) => areSame(words, old.words)) ?? old,
  );
  /** @type {Settings} */
  const settings = { ...before.settings, title: sheet.settings.title, paper: sheet.settings.paper };
  for (const name of PRINTING_ONLY)
    if (isSameKind && sheet.settings[name] !== step.settings[name]) settings[name] = sheet.settings[name];
  if (settings.kind === "own") settings.pairs = withCaptions(settings.pairs, ladders);
  return { ...before, settings, ladders, clues: sheet.clues, rules: isSameKind ? sheet.rules : before.rules };
}

/**
 * Take the ladders or chains of a link. The remarks name whatever of it cannot be printed.
 * @type {(sheet: Sheet, link: ReturnType<typeof fromAddress>) => Promise<Change>}
 */
export async function fromLink({ settings }, link) {
  if (settings.kind === "chains") {
    if (settings.ownChains.trim()) return { chains: chainsIn(settings.ownChains) };
    const chains = chainsIn(link.chains.join("\n"));
    const ticks = [...settings.spellings.split(","), ...(await ticksFor(settings.accent, chains.flat()))];
    return { chains, settings: { ...settings, spellings: [...new Set(ticks)].join() } };
  }
  const withLeaps = { ...settings, leaps: "1" }; // whoever made the link meant them
  const ladders = await validLadders(withLeaps, link.ladders);
  let { pairs } = settings;
  if (settings.kind === "own") {
    if (!pairs.trim()) pairs = ladders.map(({ words }) => words.join(" ")).join("\n");
    pairs = withCaptions(pairs, ladders);
  }
  return { ladders, settings: { ...settings, pairs }, remarks: await lineNotes(withLeaps, link.ladders) };
}

/**
 * Return a sheet's own clues once other ladders are on it. A word that is new gets the teacher's remembered clue.
 * @type {(sheet: Sheet, ladders: Ladder[], remembered: [string, string][]) => Map<string, string>}
 */
export function cluesFor({ ladders: before, clues, settings }, ladders, remembered) {
  const known = new Set(wordsOn(before));
  const isNew = (/** @type {string} */ word) => !known.has(word) && wordsOn(ladders).includes(word);
  // An emptied clue gives way to ours when its word is dealt again.
  const kept = [...clues].filter(([word, text]) => text || !isNew(word) || settings.kind === "own");
  return new Map([...remembered.filter(([word]) => isNew(word)), ...kept]);
}
