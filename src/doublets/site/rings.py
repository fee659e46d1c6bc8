"""The About page's figure of a real search: each level is a ring around its end, with a dot for each word."""

from collections.abc import Iterable
from typing import NamedTuple

from doublets.puzzles.puzzle import Pair
from doublets.solver.graph.index import WordIndex
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.question import Question
from doublets.solver.search.shortest import levels, levels_until_meeting
from doublets.wordlists.audience import Audience
from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import CLASSIC

USUAL_PAIR = ("cold", "warm")

# The figure stands upright, so that it fits the narrowest phone.
_WIDTH, _MARGIN = 256, 14
_LEAST_GAP, _WIDEST_GAP = 40, 56  # between two rings, which must leave room for a number
_MOST_RINGS = 4  # on one side; with more, a phone would shrink the text too far
_LETTER_WIDTH, _MOST_LETTERS = 13, 12


class Side(NamedTuple):
    word: str
    y: int  # of its centre
    sizes: list[int]  # of its rings, from distance 1


class Rings(NamedTuple):
    """The figure. The words of ``ladder`` stand ``gap`` apart, from the start's centre to the end's."""

    start: Side
    end: Side
    ladder: list[str]
    meeting: list[str]  # the words on both outer rings
    gap: int
    width: int
    height: int
    word_width: int


def rings_of(index: WordIndex, audience: Audience, pairs: Iterable[Pair]) -> Rings | None:
    """Return the figure of the first pair that this list can show, or None if there is none."""
    return next(filter(None, (_rings(index, audience, *pair) for pair in pairs)), None)


def _rings(index: WordIndex, audience: Audience, start: str, end: str) -> Rings | None:
    if start not in index.lexicon or end not in index.lexicon or word_length(start) > _MOST_LETTERS:
        return None
    graph = WordGraph(index, CLASSIC)
    met = levels_until_meeting(levels(graph, start), levels(graph, end))
    if met is None:
        return None
    ahead, behind = met
    ladder = list(Question(index, start, end, moves=CLASSIC).ladder())
    meeting = sorted(ahead[-1] & behind[-1])
    above, below = ([len(level) for level in side[1:]] for side in met)
    most = max(len(above), len(below))
    if not 0 < most <= _MOST_RINGS or not all(map(audience.offers, [*ladder, *meeting])):
        return None

    gap = max(_LEAST_GAP, min(_WIDEST_GAP, (_WIDTH - _MARGIN) // (2 * most)))
    steps, top = len(ladder) - 1, _MARGIN + len(above) * gap
    return Rings(
        Side(start, top, above),
        Side(end, top + steps * gap, below),
        ladder,
        meeting,
        gap,
        width=max(_WIDTH, 2 * most * gap + _MARGIN),
        height=2 * (steps * gap + _MARGIN),
        word_width=(word_length(start) + 1) * _LETTER_WIDTH,
    )
