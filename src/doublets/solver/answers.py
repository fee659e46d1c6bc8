"""What the command asks of a list beyond the public `Solver`. Like that, it imports on first need."""

from __future__ import annotations

from functools import cached_property

from doublets.arguments import Names, Span, as_lengths, as_moves
from doublets.errors import BadRequest, NoLadder, counted
from doublets.notices import Notice
from doublets.solver.search.pasted import pasted_words
from doublets.solver.search.question import Question, known_end, word_list
from doublets.solver.search.routes import Routes
from doublets.solver.solver import Solver, chosen_ladder
from doublets.words.ladder import Ladder
from doublets.words.moves import move_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from doublets.puzzles.pairs import Pairs
    from doublets.solver.search.explain import Explanation
    from doublets.solver.search.table import Hardest

__all__ = ["Answer", "FullSolver", "pasted_words", "word_list"]


class Answer:
    """The shortest ladders of one question. ``ladder`` and ``routes`` raise NoLadder."""

    def __init__(self, question: Question, prefer: str, cost: str | None) -> None:
        self._question, self._prefer, self._cost = question, prefer, cost

    @cached_property
    def ladder(self) -> Ladder:
        return chosen_ladder(self._question, self._prefer, self._cost)

    @cached_property
    def routes(self) -> Routes:
        return self._question.routes()

    def why(self, failure: NoLadder) -> Explanation:
        from doublets.solver.search.explain import explain

        return explain(self._question, failure)

    def task(self) -> dict[str, object]:
        """Return the part of the JSON that holds whether there is a ladder or not."""
        stops, moves = self._question.stops, move_names(self._question.moves)
        return {"start": stops[0], "end": stops[-1], "steps": None, "ladder": None, "moves": moves}


class FullSolver(Solver):
    @property
    def title(self) -> str:
        return self._index.lexicon.title

    @property
    def is_own(self) -> bool:
        return self._index.lexicon.is_own()

    def spelled(self, word: str) -> str:
        return self._index.lexicon.spelling.word(word)

    def answer(
        self,
        ends: list[str],
        prefer: str,
        cost: str | None,
        *,
        moves: Names | None,
        avoid: Names,
        via: Names,
        any_ends: bool,
        accept: Names,
    ) -> Answer:
        if len(ends) != 2:
            raise BadRequest(f"a start word and an end word are needed, not {counted(len(ends), 'word')}")
        return Answer(self._question(ends[0], ends[1], moves, avoid, via, any_ends, accept), prefer, cost)

    def pairs(self, path: str, encoding: str | None) -> Pairs:
        from doublets.puzzles.pairs import read_pairs

        return read_pairs(path, encoding)

    def why_stuck(
        self, words: list[str], failure: NoLadder, *, moves: Names | None, avoid: Names, accept: Names
    ) -> Explanation:
        """Return why no hint leads on from the ``words`` played to the last of them, the end."""
        from doublets.solver.search.explain import explain
        from doublets.solver.search.hint import way_on

        whole = self._question(words[0], words[-1], moves, avoid, (), True, accept)
        return explain(way_on(whole, list(map(self.spelled, words[:-1]))), failure)

    def hardest(self, to: str, length: Span | None, *, moves: Names | None, any_ends: bool) -> Hardest:
        """Return the ``to`` of `stats` alone, which is quick."""
        from doublets.solver.analysis.stats import hardest_to

        target = known_end(self._index, to, any_ends=any_ends)
        return hardest_to(self._index, target, as_lengths(length), as_moves(moves))

    def graph_notices(self, length: Span | None, moves: Names | None, words: int) -> tuple[Notice, ...]:
        from doublets.solver.analysis.stats import graph_notices

        return graph_notices(self._index.lexicon, as_lengths(length), as_moves(moves), words)
