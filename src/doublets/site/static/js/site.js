/** The data that the export wrote. */

import { say } from "./say.js";

/**
 * @typedef {object} Site
 * @property {string} title
 * @property {string} language of the words
 * @property {string} direction in which they are written: "ltr" or "rtl"
 * @property {string[]} lists each contained in the next
 * @property {string} solverList
 * @property {string} gameList
 * @property {number[]} lengths
 * @property {number[]} rareLengths those with words beyond the solver's list
 * @property {number[]} enableLengths none if the site has no `enable` beside its other lists
 * @property {Record<"clue" | "definition", string[]>} guideWords the first word of each file of meanings
 * @property {boolean} foldAccents
 * @property {boolean} turkish
 * @property {string[]} keepLetters
 * @property {Record<string, string> | null} irregular
 * @property {string} target
 * @property {string[]} games
 * @property {Record<string, string>} firstDays of the games that have a puzzle a day
 * @property {number} sheetLength the usual letters of a worksheet's words
 * @property {boolean} hasYoung whether there are words for young readers
 * @property {string[][]} keys the rows of the on-screen keyboard
 * @property {Record<string, string[]>} moreKeys the letters that a long press on a key offers
 */

/** The site's folder, and the name of the one in it that holds this build. */
export const HOME = new URL("../..", import.meta.url);
export const BUILD = new URL("..", import.meta.url).href.slice(HOME.href.length, -1);

export const STALL_TIMEOUT = 10_000; // milliseconds without a byte, after which a file counts as stalled

/** A data file did not come. */
export class LoadError extends Error {}

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/**
 * Fetch a data file once. A failure is not remembered, so the next question tries again.
 * @param {string} name
 * @returns {Promise<any>}
 */
export function loadData(name) {
  let file = files.get(name);
  if (!file) {
    file = fetchJson(new URL(`../data/${name}.json`, import.meta.url));
    file.catch(() => files.delete(name));
    files.set(name, file);
  }
  return file;
}

/**
 * Return a file's JSON. The wait ends only if no byte comes for a while, so a slow line still works.
 * @param {URL} url
 */
async function fetchJson(url) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_TIMEOUT);
  let isGone = false;
  try {
    const response = await fetch(url, { signal: stall.signal });
    // Some hosts answer for a missing file with the index.
    const isPage = response.ok && /html/.test(response.headers.get("Content-Type") ?? "");
    isGone = response.status === 404 || isPage;
    const reader = /** @type {ReadableStream} */ (response.body).getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_TIMEOUT);
    }
    return JSON.parse(await new Blob(pieces).text());
  } catch (cause) {
    // A build's files go only when another build takes their place.
    throw new LoadError(say(isGone ? "site.updated" : "site.no_words"), { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** @returns {Promise<Site>} */
export const loadSite = () => loadData("site");
