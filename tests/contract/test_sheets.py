"""The command and the worksheet page print the same sheet, and the page deals only fair ladders."""

import json
import random
from html.parser import HTMLParser
from itertools import product
from pathlib import Path

import build_vendor
import networkx as nx
import pytest
from chain_checker import LETTERS, TEAMS
from checker import wildcard_neighbors

from doublets import NotEnoughPuzzles, Setter, Solver, chains
from doublets.paper.layouts import LAYOUTS, page_layouts
from doublets.paper.pictures import pictures
from doublets.phonics.sheet import chain_sheet
from doublets.puzzles.pool import pool_of
from doublets.wordlists.bundled import ENGLISH, BundledLexicon, young_clues

CASES = json.loads(Path(__file__).with_name("sheets.json").read_text("utf-8"))


class Parsed(HTMLParser):
    """The sheet in some HTML, whichever way its signs are escaped."""

    def __init__(self, html):
        super().__init__()
        self.parts = []
        self.feed(html[html.index('<div class="sheet') :].partition("</main>")[0].strip())

    def handle_starttag(self, *tag):
        self.parts.append(tag)

    handle_endtag = handle_data = handle_starttag


def test_the_same_ladders_make_the_same_sheet(in_node):
    setter, solver, dice, cases = Setter(), Solver(), random.Random(1), list(CASES)
    for seed in range(12):
        puzzles = setter.generate(dice.randint(1, 8), related=True, seed=seed)
        cases.append({"lines": [{"words": [p.start, p.end], "caption": p.caption} for p in puzzles]})
    questions, sheets, for_children = [], [], pool_of(setter).clues.for_children()
    for case, layout, clued in product(cases, page_layouts(), [False, True]):
        question = {"title": "Week 5", "layout": layout, "paper": dice.choice(["a4", "letter"])} | case
        question |= {option: dice.random() < 0.5 for option in ("instructions", "word_bank")}
        try:
            made = setter.worksheet(
                pairs=[[*line["words"], line.get("caption")] for line in case["lines"]],
                clues=clued,
                leaps=True,
                **{key: question[key] for key in ("title", "paper", "instructions", "word_bank", "layout")},
            )
        except NotEnoughPuzzles:  # all are too hard for young readers
            assert LAYOUTS[layout].is_young
            continue
        left_out = {notice.fields["place"] for notice in made.notices if notice.code == "pair_too_hard"}
        question["lines"] = [line for n, line in enumerate(case["lines"], 1) if f"pair {n}" not in left_out]
        clued |= LAYOUTS[layout].has_clues
        is_lesson, clue = layout == "lesson", for_children.clue if LAYOUTS[layout].is_young else solver.clue
        clues = {word: clue(word) or "" for p in made.puzzles for word in p.ladder[1 : p.goal + is_lesson]}
        if all(clues.values()) or not clued or is_lesson:
            questions.append(question | {"clues": clued and clues})
            sheets.append(made.html)
    assert len(sheets) > 50
    for question, page, command in zip(questions, in_node(questions), sheets, strict=True):
        assert Parsed(page).parts == Parsed(command).parts, question


def test_the_same_chains_make_the_same_sheet_and_script(in_node):
    dice, questions, sheets = random.Random(1), [], []
    for seed, spellings in enumerate([LETTERS, f"{TEAMS} st nd str nch mp"] * 4):
        dealt = chains(spellings, number=seed % 6 + 1, steps=dice.randint(2, 14), seed=seed)
        own = [
            dice.choices(
                [
                    "mad",
                    "made",
                    "yacht",
                    "strides",
                    "stripes",
                    "inside",
                    "back",
                    "bake",
                    "maid",
                    "page",
                    "pace",
                ],
                k=dice.randint(2, 40),
            )
        ]
        dealt += chains(chains=own) * (seed % 2)
        page = {"title": "<A>" * dice.randint(1, 20), "paper": dice.choice(["a4", "letter"])}
        questions.append(page | {"chains": [chain.to_dict() for chain in dealt]})
        sheets.append(Parsed(chain_sheet(dealt, **page).html).parts)
    assert [Parsed(page).parts for page in in_node(questions)] == sheets


@pytest.mark.parametrize("name", build_vendor.LIBRARIES)
def test_the_pages_libraries_are_the_npm_packages(need, name):
    need((build_vendor.PACKAGES / name).exists(), f"{name} (npm ci)")
    assert (build_vendor.VENDOR / f"{name}.js").read_text("utf-8") == build_vendor.module_text(name)


def test_what_the_page_deals_is_fair(in_node):
    graph = nx.Graph(wildcard_neighbors(Solver(bundled="large").words("3-6", accepted=True)))
    everyday, young = set(BundledLexicon().puzzle_words().ordered(range(3, 7))), list(young_clues())
    wishes = [{"length": length, "steps": [3, 4, 5], "number": 12} for length in (3, 4, 5, 6)]
    wishes += [wish | {"only": young} for wish in wishes[:2]]
    wishes += [wishes[1] | {"also": ["rain", "snow", "fog", "sty", "storm"], "number": 3}]
    for wish, ladders in zip(wishes, in_node([{"wish": wish} for wish in wishes]), strict=True):
        assert len({end for ladder in ladders for end in (ladder[0], ladder[-1])}) == 2 * wish["number"]
        for ladder in ladders:
            assert nx.is_path(graph, ladder)
            assert len(ladder) - 1 == nx.shortest_path_length(graph, ladder[0], ladder[-1]) in wish["steps"]
            assert set(ladder) <= {*wish.get("only", everyday), *wish.get("also", ())} - ENGLISH.labelled(
                "grim"
            )
            assert ladder[-1] in wish.get("also", ladder)


def test_the_page_deals_infants_fair_ladders_whose_rungs_have_pictures(in_node):
    graph = nx.Graph(wildcard_neighbors(Solver(bundled="large").words("3-4", accepted=True)))
    young = {"only": list(young_clues()), "pictured": list(pictures()), "steps": [3]}
    wishes = [young | {"length": length, "number": number} for length in (3, 4) for number in (3, 3, 20)]
    for wish, ladders in zip(wishes, in_node([{"wish": wish} for wish in wishes]), strict=True):
        assert len({word for ladder in ladders for word in ladder}) == 4 * wish["number"]
        assert {word for ladder in ladders[:3] for word in ladder[1:-1]} <= pictures().keys()
        for ladder in ladders:
            assert nx.is_path(graph, ladder)
            assert nx.shortest_path_length(graph, ladder[0], ladder[-1]) == 3
