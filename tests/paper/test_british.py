"""With the British accent, every kind of sheet has British words, spellings and clues."""

import html
import re
from pathlib import Path

import pytest

import doublets
from doublets import BadRequest, Setter
from doublets.puzzles.pool import pool_of
from doublets.solver.search.hint import concealed
from doublets.wordlists.british import british_words, in_british, is_british, unbritish_words
from doublets.wordlists.bundled import DATA, ENGLISH, BundledLexicon, young_clues

AMERICAN = re.compile(
    r"\b(moms?|ax|gray|colors?|cozy|math|candy|dimes?|cents?|dollars?|sodas?|soccer|baseball|trash|tires?"
    r"|sidewalk|favorite|center|(?-i:a store)|cookies?|pants|plow|mold)\b",
    re.IGNORECASE,
)


def text_of(sheet):
    return html.unescape(re.sub("<.*?>", " ", sheet.html.partition("<main")[2]))


@pytest.mark.parametrize(
    "options",
    [
        {"number": 60, "clues": True},
        {"number": 40, "layout": "infant"},
        {"number": 12, "layout": "lesson"},
        {"number": 30, "stage": "phase-5", "clues": True},
        {"number": 40, "related": True, "clues": True},
        pytest.param({"number": 40, "jumbled": True}, marks=pytest.mark.slow),
        pytest.param({"number": 60, "layout": "book", "clues": True}, marks=pytest.mark.slow),
        pytest.param({"number": 60, "layout": "card", "related": True}, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_a_british_sheet_has_nothing_american(options):
    american, british = (Setter().worksheet(**options, accent=accent, seed=1) for accent in ("us", "uk"))
    assert AMERICAN.search(text_of(american))
    assert AMERICAN.findall(text_of(british)) == []


def test_a_phase_is_british_unless_another_accent_is_asked_for():
    def chip(**options):
        return text_of(Setter().worksheet(pairs=["ship chip chin"], clues=True, **options))

    assert "fried potato" in chip(stage="phase-3")
    assert "salty potato snack" in chip(stage="phase-3", accent="us")
    assert "fried potato" in chip(accent="uk")
    assert "a small piece broken off" in chip()


def test_british_words_take_the_place_of_american_ones():
    for setter in (Setter(), Setter(level="young")):
        pool = pool_of(setter).with_options(british=True)
        words = ["mom", "mum", "ax", "axe", "gray", "grey", "color", "colour", "dime"]
        assert list(filter(pool.is_puzzle_word, words)) == ["mum", "axe", "grey", "colour"]
        assert pool.clues.for_children().clue("grey") == "the colour of an elephant"
    assert pool.clues.clue("mum") == "mother"


def test_a_teachers_own_words_and_texts_stay_as_they_are():
    Path("week.txt").write_text("gray: the color of my mom's car\nmom\nmop\ntray\ngrab\n")
    sheet = Setter().worksheet(through="week.txt", accent="uk", seed=1)
    assert {"gray", "mom"} <= {word for puzzle in sheet.puzzles for word in puzzle.ladder}
    sheet = Setter().worksheet(pairs=["cat cot dot: My favorite color"], accent="uk")
    assert "My favorite color" in text_of(sheet)
    own = Setter(["mop", "mom", "tom"])
    assert own.worksheet(1, steps=2, accent="uk").puzzles[0].ladder[1] == "mom"


def test_a_puzzle_file_is_printed_with_british_forms_of_its_bundled_clues():
    Setter().generate(pairs=["bed red rod"], clues=True).save("p.json")
    assert "the color of" in Path("p.json").read_text("utf-8")
    assert "the colour of" in text_of(Setter().worksheet(puzzles="p.json", clues=True, accent="uk"))


@pytest.mark.parametrize("layout", ["standard", "lesson"])
def test_the_young_clues_of_a_puzzle_file_become_british_too(layout):
    Setter(level="young").generate(pairs=["ship chip chop shop"], clues=True).save("p.json")
    assert "potato snack" in Path("p.json").read_text("utf-8")
    text = text_of(Setter().worksheet(puzzles="p.json", clues=True, accent="uk", layout=layout))
    assert ("fried potato" in text, "with an axe" in text, "potato snack" in text) == (True, True, False)


def test_an_accent_is_for_english_words():
    with pytest.raises(BadRequest, match="is not English"):
        Setter(["кот", "кит"]).worksheet(accent="uk")


def test_british_chains_have_no_american_word():
    words = {word for chain in doublets.chains(stage="phase-5", number=100, seed=1) for word in chain.words}
    assert len(words) > 400
    assert words & unbritish_words() == set()


def test_every_young_clue_is_british_and_hides_its_word():
    pool = pool_of(Setter()).with_options(british=True)
    clues = {
        word: pool.clues.for_children().clue(word) for word in pool.clues.young if pool.audience.offers(word)
    }
    assert [
        word for word, clue in clues.items() if not is_british(clue) or concealed(word, clue) != clue
    ] == []


@pytest.mark.parametrize(
    ("table", "first"), [("young", young_clues().get), ("clues", lambda w: ENGLISH.clue(w))]
)
def test_only_a_clue_that_differs_has_a_second_text(table, first):
    lines = Path(DATA, "british", f"{table}.txt").read_text("ascii").splitlines()
    seconds = dict(line.split("\t") for line in lines if not line.startswith("#"))
    assert [word for word, text in seconds.items() if text == in_british(first(word) or "")] == []
    assert [word for word, text in seconds.items() if concealed(word, text) != text] == []


def test_every_british_word_is_accepted_and_is_not_changed_again():
    accepted = BundledLexicon("large")
    assert [word for word in british_words().values() if word not in accepted or not is_british(word)] == []
