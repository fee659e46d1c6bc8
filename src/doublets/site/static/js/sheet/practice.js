/** Which words have what a lesson practises: the twin of `phonics/practice.py`. */

import { spellingOf } from "./splitting.js";
import { ANY_BLEND, blendsIn } from "./taught.js";

/** @import { Code } from "./splitting.js" */

const END = "$";
const ENDINGS = [[], ["s(sun)"], ["s(his)"]]; // CATS is of the family -at too

/** @param {Record<string, string>} settings */
export const practiceOf = ({ practice }) => practice.split(",").filter(Boolean);

/** @type {(pieces: string[], run: string[]) => boolean} */
const hasRun = (pieces, run) => ` ${pieces.join(" ")} `.includes(` ${run.join(" ")} `);

/**
 * Return those of some spellings, blends and word families that a word of these parts has.
 * @type {(code: Code, names: string[], parts: string[]) => string[]}
 */
export const practisedIn = (code, names, parts) =>
  names.filter((name) => {
    if (name === ANY_BLEND) return blendsIn(code, parts).length > 0;
    if (Object.hasOwn(code.blends, name)) return hasRun(parts.map(spellingOf), code.blends[name]);
    if (Object.hasOwn(code.names, name))
      return parts.some((part) => code.names[name].includes(part) || part === code.softAlike[name]);
    if (!Object.hasOwn(code.families, name)) return false;
    return ENDINGS.some((ending) => hasRun([...parts, END], [...code.families[name], ...ending, END]));
  });
