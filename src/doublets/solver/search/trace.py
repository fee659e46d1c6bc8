"""The search of `shortest`, told line by line as it runs, for someone who is learning how it works."""

from collections.abc import Callable, Iterator
from heapq import nsmallest
from itertools import pairwise

from doublets.errors import counted
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.question import Question
from doublets.solver.search.shortest import levels, levels_until_meeting

Show = Callable[[str], None]

_WORDS_SHOWN = 6
_ROW = "  {:<5}  {:>8}  {:>7}  {}"


def trace(question: Question, show: Show) -> None:
    """Search each leg of a question, up to the first that has no ladder, and show every level."""
    graph = question.graph()
    for start, end in pairwise(question.stops):
        show(f"Searching from {start} (start) and from {end} (end). The smaller level grows next.")
        show(_ROW.format("side", "distance", "size", "words"))
        met = levels_until_meeting(
            _shown_levels("start", graph, start, show), _shown_levels("end", graph.reversed(), end, show)
        )
        if met is None:
            return
        ahead, behind = met
        forward, backward = len(ahead) - 1, len(behind) - 1
        show(
            f"The sides meet at {_first_words(ahead[-1] & behind[-1], ', ')}: "
            f"{forward} from {start} + {backward} from {end} = {counted(forward + backward, 'step')}."
        )


def _shown_levels(side: str, graph: WordGraph, origin: str, show: Show) -> Iterator[set[str]]:
    """Yield the levels from a word, and show each when the search asks for it."""
    reached = 0
    for distance, level in enumerate(levels(graph, origin)):
        show(_ROW.format(side, distance, f"{len(level):,}", _first_words(level)))
        reached += len(level)
        yield level
    show(f"The {side} side ran out after {counted(reached, 'word')}, and the sides never met.")


def _first_words(words: set[str], separator: str = " ") -> str:
    first = separator.join(nsmallest(_WORDS_SHOWN, words))
    return f"{first} ..." if len(words) > _WORDS_SHOWN else first
