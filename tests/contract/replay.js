/** Answers the contract's questions, given as JSON on standard input, with the web app's engine. */

import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { argv, stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";

import { Engine } from "../../src/doublets/site/static/js/engine/engine.js";
import { concealed, nextMove } from "../../src/doublets/site/static/js/engine/hint.js";
import { capitals, normalise, splitLetters } from "../../src/doublets/site/static/js/engine/letters.js";
import { parseList } from "../../src/doublets/site/static/js/engine/list/read.js";
import { pastedWords } from "../../src/doublets/site/static/js/engine/pasted.js";
import { newGame, shareText } from "../../src/doublets/site/static/js/game/state.js";
import { describeChains, describeLadders } from "../../src/doublets/site/static/js/sheet/describe.js";
import { loadSite } from "../../src/doublets/site/static/js/site.js";

// The site's data comes from the folder that the argument names.
globalThis.fetch = async (url) => new Response(await readFile(join(argv[2], "data", basename(String(url)))));
let engine;

// The page's dealer samples, and a test must see the same sample each time.
let state = 1;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;

/** @param {{text: string}} question */
function read({ text }) {
  try {
    const { words, lost, doubted } = parseList(text, { foldAccents: false, turkish: false });
    return { words: words.sort(), notice: Boolean(lost.length || doubted) };
  } catch (error) {
    return { refusal: String(error) };
  }
}

/** @param {{list: string[], typed: string, fold_accents?: boolean, turkish?: boolean, keep?: string[]}} question */
function spell({ list, typed, fold_accents: foldAccents = false, turkish = false, keep }) {
  const { spelling, words } = parseList(list.join("\n"), { foldAccents, turkish, keepLetters: keep });
  const spelled = normalise(typed, spelling);
  return { words, spelled, letters: splitLetters(spelled), capitals: capitals(spelled, spelling) };
}

/** What the solver page is told, in the terms of the Python library. */
async function solve(question) {
  engine ??= new Engine(await loadSite());
  const answer = await engine.goOn({ list: "common", played: [], ...question });
  if (answer.kind === "unknown") return { unknown: answer.word, suggestions: answer.suggestions };
  if (answer.kind === "illegal") return { illegal_step: answer.step };
  if (answer.kind === "rejected") return { rejected: answer.word };
  if (answer.kind === "none") {
    if (question.played) return { stuck: answer.words.at(-1) };
    const { kind = null, ladder = null, ...change } = answer.wayOut ?? {};
    return { reason: answer.reason, islands: answer.islands, way_out: kind, change, ladder };
  }
  const { ladder, overPar } = answer;
  if (!question.played) return { ladder };
  const onward = ladder.length > 1 && { next: ladder[1], ...nextMove(ladder[0], ladder[1]) };
  return { remaining: ladder.length - 1, over_par: overPar, ...onward };
}

/** What the game page is told after some words, and what it would share. */
async function play({ game: [start, ...played], end, moves }) {
  engine ??= new Engine(await loadSite());
  const puzzle = await engine.puzzle({ start, end, moves });
  if (!puzzle) return null;
  const asked = { puzzle, words: [start, ...played] };
  const [{ way, fewest, undo = null }, { marks, lostAt }] = [await engine.guidance(asked), await engine.review(asked)];
  const share = shareText({ ...newGame(puzzle), played, hints: played.length % 2 }, "Doublets", marks);
  const { id, par, everyday_par = null, ladder } = puzzle;
  return { id, par, everyday_par, ladder, way, fewest, undo, lost_at: lostAt < 0 ? null : lostAt, share };
}

/** The worksheet page's description of a teacher's lines. */
async function sheet({ lines, clues, instructions, ...page }) {
  const site = await loadSite();
  engine ??= new Engine(site);
  const exercises = [];
  for (const { words, caption } of lines) {
    const exercise = await engine.exercise({ words });
    exercises.push({ ...exercise, caption, given: clues ? [] : exercise.given });
  }
  const shown = page.infant ? String : (word) => capitals(word, site);
  return describeLadders(exercises, { shown, clues: clues && ((word) => clues[word]), instructions }, page);
}

async function deal({ wish }) {
  engine ??= new Engine(await loadSite());
  return (await engine.deal({ taken: [], ...wish })).map(({ ladder }) => ladder);
}

/** A question's kind shows in a key that only it has. */
const BY_KEY = {
  text: read,
  typed: spell,
  from: solve,
  game: play,
  lines: sheet,
  wish: deal,
  chains: ({ chains, scripts, ...page }) => describeChains(chains, scripts, page),
  pasted: ({ pasted }) => pastedWords(pasted),
  clue: ({ word, clue }) => concealed(word, clue),
};

const answers = [];
for (const question of await json(stdin))
  answers.push(await BY_KEY[Object.keys(BY_KEY).find((key) => key in question)](question));
stdout.write(JSON.stringify(answers));
