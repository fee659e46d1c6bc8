"""The JavaScript engine gives Python's answers."""

import json
import random
import subprocess
from pathlib import Path

import pytest
from oracle import EVERY_SET_OF_MOVES
from visiting import slow

from doublets import Solver

REPLAY = Path(__file__).parents[1] / "contract/replay.js"


def node_answers(node, site, questions):
    (app,) = site.glob("app-*")
    asked = json.dumps([{"routes": question} for question in questions]).encode()
    return json.loads(subprocess.check_output([node, REPLAY, app], input=asked))


def python_answer(solver, question):
    ends, options = (
        (question["from"], question["to"]),
        {key: question.get(key) for key in ("moves", "avoid", "accept")},
    )
    if count := solver.count(*ends, **options):
        return [list(solver.solve(*ends, prefer=question["prefer"], **options)), str(count)]
    why = solver.why_not(*ends, **options)
    return [why.start_island, why.end_island]


def questions(dice, number, name, words, moves):
    for _ in range(number):
        start, end, *avoid = dice.sample(words, dice.choice([2, 2, 30]))
        prefer, chosen = dice.choice(["alphabetical", "familiar"]), dice.choice(moves)
        question = {"from": start, "to": end, "list": name, "avoid": avoid, "prefer": prefer}
        if dice.random() < 0.2:  # words one letter from the ends, mostly in no list
            question["accept"] = [
                word
                for word in (f"a{start[1:]}", f"a{end[1:]}")
                if word not in avoid and word.isalpha() and word[-1] != "מ"
            ]
        yield question | ({"moves": chosen.split(",")} if chosen else {})


@pytest.mark.parametrize(
    ("name", "lengths", "number", "moves"),
    [
        slow("basic", [4], 100, [None]),
        ("common", [3], 100, [None, "change,anagram"]),
        slow("common", [4], 200, [None]),
        ("common", [3, 4], 60, ["change,add,remove"]),
        slow("large", [5], 60, [None]),
        slow("huge", [4], 60, [None]),
    ],
)
def test_on_the_bundled_lists(node, usual_site, name, lengths, number, moves):
    solver, basic = Solver(bundled=name), Solver(bundled="basic")
    ends = [word for length in lengths for word in basic.words(length) if len(basic.neighbors(word)) > 3]
    ends += [word for word in ("ass", "hell", "zax", "quey") if len(word) in lengths] * 10  # mild or rare
    asked = [q for q in questions(random.Random(1), number, name, ends, moves) if q["to"] not in q["avoid"]]
    asked = [q for q in asked if q["from"] not in q["avoid"]]
    assert len(asked) > number * 0.9
    assert node_answers(node, usual_site, asked) == [python_answer(solver, q) for q in asked]


@pytest.mark.slow
def test_on_other_alphabets_with_every_set_of_moves(node, www):
    solver = Solver(www / "mixed.json")
    asked = list(questions(random.Random(1), 600, "site", solver.words(), [None] * 10 + EVERY_SET_OF_MOVES))
    expected = [python_answer(solver, question) for question in asked]
    assert sum(isinstance(answer[0], list) for answer in expected) > 250
    assert node_answers(node, www / "mixed", asked) == expected
