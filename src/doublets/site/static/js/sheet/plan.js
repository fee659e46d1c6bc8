/**
 * A sheet as the teacher has it. This one state gives the screen, the notes, the link and the print. A link
 * names its words and clues, so it needs no seed.
 */

import { say } from "../say.js";
import { site } from "../start.js";

/**
 * @typedef {Record<string, string>} Settings the form's, by the names in `USUAL`
 * @typedef {{words: string[], caption: string}} Ladder
 *
 * @typedef {object} Sheet
 * @property {Settings} settings
 * @property {Ladder[]} ladders
 * @property {string[][]} chains
 * @property {Map<string, string>} clues the teacher's own by word, emptied ones too
 * @property {string} [rules] the teacher's own instructions, perhaps none
 */

const isAmerican = /-(US|CA|MX|PH)$/.test(navigator.language);

/** @type {Settings} */
export const USUAL = {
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
  accent: isAmerican || navigator.language === "en" ? "us" : "uk",
  ownChains: "",
  spellings: "s,a,t,p,i,n,m,d",
  blends: "1",
  practice: "",
  chainSteps: "9",
  chainNumber: "2",
  layout: "standard",
  clues: "1",
  instructions: "",
  paper: isAmerican ? "letter" : "a4",
  title: say("sheet.title"),
};

/** @type {Record<string, Settings>} */
const AGES = {
  6: { length: "3", steps: "3", number: "3", layout: "infant", clues: "1", instructions: "1" },
  7: { length: "4", steps: "3-4", number: "3", layout: "infant", clues: "1", instructions: "1" },
  9: { length: USUAL.length, steps: "3-5", number: "6", layout: "standard", clues: "1", instructions: "" },
};

/** @param {Settings} settings whether its ladders are walks, which only their clues can tell */
export const isWalked = ({ kind }) => kind === "through" || kind === "lesson";

/** @param {Settings} settings */
export const isGuided = (settings) =>
  isWalked(settings) || settings.kind === "jumbled" || settings.layout === "lesson";

/** @param {Settings} settings whether what the class has been taught matters */
export const hasPhonics = ({ kind, decodable }) => kind === "chains" || Boolean(decodable);

/**
 * What a kind of sheet begins with at an age. Below nine, the young words come first.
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
    settings[name] !== USUAL[name] ||
    name === "paper" ||
    (name === "accent" && hasPhonics(settings)) ||
    (name === "number" && ladders.length > 0);
  const words = new Set(wordsOn(ladders));
  return new URLSearchParams([
    ...Object.entries(settings).filter(([name]) => isNamed(name)),
    ...(rules === undefined ? [] : [["rules", rules]]),
    ...ladders.map(({ words, caption }) => ["ladder", words.join(" ") + (caption ? `:${caption}` : "")]),
    ...chains.map((chain) => ["chain", chain.join(" ")]),
    ...[...clues].filter(([word]) => words.has(word)).map((pair) => ["clue", pair.join(":")]),
  ]);
}

/** @param {string} text */
export const splitAtColon = (text) =>
  /** @type {[string, string]} */ (/^([^:]*):?([^]*)/.exec(text)?.slice(1));

/**
 * What a link holds counts for more than the kind that it names.
 * @param {URLSearchParams} address
 */
export function fromAddress(address) {
  const parts = (/** @type {string} */ name) => address.getAll(name).map(splitAtColon);
  const wordsOf = (/** @type {string} */ text) => text.split(/[\s,]+/).filter(Boolean);
  const ladders = parts("ladder").map(([words, caption]) => ({ words: wordsOf(words), caption }));
  const chains = address.getAll("chain").map(wordsOf);
  const named = address.get("kind") ?? (address.has("pairs") ? "own" : USUAL.kind);
  const kind =
    chains.length && !ladders.length
      ? "chains"
      : named === "chains" && !chains.length && ladders.length
        ? USUAL.kind
        : named;
  /** @type {Settings} a link of ours names its paper, and all else that is not usual */
  const implied = {
    ...(ladders.length
      ? { number: String(ladders.length) }
      : isWalked({ kind }) && !address.has("paper") && presetsFor({ kind, age: address.get("age") ?? "" })),
    ...(kind === "chains" && !address.has("paper") && { title: say("chain.title") }),
    ...(kind === "chains" && address.has("paper") && { accent: "us" }), // links that name none were American
  };
  const settings = Object.entries(USUAL).map(([name, usual]) => [
    name,
    address.get(name) ?? implied[name] ?? usual,
  ]);
  return {
    settings: /** @type {Settings} */ ({
      ...Object.fromEntries(settings),
      kind,
      ...(kind === "jumbled" && { layout: USUAL.layout }),
    }),
    rules: address.get("rules") ?? undefined,
    ladders,
    chains,
    clues: new Map(parts("clue")),
  };
}
