"""Why there is no ladder, and the nearest way out. A way out is offered only after it has been tried."""

from bisect import bisect_right
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from operator import eq
from typing import Any

from doublets.errors import NoLadder
from doublets.notices import Notice, json_ready
from doublets.solver.graph.index import WordIndex
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.question import Question
from doublets.solver.search.shortest import levels
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.letters import split_letters, word_length
from doublets.wordlists.moves import CLASSIC, RESIZING, Moves, move_names, reverse_moves

MAX_ISLAND = 100_000

_ADVICE = {
    "list": "way_by_list",
    "moves": "way_by_moves",
    "avoid": "way_by_avoid",
    "closest": "way_by_closest",
}


@dataclass(frozen=True)
class Explanation:
    """Why no ladder leads from ``start`` to ``end``. Printing it gives the reason and the way out.

    ``start_island`` counts the words that the start can reach, itself included, and ``end_island`` those that
    can reach the end; either is None above 100,000. ``way_out`` is the first that works of ``"list"``,
    ``"moves"``, ``"avoid"`` and ``"closest"``, or None, and ``ladder`` is the ladder that it gives.
    """

    start: str
    end: str
    reason: Notice
    start_island: int | None
    end_island: int | None
    way_out: str | None
    advice: Notice | None
    ladder: Ladder | None

    @property
    def code(self) -> str:
        return self.reason.code

    @property
    def fields(self) -> dict[str, object]:
        return self.reason.fields

    def to_dict(self) -> dict[str, Any]:
        return {key: json_ready(value) for key, value in vars(self).items()} | self.reason.to_dict()

    def __str__(self) -> str:
        text = str(Notice("no_ladder", start=self.start, end=self.end, reason=self.reason))
        return f"{text}\n{self.advice}" if self.advice else text


def explain(question: Question, failure: NoLadder) -> Explanation:
    """Return the explanation of a question's failure."""
    start, end = failure.start, failure.end
    graph = question.graph()
    reachable, start_island = _island(graph, start)
    _, end_island = _island(graph.reversed(), end)
    reason = _reason(question, start, end, start_island, end_island)
    for way_out, altered, fields in _alternatives(question, start, end, reachable):
        try:
            ladder = altered.ladder()
        except NoLadder:
            continue
        advice = Notice(_ADVICE[way_out], **fields, steps=ladder.steps)
        return Explanation(start, end, reason, start_island, end_island, way_out, advice, ladder)
    return Explanation(start, end, reason, start_island, end_island, None, None, None)


def _island(graph: WordGraph, word: str) -> tuple[list[str], int | None]:
    """Return the words within reach, nearest first, and their number unless there are too many."""
    words: list[str] = []
    for level in levels(graph, word):
        words += sorted(level)
        if len(words) > MAX_ISLAND:
            return words, None
        if adjacency := graph.adjacency_for_walk(word, len(words)):
            words, steps = adjacency.island(word)
            if len(words) > MAX_ISLAND:  # as above, to the end of the level that passes the limit
                return words[: bisect_right(steps, steps[MAX_ISLAND])], None
            break
    return words, len(words)


def _reason(
    question: Question, start: str, end: str, start_island: int | None, end_island: int | None
) -> Notice:
    """Return why the two ends are not joined, given the sizes of their islands."""
    moves = question.moves
    where = {"list": question.index.lexicon.title, "avoided": sorted(question.avoid)}
    islands = {"start": start, "end": end, "start_island": start_island, "end_island": end_island}
    if word_length(start) != word_length(end) and moves.isdisjoint(RESIZING):
        return Notice("lengths_differ")
    if reverse_moves(moves) != moves:
        return Notice("one_way_moves", **islands, **where)
    if start_island == end_island == 1:
        return Notice("both_alone", **where)
    if start_island == 1:
        return Notice("one_alone", alone=start, other=end, island=end_island, **where)
    if end_island == 1:
        return Notice("one_alone", alone=end, other=start, island=start_island, **where)
    return Notice("different_islands", **islands, **where)


def _closest(words: list[str], end: str) -> str:
    """Return the first of the words that differ from the end in the fewest places."""
    goal = split_letters(end)
    closest = words[0]
    fewest = float("inf")
    for word in words:
        letters = split_letters(word)
        if abs(len(letters) - len(goal)) < fewest:
            matching = sum(map(eq, letters, goal))
            differing = max(len(letters), len(goal)) - matching
            if differing < fewest:
                closest = word
                fewest = differing
    return closest


def _alternatives(
    question: Question, start: str, end: str, reachable: list[str]
) -> Iterator[tuple[str, Question, dict[str, object]]]:
    """Yield the questions worth trying instead, best first, each with its way out and its advice's fields."""
    lexicon = question.index.lexicon
    nested = lexicon.nested_lists()
    for larger in nested[nested.index(lexicon) + 1 :]:
        altered = copy(question)
        altered.index = WordIndex(larger)
        yield "list", altered, {"list": larger.name}
    freer: Moves = question.moves | CLASSIC | RESIZING
    if freer != question.moves:
        altered = copy(question)
        altered.moves = freer
        yield "moves", altered, {"moves": move_names(freer)}
    if question.avoid:
        altered = copy(question)
        altered.avoid = frozenset()
        yield "avoid", altered, {}
    closest = _closest(reachable, end)
    if closest != start:
        altered = copy(question)
        altered.stops = [start, closest]
        yield "closest", altered, {"start": start, "end": end, "closest": closest}
