/** Answers the contract's questions, given as JSON on standard input, with the web app's engine. */

import { argv, env, stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";

// The argument names the folder of an exported app, with its scripts and its data.
env.DOUBLETS_APP = argv[2];
const { engine, load, resetRandom } = await import("../site/node/app.js");

const { capitals, normalise, pastedWords, splitLetters } = await load("engine/letters");
const { parseList } = await load("engine/list/read");
const { summary } = await load("game/record");
const { newGame, overPar, shareText } = await load("game/state");
const jumble = await load("game/jumble");
const { concealed, gameHints, nextMove } = await load("hints");
const { loadMeaning } = await load("meanings");
const { say } = await load("say");
const { chainsView } = await load("sheet/chain-view");
const { stepCosts, walkCost } = await load("sheet/chain-costs");
const { dealChains, networkOf } = await load("sheet/chains");
const { loadForChildren } = await load("sheet/british");
const { childrensClue } = await load("sheet/clues");
const { endingTask } = await load("sheet/ending-tasks");
const { DEFAULTS } = await load("sheet/plan");
const { dealLadders } = await load("sheet/sources");
const { checkLine, exerciseOf } = await load("sheet/facts");
const { readChains, readLines } = await load("sheet/lines");
const { splitChain } = await load("sheet/own-chains");
const { practisedIn } = await load("sheet/practice");
const { loadCode, splitterFor } = await load("sheet/splitting");
const { decodableWords } = await load("sheet/taught");
const { laddersView, tellingLetters, withCapital } = await load("sheet/ladders");
const { lessonView } = await load("sheet/lesson");
const { rendered } = await load("sheet/layout");
const { loadData, loadSite } = await load("site");
const ENGLISH = { lang: "en", dir: "ltr" };

const NONE_MOVED = { added: [], removed: [] };

/** The words that the solver page shows as read and as left out. */
async function read({ text }) {
  try {
    const { groups } = await engine.useOwnList({ text, kept: [], moved: NONE_MOVED });
    const { words } = parseList(text, { foldAccents: false, turkish: false });
    return { words: words.sort(), left_out: groups.unused.first };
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
  const answer = await engine.goOn({ list: "common", played: [], ...question });
  if (answer.kind === "unknown") return { unknown: answer.word, suggestions: answer.suggestions };
  if (answer.kind === "illegal") return { illegal_step: answer.step };
  if (answer.kind === "rejected") return { rejected: answer.word };
  if (answer.kind === "none") {
    if (question.played) return { stuck: answer.words.at(-1) };
    const { kind = null, ladder = null, ...change } = answer.wayOut ?? {};
    return { reason: answer.reason, islands: answer.islands, way_out: kind, change, ladder };
  }
  const { ladder, overPar: over } = answer;
  if (!question.played) return { ladder };
  const onward = ladder.length > 1 && { next: ladder[1], ...nextMove(ladder[0], ladder[1]) };
  return { remaining: ladder.length - 1, over_par: over, ...onward };
}

/** The ladder and the number of shortest ladders, or else the sizes of the two islands. */
async function routes({ routes: question }) {
  const answer = await engine.solve(question);
  return answer.kind === "ladder" ? [answer.ladder, String(answer.count)] : answer.islands;
}

/** A visitor's list, and what the solver page is told about it. */
async function ownList({ own: text, kept, pairs, slips }) {
  await engine.useOwnList({ text, kept, moved: NONE_MOVED });
  const { words, counts, clues } = parseList(text, await loadSite(), kept);
  const answers = [];
  for (const [from, to] of pairs) {
    const { ladder = null } = await engine.solve({ from, to, list: "mine", prefer: "familiar" });
    const meanings = ["clue", "definition"].map(
      async (kind) => (await engine.ownMeaning({ kind, word: from })) || null,
    );
    const { reachable, starts } = await engine.hardest({ to, list: "mine", number: 4 });
    answers.push([ladder, ...(await Promise.all(meanings)), reachable, starts]);
  }
  for (const word of slips) answers.push((await solve({ from: word, to: word, list: "mine" })).suggestions);
  return {
    words: words.sort(),
    counts: Object.fromEntries(counts),
    clues: Object.fromEntries(clues),
    answers,
  };
}

/** What the game page is told after some words, and what it would share. */
async function play({ game: [start, ...played], end, moves }) {
  const puzzle = await engine.puzzle({ start, end, moves });
  if (!puzzle) return null;
  const asked = { puzzle, words: [start, ...played] };
  const guidance = await engine.guidance(asked);
  const { marks, lostAt } = await engine.review(asked);
  const { way, fewest, undo = null } = guidance;
  const game = { ...newGame(puzzle), played, hints: played.length % 2, replay: played.length === 2 };
  const share = shareText(game, "Doublets", marks);
  const clue = way?.[1] ? await loadMeaning("clue", way[1]) : "";
  const hints = played.at(-1) === end ? [] : gameHints(guidance, overPar(game), clue, String);
  const { id, par, everyday_par = null, ladder } = puzzle;
  return {
    id,
    par,
    everyday_par,
    ladder,
    way,
    fewest,
    undo,
    lost_at: lostAt < 0 ? null : lostAt,
    share,
    hints,
  };
}

/** The worksheet page's markup for a teacher's lines. */
async function sheet({ lines, clues, instructions, word_bank: wordBank, title, paper, layout: name }) {
  const settings = { kind: "own", age: "9", layout: name, leaps: "1" };
  const exercises = [];
  for (const { words, caption } of lines) {
    const exercise = await exerciseOf(settings, { words: (await checkLine(settings, words)).words, caption });
    const guiding =
      name === "lesson" && tellingLetters(exercise.ladder, (step) => !clues[exercise.ladder[step]]);
    exercises.push({ ...exercise, given: guiding || (clues ? [] : exercise.given) });
  }
  const site = await loadSite();
  const printing = await loadData("printing");
  const layout = printing.layouts[name];
  const pictures = new Map(clues && layout.young ? Object.entries(await loadData("pictures")) : []);
  const inCase = layout.young ? (word) => withCapital(word) : (word) => capitals(word, site);
  const notes = { clues: clues && ((word) => clues[word] ?? ""), pictures, instructions, wordBank };
  const view = (name === "lesson" ? lessonView : laddersView)({
    layout,
    title,
    room: printing.rooms[paper],
    exercises,
    inCase,
    ...notes,
  });
  return rendered(printing, layout.markup, { ...view, words: ENGLISH });
}

/** Walks, with the same draws each time. */
async function walks({ walk: settings, number }) {
  resetRandom();
  return (await dealLadders({ ...DEFAULTS, ...settings }, number, [])).map(({ words }) => words);
}

async function childrensClues({ childrensClues: words, accent }) {
  const young = await loadForChildren("young", { accent });
  return Promise.all(words.map((word) => childrensClue(word, young, { accent })));
}

async function chainSheet({ chains, title, paper }) {
  const split = await Promise.all(
    chains.map(({ words }) => splitChain(words, { spellings: [], accent: "us" })),
  );
  const printing = await loadData("printing");
  const view = chainsView(split, title, printing.rooms[paper], printing.chainMeasures);
  return rendered(printing, "chains", { ...view, words: ENGLISH });
}

async function chainsFor({ lesson }) {
  try {
    const taught = { accent: "us", ...lesson };
    const chains = dealChains(await loadCode(taught.accent), lesson, Math.random);
    return await Promise.all(chains.map(async (words) => (await splitChain(words, taught)).units));
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

/** The cost of each step of the last walk and of the whole, once the others are dealt. */
async function chainCosts({ costed, accent, ...lesson }) {
  const network = networkOf(await loadCode(accent), lesson);
  const words = new Map([...network.links.keys()].map((word) => [word.text, word]));
  const dealt = costed.map((texts) => texts.map((text) => words.get(text)));
  const walk = dealt.pop();
  const cost = stepCosts(network, dealt);
  return [...walk.map((word, at) => cost(walk.slice(0, at), word)), walkCost(walk, network, cost)];
}

async function practisedByWord({ practised, accent, within }) {
  const [code, splits] = await Promise.all([loadCode(accent), splitterFor(accent, within)]);
  return within.map((word) => practisedIn(code, practised, splits(word)[0] ?? []));
}

function playJumble({ jumble: puzzle, turns }) {
  let game = newGame(puzzle);
  return turns.map(([action, first, second]) => {
    const verdict = action === "answer" ? jumble.verdictOn(game, first, second) : null;
    if (verdict) game = jumble.withAnswer(game, first, verdict);
    else
      game =
        action === "hint" ? jumble.withHint({ ...game, at: first }) : jumble.withRowAt(game, first, second);
    return [verdict, jumble.boardOrder(game), jumble.openRows(game), shareText(game, "T", [])];
  });
}

async function deal({ wish }) {
  return (await engine.deal({ taken: [], ...wish })).map(({ ladder }) => ladder);
}

/** A question's kind shows in a key that only it has. */
const BY_KEY = {
  text: read,
  own: ownList,
  results: ({ results, today }) => summary(results, [today]).tally,
  typed: spell,
  from: solve,
  routes,
  game: play,
  lines: sheet,
  wish: deal,
  walk: walks,
  childrensClues,
  endingSteps: ({ endingSteps }) => endingSteps.map((step) => endingTask(...step)),
  typedPairs: ({ typedPairs }) => {
    const { lines, clues, titles, unfit } = readLines(typedPairs, false);
    return { lines, clues: Object.fromEntries(clues), unfit: [...titles, ...unfit].sort() };
  },
  chains: chainSheet,
  lesson: chainsFor,
  costed: chainCosts,
  jumble: playJumble,
  split: ({ split, taught }) => splitChain(split, taught),
  practised: practisedByWord,
  typedChains: ({ typedChains }) => readChains(typedChains),
  decodable: async ({ decodable }) => (await decodableWords(decodable)).sort(),
  key: ({ key, fields }) => say(key, fields),
  pasted: ({ pasted }) => pastedWords(pasted),
  clue: ({ word, clue }) => concealed(word, clue),
};

const answers = [];
for (const question of await json(stdin))
  answers.push(await BY_KEY[Object.keys(BY_KEY).find((key) => key in question)](question));
stdout.write(JSON.stringify(answers));
