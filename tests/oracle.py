"""Slow, obvious answers from NetworkX and the independent checker, and random small lists to ask about."""

from itertools import combinations, permutations

import networkx as nx
from checker import is_step
from hypothesis import strategies as st

MOVES = ("change", "add", "remove", "anagram")
EVERY_SET_OF_MOVES = [",".join(moves) for size in range(1, 5) for moves in combinations(MOVES, size)]
ALPHABETS = (("a", "b", "c"), ("é", "ß", "z"), ("क", "का", "म"), ("σ", "α", "τ"), ("中", "𠀀", "文"))


def spelled(letters):
    word = "".join(letters)
    return word[:-1] + "ς" if word.endswith("σ") else word


@st.composite
def word_lists(draw, lengths=(2, 4), sizes=(6, 30)):
    """Dense enough that most pairs have several shortest ladders."""
    alphabet = draw(st.sampled_from(ALPHABETS))
    dice = draw(st.randoms(use_true_random=True))
    size = dice.randint(*sizes)
    return sorted({spelled(dice.choices(alphabet, k=dice.randint(*lengths))) for _ in range(size)})


def graph_of(words, moves):
    graph = nx.DiGraph()
    graph.add_nodes_from(words)
    graph.add_edges_from((a, b) for a, b in permutations(words, 2) if is_step(a, b, moves.split(",")))
    return graph


def shortest_ladders(graph, start, end):
    return (
        sorted(map(tuple, nx.all_shortest_paths(graph, start, end))) if nx.has_path(graph, start, end) else []
    )
