/** The questions that pages ask. They run in a worker, so that long work never freezes a page. */

import { say } from "../say.js";
import { explain } from "./explain.js";
import { WordGraph } from "./graph.js";
import { Guide } from "./guide.js";
import { compareWords, isWord, normalise } from "./letters.js";
import { Library } from "./lexicon.js";
import { defaultMoves, whyIllegal } from "./moves.js";
import { Routes } from "./routes.js";
import { levels, shortestLayers } from "./search.js";
import { nearSpellings } from "./unknown.js";

/** @import { Why } from "./explain.js" */
/** @import { Rules } from "./graph.js" */
/** @import { Puzzle } from "./guide.js" */
/** @import { GivenList, Moved, OwnList } from "./own.js" */
/** @import { Vocabulary, DealRequest } from "./setter.js" */
/** @import { Site } from "../site.js" */

/** @typedef {typeof import("./classroom.js")} Classroom */

/**
 * @typedef {object} Question its words are already normalised
 * @property {string} from
 * @property {string} to
 * @property {string} list one of the site's, or "mine"
 * @property {string[]} [moves]
 * @property {string} [prefer] "alphabetical" or "familiar"
 * @property {string[]} [avoid]
 * @property {string[]} [accept] words to use, whether the list has them or not
 * @property {boolean} [anyEnds]
 * @property {string[]} [visited] words already played: the way on may lead back through any of them
 */

/**
 * @typedef {{layers: string[][], onward: Map<string, string[]>}} RouteMap
 * @typedef {{kind: "ladder", ladder: string[], count: bigint, map?: RouteMap}} Found
 * @typedef {{kind: "unknown", word: string, suggestions: string[], otherList?: string}} Unknown
 * @typedef {{kind: "none"} & Why} NoLadder
 * @typedef {Found | Unknown | NoLadder} Answer
 * @typedef {{kind: "illegal", step: number, before: string, word: string, fault: string}} Illegal
 * @typedef {{kind: "rejected", word: string}} Rejected
 */

/**
 * @typedef {object} Standing where a player is
 * @property {string[]} words those played, the start included
 * @property {string[]} unlisted those among them that are real words, but not on this list
 * @property {number} overPar how far over par the player ends by following the way on
 */

const MAX_WORDS_IN_MAP = 200;

export class Engine {
  #site;
  #library;
  #guide;
  /** @type {OwnList | undefined} */
  #own;

  /** @param {Site} site */
  constructor(site) {
    this.#site = site;
    this.#library = new Library(site);
    this.#guide = new Guide(this.#library, this.#library.lexicon(site.gameList));
  }

  /** @param {GivenList} given */
  async useOwnList(given) {
    const { OwnList } = await import("./own.js"); // most visitors never need it
    this.#own = new OwnList(given, this.#site, this.#library);
    return this.#own.report();
  }

  /** @param {Moved} moved */
  moveOwnWords(moved) {
    this.#ownList().move(moved);
    return this.#ownList().report();
  }

  /** @param {string} start */
  findOwnWords(start) {
    return this.#ownList().groups(start);
  }

  /** @param {{kind: "clue" | "definition", word: string}} question */
  async ownMeaning({ kind, word }) {
    return this.#own?.meaning(kind, word) ?? "";
  }

  forgetOwnList() {
    this.#own = undefined;
  }

  /**
   * Return a shortest ladder, or why there is none.
   * @param {Question} asked
   * @returns {Promise<Answer>}
   */
  async solve(asked) {
    const question = this.#asListed(asked);
    const { from, to, list, prefer, anyEnds } = question;
    const unknown = !anyEnds && (await this.#firstUnknown(question, from, to));
    if (unknown) return unknown;
    const rules = this.#rules(question);
    const routes = await Routes.find(new WordGraph(rules), from, to);
    if (!routes) return { kind: "none", ...(await explain(rules, this.#library.larger(list), from, to)) };
    const { layers, onward } = routes;
    const map = onward.size < MAX_WORDS_IN_MAP ? { layers, onward } : undefined;
    const familiarity = prefer === "familiar" && (await this.#familiarity(list, layers.flat()));
    return {
      kind: "ladder",
      ladder: familiarity ? routes.mostFamiliar(familiarity) : routes.first(),
      count: routes.count(),
      map,
    };
  }

  /**
   * Check the words played since the start as `doublets hint` does, and solve from the last of them.
   * @param {Question & {played: string[]}} asked
   * @returns {Promise<Unknown | Illegal | Rejected | ((Found | NoLadder) & Standing)>}
   */
  async goOn(asked) {
    const question = this.#asListed({ ...asked, visited: asked.played });
    const { from, to, accept = [], visited = [] } = question;
    const { lexicon, moves, avoid } = this.#rules(question);
    const words = visited[0] === from ? visited : [from, ...visited];
    const unknownEnd = await this.#firstUnknown(question, from, to);
    if (unknownEnd) return unknownEnd;
    const unlisted = new Set();
    for (let step = 1; step < words.length; step++) {
      const before = words[step - 1];
      const word = words[step];
      const unknown = await this.#firstUnknown(question, word);
      if (unknown) return unknown;
      const fault = whyIllegal(before, word, moves);
      if (fault) return { kind: "illegal", step, before, word, fault };
      if (![from, to, ...accept].includes(word) && !(await lexicon.find(word))) unlisted.add(word);
    }
    const rejected = words.find((word) => avoid.has(word));
    if (rejected) return { kind: "rejected", word: rejected };

    const here = words[words.length - 1];
    const rest = /** @type {Found | NoLadder} */ (
      await this.solve({ ...question, from: here, moves, avoid: [...avoid], anyEnds: true, visited: words })
    );
    let overPar = 0;
    if (rest.kind === "ladder" && words.length > 1) {
      const accepted = new WordGraph({ ...this.#rules({ ...question, visited: [] }), mild: true });
      const layers = await shortestLayers(accepted, from, to);
      overPar = layers ? Math.max(words.length - 1 + rest.ladder.length - layers.length, 0) : 0;
    }
    return { ...rest, words, unlisted: [...unlisted], overPar };
  }

  /**
   * Return how many words can reach an end by changes, and the farthest: the twin of doublets/solver/search/table.py.
   * @param {Omit<Question, "from"> & {number: number}} asked
   * @returns {Promise<Unknown | {kind: "hardest", reachable: number, starts: string[], ties: number, steps: number}>}
   */
  async hardest(asked) {
    const question = this.#asListed({ ...asked, from: asked.to });
    const unknown = await this.#firstUnknown(question, question.to);
    if (unknown) return unknown;
    const rings = [];
    for await (const level of levels(new WordGraph(this.#rules(question)), question.to))
      rings.push([...level].sort(compareWords));
    const all = rings.slice(1).reverse().flat();
    const starts = all.slice(0, asked.number);
    const steps = rings.findIndex((ring) => ring.includes(starts[starts.length - 1]));
    const ties = rings[steps]?.filter((word) => !starts.includes(word)).length ?? 0;
    return { kind: "hardest", reachable: all.length, starts, ties, steps };
  }

  /**
   * Return whether a player may use a word.
   * @param {{word: string, list: string}} question
   */
  async accepts({ word, list }) {
    const { from } = this.#asListed({ from: word, to: word, list });
    return (await this.#lexicon(list).find(from)) !== undefined;
  }

  /**
   * Return whether the games may deal all of these words.
   * @param {string[]} words
   */
  async deals(words) {
    const entries = await Promise.all(words.map((word) => this.#lexicon(this.#site.gameList).find(word)));
    return entries.every((entry) => entry?.puzzle);
  }

  /**
   * Return whether the site hides any of these words.
   * @param {string[]} words
   */
  async hides(words) {
    const about = await this.#library.describe(words);
    return words.some((word) => about(word).hidden);
  }

  /**
   * Return the game between any two words, or null if they have no ladder.
   * @param {Pick<Puzzle, "start" | "end" | "moves">} pair
   */
  async puzzle(pair) {
    const { start: from, end: to } = pair;
    return (
      (await this.#firstUnknown({ from, to, list: this.#site.gameList }, from, to)) ??
      this.#guide.puzzle(pair)
    );
  }

  /** @param {{puzzle: Puzzle, words: string[]}} game */
  guidance({ puzzle, words }) {
    return this.#guide.guidance(puzzle, words);
  }

  /** @param {{puzzle: Puzzle, words: string[]}} game */
  review({ puzzle, words }) {
    return this.#guide.review(puzzle, words);
  }

  /** @param {{word: string, list: string}} question */
  mayBeEnd({ word, list }) {
    return this.#lexicon(list).mayBeEnd(word);
  }

  /**
   * Load the dealer and the words of one length, side by side.
   * @param {{length: number}} request
   */
  async prepareToDeal({ length }) {
    await Promise.all([this.#setter({}), this.#lexicon(this.#site.gameList).load(length)]);
  }

  /** @param {Vocabulary & DealRequest} request */
  async deal(request) {
    return (await this.#setter(request)).deal(request);
  }

  /** @param {Vocabulary & {words: string[]}} line */
  async exercise(line) {
    return (await this.#setter(line)).exercise(line.words);
  }

  /** @param {Vocabulary & {steps: number[]}} request */
  async withoutPartner(request) {
    return (await this.#setter(request)).withoutPartner(request.steps);
  }

  /** @param {Parameters<Classroom["through"]>[0]} request */
  async through(request) {
    return (await import("./classroom.js")).through(request);
  }

  /** @param {Parameters<Classroom["unreachable"]>[0]} request */
  async unreachable(request) {
    return (await import("./classroom.js")).unreachable(request);
  }

  /** @param {Parameters<Classroom["lessons"]>[0]} request */
  async lessons(request) {
    return (await import("./classroom.js")).lessons(request);
  }

  /**
   * Return whether the site hides each word, or null if the games' list lacks it.
   * @param {string[]} words
   */
  async entries(words) {
    const lexicon = this.#lexicon(this.#site.gameList);
    const entries = await Promise.all(words.map((word) => lexicon.find(word)));
    return entries.map((entry) => (entry ? { hidden: entry.hidden } : null));
  }

  /** @param {Vocabulary} vocabulary */
  async #setter(vocabulary) {
    const { Setter } = await import("./setter.js"); // only the worksheet page needs it
    return new Setter(this.#lexicon(this.#site.gameList), vocabulary);
  }

  /**
   * Return the answer for the first of these words that could not be an end, if any.
   * @param {Question} question
   * @param {string[]} words
   * @returns {Promise<Unknown | undefined>}
   */
  async #firstUnknown({ list, accept = [] }, ...words) {
    const lexicon = this.#lexicon(list);
    const known = await Promise.all(words.map((word) => accept.includes(word) || lexicon.mayBeEnd(word)));
    if (!known.includes(false)) return undefined;
    const word = words[known.indexOf(false)];
    const suggestions = await nearSpellings((near) => this.#familiarity(list, near), lexicon, accept, word);
    const otherList = list === "mine" ? undefined : await this.#library.elsewhere(word);
    return { kind: "unknown", word, suggestions, otherList };
  }

  /** @type {(list: string, words: string[]) => Promise<(word: string) => number>} */
  async #familiarity(list, words) {
    if (list === "mine" && this.#own) return this.#own.familiarity(words);
    const about = await this.#library.describe(words);
    return (word) => about(word).familiarity;
  }

  /**
   * Return a question with its words as its list spells them. Only the engine knows how an own list does.
   * @template {Question} Asked
   * @param {Asked} question
   * @returns {Asked}
   */
  #asListed(question) {
    const spelling = question.list === "mine" && this.#own?.spelling;
    const spell = (/** @type {string} */ word) => (spelling ? normalise(word, spelling) : word);
    const { from, to, avoid, accept, visited } = question;
    return {
      ...question,
      from: spell(from),
      to: spell(to),
      avoid: avoid?.map(spell),
      accept: accept?.map(spell).filter(isWord),
      visited: visited?.map(spell),
    };
  }

  /** @param {string} list */
  #lexicon(list) {
    return list === "mine" ? this.#ownList().lexicon : this.#library.lexicon(list);
  }

  #ownList() {
    if (!this.#own) throw new Error(say("list.none_yet"));
    return this.#own;
  }

  /** @type {(question: Question) => Rules & {avoid: Set<string>}} */
  #rules({ from, to, list, moves, avoid = [], accept = [], visited = [] }) {
    return {
      lexicon: this.#lexicon(list),
      moves: moves ?? defaultMoves(from, to),
      extra: [from, to, ...accept, ...visited],
      avoid: new Set(avoid.filter((word) => word !== from && word !== to)),
    };
  }
}
