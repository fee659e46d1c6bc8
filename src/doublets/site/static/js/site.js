/** The data that the export wrote. */

/**
 * @typedef {object} Site
 * @property {string} title
 * @property {string} language of the words
 * @property {string[]} lists each contained in the next
 * @property {string} solverList
 * @property {string} gameList
 * @property {number[]} lengths
 * @property {number[]} clueLengths
 * @property {number[]} definitionLengths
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

/**
 * A word's clue or definition, or "" if it has none or they cannot be had.
 * @param {"clue" | "definition"} kind
 * @param {string} word
 * @param {number} length in letters
 * @returns {Promise<string>}
 */
export async function loadMeaning(kind, word, length) {
  if (!(await loadSite())[`${kind}Lengths`].includes(length)) return "";
  const texts = await loadData(`${kind}s-${length}`).catch(() => ({}));
  return Object.hasOwn(texts, word) ? texts[word] : "";
}
