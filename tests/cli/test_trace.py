"""``solve --trace`` tells the search truly, and changes no answer."""

import random
import re
from pathlib import Path

import networkx
import pytest

from doublets import Solver

ROW = re.compile(r"(?m)^  (start|end) +(\d+) +([\d,]+)  (.*)")


def test_a_small_search_in_full(run):
    assert run("cat dog --trace", words="cat bat hat cot cog dot dog").err.splitlines()[1:] == [
        "  side   distance     size  words",
        "  start         0        1  cat",
        "  end           0        1  dog",
        "  start         1        3  bat cot hat",
        "  end           1        2  cog dot",
        "  end           2        1  cot",
        "The sides meet at cot: 1 from cat + 2 from dog = 3 steps.",
    ]


def test_levels_and_meetings_agree_with_networkx(run):
    solver, dice, endings = Solver(), random.Random(1), set()
    graph = networkx.Graph(solver.edges(5))
    for _ in range(25):
        ends = dict(zip(("start", "end"), dice.sample(sorted(graph), 2), strict=True))
        told = run("solve --trace", *ends.values()).err
        true_levels = {side: list(networkx.bfs_layers(graph, word)) for side, word in ends.items()}
        for side, distance, size, words in ROW.findall(told):
            level = sorted(true_levels[side][int(distance)])
            assert (size, words.removesuffix(" ...").split()) == (f"{len(level):,}", level[:6])
        if is_joined := networkx.has_path(graph, *ends.values()):
            assert f"= {networkx.shortest_path_length(graph, *ends.values())} step" in told
        else:
            side, size = re.search(r"The (\w+) side ran out after (\d+) words", told).groups()
            assert int(size) == len(networkx.node_connected_component(graph, ends[side]))
        endings.add(is_joined)
    assert endings == {True, False}


@pytest.mark.parametrize(
    ("line", "conclusions"),
    [
        ("cold warm --json", ["= 4 steps"]),
        ("cold warm --all --count", ["= 4 steps"]),
        ("cold warm --format dot", ["= 4 steps"]),
        ("cold warm --prefer familiar --define", ["= 4 steps"]),
        ("cold warm --avoid cord", ["= 5 steps"]),
        ("cat dog --via bat", ["= 1 step", "= 3 steps"]),
        ("cold warm --via aqua", ["ran out"]),
        ("at coat --moves add", ["= 2 steps"]),
        ("coat at --moves add", ["ran out"]),
        ("cold cxld --any-ends", ["= 1 step"]),
        ("cat cat", ["= 0 steps"]),
        ("aqua warm --json", ["ran out"]),
        ("solve --pairs pairs.txt", ["= 3 steps", "ran out", "= 4 steps"]),
    ],
)
def test_it_goes_with_other_options_and_changes_no_answer(run, line, conclusions):
    Path("pairs.txt").write_text("cat dog\naqua warm\ncold warm\n")
    plain, traced = run(line), run(line, "--trace")
    assert (traced.status, traced.out) == (plain.status, plain.out)
    assert traced.err.endswith(plain.err)
    assert re.findall(r"= \d+ steps?|ran out", traced.err) == conclusions


def test_a_cost_is_another_search(run):
    outcome = run("cold warm --cost rarity --trace")
    assert (outcome.status, outcome.out, "--cost does not use" in outcome.err) == (2, "", True)


@pytest.mark.parametrize("words", [None, "bear beer beet boar dear deer deep"])
def test_a_school_sees_no_hidden_word(run, words):
    assert "beer" in run("bear deep --trace", words=words).err
    told = run("bear deep --trace --school").err
    assert ("The sides meet" in told, "beer" in told) == (True, False)
