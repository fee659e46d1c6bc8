/** Which of a lesson's chains teach most: the twin of `phonics/costs.py`, which explains the rules. */

import { maxOf, sumOf } from "../arrays.js";
import { changedAt } from "./chain-view.js";

/** @import { Cost, Network, Word } from "./chains.js" */

const PRACTICE_SHARE = 0.6;
const ENOUGH_CONTRASTS = 3;
const MISSED = 100;
const FAR = 4;

/**
 * Return the cost of a step, once some walks are `dealt`.
 * @type {(network: Network, dealt: Word[][]) => Cost}
 */
export function stepCosts(network, dealt) {
  const { links, practice, steps, favoured, namedBlends, distance } = network;
  const used = dealt.flat();
  const uses = counted(used);
  const nameUses = counted(practice.length ? [] : used.flatMap(favoured));
  const mostNameUses = Math.max(1, ...nameUses.values());
  const distances = new Map(practice.map((name) => [name, distancesTo(name, network)]));
  const partners = new Map([...links.keys()].map((word) => [word, partnersOf(word, network)]));

  /** @param {Word} word */
  function wordCost(word) {
    const { blends } = word;
    if (favoured(word).length)
      return (
        -3 + 0.5 * blends.length + maxOf(favoured(word), (name) => nameUses.get(name) ?? 0) / mostNameUses
      );
    if (!blends.length) return 0;
    return blends.every((blend) => namedBlends.includes(blend)) ? -1 : 1;
  }

  /** @type {Cost} */
  function distanceToNeglected(walk, word) {
    if (practice.length < 2) return 0;
    const share = Math.max(1, Math.floor((PRACTICE_SHARE * (steps + 1)) / practice.length));
    const had = counted(walk.flatMap(favoured));
    const neglected = practice.filter((name) => (had.get(name) ?? 0) < share);
    return neglected.length ? Math.min(...neglected.map((name) => distances.get(name)?.get(word) ?? FAR)) : 0;
  }

  /** @type {Cost} */
  function contrastCost(walk, word) {
    if (!partners.get(word)?.length) return 0;
    if (walk.filter((each, at) => partners.get(each)?.includes(walk[at + 1])).length >= ENOUGH_CONTRASTS)
      return 0;
    const ofLast = partners.get(walk[walk.length - 1]) ?? [];
    let reward = 3;
    if (ofLast.length) reward = ofLast.includes(word) ? 12 : 0;
    return practice.length ? -reward : -reward / 4;
  }

  return (walk, word) =>
    2.5 * distance(walk, word) +
    4 * distanceToNeglected(walk, word) +
    wordCost(word) +
    contrastCost(walk, word) +
    samePlaceCost(walk, word) +
    Math.min(uses.get(word) ?? 0, 2);
}

/** @type {(walk: Word[], network: Network, stepCost: Cost) => number} */
export function walkCost(walk, { practice, favoured }, stepCost) {
  const missed = practice.filter((name) => !walk.flatMap(favoured).includes(name));
  return MISSED * missed.length + sumOf(walk, (word, at) => stepCost(walk.slice(0, at), word));
}

/** @type {<T>(items: T[]) => Map<T, number>} */
function counted(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/**
 * Return the words that differ from one only by the e of a favoured split digraph.
 * @type {(word: Word, network: Network) => Word[]}
 */
function partnersOf(word, { links, favoured }) {
  /** @type {(short: Word, long: Word) => boolean} */
  const addsE = (short, long) =>
    long.text === `${short.text}e` && favoured(long).some((name) => name.includes("_"));
  return (links.get(word) ?? []).filter((other) => addsE(word, other) || addsE(other, word));
}

/**
 * Return the steps from each word to the nearest that has a name, if they are fewer than `FAR`.
 * @type {(name: string, network: Network) => Map<Word, number>}
 */
function distancesTo(name, { links, favoured }) {
  const having = [...links.keys()].filter((word) => favoured(word).includes(name));
  const distances = new Map(having.map((word) => [word, 0]));
  for (let distance = 1; distance < FAR; distance++) {
    const reached = [...links].filter(
      ([word, onward]) => !distances.has(word) && onward.some((after) => distances.has(after)),
    );
    for (const [word] of reached) distances.set(word, distance);
  }
  return distances;
}

/**
 * Return the cost of changing the same part of the word as the last two steps did.
 * @type {Cost}
 */
function samePlaceCost(walk, word) {
  const words = [...walk.slice(-3), word].map(({ units }) => units);
  const places = words.slice(1).map((after, index) => {
    const at = changedAt(words[index], after);
    if (at === 0) return "first";
    return at === Math.max(words[index].length, after.length) - 1 ? "last" : "middle";
  });
  const [place, previous, beforeThat] = places.reverse();
  if (!previous) return 0;
  return (place === previous ? 3 : 0) + (place === beforeThat ? 1 : 0);
}
