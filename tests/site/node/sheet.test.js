/** The state of the Sheets page: what is dealt, swapped and undone, its notes, and its link. */

import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";

import { load, resetRandom } from "./app.js";

const { cluesFor, filled, fromLink, withSwap, withStepUndone } = await load("sheet/changes");
const { notesOn } = await load("sheet/notes");
const { DEFAULTS, fromAddress, presetsFor, toAddress } = await load("sheet/plan");
const { decodableWords, taughtBy } = await load("sheet/taught");
const { loadData } = await load("site");

const CLASS_WORDS =
  "catch match patch hatch fetch ditch pitch witch badge edge hedge bridge judge fudge lodge";
const KINDS = {
  any: {},
  theme: { theme: "food" },
  class: { words: CLASS_WORDS },
  through: { words: CLASS_WORDS },
  lesson: {},
  jumbled: {},
  chains: {},
  own: { pairs: "cold warm\nDrive PIG into STY" },
};

/** Return a sheet of a kind, freshly dealt. */
async function newSheet(kind, settings = KINDS[kind]) {
  const presets = presetsFor({ ...DEFAULTS, kind, ...settings });
  const empty = {
    settings: { ...DEFAULTS, kind, ...presets, ...settings },
    ladders: [],
    chains: [],
    clues: new Map(),
  };
  return { ...empty, ...(await filled(empty)) };
}

/** Return the sheet that a link with ladders or chains opens. */
async function sheetAt(address) {
  const link = fromAddress(new URLSearchParams(address));
  const empty = { ...link, ladders: [], chains: [] };
  return { ...empty, ...(await fromLink(empty, link)) };
}

const rowsOf = ({ ladders, chains }) => [...ladders.map(({ words }) => words), ...chains];
const endsOf = (sheet) => rowsOf(sheet).map((words) => `${words[0]}-${words.at(-1)}`);
const notesText = async (sheet) => (await notesOn(sheet)).map((note) => note.text ?? note).join("\n");

beforeEach(resetRandom);

for (const kind of Object.keys(KINDS)) {
  test(`the link to a sheet of kind ${kind} gives the same sheet and notes`, async () => {
    const sheet = { ...(await newSheet(kind)), rules: "" };
    assert.ok(rowsOf(sheet).length > 1);
    const again = await sheetAt(toAddress(sheet));
    assert.deepEqual([again.ladders, again.chains, again.rules], [sheet.ladders, sheet.chains, ""]);
    assert.equal(await notesText(again), await notesText(sheet));
  });
}

for (const kind of ["any", "theme", "lesson", "jumbled", "chains"]) {
  test(`a swap on a sheet of kind ${kind} changes one ladder, and can be undone`, async () => {
    const before = await newSheet(kind);
    const after = { ...before, ...(await withSwap(before, 1, [])) };
    const changed = [...rowsOf(before).keys()].filter(
      (at) => `${rowsOf(before)[at]}` !== `${rowsOf(after)[at]}`,
    );
    assert.deepEqual(changed, [1]);
    assert.deepEqual(rowsOf(withStepUndone(after, { before, settings: after.settings })), rowsOf(before));
  });
}

test("undo keeps what was typed and set since the swap", async () => {
  const before = await newSheet("theme");
  const [first, ...others] = (await withSwap(before, 1, [])).ladders;
  const settings = { ...before.settings, layout: "infant" };
  const edited = { ...before, settings, ladders: [{ ...first, caption: "Mine" }, ...others] };
  const back = withStepUndone(edited, { before, settings: before.settings });
  assert.deepEqual(rowsOf(back), rowsOf(before));
  assert.deepEqual([back.ladders[0].caption, back.settings.layout], ["Mine", "infant"]);
});

test("a larger number keeps the ladders that are there", async () => {
  const sheet = await newSheet("any");
  const { ladders } = await filled({ ...sheet, settings: { ...sheet.settings, number: "7" } }, Infinity);
  assert.deepEqual(ladders.slice(0, -1), sheet.ladders);
});

test("a remembered clue goes only to a word that is new on the sheet", () => {
  const ladder = (text) => ({ words: text.split(" "), caption: "" });
  const sheet = { settings: DEFAULTS, ladders: [ladder("cat cot dot")], clues: new Map() };
  const remembered = Object.entries({ cot: "a bed", pit: "a hole", hen: "a bird" });
  const clues = cluesFor(sheet, [...sheet.ladders, ladder("pig pit pat")], remembered);
  assert.deepEqual([...clues], [["pit", "a hole"]]);
});

describe("the words", () => {
  test("of a young sheet on a theme are young and on that theme", async () => {
    const sheet = await newSheet("theme", { age: "7", theme: "food" });
    const young = await loadData("young");
    const food = (await loadData("puzzles-related")).filter(({ theme }) => theme === "food");
    assert.ok(sheet.ladders.length > 0);
    for (const words of rowsOf(sheet)) {
      assert.ok(words.every((word) => word in young));
      assert.ok(food.some(({ start, end }) => start === words[0] && end === words.at(-1)));
    }
  });

  for (const kind of ["any", "lesson"]) {
    test(`of a decodable sheet of kind ${kind} can be decoded`, async () => {
      const spellings = "s,a,t,p,i,n,m,d,g,o,c,k,ck,e,u,r,h,b,f,l";
      const sheet = await newSheet(kind, { decodable: "1", spellings, length: "3" });
      const known = await decodableWords(taughtBy(sheet.settings));
      assert.equal(sheet.ladders.length, Number(sheet.settings.number));
      assert.ok(rowsOf(sheet).every((words) => words.every((word) => known.includes(word))));
    });
  }
});

describe("the notes name", () => {
  for (const kind of ["class", "through"]) {
    test(`just the words that are not on a sheet of kind ${kind}`, async () => {
      const sheet = await newSheet(kind, { words: CLASS_WORDS, number: "2", walks: "2" });
      const named = (await notesText(sheet)).match(/\w+/g);
      for (const word of CLASS_WORDS.split(" "))
        assert.notEqual(named.includes(word), rowsOf(sheet).flat().includes(word), word);
    });
  }

  test("the class words that cannot be used", async () => {
    const sheet = await newSheet("class", { words: "1. Rain\n2. Snow\n3. Thunder\n4. Wnid\n5. Ice cream" });
    assert.deepEqual(new Set(rowsOf(sheet).map((words) => words.at(-1))), new Set(["rain", "snow"]));
    assert.match(
      await notesText(sheet),
      /single word: ice cream\.[^]*word list: wnid[^]*leads to it: thunder/i,
    );
  });

  test("a label before a pair, while a caption after one is kept", async () => {
    const pairs = "Monday: cat dog\nWeek five: pig to sty\nWeek 2: cat cot dot\ncold warm: Come in";
    const sheet = await newSheet("own", { pairs });
    assert.deepEqual(endsOf(sheet), ["cat-dog", "pig-sty", "cat-dot", "cold-warm"]);
    assert.match(await notesText(sheet), /Monday; Week five; Week 2/);
    assert.equal(sheet.ladders.at(-1).caption, "Come in");
  });

  test("own words that the class cannot decode", async () => {
    const sheet = await newSheet("own", { pairs: "cake bake bike", decodable: "1" });
    assert.match(await notesText(sheet), /cannot decode these words yet: cake, bake, bike/);
  });
});

describe("a link", () => {
  test("to a chain needs no kind, and ticks the spellings of its words", async () => {
    const { settings } = await sheetAt("chain=vat+van+fan");
    assert.equal(settings.kind, "chains");
    assert.ok(settings.spellings.split(",").includes("v"));
  });

  test("from before accents is American", async () => {
    assert.equal((await sheetAt("kind=chains&paper=a4&chain=fat+fast")).settings.accent, "us");
  });

  test("loses only its faulty ladders, and each is named", async () => {
    const { ladders, remarks } = await sheetAt("ladder=cat+cot+dog&ladder=cat+qqq&ladder=cold+warm:Hot");
    assert.equal(ladders.at(-1).caption, "Hot");
    assert.equal(ladders.length + remarks.length, 3);
    assert.match(remarks.join(), /QQQ/);
  });
});
