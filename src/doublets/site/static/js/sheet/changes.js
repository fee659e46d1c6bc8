/** What a teacher can do to a sheet. Each gives another sheet, and perhaps remarks on what just happened. */

import { messageOf } from "../dom.js";
import { say } from "../say.js";
import { normalised } from "../start.js";
import { MAX_LADDERS, classList } from "./facts.js";
import { withCaptions } from "./lines.js";
import { lineNotes } from "./notes.js";
import { readChains } from "./own-chains.js";
import { wordsOn } from "./plan.js";
import { dealLadders, newChains, numberOf, soundLadders } from "./sources.js";
import { ticksFor } from "./taught.js";

/** @import { Note } from "./notes.js" */
/** @import { Ladder, Settings, Sheet, fromAddress } from "./plan.js" */

/** @typedef {Partial<Sheet> & {remarks?: Note[]}} Change */
/** @typedef {{before: Sheet, settings: Settings}} Step a change of ladders, with the settings that it left */

export const PRINTING_ONLY = ["title", "layout", "clues", "instructions", "paper"]; // these keep the ladders
const [MAX_CHAIN_TEXT, WALKS_TRIED] = [20_000, 8];

/** @param {Ladder[]} ladders */
const wordLists = (ladders) => ladders.map(({ words }) => words);

/**
 * Bring a sheet to its number of ladders or chains, and keep the first `kept` of those that it has.
 * @type {(sheet: Sheet, kept?: number) => Promise<Change>}
 */
export async function dealt({ settings, ladders, chains }, kept = 0) {
  try {
    if (settings.kind === "chains") {
      if (settings.ownChains.trim()) return { ladders: [], chains: chainsIn(settings.ownChains) };
      const [number, old] = [Number(settings.chainNumber), chains.slice(0, kept)];
      const fresh = old.length < number ? await newChains(settings, number) : [];
      return {
        ladders: [],
        chains: [...old, ...fresh.filter((chain) => !old.map(wordSet).includes(wordSet(chain)))].slice(
          0,
          number,
        ),
      };
    }
    const number = numberOf(settings);
    const old = ladders.slice(0, Math.min(kept, number));
    const fresh =
      number && old.length === number ? [] : await dealLadders(settings, number - old.length, wordLists(old));
    return { ladders: [...old, ...fresh], chains: [] };
  } catch (error) {
    return { ladders: [], chains: [], remarks: [messageOf(error)] };
  }
}

/** @param {string[]} chain */
const wordSet = (chain) => `${[...chain].sort()}`;

/** @param {string} text */
const chainsIn = (text) => readChains(text.slice(0, MAX_CHAIN_TEXT)).chains.slice(0, MAX_LADDERS);

/** @type {(sheet: Sheet, at: number) => Promise<Change>} */
async function chainSwapped({ settings, chains }, at) {
  const others = await newChains(settings, chains.length + 1).catch(() => []);
  const fresh = others.find((chain) => !chains.map(wordSet).includes(wordSet(chain)));
  return fresh
    ? { chains: chains.map((chain, other) => (other === at ? fresh : chain)) }
    : { remarks: [say("maker.no_other_chain")] };
}

/**
 * Another way through the class words of one ladder, and none of them fewer.
 * @type {(sheet: Sheet, at: number) => Promise<Ladder | undefined>}
 */
async function otherWalk({ settings, ladders }, at) {
  const { words } = ladders[at];
  const own = ((await classList(settings))?.words ?? []).filter((word) => words.includes(word));
  const others = wordLists(ladders).filter((other) => other !== words);
  for (let tried = 0; tried < WALKS_TRIED && own.length; tried++) {
    const avoided =
      tried % 2 ? [] : words.filter((word) => !own.includes(word)).slice(tried / 2, tried / 2 + 1);
    const [walk] = await dealLadders({ ...settings, words: own.join("\n"), headings: "1" }, 1, [
      ...others,
      avoided,
    ]);
    if (walk && `${walk.words}` !== `${words}` && own.every((word) => walk.words.includes(word))) return walk;
  }
  return undefined;
}

/**
 * First one that takes the same room and is new; in the end, any other way to a class word.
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
    { steps: settings.steps, taken: all.map((words, other) => (other === at ? words.slice(0, 1) : words)) },
  ];
  for (const { steps, taken } of tries) {
    const [ladder] = await dealLadders({ ...settings, steps }, 1, taken);
    if (ladder && `${ladder.words}` !== `${all[at]}`) return ladder;
  }
  return undefined;
}

/** @type {(sheet: Sheet, at: number, discarded: string[][]) => Promise<Change>} */
export async function swapped(sheet, at, discarded) {
  if (sheet.chains.length) return chainSwapped(sheet, at);
  const fresh = await (sheet.settings.kind === "through" ? otherWalk : otherLadder)(sheet, at, discarded);
  if (!fresh) return { remarks: [say("maker.no_other_ladder")] };
  return { ladders: sheet.ladders.map((ladder, other) => (other === at ? fresh : ladder)) };
}

/**
 * The sheet with a step taken back. What the teacher has typed since stays, and so does how she prints it.
 * @type {(sheet: Sheet, step: Step) => Sheet}
 */
export function undone(sheet, { before, settings: left }) {
  const isSameKind = sheet.settings.kind === before.settings.kind;
  const settings = { ...before.settings, title: sheet.settings.title, paper: sheet.settings.paper };
  const chosenSince = PRINTING_ONLY.filter((name) => isSameKind && sheet.settings[name] !== left[name]);
  const ladders = before.ladders.map(
    (old) => sheet.ladders.find(({ words }) => `${words}` === `${old.words}`) ?? old,
  );
  /** @type {Settings} */
  const kept = Object.fromEntries(chosenSince.map((name) => [name, sheet.settings[name]]));
  if (before.settings.kind === "own") kept.pairs = withCaptions(before.settings.pairs, ladders, normalised);
  const rules = isSameKind ? sheet.rules : before.rules;
  return { ...before, settings: { ...settings, ...kept }, ladders, clues: sheet.clues, rules };
}

/**
 * The ladders or chains of a link. Whatever of it cannot be printed is named.
 * @type {(sheet: Sheet, link: ReturnType<typeof fromAddress>) => Promise<Change>}
 */
export async function linked({ settings }, link) {
  if (settings.kind === "chains") {
    if (settings.ownChains.trim()) return { chains: chainsIn(settings.ownChains) };
    const chains = chainsIn(link.chains.join("\n"));
    const ticks = [...settings.spellings.split(","), ...(await ticksFor(settings.accent, chains.flat()))];
    return { chains, settings: { ...settings, spellings: [...new Set(ticks)].join() } };
  }
  const leaping = { ...settings, leaps: "1" }; // whoever made the link meant them
  const ladders = await soundLadders(leaping, link.ladders);
  const typed = settings.pairs.trim()
    ? settings.pairs
    : wordLists(ladders)
        .map((words) => words.join(" "))
        .join("\n");
  const pairs = settings.kind === "own" ? withCaptions(typed, ladders, normalised) : settings.pairs;
  return { ladders, settings: { ...settings, pairs }, remarks: await lineNotes(leaping, link.ladders) };
}

/**
 * A sheet's own clues, once other ladders are on it: a word that is new gets the teacher's remembered one.
 * @type {(sheet: Sheet, ladders: Ladder[], remembered: [string, string][]) => Map<string, string>}
 */
export function cluesFor({ ladders: before, clues, settings }, ladders, remembered) {
  const known = new Set(wordsOn(before));
  const isNew = (/** @type {string} */ word) => !known.has(word) && wordsOn(ladders).includes(word);
  const kept = [...clues].filter(([word, text]) => text || !isNew(word) || settings.kind === "own");
  return new Map([...remembered.filter(([word]) => isNew(word)), ...kept]);
}
