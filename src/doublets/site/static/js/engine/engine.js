/** The questions that pages ask. They run in a worker, so that long work never freezes a page. */

import { explain, nearSpellings } from "./explain.js";
import { WordGraph } from "./graph.js";
import { normalise } from "./letters.js";
import { ownLibrary, siteLibrary } from "./lexicon.js";
import { defaultMoves } from "./moves.js";
import { Routes } from "./routes.js";
import { shortestLayers } from "./search.js";

/** @import { Why } from "./explain.js" */
/** @import { Rules } from "./graph.js" */
/** @import { Spelling } from "./letters.js" */
/** @import { Library } from "./lexicon.js" */
/** @import { Site } from "../site.js" */

/**
 * @typedef {object} Question its words are already normalised
 * @property {string} from
 * @property {string} to
 * @property {string} list one of the site's, or "mine"
 * @property {string[]} [moves]
 * @property {string} [prefer] "alphabetical", "familiar", or "puzzle" for a game's hints
 * @property {string[]} [avoid]
 * @property {string[]} [accept] words to use, whether the list has them or not
 * @property {boolean} [anyEnds]
 * @property {string[]} [visited] words already played: the way on may lead back through any of them
 */

/**
 * @typedef {{layers: string[][], onward: Map<string, string[]>}} RouteMap
 * @typedef {{kind: "ladder", ladder: string[], count: bigint, map?: RouteMap}} Found
 * @typedef {{kind: "unknown", word: string, suggestions: string[]}} Unknown
 * @typedef {{kind: "none"} & Why} NoLadder
 * @typedef {Found | Unknown | NoLadder} Answer
 */

const MAX_WORDS_IN_MAP = 200;

export class Engine {
  #site;
  #library;
  /** @type {Library | undefined} */
  #own;
  /** @type {Spelling | undefined} */
  #ownSpelling;

  /** @param {Site} site */
  constructor(site) {
    this.#site = site;
    this.#library = siteLibrary(site);
  }

  /** @param {string} text */
  async useOwnList(text) {
    const { parseList } = await import("./list/read.js"); // most visitors never need it
    const list = parseList(text, this.#site);
    this.#own = ownLibrary(list, this.#library);
    this.#ownSpelling = list.spelling;
    const tally = (/** @type {string[]} */ texts) => ({ count: texts.length, example: texts.at(0) ?? "" });
    const { words, names, lost, noWords, doubted } = list;
    return { words: words.length, names: names.length, lost: tally(lost), noWords: tally(noWords), doubted };
  }

  /**
   * @param {Question} asked
   * @returns {Promise<Answer>}
   */
  async solve(asked) {
    const question = this.#asListed(asked);
    const rules = this.#rules(question);
    for (const word of rules.ends) {
      if (!(await rules.library.find(word)) && !question.anyEnds && !question.accept?.includes(word)) {
        return { kind: "unknown", word, suggestions: await nearSpellings(rules, word) };
      }
    }
    const routes = await Routes.find(new WordGraph(rules), question.from, question.to);
    if (!routes) return { kind: "none", ...(await explain(rules, question.from, question.to)) };
    const { layers, onward } = routes;
    const map = onward.size < MAX_WORDS_IN_MAP ? { layers, onward } : undefined;
    return {
      kind: "ladder",
      ladder: choose(routes, rules.library, question.prefer),
      count: routes.count(),
      map,
    };
  }

  /**
   * Whether a player may use a word.
   * @param {{word: string, list: string}} question
   */
  async accepts({ word, list }) {
    const question = this.#asListed({ from: word, to: word, list });
    const rules = this.#rules(question);
    const entry = await rules.library.find(question.from);
    return entry !== undefined && entry.list <= rules.list;
  }

  /**
   * For each word played, the fewest steps to the end on every word that a player may use; null if none.
   * @param {Question & {played: string[]}} asked
   */
  async pars(asked) {
    const question = this.#asListed(asked);
    const rules = this.#rules(question);
    const pars = [];
    for (const word of [question.from, ...question.played]) {
      await Promise.all([word, question.to].map((end) => rules.library.find(end)));
      const graph = new WordGraph({
        ...rules,
        ends: [word, question.to, ...(question.accept ?? [])],
        mild: true,
      });
      const layers = await shortestLayers(graph, word, question.to);
      pars.push(layers ? layers.length - 1 : null);
    }
    return pars;
  }

  /**
   * A question with its words as the visitor's own list writes them, which a page does not know.
   * @template {Question} Asked
   * @param {Asked} question
   * @returns {Asked}
   */
  #asListed(question) {
    const spelling = this.#ownSpelling;
    if (question.list !== "mine" || !spelling) return question;
    const spell = (/** @type {string} */ word) => normalise(word, spelling);
    const { from, to, avoid, accept, visited } = question;
    return {
      ...question,
      from: spell(from),
      to: spell(to),
      avoid: avoid?.map(spell),
      accept: accept?.map(spell),
      visited: visited?.map(spell),
    };
  }

  /**
   * @param {Question} question
   * @returns {Rules}
   */
  #rules({ from, to, list, moves, avoid = [], accept = [], visited = [] }) {
    const library = list === "mine" ? this.#own : this.#library;
    if (!library) throw new Error("Paste or open your word list first.");
    return {
      library,
      list: library.lists.indexOf(list),
      moves: moves ?? defaultMoves(from, to),
      ends: [from, to, ...accept, ...visited],
      avoid: new Set(avoid.filter((word) => word !== from && word !== to)),
    };
  }
}

/**
 * @param {Routes} routes
 * @param {Library} library
 * @param {string} [prefer]
 */
function choose(routes, library, prefer = "alphabetical") {
  if (prefer === "alphabetical") return routes.first();
  const familiarity = (/** @type {string} */ word) => library.entry(word)?.familiarity ?? 0;
  if (prefer === "puzzle") {
    const isFair = (/** @type {string} */ word) => library.entry(word)?.puzzle;
    const ladder = routes.mostFamiliar((word) => (isFair(word) ? familiarity(word) : -Infinity));
    if (ladder.slice(1, -1).every(isFair)) return ladder;
  }
  return routes.mostFamiliar(familiarity);
}
