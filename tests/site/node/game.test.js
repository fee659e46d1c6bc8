/** Which game an address gets, what is stored of it, and the record and streaks that follow. */

import assert from "node:assert/strict";
import { env } from "node:process";
import { beforeEach, describe, test } from "node:test";

import { load, resetRandom, setClock, storage } from "./app.js";

const { restoreRecord } = await load("game/backup");
const { puzzleOfTheDay, today } = await load("game/calendar");
const { dealGame, gameFor, puzzlesOf } = await load("game/dealing");
const { Slot, slots } = await load("game/slot");
const { isWon, withoutLastMove } = await load("game/state");
const { rulesOf } = await load("game/turns");
const { HOME } = await load("site");
const { site } = await load("start");

const DAYS = await puzzlesOf("daily");

const march = (day) => `2027-03-${String(day).padStart(2, "0")}`;
const setDay = (day) => setClock(`${march(day)}T12:00`);
const puzzleOn = (day) => puzzleOfTheDay(DAYS, march(day), site.firstDays.daily).puzzle;
const winsOn = (...days) => days.map((day) => ({ id: puzzleOn(day).id, date: march(day), over: 0 }));

const slotOf = (name) => slots.find((slot) => slot.name === name);
const tally = (name = "daily") => slotOf(name).summary().tally;
const storeText = (name, text) => storage.set(`doublets:${HOME.pathname}:${name}`, text);
const store = (name, value) => storeText(name, JSON.stringify({ format: 1, value }));

/** Open an address on a fresh page, which knows only what is in storage. Return its slot, game and note. */
async function open(name = "daily", parameters = {}) {
  slots.splice(0, slots.length, ...slots.map((slot) => new Slot(slot.name)));
  const slot = slotOf(name);
  return { slot, ...(await gameFor(slot, new URLSearchParams(parameters))) };
}

async function play(page, word) {
  const turn = await rulesOf(page.game).answer(page.game, word);
  page.game = page.slot.saveTurn(turn.game);
  return page;
}

const playFirstWord = (page) => play(page, page.game.puzzle.ladder[1]);

async function win(page) {
  for (const word of page.game.puzzle.ladder.slice(page.game.played.length + 1)) await play(page, word);
  assert.ok(isWon(page.game));
  return page;
}

async function winOn(day) {
  setDay(day);
  return win(await open());
}

const giveUp = ({ slot, game }) => slot.saveTurn({ ...game, gaveUp: true });

function restore(results, more = {}) {
  const text = JSON.stringify({ kind: "doublets record", format: 1, results, ...more });
  return restoreRecord(new Blob([text]));
}

beforeEach(() => {
  env.TZ = "Europe/Berlin"; // where the clocks change on 28 March
  storage.clear();
  resetRandom();
  setDay(1);
});

describe("the day", () => {
  for (const [zone, moment, date] of [
    ["America/New_York", "2027-03-14T23:59-04:00", "2027-03-14"],
    ["America/New_York", "2027-03-15T00:01-04:00", "2027-03-15"],
    ["Europe/Berlin", "2027-10-31T23:30+01:00", "2027-10-31"],
    ["Pacific/Kiritimati", "2027-01-01T00:30+14:00", "2027-01-01"],
  ]) {
    test(`is ${date} at ${moment}`, () => {
      env.TZ = zone;
      setClock(moment);
      assert.equal(today(), date);
    });
  }

  for (const [date, note] of [
    ["2027-03-06", /not come yet/],
    ["2027-02-30", /no date/],
    ["2020-01-01", /begin on/],
  ]) {
    test(`is today's if a link names ${date}`, async () => {
      setDay(5);
      const page = await open("daily", { date });
      assert.match(page.note, note);
      assert.equal(page.game.puzzle.id, puzzleOn(5).id);
    });
  }

  test("stays yesterday's until a game that midnight cut short is finished", async () => {
    await playFirstWord(await open());
    setDay(2);
    const page = await open();
    assert.deepEqual([page.game.day.date, page.game.played.length], [march(1), 1]);
    await win(page);
    assert.equal((await winOn(2)).game.puzzle.id, puzzleOn(2).id);
    assert.equal(tally().streak, 2);
  });

  test("that midnight cut short can be finished after today's", async () => {
    await playFirstWord(await open());
    setDay(2);
    await win(await open("daily", { date: march(2) }));
    await win(await open("daily", { date: march(1) }));
    assert.equal(tally().streak, 2);
  });

  test("stays begun when its moves are undone", async () => {
    const { slot, game } = await playFirstWord(await open());
    slot.saveTurn(withoutLastMove(game));
    assert.equal((await winOn(2)).game.puzzle.id, puzzleOn(1).id);
    assert.equal(tally().streak, 1);
  });

  test("is not held back by a stray letter", async () => {
    const { slot, game } = await open();
    slot.save({ ...game, typed: "x" });
    setDay(2);
    assert.equal((await open()).game.puzzle.id, puzzleOn(2).id);
  });

  test("shows as finished when the clock is set back", async () => {
    await winOn(1);
    await winOn(2);
    setDay(1);
    const { game } = await open();
    assert.deepEqual([game.puzzle.id, isWon(game)], [puzzleOn(1).id, true]);
    assert.deepEqual(tally(), { played: 2, won: 2, streak: 2, best: 2 });
  });

  test("is practice if it is begun after its date", async () => {
    const page = await open("daily", { date: march(1) });
    setDay(3);
    assert.equal((await win(page)).game.practice, true);
    assert.equal(tally().played, 0);
  });
});

describe("a streak", () => {
  test("needs days in a row", async () => {
    for (const [day, streak, best] of [
      [27, 1, 1],
      [28, 2, 2],
      [29, 3, 3],
      [31, 1, 3],
    ]) {
      await winOn(day);
      assert.deepEqual([tally().streak, tally().best], [streak, best]);
    }
  });

  test("is not held by a win on a wrong clock", async () => {
    await winOn(30);
    for (const day of [1, 2]) {
      await winOn(day);
      assert.equal(tally().streak, day);
    }
  });

  test("waits for yesterday's game, but no longer", async () => {
    await winOn(1);
    setDay(2);
    const { slot, game } = await open();
    slot.saveTurn((await rulesOf(game).hint(game)).game);
    setDay(3);
    assert.equal(tally().streak, 1);
    setDay(4);
    assert.equal(tally().streak, 0);
  });

  test("is at stake only if there is one", async () => {
    const first = await open();
    assert.equal(first.slot.isStreakAtStake(first.game), false);
    await win(first);
    setDay(2);
    const second = await open();
    assert.equal(second.slot.isStreakAtStake(second.game), true);
  });
});

describe("a record file", () => {
  test("makes the game under way practice if it has that day", async () => {
    setDay(2);
    await playFirstWord(await open());
    assert.equal(await restore({ daily: winsOn(1, 2) }), "Restored 2 results.");
    const page = await open();
    assert.match(page.note, /already has this day/);
    assert.equal(page.slot.isStreakAtStake(page.game), false);
    assert.equal(giveUp(page).practice, true);
    assert.equal(tally().streak, 2);
  });

  test("with a win outdoes a day given up here, and not the other way", async () => {
    setDay(2);
    giveUp(await open());
    assert.match(
      await restore({ daily: winsOn(1, 2, 2) }),
      /Restored 1 result\. The file and this browser have diff/,
    );
    assert.equal((await open()).game.practice, true);
    assert.match(await restore({ daily: winsOn(1, 2) }), /already has every result/);
    const lost = { ...winsOn(2)[0], over: null };
    assert.match(await restore({ daily: [lost], chess: winsOn(1) }), /does not have/);
    assert.deepEqual(tally(), { played: 2, won: 2, streak: 2, best: 2 });
  });

  test("changes nothing if it is damaged or of a later format", async () => {
    await open();
    assert.match(await restore({ daily: [7] }), /not a saved record/);
    assert.match(await restoreRecord(new Blob(["{"])), /not a saved record/);
    assert.match(await restore({ daily: winsOn(1) }, { format: 2 }), /later version/);
    assert.equal(tally().played, 0);
  });

  test("of format 1 keeps its hints", async () => {
    await open();
    await restore({ daily: [{ id: "jeer-poop", date: "2026-12-24", over: 1, hints: 2 }] });
    assert.deepEqual(slotOf("daily").summary().histogram[1], { name: "1", games: 1, helped: 1 });
  });
});

describe("a stored game", () => {
  const FIRST_RELEASE = { hints: 0, grade: 0, gaveUp: false };
  const ladder = ["cat", "cot", "cog", "dog"];
  const catToDog = { id: "cat-dog", start: "cat", end: "dog", par: 9, moves: ["change"], ladder };

  test("of the first release goes on", async () => {
    const puzzle = puzzleOn(1);
    const day = { date: march(1), number: 68 };
    store("game:daily", { ...FIRST_RELEASE, puzzle, played: puzzle.ladder.slice(1, 2), day });
    store("results:daily", [{ id: "a-b", date: "2027-02-28", over: 0 }]);
    const page = await open();
    assert.equal(page.game.played.length, 1);
    await win(page);
    assert.equal(tally().streak, 2);
  });

  test("gets this build's par, and goes back to before a word that has left the list", async () => {
    store("game:random3", { ...FIRST_RELEASE, puzzle: catToDog, played: ["bat", "bxt", "bit"] });
    const { game, note } = await open("random3");
    assert.deepEqual([game.puzzle.par, game.played], [3, ["bat"]]);
    assert.match(note, /BXT has left the word list/);
  });

  for (const name of ["daily", "unlimited"]) {
    const day = name === "daily" ? { date: march(1), number: 68 } : undefined;

    test(`to another target stays in the ${name} game only if it was begun`, async () => {
      store(`game:${name}`, { ...FIRST_RELEASE, puzzle: catToDog, played: ["cot"], day });
      assert.equal((await open(name)).game.puzzle.end, "dog");
      store(`game:${name}`, { ...FIRST_RELEASE, puzzle: catToDog, played: [], day });
      assert.equal((await open(name)).game.puzzle.end, site.target);
    });

    test(`gives way in the ${name} game when its end has left the list`, async () => {
      store(`game:${name}`, { ...FIRST_RELEASE, puzzle: { ...catToDog, end: "dxg" }, played: ["cot"], day });
      const { game, note } = await open(name);
      assert.equal(game.puzzle.end, site.target);
      assert.match(note, /updated/);
    });
  }

  for (const text of ["{", "null", '{"format": 1, "value": {"played": 7}}', '{"format": 2, "value": 0}']) {
    test(`that reads ${text} is kept, and the game works`, async () => {
      storeText("game:daily", text);
      storeText("results:daily", text);
      await win(await open());
      assert.equal([...storage.values()].filter((stored) => stored === text).length, 2);
    });
  }
});

describe("a new puzzle", () => {
  /** Deal again and again, and return the puzzles. Each game is given up if `isPlayed`. */
  async function deal(slot, count, isPlayed) {
    const puzzles = [];
    while (puzzles.length < count) {
      const game = await dealGame(slot);
      puzzles.push(game.puzzle);
      if (isPlayed) giveUp({ slot, game });
    }
    return puzzles;
  }
  const idsOf = (puzzles) => new Set(puzzles.map(({ id }) => id));

  test("does not come again while another is unplayed", async () => {
    await open();
    const all = await puzzlesOf("random3");
    const dealt = await deal(slotOf("random3"), all.length + 100, true);
    assert.deepEqual(idsOf(dealt.slice(0, all.length)), idsOf(all));
    assert.equal(idsOf(dealt.slice(-150)).size, 150);
  });

  test("of the unlimited game is no day that was played", async () => {
    setDay(20);
    await open();
    const played = winsOn(...Array.from({ length: 19 }, (_, index) => index + 1));
    await restore({ daily: played });
    const dealt = idsOf(await deal(slotOf("unlimited"), 500, true));
    assert.ok(dealt.size < 500); // so it has run out
    assert.ok(!played.some(({ id }) => dealt.has(id)));
  });

  test("of the unlimited game is no day to come", async () => {
    await open();
    const starts = new Set((await deal(slotOf("unlimited"), 2000, false)).map(({ start }) => start));
    const dates = DAYS.filter(({ start }) => starts.has(start)).map(({ date }) => date);
    const latest = dates.sort().at(-1);
    assert.ok("2027" < latest && latest < march(1), latest);
    assert.ok(starts.size > 300);
  });
});

describe("a link to a pair", () => {
  for (const [ends, message] of [
    [{ from: "aqua", to: "echo" }, /No ladder leads from AQUA to ECHO/],
    [{ from: "cold" }, /needs two words/],
    [{ from: "cold", to: "COLD" }, /two different words/],
  ]) {
    test(`says ${message}`, () => assert.rejects(open("pair", ends), { name: "RangeError", message }));
  }

  test("is a replay once the pair has been finished, either way round", async () => {
    assert.equal(giveUp(await open("pair", { from: "cold", to: "warm" })).replay, false);
    assert.equal((await win(await open("pair", { from: "warm", to: "cold" }))).game.replay, true);
  });
});
