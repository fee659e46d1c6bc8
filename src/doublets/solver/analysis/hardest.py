"""The start words that lie farthest from one target."""

from collections import Counter
from dataclasses import dataclass

from doublets.solver.search.table import Table
from doublets.words.letters import word_length

_AT_LEAST = 10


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
    starts = [(word, steps) for word, (steps, _) in table.items() if steps]
    starts = [start for start in starts if lengths is None or word_length(start[0]) in lengths]
    starts.sort(key=lambda start: -start[1])
    histogram = sorted(Counter(steps for _, steps in starts).items())
    ladder = []
    word = starts[0][0] if starts else None
    while word is not None:
        ladder.append(word)
        word = table[word][1]
    shown = max(_AT_LEAST, histogram[-1][1] if histogram else 0)
    return Hardest(target, len(starts), starts[:shown], ladder, histogram)
