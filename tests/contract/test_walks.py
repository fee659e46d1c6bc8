"""With the same draws, the command and the page walk the same ladders. They see the same titles."""

import random
from itertools import product

import pytest
from patterns import PATTERNS

from doublets import Setter, Solver
from doublets.puzzles.dice import Dice


@pytest.fixture(autouse=True)
def draws_of_the_replay(monkeypatch):
    class Draws:
        state = 1

        def random(self):
            self.state = self.state * 48271 % 2147483647
            return self.state / 2147483647

    monkeypatch.setattr(Dice, "__init__", lambda dice, _seed: setattr(dice, "_random", Draws()))


def test_through_class_words(in_node):
    dice, setter, basic = random.Random(1), Setter(), Solver(bundled="basic").words("3-5")
    lists = [*map(str.split, PATTERNS.values()), *(dice.sample(basic, size) for size in (4, 20, 60))]
    questions, expected = [], []
    for words, layout in product(lists, ["standard", "lesson"]):
        number = dice.choice([None, None, 2, 5])
        steps = {"fewest": 3, "most": 10}
        wish = {
            "words": words,
            "steps": steps,
            "number": number or 0,
            "taken": [],
            "areLessons": layout == "lesson",
        }
        questions.append({"walk": wish})
        expected.append(
            [list(p.ladder) for p in setter.worksheet(number, through=words, layout=layout).puzzles]
        )
    for page, command in zip(in_node(questions), expected, strict=True):
        assert [min(walk, walk[::-1]) for walk in page] == [min(walk, walk[::-1]) for walk in command]


def test_lessons(in_node):
    wishes = [(5, "", 7, 10), (12, "", 4, 6), (8, "music", 7, 10), (3, "food", 3, 3)]
    questions = [
        {
            "walk": {
                "number": number,
                "theme": theme,
                "steps": {"fewest": fewest, "most": most},
                "taken": [],
                "isYoung": True,
            }
        }
        for number, theme, fewest, most in wishes
    ]
    sheets = [
        Setter().worksheet(n, layout="lesson", theme=theme or None, steps=steps)
        for n, theme, *steps in wishes
    ]
    assert in_node(questions) == [[list(puzzle.ladder) for puzzle in sheet.puzzles] for sheet in sheets]
