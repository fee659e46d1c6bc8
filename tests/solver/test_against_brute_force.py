from itertools import product

import networkx as nx
import pytest
from checker import is_ladder, letters
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import EVERY_SET_OF_MOVES, graph_of, shortest_ladders, word_lists

from doublets import NoLadder, Solver

pytestmark = pytest.mark.parametrize("moves", EVERY_SET_OF_MOVES)
dice = st.randoms(use_true_random=True)
few = settings(max_examples=12)


def solved(solver, *ends, **options):
    try:
        return solver.solve(*ends, **options)
    except NoLadder:
        return None


@few
@given(word_lists(), dice)
def test_first_ladder_count_and_listing(moves, words, dice):
    graph, solver = graph_of(words, moves), Solver(words)
    for _ in range(25):  # enough for the solver to move on to its adjacency
        ends = dice.choices(words, k=2)
        expected = shortest_ladders(graph, *ends)
        assert solved(solver, *ends, moves=moves) == min(expected, default=None)
        assert solver.count(*ends, moves=moves) == len(expected)
        if expected:
            assert list(solver.ladders(*ends, moves=moves)) == expected


@few
@given(word_lists(), dice)
def test_familiar_ladder(moves, words, dice):
    counts = {word: dice.randint(0, 3) for word in words}
    graph, solver = graph_of(words, moves), Solver(counts)

    def rank(ladder):
        rungs = [counts[word] for word in ladder[1:-1]]
        return -min(rungs, default=0), -sum(rungs), ladder

    for _ in range(15):
        ends = dice.choices(words, k=2)
        expected = min(shortest_ladders(graph, *ends), key=rank, default=None)
        assert solved(solver, *ends, moves=moves, prefer="familiar") == expected


@few
@given(word_lists(sizes=(15, 40)), dice)
def test_avoid_via_and_ends_outside_the_list(moves, words, dice):
    start, via, end, avoided = dice.sample(words, 4)
    graph = graph_of([word for word in words if word != avoided], moves)
    solver = Solver([word for word in words if word not in (start, end)])
    legs = product(shortest_ladders(graph, start, via), shortest_ladders(graph, via, end))
    expected = sorted(first + second[1:] for first, second in legs)
    options = {"moves": moves, "avoid": [avoided], "via": [via], "any_ends": True}
    assert solved(solver, start, end, **options) == min(expected, default=None)
    assert solver.count(start, end, **options) == len(expected)


@few
@given(word_lists(), dice)
def test_table_and_neighbors(moves, words, dice):
    graph, solver, target = graph_of(words, moves), Solver(words), dice.choice(words)
    firsts = {word: shortest_ladders(graph, word, target)[0] for word in nx.ancestors(graph, target)}
    expected = {word: (len(ladder) - 1, ladder[1]) for word, ladder in firsts.items()} | {target: (0, None)}
    assert solver.table(target, moves=moves) == expected
    assert solver.neighbors(target, moves=moves) == sorted(graph[target])


@few
@given(word_lists(sizes=(20, 40)), dice)
def test_hint_and_check_after_a_random_walk(moves, words, dice):
    graph, solver = graph_of(words, moves), Solver(words)
    played = [dice.choice(words)]
    while len(played) < 4 and graph[played[-1]]:
        played.append(dice.choice(sorted(graph[played[-1]])))
    for end in sorted(nx.descendants(graph, played[-1]) - {played[0]})[:5]:
        rest, left = shortest_ladders(graph, played[-1], end)[0], nx.shortest_path_length(graph, target=end)
        whole, par = [*played, *rest[1:]], left[played[0]]
        hint = solver.hint(played, end, reveal="word", moves=moves)
        assert (hint.played, hint.remaining, hint.next) == (len(played) - 1, len(rest) - 1, rest[1])
        assert hint.over_par == len(whole) - 1 - par
        at = solver.hint(played, end, reveal="position", moves=moves).position - 1
        assert letters(rest[0])[:at] == letters(rest[1])[:at]
        assert letters(rest[0])[: at + 1] != letters(rest[1])[: at + 1]
        verdict = solver.check(whole, moves=moves)
        lost = next((step for step, word in enumerate(whole) if step + left[word] > par), None)
        assert (verdict.valid, verdict.par, verdict.lost_par_at) == (True, par, lost)


@few
@given(word_lists(), dice)
def test_explanation(moves, words, dice):
    graph, solver = graph_of(words, moves), Solver(words)
    start, end = dice.choices(words, k=2)
    why = solver.why_not(start, end, moves=moves)
    assert (why is None) == nx.has_path(graph, start, end)
    if why:
        assert why.start_island == len(nx.descendants(graph, start)) + 1
        assert why.end_island == len(nx.ancestors(graph, end)) + 1
    if why and why.way_out == "moves":
        assert is_ladder(why.ladder, start, end, words, f"{moves},change,add,remove".split(","))
    if why and why.way_out == "closest":
        assert is_ladder(why.ladder, start, why.ladder[-1], words, moves.split(","))
