/**
 * A sheet as the teacher has it. This one state gives the screen, the notes, the link and the print. A link
 * names its words and clues, so it needs no seed.
 */

import { splitAtColon } from "../engine/letters.js";
import { say } from "../say.js";
import { site } from "../start.js";
import { LIKELY_ACCENT, LIKELY_PAPER } from "./locale.js";

/**
 * @typedef {Record<string, string>} Settings the form's, by the names in `DEFAULTS`
 * @typedef {{words: string[], caption: string}} Ladder
 *
 * @typedef {object} Sheet
 * @property {Settings} settings
 * @property {Ladder[]} ladders
 * @property {string[][]} chains
 * @property {Map<string, string>} clues the teacher's own by word, emptied ones too
 * @property {string} [rules] the teacher's own instructions, perhaps none
 */

/** @type {Settings} */
export const DEFAULTS = {
  kind: "any",
  age: "9",
  length: String(site.sheetLength),
  steps: "3-5",
  number: "6",
  walks: "",
  theme: "",
  words: "",
  headings: "",
  pairs: "",
  leaps: "",
  decodable: "",
  stage: "",
  accent: LIKELY_ACCENT,
  ownChains: "",
  spellings: "s,a,t,p,i,n,m,d",
  blends: "1",
  practice: "",
  chainSteps: "9",
  chainNumber: "2",
  layout: "standard",
  clues: "1",
  instructions: "",
  wordBank: "",
  paper: LIKELY_PAPER,
  title: say("sheet.title"),
};

/** @type {Record<string, Settings>} */
const AGES = {
  6: { length: "3", steps: "3", number: "3", layout: "infant", clues: "1", instructions: "1" },
  7: { length: "4", steps: "3-4", number: "3", layout: "infant", clues: "1", instructions: "1" },
  9: { length: DEFAULTS.length, steps: "3-5", number: "6", layout: "standard", clues: "1", instructions: "" },
};

/**
 * Return whether a sheet's ladders are walks, which only their clues can tell.
 * @param {Settings} settings
 */
export const isWalked = ({ kind }) => kind === "through" || kind === "lesson";

/**
 * Return whether a sheet always has clues.
 * @param {Settings} settings
 */
export const isGuided = (settings) =>
  isWalked(settings) || settings.kind === "jumbled" || settings.layout === "lesson";

/** @param {Settings} settings */
export const hasPhonics = ({ kind, decodable }) => kind === "chains" || Boolean(decodable);

/** @param {Settings} settings */
export const hasClassList = ({ kind }) => kind === "class" || kind === "through";

/**
 * Return the settings that a kind of sheet begins with at an age.
 * @param {Settings} settings
 * @returns {Settings}
 */
export function presetsFor({ kind, age }) {
  if (kind === "through") return { ...AGES[age], layout: "lesson", steps: age === "6" ? "3-5" : "3-10" };
  if (kind === "lesson")
    return { ...AGES[age], layout: "lesson", steps: age === "6" ? "4-6" : "7-10", number: "5" };
  return kind === "jumbled" ? { ...AGES[9], decodable: "" } : AGES[age];
}

/** @param {Ladder[]} ladders */
export const wordsOn = (ladders) => ladders.flatMap(({ words }) => words);

/** @param {Sheet} sheet */
export function toAddress({ settings, ladders, chains, clues, rules }) {
  const isNamed = (/** @type {string} */ name) =>
    settings[name] !== DEFAULTS[name] ||
    ["paper", "accent"].includes(name) ||
    (name === "number" && ladders.length > 0);
  const address = new URLSearchParams(Object.entries(settings).filter(([name]) => isNamed(name)));
  if (rules !== undefined) address.append("rules", rules);
  for (const { words, caption } of ladders)
    address.append("ladder", words.join(" ") + (caption ? `:${caption}` : ""));
  for (const chain of chains) address.append("chain", chain.join(" "));
  const onSheet = new Set(wordsOn(ladders));
  for (const [word, clue] of clues) if (onSheet.has(word)) address.append("clue", `${word}:${clue}`);
  return address;
}

/**
 * Return the sheet that a link describes. Its ladders and chains are not checked yet.
 * @param {URLSearchParams} address
 */
export function fromAddress(address) {
  const parts = (/** @type {string} */ name) => address.getAll(name).map(splitAtColon);
  const wordsOf = (/** @type {string} */ text) => text.split(/[\s,]+/).filter(Boolean);
  const ladders = parts("ladder").map(([words, caption]) => ({ words: wordsOf(words), caption }));
  const chains = address.getAll("chain").map(wordsOf);

  // What a link holds counts for more than the kind that it names.
  let kind = address.get("kind") ?? (address.has("pairs") ? "own" : DEFAULTS.kind);
  if (chains.length && !ladders.length) kind = "chains";
  if (kind === "chains" && ladders.length && !chains.length) kind = DEFAULTS.kind;

  // A link that the page wrote names its paper, its accent and all that is not the default. Any other gets its kind's presets.
  const isFromPage = address.has("paper");
  const settings = { ...DEFAULTS };
  if (ladders.length) settings.number = String(ladders.length);
  else if (isWalked({ kind }) && !isFromPage)
    Object.assign(settings, presetsFor({ kind, age: address.get("age") ?? "" }));
  if (isFromPage)
    settings.accent = "us"; // older links may name none
  else if (kind === "chains") settings.title = say("chain.title");
  for (const name of Object.keys(DEFAULTS)) settings[name] = address.get(name) ?? settings[name];
  settings.kind = kind;
  if (kind === "jumbled") settings.layout = DEFAULTS.layout;
  return {
    settings,
    rules: address.get("rules") ?? undefined,
    ladders,
    chains,
    clues: new Map(parts("clue")),
  };
}
