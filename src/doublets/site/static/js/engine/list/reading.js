/** What a form makes of a text: the twin of doublets/words/reading/entries.py. */

import { hasLetter, tokensOf } from "./decoration.js";

const MAX_CLUE = 200;

export class Reading {
  /** @type {Map<string, number>} */
  counts = new Map();
  /** @type {Map<string, string>} */
  clues = new Map();
  /** @type {string[]} texts that were surely headings */
  headings = [];
  /** @type {string[]} other texts that were not taken for words */
  maybeWords = [];
  /** @type {string[]} texts that were */
  maybeNotWords = [];

  /** @param {string[]} [entries] */
  constructor(entries = []) {
    this.entries = entries;
  }

  /** @type {(text: string, count: number | undefined, clue: string) => void} */
  add(text, count, clue) {
    const entry = text.trim().replaceAll("\n", " ");
    this.entries.push(entry);
    if (count !== undefined) this.counts.set(entry, Math.max(count, this.counts.get(entry) ?? count));
    if (hasLetter(clue) && !this.clues.has(entry))
      this.clues.set(entry, tokensOf([...clue].slice(0, MAX_CLUE).join("")).join(" "));
  }

  /** @type {(text: string, isSure: boolean) => void} */
  drop(text, isSure) {
    (isSure ? this.headings : this.maybeWords).push(text);
  }
}
