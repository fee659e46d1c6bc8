"""Why there is no ladder, and the nearest way out. A way out is offered only after it has been tried."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

from doublets.errors import NoLadder, counted
from doublets.graph.index import WordIndex
from doublets.graph.neighbors import WordGraph
from doublets.ladder import Ladder
from doublets.letters import word_length
from doublets.moves import CLASSIC, RESIZING, Moves, differences, move_names, reverse_moves
from doublets.search.question import Question
from doublets.search.shortest import levels

MAX_ISLAND = 100_000


@dataclass(frozen=True)
class Explanation:
    """Why no ladder leads from ``start`` to ``end``. Printing it gives the reason and the way out.

    ``start_island`` counts the words that the start can reach, itself included, and ``end_island`` those that
    can reach the end; either is None above 100,000. ``way_out`` is ``"avoid"``, ``"list"``, ``"moves"``,
    ``"closest"`` or None, and ``ladder`` is the ladder that it gives.
    """

    start: str
    end: str
    reason: str
    start_island: int | None
    end_island: int | None
    way_out: str | None
    advice: str | None
    ladder: Ladder | None

    def __str__(self) -> str:
        return f"no ladder from {self.start} to {self.end}: {self.reason}" + (
            f"\n{self.advice}" if self.advice else ""
        )


def explain(question: Question, failure: NoLadder) -> Explanation:
    """Return the explanation of a question's failure."""
    start, end = failure.start, failure.end
    graph = question.graph()
    reachable, start_island = _island(graph, start)
    _, end_island = _island(graph.reversed(), end)
    reason = _reason(question, start, end, start_island, end_island)
    for way_out, advice, altered in _alternatives(question, start, end, reachable):
        try:
            ladder = altered.ladder()
        except NoLadder:
            continue
        advice = f"{advice} {counted(ladder.steps, 'step')}."
        return Explanation(start, end, reason, start_island, end_island, way_out, advice, ladder)
    return Explanation(start, end, reason, start_island, end_island, None, None, None)


def _island(graph: WordGraph, word: str) -> tuple[list[str], int | None]:
    """Return the words within reach, nearest first, and their number unless there are too many."""
    words: list[str] = []
    for level in levels(graph, word):
        words += sorted(level)
        if len(words) > MAX_ISLAND:
            return words, None
    return words, len(words)


def _reason(
    question: Question, start: str, end: str, start_island: int | None, end_island: int | None
) -> str:
    def size(island: int | None) -> str:
        return f"over {MAX_ISLAND:,} words" if island is None else counted(island, "word")

    moves = question.moves
    where = f"in {question.index.lexicon.title}" + (" without the avoided words" if question.avoid else "")
    if word_length(start) != word_length(end) and moves.isdisjoint(RESIZING):
        return "they differ in length, and these moves keep a word's length"
    if reverse_moves(moves) != moves:
        return (
            f"with these moves {where}, {start} reaches {size(start_island)}, "
            f"and {end} is reached from {size(end_island)}"
        )
    if start_island == end_island == 1:
        return f"neither word has a neighbour {where}"
    if 1 in (start_island, end_island):
        alone, other, island = (start, end, end_island) if start_island == 1 else (end, start, start_island)
        return f"{alone} has no neighbour {where}; {other} lies on an island of {size(island)}"
    return f"they lie on different islands {where}, {start} on one of {size(start_island)} " + (
        f"and {end} on one of {size(end_island)}"
    )


def _alternatives(
    question: Question, start: str, end: str, reachable: list[str]
) -> Iterator[tuple[str, str, Question]]:
    """Yield the questions worth trying instead, the smallest change first."""
    lexicon = question.index.lexicon
    nested = lexicon.nested_lists()
    for larger in nested[nested.index(lexicon) + 1 :]:
        altered = copy(question)
        altered.index = WordIndex(larger)
        yield "list", f"With --list {larger.name} there is a ladder of", altered
    freer: Moves = question.moves | CLASSIC | RESIZING
    if freer != question.moves:
        altered = copy(question)
        altered.moves = freer
        yield "moves", f"With --moves {','.join(move_names(freer))} there is a ladder of", altered
    if question.avoid:
        altered = copy(question)
        altered.avoid = frozenset()
        yield "avoid", "Without --avoid there is a ladder of", altered
    closest = min(reachable, key=lambda word: len(differences(word, end)))
    if closest != start:
        altered = copy(question)
        altered.stops = [start, closest]
        yield "closest", f"The closest that {start} comes to {end} is {closest}, in", altered
