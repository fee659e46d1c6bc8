"""Solver: the public class that finds, checks and counts ladders on one word list.

A solve loads this module, so methods import what only they need: `dataclasses` alone takes longer to load
than a solve. For the same reason `collections.abc` goes by its inner name, which Python has already loaded.
"""

from __future__ import annotations

import os
from _collections_abc import Callable, Iterator

import doublets
from doublets.arguments import Names, Span, as_lengths
from doublets.errors import BadRequest, NoLadder, WordListError
from doublets.notices import Notice
from doublets.solver.graph.adjacency import build_adjacency
from doublets.solver.graph.index import WordIndex
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.question import ALPHABETICAL, Question, accepting, given_end
from doublets.wordlists.bundled import DEFAULT_LIST
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.lists import Words, main_list
from doublets.wordlists.moves import as_moves, both_ways
from doublets.wordlists.reading.options import ReadOptions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Solver:
    """Answers questions about one word list, and keeps its indexes between calls. Threads may share one.

    ``words`` is a path, an iterable of words, or a mapping from words to how common they are. Without it the
    ``bundled`` list is used. The other arguments are the command's options of the same names.

    >>> solver = Solver(["cat", "cot", "cog", "dot", "dog"])
    >>> solver.solve("cat", "dog", avoid=["cog"])
    Ladder(['cat', 'cot', 'dot', 'dog'])
    """

    def __init__(
        self,
        words: Words | None = None,
        *,
        bundled: str | None = None,
        encoding: str | None = None,
        names: str = "auto",
        form: str = "auto",
        column: str | int | None = None,
        header: bool | None = None,
        fold_accents: bool = False,
        turkish: bool = False,
        keep_letters: str = "",
        frequencies: str | os.PathLike[str] | None = None,
        top: int | None = None,
        level: str | None = None,
        school: bool = False,
    ) -> None:
        options = ReadOptions(
            encoding=encoding,
            names=names,
            form=form,
            column=column,
            header=header,
            fold_accents=fold_accents,
            turkish=turkish,
            keep_letters=keep_letters,
        )
        lexicon = main_list(words, bundled, DEFAULT_LIST, options, frequencies, top, level)
        self._notices = lexicon.notices
        if school:
            from doublets.wordlists.audience import Audience

            audience = Audience(lexicon, school=True)
            self._notices += tuple(audience.notices)
            lexicon = audience.view(lexicon)
        self._index = WordIndex(lexicon)

    def __repr__(self) -> str:
        return f"<Solver for {self._index.lexicon.title}>"

    def __contains__(self, word: object) -> bool:
        """Return whether a player may type the word, in any letter case."""
        lexicon = self._index.accepted().lexicon
        try:
            return isinstance(word, str) and lexicon.spelling.word(word) in lexicon
        except WordListError:  # too many combining marks, which no word has
            return False

    @property
    def fingerprint(self) -> str:
        """16 hex digits that are the same for the same words, in whatever form they came."""
        return self._index.lexicon.fingerprint

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What the reader guessed or left out."""
        return self._notices

    def to_dict(self) -> dict[str, str]:
        """Return the ``list`` object of the command's JSON: the name and the fingerprint."""
        return self._index.lexicon.identity()

    def report(self) -> dict[str, Any]:
        """Return how the list was read, as ``doublets words --report --json`` does."""
        from doublets.wordlists.report import list_report

        return list_report(self._index.lexicon)

    def words(self, length: Span | None = None, *, accepted: bool = False) -> list[str]:
        """Return, in alphabetical order, the words that may be rungs, or all that a player may type."""
        index = self._index.accepted() if accepted else self._index
        return index.lexicon.ordered(as_lengths(length))

    def solve(
        self,
        start: str,
        end: str,
        *,
        prefer: str = ALPHABETICAL,
        moves: Names | None = None,
        avoid: Names = (),
        via: Names = (),
        any_ends: bool = False,
        accept: Names = (),
        cost: str | None = None,
    ) -> Ladder:
        """Return a shortest ladder: the alphabetically first, unless ``prefer="familiar"``.

        With a ``cost`` it is the cheapest instead, and has a ``cost`` itself. Raises UnknownWord or NoLadder.
        """
        # Checking a question takes as long as a warm search, and words that are indexed need no check.
        has_options = prefer != ALPHABETICAL or moves is not None or avoid or via or accept or cost
        if (
            not has_options
            and type(start) is type(end) is str
            and (ladder := self._index.known_ladder(start, end))
        ):
            return ladder
        question = Question(
            self._index, start, end, moves=moves, avoid=avoid, via=via, any_ends=any_ends, accept=accept
        )
        return question.ladder(prefer, cost)

    def ladders(
        self,
        start: str,
        end: str,
        *,
        moves: Names | None = None,
        avoid: Names = (),
        via: Names = (),
        any_ends: bool = False,
        accept: Names = (),
    ) -> Iterator[Ladder]:
        """Return all the shortest ladders, one at a time, in alphabetical order. Raises as `solve` does."""
        question = Question(
            self._index, start, end, moves=moves, avoid=avoid, via=via, any_ends=any_ends, accept=accept
        )
        return iter(question.routes())

    def count(
        self,
        start: str,
        end: str,
        *,
        moves: Names | None = None,
        avoid: Names = (),
        via: Names = (),
        any_ends: bool = False,
        accept: Names = (),
    ) -> int:
        """Return the exact number of shortest ladders, which may be 0, without listing them."""
        question = Question(
            self._index, start, end, moves=moves, avoid=avoid, via=via, any_ends=any_ends, accept=accept
        )
        try:
            return question.routes().count()
        except NoLadder:
            return 0

    def why_not(
        self,
        start: str,
        end: str,
        *,
        moves: Names | None = None,
        avoid: Names = (),
        via: Names = (),
        any_ends: bool = False,
        accept: Names = (),
    ) -> doublets.Explanation | None:
        """Return why there is no ladder and what would give one, or None if there is a ladder."""
        question = Question(
            self._index, start, end, moves=moves, avoid=avoid, via=via, any_ends=any_ends, accept=accept
        )
        try:
            question.ladder()
        except NoLadder as failure:
            from doublets.solver.search.explain import explain

            return explain(question, failure)
        return None

    def check(
        self,
        ladder: Names,
        *,
        start: str | None = None,
        end: str | None = None,
        moves: Names | None = None,
        any_ends: bool = False,
        accept: Names = (),
        extract: bool = False,
    ) -> doublets.Check:
        """Return the verdict on a ladder, given as words or as pasted text.

        With ``start`` and ``end`` it is an answer to that task, which also sets the moves. Then any text
        at all gets a verdict; only a faulty task raises. With ``extract`` the text may have more than the
        ladder, and its final answer counts.

        >>> verdict = Solver().check("cat -> bat -> bag -> bog -> dog")
        >>> verdict.valid, verdict.steps, verdict.par, verdict.lost_par_at
        (True, 4, 3, 1)
        >>> Solver().check("cold cord", start="cold", end="warm").problems[0].code
        'wrong_end'
        """
        from doublets.solver.search.check import check, check_answer

        index = accepting(self._index, accept)
        if start is None and end is None:
            return check(index, ladder, moves=moves, any_ends=any_ends, extract=bool(extract))
        if start is None or end is None:
            raise BadRequest(Notice("half_a_task"))
        task = Question(index, start, end, moves=moves, any_ends=any_ends)
        return check_answer(task, ladder, extract=bool(extract))

    def hint(
        self,
        played: Names,
        end: str,
        *,
        reveal: str = "distance",
        prefer: str = ALPHABETICAL,
        moves: Names | None = None,
        avoid: Names = (),
        any_ends: bool = False,
        accept: Names = (),
    ) -> doublets.Hint:
        """Return a hint that goes on from the words ``played``, the start included.

        ``reveal`` is "distance", "position", "letter", "clue" or "word". Raises as `solve` does, or
        IllegalLadder.

        >>> Solver().hint(["cold", "cord"], "warm", reveal="word").next
        'card'
        """
        from doublets.solver.search.hint import hint

        return hint(
            accepting(self._index, accept, avoid),
            played,
            end,
            reveal=reveal,
            prefer=prefer,
            moves=moves,
            avoid=avoid,
            any_ends=any_ends,
        )

    def neighbors(self, word: str, *, moves: Names | None = None, any_ends: bool = False) -> list[str]:
        """Return the words one step away, in alphabetical order."""
        word = given_end(self._index, word, any_ends=any_ends)
        return sorted(WordGraph(self._index, as_moves(moves)).neighbors({word}))

    def table(
        self, target: str, *, moves: Names | None = None, any_ends: bool = False, accept: Names = ()
    ) -> dict[str, tuple[int, str | None]]:
        """Return the steps and the next word for every word that can reach the target, nearest first.

        >>> Solver(["cat", "cot", "cog"]).table("cog")
        {'cog': (0, None), 'cot': (1, 'cog'), 'cat': (2, 'cot')}
        """
        from doublets.solver.search.table import table_to

        index = accepting(self._index, accept)
        target = given_end(index, target, any_ends=any_ends)
        return table_to(WordGraph(index, as_moves(moves), [target]), target)

    def edges(self, length: Span | None = None, *, moves: Names | None = None) -> Iterator[tuple[str, str]]:
        """Return each edge of the word graph once, in alphabetical order.

        >>> list(Solver(["cat", "cot", "cog"]).edges())
        [('cat', 'cot'), ('cog', 'cot')]
        """
        return build_adjacency(self.words(length), both_ways(as_moves(moves))).edges()

    def stats(
        self,
        length: Span | None = None,
        *,
        moves: Names | None = None,
        distances: bool = True,
        to: str | None = None,
        any_ends: bool = False,
        progress: Callable[[int, int], None] | None = None,
    ) -> doublets.Stats:
        """Return exact figures about the word graph; with ``to``, also the hardest starts for that target.

        ``progress`` is called now and then, from any thread, with the words done and their total.

        >>> Solver(["cat", "cot", "cog"]).stats().longest_ladder
        ('cat', 'cot', 'cog')
        """
        from doublets.solver.analysis.stats import stats

        target = None if to is None else given_end(self._index, to, any_ends=any_ends)
        return stats(
            self._index, as_lengths(length), as_moves(moves), target, distances=distances, progress=progress
        )

    def clue(self, word: str) -> str | None:
        """Return a clue for a solver: the list's own, else the bundled one if the list is English."""
        lexicon = self._index.lexicon
        return lexicon.clue(lexicon.spelling.word(str(word)))

    def define(self, word: str) -> str | None:
        """Return a definition for a reader. Unlike a clue it may hold its word, and odd words have one too.

        >>> Solver().define("shied")
        'past tense of shy: to start back in fright'
        """
        lexicon = self._index.lexicon
        return lexicon.definition(lexicon.spelling.word(str(word)))


def index_of(solver: Solver) -> WordIndex:
    """Return the index behind a solver, for a command that asks more than the public methods answer."""
    return solver._index


_DEFAULT = Solver()  # which reads nothing until it is asked


def solve(
    start: str,
    end: str,
    *,
    prefer: str = ALPHABETICAL,
    moves: Names | None = None,
    avoid: Names = (),
    via: Names = (),
    any_ends: bool = False,
    accept: Names = (),
    cost: str | None = None,
    school: bool = False,
) -> Ladder:
    """Return a shortest ladder on the bundled list ``common``; see `Solver.solve`.

    >>> print(solve("lead", "gold"))
    lead --> load --> goad --> gold
    """
    solver = Solver(school=True) if school else _DEFAULT
    return solver.solve(
        start,
        end,
        prefer=prefer,
        moves=moves,
        avoid=avoid,
        via=via,
        any_ends=any_ends,
        accept=accept,
        cost=cost,
    )


def words(length: Span | None = None) -> list[str]:
    """Return the words of the bundled list ``common`` that may be rungs, in alphabetical order.

    >>> words(1)
    ['a', 'i']
    """
    return _DEFAULT.words(length)
