/**
 * Word ladders on this site's words. Each function gives what the command of its name prints with `--json`.
 * Where the command prints only an error, the promise is rejected with a {@link DoubletsError}.
 */

/** Words in an array, or in one text with commas or spaces between them. */
export type Words = string | readonly string[];
export type Move = "change" | "add" | "remove" | "anagram";

/** The command's options, with `_` for `-`. Any that is not declared here is refused. */
export interface LadderOptions {
  /** One of the site's lists, such as "large". The default is that of its solver. */
  list?: string;
  /** The default is change; with add and remove if the ends differ in length. */
  moves?: string | readonly Move[];
  /** Words that your game takes and the list lacks. */
  accept?: Words;
  /** Let a ladder begin or end outside the list. */
  any_ends?: boolean;
}

export interface RouteOptions extends LadderOptions {
  /** Which of the shortest ladders to take. */
  prefer?: "alphabetical" | "familiar";
  /** Words not to use. */
  avoid?: Words;
  /** Fail unless the site was exported with `--school`. Such a site hides its words with or without this. */
  school?: boolean;
}

export interface SolveOptions extends RouteOptions {
  /** Words to pass, in order. */
  via?: Words;
  /** Add `count`. */
  count?: boolean;
  /** Add `count` and `ladders`. More than 100,000 ladders need a `limit`. */
  all?: boolean;
  /** With `all`, stop after so many ladders. */
  limit?: number;
  /** Add `definitions`. */
  define?: boolean;
}

export interface HintOptions extends RouteOptions {
  /** What to tell about the next word. The default is "distance". */
  reveal?: "distance" | "position" | "letter" | "clue" | "word";
}

export interface CheckOptions extends LadderOptions {
  /** With `to`, the task that the ladder answers. Any text then gets a verdict. */
  from?: string;
  to?: string;
}

export interface List {
  name: string;
  /** The same for the same words. */
  fingerprint: string;
}

/** The facts of a sentence. These stay the same between releases, while its wording may change. */
export interface Coded {
  code: string;
  fields: Record<string, unknown>;
}

export interface Explanation extends Coded {
  start: string;
  end: string;
  reason: string;
  /** How many words the start can reach; null above 100,000. */
  start_island: number | null;
  /** How many words can reach the end; null above 100,000. */
  end_island: number | null;
  /** The first change that gives a ladder. `advice` has it in words, and `ladder` is what it gives. */
  way_out: "list" | "moves" | "avoid" | "closest" | null;
  advice: string | null;
  ladder: string[] | null;
}

export interface Solution {
  start: string;
  end: string;
  moves: Move[];
  /** Null if there is no ladder, as is `ladder`. `why` then explains. */
  steps: number | null;
  ladder: string[] | null;
  why?: Explanation;
  /** The number of shortest ladders. It is rounded above 2 ** 53. */
  count?: number;
  ladders?: string[][];
  /** With `via`, the words that stand more than once. */
  repeats?: string[];
  definitions?: Record<string, string | null>;
  list: List;
}

export interface Hint {
  /** The last word played. */
  word: string;
  end: string;
  /** The steps made. */
  played: number;
  /** The steps still to go. Null after an illegal move or with no ladder left; `reason` then says which. */
  remaining: number | null;
  /** How far over par the hints will end. */
  over_par: number | null;
  reason?: string;
  move?: Move;
  /** The first place that the next move touches, from 1. */
  position?: number | null;
  /** The letter that it puts there, or takes out. */
  letter?: string | null;
  clue?: string | null;
  next?: string | null;
  list: List;
}

export interface Problem extends Coded {
  step: number;
  word: string;
  kind: "word" | "move" | "task";
  reason: string;
}

export interface Check {
  valid: boolean;
  words: string[];
  steps: number;
  /** The fewest steps between the ends, or null if no ladder joins them. */
  par: number | null;
  /** For a legal ladder over par, the first step after which par was out of reach. */
  lost_par_at: number | null;
  problems: Problem[];
  /** 1 on par, par / steps for a longer legal ladder, and 0 for anything else. */
  score: number;
  list: List;
}

/** After a LoadError, whose code is "not_loaded", the same call may succeed. */
export interface DoubletsError extends Error, Coded {
  name: "UnknownWord" | "BadRequest" | "LoadError";
  /** Of an UnknownWord, as are the `suggestions`: near spellings that the list has. */
  word?: string;
  suggestions?: string[];
}

/** What a framed game posts to its parent when it ends. */
export interface Finished {
  type: "doublets:finished";
  /** As in the game's address, or "pair" for two given words. */
  game: string;
  won: boolean;
  /** The steps played. In a jumbled ladder, the answers given, right or wrong. */
  steps: number;
  /** The par that the board shows. In a jumbled ladder, the number of words to find. */
  par: number;
  hints: number;
}

/** Find a shortest ladder, or why there is none. */
export function solve(start: string, end: string, options?: SolveOptions): Promise<Solution>;

/** Give a nudge that goes on from the words played, the start included. */
export function hint(played: Words, end: string, options?: HintOptions): Promise<Hint>;

/** Say whether a ladder, as words or as pasted text, is legal, and how it compares with par. */
export function check(ladder: Words, options?: CheckOptions): Promise<Check>;
