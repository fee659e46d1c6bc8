"""The command and the worksheet page describe the same sheet, and the page deals only fair ladders."""

import json
import random
from itertools import product
from pathlib import Path

import networkx as nx
import pytest
from checker import wildcard_neighbors
from doublets.render.sheet import describe_chains

from doublets import Setter, Solver
from doublets.api import worksheets
from doublets.wordlists.bundled import BundledLexicon, grim_words, young_clues

CASES = json.loads(Path(__file__).with_name("sheets.json").read_text("utf-8"))


@pytest.mark.slow
def test_the_same_ladders_make_the_same_sheet(on_page, monkeypatch):
    monkeypatch.setattr(worksheets, "sheet_html", lambda sheet, **_: sheet)
    setter, dice, cases = Setter(), random.Random(1), list(CASES)
    for seed in range(12):
        puzzles = setter.generate(dice.randint(1, 8), related=True, seed=seed)
        cases.append({"lines": [{"words": [p.start, p.end], "caption": p.caption} for p in puzzles]})
    questions, sheets = [], []
    for case, infant, clued in product(cases, [False, True], [False, True]):
        question = {"title": "Week 5", "infant": infant, "paper": dice.choice(["a4", "letter"])} | case
        question["instructions"] = dice.random() < 0.5
        made = setter.worksheet(
            pairs=[[*line["words"], line.get("caption")] for line in case["lines"]],
            layout="infant" if infant else "standard",
            clues=clued,
            **{key: question[key] for key in ("title", "paper", "instructions")},
        )
        clues = {word: Solver().clue(word) for puzzle in made.puzzles for word in puzzle.ladder[1:-1]}
        if all(clues.values()) or not (clued or infant):
            questions.append(question | {"clues": (clued or infant) and clues})
            sheets.append(made.html)
    assert len(sheets) > 50
    for question, page, command in zip(questions, on_page(questions), sheets, strict=True):
        assert page == command, question


def test_the_same_chains_make_the_same_sheet(in_node):
    short, long = [["s", "a", "t"], ["s", "i", "t"], ["i", "t"]], [["s", "t", "a", "m", "p"]] * 12
    sheets = [
        {
            "chains": chains,
            "scripts": [[["Say.", "so"]] * len(chain) for chain in chains],
            "title": "A",
            "paper": paper,
        }
        for chains, paper in product([[short], [short] * 4, [long, short, long]], ["a4", "letter"])
    ]
    assert in_node(sheets) == [describe_chains(**sheet) for sheet in sheets]


@pytest.mark.slow
def test_what_the_page_deals_is_fair(on_page):
    graph = nx.Graph(wildcard_neighbors(Solver(bundled="large").words("3-6", accepted=True)))
    everyday, young = set(BundledLexicon().puzzle_words().ordered(range(3, 7))), list(young_clues())
    wishes = [{"length": length, "steps": [3, 4, 5], "number": 12} for length in (3, 4, 5, 6)]
    wishes += [wish | {"only": young} for wish in wishes[:2]]
    wishes += [wishes[1] | {"also": ["rain", "snow", "fog", "sty", "storm"], "number": 3}]
    for wish, ladders in zip(wishes, on_page([{"wish": wish} for wish in wishes]), strict=True):
        assert len({end for ladder in ladders for end in (ladder[0], ladder[-1])}) == 2 * wish["number"]
        for ladder in ladders:
            assert nx.is_path(graph, ladder)
            assert len(ladder) - 1 == nx.shortest_path_length(graph, ladder[0], ladder[-1]) in wish["steps"]
            assert set(ladder) <= {*wish.get("only", everyday), *wish.get("also", ())} - grim_words()
            assert ladder[-1] in wish.get("also", ladder)
