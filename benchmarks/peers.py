"""The same word graphs, built for the libraries that we measure against."""

from pathlib import Path
from typing import Any

import igraph
import networkit
from checker import wildcard_neighbors


def words_of(path: Path, length: int | None = None) -> list[str]:
    return sorted({word for word in path.read_text("utf-8").split() if length in (None, len(word))})


def _edges(words: list[str]) -> list[tuple[int, int]]:
    number = {word: at for at, word in enumerate(words)}
    return [
        (number[a], number[b]) for a, others in wildcard_neighbors(words).items() for b in others if a < b
    ]


def igraph_of(words: list[str]) -> Any:
    return igraph.Graph(len(words), _edges(words))


def networkit_of(words: list[str]) -> Any:
    graph = networkit.Graph(len(words))
    for a, b in _edges(words):
        graph.addEdge(a, b)
    return graph
