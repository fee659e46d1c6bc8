import math
import pickle
from itertools import pairwise

import networkx as nx
import pytest
from checker import is_ladder, wildcard_neighbors
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import EVERY_SET_OF_MOVES, graph_of, word_lists

from doublets import BadRequest, NoLadder, Solver


def by_alphabet(before, after, _edge=None):
    return sum(abs(ord(old) - ord(new)) for old, new in zip(before, after, strict=True))


def test_alphabet_cost_equals_networkx_on_a_real_list():
    solver = Solver(bundled="basic")
    graph = nx.Graph(wildcard_neighbors(solver.words(4)))
    costs = nx.single_source_dijkstra_path_length(graph, "cold", weight=by_alphabet)
    longer = 0
    for end in sorted(costs)[::90]:
        ladder = solver.solve("cold", end, cost="alphabet")
        assert is_ladder(ladder, "cold", end, graph)
        assert ladder.cost == sum(by_alphabet(*step) for step in pairwise(ladder)) == costs[end]
        longer += ladder.steps > solver.solve("cold", end).steps
    assert longer > 0


@settings(max_examples=60)
@given(word_lists(), st.sampled_from(EVERY_SET_OF_MOVES), st.randoms(use_true_random=True))
def test_rarity_gives_the_cheapest_then_shortest_then_first_ladder(words, moves, dice):
    counts = {word: 2 ** dice.randint(0, 3) for word in words}
    graph, solver = graph_of(words, moves), Solver(counts)

    def rarity(_before, word, _edge=None):
        return 1 + round(math.log2(max(counts.values()) / counts[word]))

    for _ in range(8):
        start, end = dice.choices(words, k=2)
        if not nx.has_path(graph, start, end):
            with pytest.raises(NoLadder):
                solver.solve(start, end, moves=moves, cost="rarity")
            continue
        best = min(
            nx.all_shortest_paths(graph, start, end, weight=rarity), key=lambda path: (len(path), path)
        )
        ladder = solver.solve(start, end, moves=moves, cost="rarity")
        assert (list(ladder), ladder.cost) == (best, sum(rarity(*step) for step in pairwise(best)))


def test_via_and_avoid_apply_and_the_cost_is_in_the_json(run):
    solver = Solver(["cat", "cot", "cog", "dot", "dog", "bat"])
    ladder = solver.solve("cat", "dog", cost="alphabet", via="bat", avoid="cog")
    assert (" ".join(ladder), pickle.loads(pickle.dumps(ladder)).cost) == ("cat bat cat cot dot dog", 30)
    assert run("lead gold --cost alphabet --json").json["cost"] == 10 + 5 + 11
    assert "cost" not in run("lead gold --json").json


@pytest.mark.parametrize(
    ("ends", "options", "cause"),
    [
        (("haus", "aus"), {"cost": "alphabet"}, "one length"),
        (("haus", "maus"), {"cost": "rarity"}, "frequencies="),
        (("haus", "maus"), {"cost": "alphabet", "prefer": "familiar"}, "does not go with"),
        (("haus", "maus"), {"cost": "time"}, "alphabet or rarity"),
    ],
)
def test_a_cost_that_makes_no_sense_is_refused(ends, options, cause):
    with pytest.raises(BadRequest, match=cause):
        Solver(["haus", "maus", "aus"]).solve(*ends, **options)
