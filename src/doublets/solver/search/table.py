"""Every word's way to one target, from a single search backward, and the starts that lie farthest from it."""

from collections import Counter
from dataclasses import dataclass

from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.shortest import levels
from doublets.wordlists.letters import word_length

Table = dict[str, tuple[int, str | None]]  # word -> (steps, next word)


def table_to(graph: WordGraph, target: str) -> Table:
    """Return, nearest first, each word's steps to the target and the next word of its first ladder."""
    backward = graph.reversed()
    table: Table = {target: (0, None)}
    nearer: set[str] = set()
    for steps, level in enumerate(levels(backward, target)):
        following: dict[str, str] = {}
        for word in sorted(nearer):
            if len(following) == len(level):  # each word has its next word
                break
            for before in (level & backward.neighbors({word})).difference(following):
                following[before] = word
        table.update((word, (steps, following[word])) for word in sorted(following))
        nearer = level
    return table


_MIN_HARDEST = 10


@dataclass(frozen=True)
class Hardest:
    """The fields are the keys of ``to`` in ``stats --to WORD --json``."""

    target: str
    reachable: int  # other words that have a ladder to the target
    hardest: list[tuple[str, int]]  # (word, steps): all the farthest, and then the next up to ten
    ladder: list[str]  # from the first of those
    histogram: list[tuple[int, int]]  # (steps, words)


def hardest_starts(table: Table, target: str, lengths: range | None = None) -> Hardest:
    """Return the hardest start words, of any length or of the given ones."""
    starts = [
        (word, steps)
        for word, (steps, _) in table.items()
        if steps > 0 and (lengths is None or word_length(word) in lengths)
    ]
    if not starts:
        return Hardest(target, 0, [], [], [])
    starts.sort(key=lambda start: -start[1])
    farthest, most_steps = starts[0]
    words_at = Counter(steps for _, steps in starts)
    ladder = [farthest]
    while following := table[ladder[-1]][1]:
        ladder.append(following)
    shown = max(_MIN_HARDEST, words_at[most_steps])
    return Hardest(target, len(starts), starts[:shown], ladder, sorted(words_at.items()))
