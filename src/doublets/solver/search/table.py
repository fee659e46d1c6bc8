"""Every word's way to one target, from a single search backward."""

from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.shortest import levels

Table = dict[str, tuple[int, str | None]]  # word -> (steps, next word)


def table_to(graph: WordGraph, target: str) -> Table:
    """Return, nearest first, each word's steps to the target and the next word of its first ladder."""
    backward = graph.reversed()
    table: Table = {target: (0, None)}
    nearer: set[str] = set()
    for steps, level in enumerate(levels(backward, target)):
        following: dict[str, str] = {}
        for word in sorted(nearer):
            if len(following) == len(level):
                break
            for before in (level & backward.neighbors({word})).difference(following):
                following[before] = word
        table.update((word, (steps, following[word])) for word in sorted(following))
        nearer = level
    return table
