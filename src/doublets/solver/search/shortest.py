"""Breadth-first search, from both ends.

A *level* holds the words at one distance from an end. The two searches grow a whole level at a time until
their newest levels share a word; no shorter ladder can exist, or they would have met before. For CAT to DOG:

    from the start   {cat}   {bat cot cut ...}   {bag cog dot ...}
    from the end                                 {cog dig dot ...}   {dog}
    layers           {cat}   {cot}               {cog dot}           {dog}

A *layer* is what is left of a level when only the words on a shortest ladder are kept. Stopping at the first
shared word would find a shortest ladder, but not always the alphabetically first.

A question about the first ladder alone is normally answered by this search's C twin, in ``graph/native``,
which gives the same ladder. This one answers all else: counts, listings, ``avoid``, ``via``, ends from
outside the list, and single solves where the extension is not built.

To watch it at work, run ``doublets cat dog --trace``.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from doublets.solver.graph.neighbors import WordGraph


def levels(graph: WordGraph, origin: str) -> Iterator[set[str]]:
    """Yield the origin, then the words one step away, then two, until no new word is left."""
    level, seen = {origin}, {origin}
    while level:
        yield level
        level = graph.neighbors(level) - seen
        seen |= level


def levels_until_meeting(
    from_start: Iterator[set[str]], from_end: Iterator[set[str]]
) -> tuple[list[set[str]], list[set[str]]] | None:
    """Return the levels of each side, up to the two that share a word, or None if one side runs out."""
    ahead, behind = [next(from_start)], [next(from_end)]
    while ahead[-1].isdisjoint(behind[-1]):
        # The smaller level is the cheaper one to grow.
        found, search = (ahead, from_start) if len(ahead[-1]) <= len(behind[-1]) else (behind, from_end)
        level = next(search, None)
        if level is None:
            return None
        found.append(level)
    return ahead, behind


def shortest_layers(graph: WordGraph, start: str, end: str) -> list[set[str]] | None:
    """Return the words of all shortest ladders, a set for each step, or None if there is no ladder."""
    backward = graph.reversed()
    met = levels_until_meeting(levels(graph, start), levels(backward, end))
    if met is None:
        return None
    ahead, behind = met
    # Work outward from the meeting, keeping the words that lead to it.
    layers = [ahead.pop() & behind.pop()]
    while ahead:
        layers.append(ahead.pop() & backward.neighbors(layers[-1]))
    layers.reverse()
    while behind:
        layers.append(behind.pop() & graph.neighbors(layers[-1]))
    return layers


def first_ladder(graph: WordGraph, layers: list[set[str]]) -> list[str]:
    """Return the alphabetically first ladder. Every word of a layer leads on, so the first always serves."""
    ladder = [min(layers[0])]
    for layer in layers[1:]:
        ladder.append(min(layer & graph.neighbors({ladder[-1]})))
    return ladder
