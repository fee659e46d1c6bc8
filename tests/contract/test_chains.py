"""The page's chains keep the command's promises, and the two agree wherever chance plays no part."""

import re

import pytest
from chain_checker import DIGRAPHS, LETTERS, STAGES, assert_good_set, faults

import doublets
from doublets.phonics.lesson import MAX_CHAINS, MAX_STEPS, Lesson
from doublets.phonics.table import table
from doublets.puzzles.dice import Dice
from doublets.site.phonics import spelling_groups


@pytest.fixture
def ask(in_node):
    return lambda kind, questions: in_node([{kind: each} for each in questions])


@pytest.mark.slow
def test_a_hundred_chains_pass_the_checker(ask):
    lessons = [{"spellings": text.split(), "practice": practice, "number": 20} for text, practice in STAGES]
    for chains, (spellings, practice) in zip(ask("lesson", lessons), STAGES, strict=True):
        assert_good_set(chains, spellings, practice)


def test_moves_narrow_the_steps(ask):
    (chains,) = ask("lesson", [{"spellings": LETTERS.split(), "moves": ["change"], "steps": 5, "number": 5}])
    assert [faults(chain, LETTERS, 5, ["change"]) for chain in chains] == [[]] * 5


def test_words_split_alike(ask):
    units = [list(word.units) for word in table()]
    words = [*map("".join, units), "SHIP", "was", "constructor", ""]
    assert ask("split", words) == [*units, ["sh", "i", "p"], None, None, None]


@pytest.mark.parametrize(("spellings", "blends"), [("s a t p i n", True), ("sp o n sh ow h l t", False)])
def test_the_same_words_and_steps_are_usable(ask, spellings, blends):
    links = Lesson(tuple(spellings.split()), blends=blends).links
    steps = {frozenset({word.units, after.units}) for word in links for after in links[word]}
    lesson = {"spellings": spellings.split(), "blends": blends, "steps": 1}
    every, too_many = ask("lesson", [lesson | {"number": len(steps)}, lesson | {"number": len(steps) + 1}])
    assert {frozenset(map(tuple, chain)) for chain in every} == steps
    assert "too few words" in too_many


@pytest.mark.slow
def test_the_same_lessons_fail_and_the_same_spellings_help(ask):
    dice = Dice("lessons")
    lessons = [
        {
            "spellings": dice.shuffled([*DIGRAPHS.split(), "st", "ee", "oo"])[: dice.pick(range(1, 22))],
            "steps": dice.pick([3, 9, 15]),
            "number": dice.pick([1, 5]),
            "practice": dice.pick([None, None, "sh", "ai", "zz", "nd"]),
            "moves": dice.pick([None, ["change"], ["change", "remove"]]),
            "blends": dice.pick([True, False]),
        }
        for _ in range(40)
    ]

    def in_python(lesson):
        try:
            return len(doublets.chains(**lesson, seed=1))
        except doublets.NotEnoughPuzzles as shortage:
            return advice_in(str(shortage))

    def advice_in(message):
        return "".join(re.findall("adding .* enough|no further", message.lower()))

    expected = [in_python(lesson) for lesson in lessons]
    assert [advice_in(a) if isinstance(a, str) else len(a) for a in ask("lesson", lessons)] == expected
    assert all(kind in str(expected) for kind in ("5", "would be enough", "would help"))


def test_the_page_has_the_commands_limits(ask):
    usual = {"spellings": LETTERS.split()}
    changes = [{"steps": MAX_STEPS + 1}, {"number": MAX_CHAINS + 1}, {"steps": 0}, {"practice": "a_e"}]
    *limits, unknown = ask("lesson", [usual | change for change in changes])
    assert limits == [f"Ask for 1 to {MAX_CHAINS} chains of 1 to {MAX_STEPS} steps."] * 3
    assert "a_e" in unknown


def test_the_tick_boxes_are_the_tables_spellings_in_teaching_order():
    ticks = [spelling for group in spelling_groups().values() for spelling in group]
    assert (next(iter(spelling_groups())), ticks[:6]) == ("Single letters", list("satpin"))
    assert sorted(ticks) == sorted({unit for word in table() for unit in word.units})
