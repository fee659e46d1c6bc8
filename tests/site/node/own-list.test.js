/** A visitor's list: what is read and left out, the words that they move, and what is stored. */

import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";

import { engine, load, storage } from "./app.js";

const { decodeList } = await load("engine/list/decode");
const { classList } = await load("sheet/facts");
const { HOME } = await load("site");
const { StoredList } = await load("solver/stored-list");

const keyOf = (name) => `doublets:${HOME.pathname}:${name}`;
const store = (name, value) => storage.set(keyOf(name), JSON.stringify({ format: 1, value }));

/** Return the words on show in each group, with spaces between them. */
const shown = (groups) =>
  Object.fromEntries(Object.entries(groups).map(([name, { first }]) => [name, first.join(" ")]));

const open = async (list) => shown((await engine.useOwnList(list)).groups);
const paste = (text) => open(new StoredList().withText(text));

/** Return different words of four letters, from "aaaa" on. */
const madeUp = (length) =>
  Array.from({ length }, (_, number) =>
    [3, 2, 1, 0].map((place) => String.fromCharCode(97 + (Math.floor(number / 26 ** place) % 26))).join(""),
  );

beforeEach(() => storage.clear());

describe("a class's list", () => {
  const CASES = [
    ["Week 6: ow\ncow\nhow\nsnow", "cow how snow", "Week ow"],
    ["Week 6: ow\n\ncow, how\n\nWeek 7: ai, ay\nrain, day", "cow how rain day", "Week ow ai ay"],
    ["Week 6: ow\nWords: cow, how", "cow how", "Week ow Words"],
    ["Week 1: cat\nWeek 2: dog", "cat dog", "Week"],
    ["List 3: sock, dock Extra: clock", "sock dock clock", "List Extra"],
    ["ee words: feet seed\nTricky words: said, the", "feet seed said the", "ee words Tricky"],
    ["Pets\ncat\ndog\n\nFarm\ncow\nhen", "cat dog cow hen", "Pets Farm"],
    ["Name: ____\n1. cat ____\n2. dog ____", "cat dog", "Name"],
    ["Cat\ndog\nhen", "cat dog hen", ""],
    ["the cat in a hat", "the cat in a hat", ""],
    ["cat: a pet\ndog\nhen\npig - oinker\ncow", "cat dog hen pig cow", ""],
  ];
  for (const [text, words, headings] of CASES) {
    test(`${JSON.stringify(text)} has ${words}`, async () => {
      const list = await classList({ words: text, headings: "", kind: "class" });
      assert.deepEqual([list.words.join(" "), list.headings.join(" ")], [words, headings]);
    });
  }
});

describe("reading", () => {
  for (const mark of [": ", " - ", ",", "\t"]) {
    test(`clues after ${JSON.stringify(mark)} on only some lines are kept, and not called left out`, async () => {
      const groups = await paste(`cat${mark}a pet\ndog\nhen\npig\ncow`);
      assert.deepEqual(groups, { used: "cat dog hen pig cow", unused: "", defining: "a pet" });
      assert.equal(await engine.ownMeaning({ kind: "clue", word: "cat" }), "a pet");
    });
  }

  for (const label of ["word", "Wort"]) {
    test(`${label} at the top of a one-column .csv is shown as left out`, async () => {
      const { text } = decodeList(new TextEncoder().encode(`${label}\r\nward\r\nwart`), "a.csv");
      assert.deepEqual(await paste(text), { used: "ward wart", unused: label.toLowerCase(), defining: "" });
    });
  }

  test("a long list shows its first words, and any other can be found", async () => {
    const words = madeUp(5000);
    const { groups } = await engine.useOwnList(new StoredList().withText([...words, "a"].join("\n")));
    assert.deepEqual([groups.used.count, groups.used.first], [5001, words.slice(0, 100)]);
    assert.equal(shown(engine.findOwnWords("AHKH")).used, words.at(-1));
    assert.equal(engine.findOwnWords("a").used.first[0], "a");
  });
});

describe("a moved word", () => {
  const TEXT = "Cot\n\ncat\ndot: a spot\ndog";

  /** Return a stored list from which COT and SPOT are brought into use, and DOG is taken out. */
  function listWithMoves() {
    const stored = new StoredList();
    stored.set(stored.withText(TEXT));
    for (const [word, isUsed] of Object.entries({ cot: true, spot: true, dog: false }))
      stored.set(stored.withMove(word, isUsed));
    return stored;
  }

  test("changes the ladders, and comes first in its new group", async () => {
    await paste(TEXT);
    const question = { from: "cat", to: "dot", list: "mine" };
    assert.equal((await engine.solve(question)).kind, "none");
    const { groups } = engine.moveOwnWords(listWithMoves().get().moved);
    assert.deepEqual(shown(groups), { used: "spot cot cat dot", unused: "dog", defining: "a" });
    assert.deepEqual((await engine.solve(question)).ladder, ["cat", "cot", "dot"]);
    assert.equal(await engine.accepts({ word: "dog", list: "mine" }), false);
  });

  test("can be moved back", async () => {
    assert.equal((await open(listWithMoves().withMove("cot", false))).unused, "cot dog");
  });

  test("stays so on the next visit, but not for the next list", async () => {
    listWithMoves();
    store("own-list-kept", ["names"]);
    const stored = new StoredList();
    assert.equal((await open(stored.withText(TEXT))).used, "spot cot cat dot");
    stored.set(stored.withText("dog\ndig"));
    assert.deepEqual(new StoredList().get(), {
      text: "dog\ndig",
      kept: [],
      moved: { added: [], removed: [] },
    });
  });

  test("of a list too large to store does not reach the stored one", (context) => {
    const stored = listWithMoves();
    const before = stored.get();
    context.mock.method(localStorage, "setItem", (key, text) => {
      if (text.length > 1000) throw new RangeError("full");
      storage.set(key, text);
    });
    stored.set(stored.withText(madeUp(500).join("\n")));
    stored.set(stored.withMove("aaaa", false));
    assert.deepEqual([stored.isSaved, stored.get().moved.removed], [false, ["aaaa"]]);
    assert.deepEqual(new StoredList().get(), before);
  });
});

describe("a list that was stored before words could be moved", () => {
  const CASES = [
    ["Pets\n\ncat\ncot # mine", [], "cat cot"],
    ["Pets\n\ncat\ncot # mine", ["headings"], "cat cot pets"],
    ["# word\r\nward\r\nwarm", [], "ward warm"],
    ["Word;Count\ncold;9\ncord;8", [], "cold cord"],
  ];
  for (const [text, kept, words] of CASES) {
    test(`opens with ${words}`, async () => {
      store("own-list", text);
      store("own-list-kept", kept);
      assert.equal((await open(new StoredList().get())).used, words);
    });
  }

  test("keeps the names that were brought back", async () => {
    store("own-list", [...madeUp(1000), "Paris"].join("\n"));
    const count = async () => (await engine.useOwnList(new StoredList().get())).groups.used.count;
    assert.equal(await count(), 1000);
    store("own-list-kept", ["names"]);
    assert.equal(await count(), 1001);
  });
});
