"""With the same draws, the command and the page walk the same ladders, and word their rungs alike."""

import random
from itertools import product

import pytest
from patterns import MORE_PATTERNS, PATTERNS

from doublets import Setter, Solver
from doublets.paper.ending_tasks import ending_task
from doublets.phonics.stages import STAGES
from doublets.puzzles.dice import Dice
from doublets.puzzles.pool import pool_of
from doublets.wordlists.days_and_months import NAMES

SETTER = Setter()


@pytest.fixture(autouse=True)
def draws_of_the_replay(monkeypatch):
    class Draws:
        state = 1

        def random(self):
            self.state = self.state * 48271 % 2147483647
            return self.state / 2147483647

    monkeypatch.setattr(Dice, "__init__", lambda dice, _seed: setattr(dice, "_random", Draws()))


def on_page(kind, number, *, through=(), stage=None, **options):
    """Return the question that stands for some options of the command."""
    settings = {"kind": kind, "words": "\n".join(through), "headings": "1", **options}
    if stage:
        spellings, blends = ",".join(STAGES[stage].spellings), "1" if STAGES[stage].blends else ""
        settings |= {"decodable": "1", "stage": stage, "spellings": spellings, "blends": blends}
        settings["accent"] = STAGES[stage].accent
    return {"walk": settings, "number": number or 0}


def assert_same_ladders(in_node, kind, cases):
    answers = in_node([on_page(kind, number, **options) for number, options in cases])
    for answer, (number, options) in zip(answers, cases, strict=True):
        sheet = SETTER.worksheet(number, **options)
        assert answer == [list(puzzle.ladder) for puzzle in sheet.puzzles], options


def test_through_class_words(in_node):
    dice, basic = random.Random(1), Solver(bundled="basic").words("3-5")
    lists = [
        *map(str.split, (PATTERNS | MORE_PATTERNS).values()),
        *(dice.sample(basic, n) for n in (4, 20, 60)),
    ]
    cases = []
    for words in lists:
        layout = dice.choice(["standard", "infant", "lesson", "lesson"])
        cases.append((dice.choice([None, None, 2, 5]), {"through": words, "layout": layout, "steps": "3-10"}))
    week = {"through": PATTERNS["oa"].split(), "layout": "lesson", "steps": "3-10"}
    cases += [(None, week | more) for more in ({"stage": "phase-5"}, {"practice": "ow"}, {"steps": "3-5"})]
    assert_same_ladders(in_node, "through", cases)


def test_lessons(in_node):
    wishes = [
        (5, {}),
        (12, {"steps": "4-6"}),
        (8, {"theme": "music"}),
        (3, {"theme": "food", "steps": "3"}),
        (7, {"practice": "ai,ay"}),
        (5, {"practice": "-ank", "stage": "digraphs"}),
        (5, {"stage": "phase-5"}),
        (3, {"theme": "animals", "practice": "oa"}),
    ]
    cases = [(number, {"layout": "lesson", "steps": "7-10"} | options) for number, options in wishes]
    assert_same_ladders(in_node, "lesson", cases)


@pytest.mark.parametrize("name", ["oa", "ai"])
def test_lessons_between_end_words(in_node, name):
    words, options = PATTERNS[name].split(), {"layout": "lesson", "steps": "7-10"}
    sheet = Setter(end_words=words).worksheet(5, **options)
    assert in_node([on_page("class", 5, through=words, **options)]) == [
        [list(each.ladder) for each in sheet.puzzles]
    ]


def test_steps_of_endings_have_the_same_instructions(in_node):
    dice, words = random.Random(1), Solver(bundled="basic").words("2-10")
    steps = [
        step
        for at in dice.sample(range(len(words) - 8), 300)
        for step in product(words[at : at + 8], repeat=2)
    ]
    expected = [ending_task(*step) or "" for step in steps]
    assert len(set(expected)) > 80
    assert in_node([{"endingSteps": steps}]) == [expected]


@pytest.mark.parametrize("accent", ["us", "uk"])
def test_words_have_the_same_clues_for_children(in_node, accent):
    words = [*random.Random(1).sample(Solver(bundled="large").words("2-10"), 3000), *NAMES, "fatter", "cats"]
    words += ["chip", "chips", "grey", "colours", "tyre", "mums"]
    pool = pool_of(SETTER).with_options(british=accent == "uk")
    words, clues = list(filter(pool.audience.offers, words)), pool.clues.for_children()
    (found,) = in_node([{"childrensClues": words, "accent": accent}])
    assert dict(zip(words, found, strict=True)) == {word: clues.clue(word) or "" for word in words}
