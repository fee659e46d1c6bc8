/** A sheet as the teacher has it, and as a link. A link names its words and clues, so it needs no seed. */

import { say } from "../say.js";
import { site } from "../start.js";

/** @import { Exercise } from "../engine/setter.js" */

/**
 * @typedef {object} Sheet
 * @property {Record<string, string>} settings the form's, by the names in `USUAL`
 * @property {Exercise[]} exercises
 * @property {string[][][]} chains
 * @property {Map<string, string>} clues the teacher's own, by word
 */

export const MAX_TITLE = 120;

/** @type {Record<string, string>} */
export const USUAL = {
  kind: "any",
  age: "9",
  length: String(site.sheetLength),
  steps: "3-5",
  number: "6",
  theme: "",
  words: "",
  headings: "",
  pairs: "",
  spellings: "s,a,t,p,i,n,m,d",
  blends: "1",
  practice: "",
  chainSteps: "9",
  chainNumber: "2",
  layout: "standard",
  clues: "1",
  instructions: "",
  paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
  title: say("sheet.title"),
  rules: "",
};

/** What each age begins with. Below nine, only the young words are used. */
export const AGES = /** @type {Record<string, Record<string, string>>} */ ({
  6: { length: "3", steps: "3", number: "3", layout: "infant", clues: "1", instructions: "1" },
  7: { length: "4", steps: "3-4", number: "3", layout: "infant", clues: "1", instructions: "1" },
  9: { length: USUAL.length, steps: "3-5", number: "6", layout: "standard", clues: "1", instructions: "" },
});

/** @param {Sheet} sheet */
export function toAddress({ settings, exercises, chains, clues }) {
  const changed = Object.entries(settings).filter(
    ([name, value]) => value !== USUAL[name] || name === "paper",
  );
  const words = new Set(exercises.flatMap(({ ladder }) => ladder));
  return new URLSearchParams([
    ...changed,
    ...exercises.map(({ ladder, caption }) => ["ladder", ladder.join(" ") + (caption ? `:${caption}` : "")]),
    ...chains.map((chain) => ["chain", chain.map((word) => word.join("")).join(" ")]),
    ...[...clues].filter(([word]) => words.has(word)).map((pair) => ["clue", pair.join(":")]),
  ]);
}

/** @param {string} text */
export const splitAtColon = (text) =>
  /** @type {[string, string]} */ (/^([^:]*):?([^]*)/.exec(text)?.slice(1));

/** @param {URLSearchParams} address */
export function fromAddress(address) {
  const parts = (/** @type {string} */ name) => address.getAll(name).map(splitAtColon);
  return {
    settings: Object.fromEntries(
      Object.entries(USUAL).map(([name, usual]) => [name, address.get(name) ?? usual]),
    ),
    ladders: parts("ladder").map(([words, caption]) => ({ words: words.split(" "), caption })),
    chains: address.getAll("chain").map((chain) => chain.split(" ")),
    clues: new Map(parts("clue")),
  };
}
