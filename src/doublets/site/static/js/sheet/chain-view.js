/** The view of some phonics chains: the twin of `phonics/chain.py` and `phonics/sheet.py`. */

import { areSame, batches, countWhere, maxOf } from "../arrays.js";
import { say } from "../say.js";
import { headingView, inTenths } from "./layout.js";
import { rowViews } from "./paging.js";

/** @import { Measures, View } from "./layout.js" */

/**
 * @typedef {object} Chain
 * @property {string[]} words
 * @property {(string[] | null)[]} units
 * @property {string[][]} sounds
 * @property {string[][]} leaps the steps that change several sounds
 */

const MAX_RUNGS_DOWN = 31;
const LINE_WIDTH = 4; // boxes, for a word that is written on a line
const ARC_HEIGHT = 0.25; // of a rung
const NAMED_PLACES = 4; // "first" to "fourth"

/**
 * Return the first place at which two words' units differ, or -1.
 * @type {(before: string[], after: string[]) => number}
 */
export const changedAt = (before, after) => [...before, ""].findIndex((unit, at) => unit !== after[at]);

/**
 * Return whether at most one unit is changed, added or removed.
 * @type {(before: string[], after: string[]) => boolean}
 */
export function isOneApart(before, after) {
  const at = changedAt(before, after);
  const restBefore = before.slice(before.length < after.length ? at : at + 1);
  const restAfter = after.slice(after.length < before.length ? at : at + 1);
  return areSame(restBefore, restAfter);
}

/** @type {(chains: Chain[], title: string, height: number, measures: Measures) => View} */
export function chainsView(chains, title, height, measures) {
  const names = chains.map((_, at) => say("chain.name", { number: at + 1 }));
  const views = chains.flatMap(({ units }, at) =>
    batches(units.map(rungOf), MAX_RUNGS_DOWN).map((rungs) => ({ name: names[at], rungs })),
  );
  const hasArcs = views.some(({ rungs }) => rungs.some(({ arc }) => arc.length));
  return {
    ...headingView(title, true),
    ...pagesView(views, height - measures.top, measures),
    rules: say("chain.rules") + (hasArcs ? ` ${say("chain.rules_arc")}` : ""),
    chains: chains.map((chain, at) => ({
      name: names[at],
      line: chain.words.join(", "),
      script: chain.words.map((_, step) => scriptLine(chain, step)),
    })),
  };
}

/**
 * Return the columns in rows on pages, and the size of a box: as many to a page as stay large enough.
 * @type {(columns: {rungs: View[]}[], room: number, measures: Measures) => View}
 */
function pagesView(columns, room, measures) {
  const across = maxOf(columns, ({ rungs }) => maxOf(rungs, (rung) => rung.across));
  const down = maxOf(columns, ({ rungs }) =>
    Math.ceil(rungs.length + ARC_HEIGHT * countWhere(rungs, (rung) => rung.arc.length)),
  );
  const thatFit = Math.floor(measures.width / (across * measures.narrow_box + measures.beside));
  const abreast = Math.max(1, Math.min(measures.columns, columns.length, thatFit));
  const rows = rowViews(batches(columns, abreast), abreast);

  const box = Math.min(measures.box, (measures.width / abreast - measures.beside) / across);
  const rowsThatFit = Math.floor(room / (measures.heading + down * Math.min(box, measures.low_box)));
  const onAPage = Math.max(1, Math.min(measures.rows, rows.length, rowsThatFit));
  return {
    box: inTenths(Math.min(box, (room / onAPage - measures.heading) / down)),
    pages: batches(rows, onAPage).map((page) => ({ rows: page })),
  };
}

/**
 * Return the view of one word. A split spelling such as a_e takes two boxes, joined by an arc.
 * @param {string[] | null} units
 * @param {number} index
 */
function rungOf(units, index) {
  const splits = (units ?? []).flatMap((unit, at) => (unit.includes("_") ? [at] : []));
  const boxes = (units?.length ?? 0) + splits.length;
  return {
    place: index + 1,
    across: boxes || LINE_WIDTH,
    boxes: Array(boxes).fill(""),
    arc: splits.map((at, earlier) => ({ from: at + earlier + 0.5 })),
  };
}

/**
 * Return what the teacher says at one step, and the answer to expect.
 * @type {(chain: Chain, step: number) => {said: string, answer: string}}
 */
function scriptLine(chain, step) {
  const word = chain.words[step];
  const units = chain.units[step];
  const sounds = chain.sounds[step];
  if (!units) return { said: say("chain.whole_word", { word }), answer: word };
  const soundedOut = withSpelling(sounds.map(inSlashes).join(" "), sounds, units);
  const oldUnits = chain.units[step - 1];
  const oldSounds = chain.sounds[step - 1];
  if (!oldUnits || areSame(oldUnits, units))
    return { said: say("chain.opening", { word }), answer: soundedOut };
  const pair = { before: chain.words[step - 1], after: word };
  if (areSame(oldSounds, sounds))
    return { said: say("chain.ask_spelling", pair), answer: respelling(oldUnits, units, sounds) };
  const [before, after] = isOneApart(oldSounds, sounds) ? [oldSounds, sounds] : [oldUnits, units];
  if (chain.leaps.some((leap) => areSame(leap, [pair.before, word])) || !isOneApart(before, after))
    return { said: say("chain.leap", { word }), answer: soundedOut };

  const at = changedAt(before, after);
  let move = "change";
  if (after.length !== before.length) move = after.length > before.length ? "add" : "remove";
  const place = placeName(at, Math.max(before.length, after.length));
  let answer = say(`chain.answer_${move}`, {
    old: inSlashes(oldSounds[at]),
    new: inSlashes(sounds[at]),
    place: say(`chain.place_${place}`, { number: at + 1 }),
  });
  if (!isOneApart(oldUnits, units)) answer = say("chain.written", { answer, spellings: units.join(", ") });
  else if (move !== "remove") answer = withSpelling(answer, [sounds[at]], [units[at]]);
  return { said: say(`chain.ask_${move}`, pair), answer };
}

/** @param {string} sound */
const inSlashes = (sound) => `/${sound}/`;

/** @type {(answer: string, sounds: string[], units: string[]) => string} */
const withSpelling = (answer, sounds, units) =>
  areSame(sounds, units) ? answer : say("chain.written", { answer, spellings: units.join(", ") });

/** @type {(before: string[], after: string[], sounds: string[]) => string} */
const respelling = (before, after, sounds) =>
  [...after.keys()]
    .filter((at) => before[at] !== after[at])
    .map((at) =>
      say("chain.answer_spelling", { old: before[at], new: after[at], sound: inSlashes(sounds[at]) }),
    )
    .join("; ");

/** @type {(at: number, size: number) => string} */
function placeName(at, size) {
  if (at === size - 1) return "last";
  if (at === 1 && size === 3) return "middle";
  return at < NAMED_PLACES ? String(at + 1) : "n";
}
