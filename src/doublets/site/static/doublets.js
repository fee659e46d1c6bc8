/**
 * Word ladders for your own page: `solve`, `hint` and `check`, as doublets.d.ts describes them.
 *
 * The engine lies in a folder that each export names anew. This file asks the host for that name, so a
 * cached copy of it stays right.
 */

/** @import * as Types from "./doublets.js" */
/** @typedef {{script: string, calls: typeof import("./js/api/calls.js")}} Edition */

const POINTER = new URL("doublets-edition.json", import.meta.url);
const PATIENCE = 30_000; // milliseconds for the engine to arrive

/** @type {Promise<Edition> | undefined} */
let current;
/** Makes an address new after a failure, since a browser remembers a module that did not come. */
let freshQuery = "";
let failures = 0;

/** @param {unknown} cause */
function notLoaded(cause) {
  const address = new URL(".", import.meta.url).href;
  const error = new Error(`the files of ${address} could not be loaded; try again`, { cause });
  return Object.assign(error, { name: "LoadError", code: "not_loaded", fields: { address } });
}

/** Return the address of the engine that the host has now. */
async function newestScript() {
  const response = await fetch(POINTER + freshQuery, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${POINTER} has the status ${response.status}`);
  return new URL((await response.json()).script, POINTER).href;
}

/**
 * Return the host's newest edition, which may be the `known` one.
 * @param {Edition} [known]
 */
async function newestEdition(known) {
  const script = await newestScript();
  return script === known?.script ? known : { script, calls: await import(script + freshQuery) };
}

/**
 * Make the newest edition the current one, and return it. A failure is not remembered.
 * @param {Edition} [known]
 * @returns {Promise<Edition>}
 */
function update(known) {
  /** @type {Promise<Edition>} */
  const arrival = new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the host does not answer")), PATIENCE);
    newestEdition(known)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
  current = arrival.catch((cause) => {
    current = known && Promise.resolve(known);
    freshQuery = `?try=${Date.now()}-${++failures}`;
    throw notLoaded(cause);
  });
  return current;
}

/**
 * Return the result of a call. If its words do not come, a later export may have replaced them: ask that.
 * @template Result
 * @param {(calls: Edition["calls"]) => Promise<Result>} call
 * @returns {Promise<Result>}
 */
async function answer(call) {
  let edition = await (current ?? update());
  for (;;) {
    try {
      return await call(edition.calls);
    } catch (error) {
      if (!(error instanceof edition.calls.LoadError)) throw error;
      const newest = await update(edition);
      if (newest === edition) throw notLoaded(error);
      edition = newest;
    }
  }
}

/** @type {typeof Types.solve} */
export const solve = (start, end, options) => answer((calls) => calls.solve(start, end, options));

/** @type {typeof Types.hint} */
export const hint = (played, end, options) => answer((calls) => calls.hint(played, end, options));

/** @type {typeof Types.check} */
export const check = (ladder, options) => answer((calls) => calls.check(ladder, options));
