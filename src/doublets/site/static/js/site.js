/** The data that the export wrote. */

/**
 * @typedef {object} Site
 * @property {string} title
 * @property {string} language of the words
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
 * @property {string} firstDay of a calendar without dates
 * @property {string[]} keys the letters of the on-screen keyboard
 */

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
    file = fetch(new URL(`../data/${name}.json`, import.meta.url))
      .then((response) => response.json())
      .catch((cause) => {
        files.delete(name);
        throw new Error("The words could not be loaded. Check your connection and try again.", { cause });
      });
    files.set(name, file);
  }
  return file;
}

/** @returns {Promise<Site>} */
export const loadSite = () => loadData("site");
