"""The library and its kernels, warm, in this process."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import networkit
from checker import is_ladder, wildcard_neighbors
from peers import igraph_of, networkit_of, words_of
from timing import Result, medians, verify

from doublets import Solver
from doublets.solver.analysis.all_pairs import all_pairs
from doublets.solver.analysis.figures import Structure
from doublets.solver.graph.adjacency import build_adjacency
from doublets.wordlists.moves import CLASSIC

_PAIRS = 2000


def warm_solve(enable: Path) -> Iterator[Result]:
    words = words_of(enable, 5)
    solver, graph, listed = Solver(words), networkit_of(words), set(words)
    island, dice = max(igraph_of(words).connected_components(), key=len), random.Random(1)
    numbers = [tuple(dice.sample(island, 2)) for _ in range(_PAIRS)]
    pairs = [(words[a], words[b]) for a, b in numbers]

    def ours() -> list[tuple[str, ...]]:
        return [solver.solve(start, end) for start, end in pairs]

    def theirs() -> list[float]:
        return [networkit.distance.BidirectionalBFS(graph, a, b).run().getDistance() for a, b in numbers]

    for ladder, pair, steps in zip(ours(), pairs, theirs(), strict=True):
        verify(
            is_ladder(ladder, *pair, listed) and len(ladder) == steps + 1, f"{ladder} is a shortest ladder"
        )
    mine, peer = medians(ours, theirs, 15)
    yield Result("warm Solver.solve", "NetworKit BidirectionalBFS", mine / _PAIRS, peer / _PAIRS, 1)


def all_distances(enable: Path, length: int) -> Iterator[Result]:
    words = words_of(enable, length)
    adjacency, graph = build_adjacency(words, CLASSIC), igraph_of(words)
    sources = [word for island in Structure(adjacency).islands() for word in island]
    pairs = all_pairs(adjacency, sources).pairs
    mean = sum(steps * number for steps, number in enumerate(pairs, 1)) / sum(pairs)
    verify(abs(mean - graph.average_path_length()) < 1e-9, "igraph has the same mean distance")
    times = medians(lambda: all_pairs(adjacency, sources), graph.average_path_length, 5)
    yield Result(f"all pairs, {length} letters", "igraph average_path_length", *times, 1 / 30)


def adjacency_of_huge() -> Iterator[Result]:
    words = Solver(bundled="huge").words()
    adjacency, expected = build_adjacency(words, CLASSIC), wildcard_neighbors(words)
    for number, word in enumerate(words):
        verify(
            [words[n] for n in adjacency.neighbors(number)] == sorted(expected[word]),
            f"{word} is linked right",
        )
    del expected
    times = medians(lambda: build_adjacency(words, CLASSIC), lambda: wildcard_neighbors(words), 5)
    yield Result("adjacency of the huge list", "a dict of wildcard patterns", *times, 1 / 20)


def definitions(scratch: Path) -> Iterator[Result]:
    """Ten times the lines take a hundred times as long if reading is quadratic.

    The form is judged by the top of a file alone, so that part is timed apart, with lists that fit in it.
    """
    for lines in (3000, 40_000):
        words = Solver().words("4-12")[:lines]
        whole, tenth = scratch / "defined.txt", scratch / "defined-tenth.txt"
        for path, some in ((whole, words), (tenth, words[::10])):
            path.write_text("".join(f'{word} = "a thing"\n' for word in some), "utf-8")
            verify(Solver(path).words() == some, "the defined words are read")
        times = medians(partial(Solver, whole), partial(Solver, tenth), 5)
        yield Result(f"reading {lines:,} definitions", "a tenth of the list", *times, 15)
