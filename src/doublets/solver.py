"""The library's front door."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import cache

from doublets.errors import BadRequest, NoLadder
from doublets.graph.index import WordIndex
from doublets.graph.neighbors import WordGraph
from doublets.ladder import Ladder
from doublets.lexicon import Lexicon
from doublets.moves import CLASSIC, parse_moves
from doublets.search.check import Check, check
from doublets.search.explain import Explanation, explain
from doublets.search.hint import Hint, hint
from doublets.search.question import ALPHABETICAL, Question, known_end
from doublets.search.table import table_to
from doublets.wordlists.bundled import DEFAULT_LIST, BundledLexicon
from doublets.wordlists.options import ReadOptions
from doublets.wordlists.reader import list_of, read_list

Names = str | Iterable[str]  # "cot,cog" or ["cot", "cog"]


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
        words: str | os.PathLike[str] | Iterable[str] | None = None,
        *,
        bundled: str | None = None,
        encoding: str | None = None,
        names: str = "auto",
        form: str = "auto",
        column: str | int | None = None,
        header: bool | None = None,
        fold_accents: bool = False,
        turkish: bool = False,
    ) -> None:
        options = ReadOptions(
            encoding=encoding,
            names=names,
            form=form,
            column=column,
            header=header,
            fold_accents=fold_accents,
            turkish=turkish,
        )
        lexicon: Lexicon
        if words is None:
            lexicon = BundledLexicon(bundled or DEFAULT_LIST, options.spelling)
        elif bundled is not None:
            raise BadRequest("give either words or a bundled list, not both")
        elif isinstance(words, str | os.PathLike):
            lexicon = read_list(words, options)
        else:
            lexicon = list_of(words, options)
        self._index = WordIndex(lexicon)

    def __repr__(self) -> str:
        return f"<Solver for {self._index.lexicon.title}>"

    @property
    def fingerprint(self) -> str:
        """16 hex digits that are the same for the same words, in whatever form they came."""
        return self._index.lexicon.fingerprint

    @property
    def notices(self) -> tuple[str, ...]:
        """What the reader guessed or left out, as the command would tell its user."""
        return self._index.lexicon.notices

    def words(self, length: int | None = None) -> list[str]:
        """Return the words that may be rungs, in alphabetical order."""
        return self._index.lexicon.ordered(None if length is None else [length])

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
    ) -> Ladder:
        """Return a shortest ladder: the alphabetically first, unless ``prefer="familiar"``.

        Raises UnknownWord or NoLadder.
        """
        # Checking a question takes as long as a warm search, and words that are indexed need no check.
        simple = (
            prefer == ALPHABETICAL
            and moves is None
            and not avoid
            and not via
            and type(start) is type(end) is str
        )
        if simple and (ladder := self._index.known_ladder(start, end)):
            return ladder
        question = Question(self._index, start, end, moves=moves, avoid=avoid, via=via, any_ends=any_ends)
        return question.ladder(prefer)

    def ladders(
        self,
        start: str,
        end: str,
        *,
        moves: Names | None = None,
        avoid: Names = (),
        via: Names = (),
        any_ends: bool = False,
    ) -> Iterator[Ladder]:
        """Return all the shortest ladders, one at a time, in alphabetical order. Raises as `solve` does."""
        question = Question(self._index, start, end, moves=moves, avoid=avoid, via=via, any_ends=any_ends)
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
    ) -> int:
        """Return the exact number of shortest ladders, which may be 0, without listing them."""
        question = Question(self._index, start, end, moves=moves, avoid=avoid, via=via, any_ends=any_ends)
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
    ) -> Explanation | None:
        """Return why there is no ladder and what would give one, or None if there is a ladder."""
        question = Question(self._index, start, end, moves=moves, avoid=avoid, via=via, any_ends=any_ends)
        try:
            question.ladder()
        except NoLadder as failure:
            return explain(question, failure)
        return None

    def check(self, ladder: Names, *, moves: Names | None = None, any_ends: bool = False) -> Check:
        """Return the verdict on a ladder, given as words or as pasted text.

        >>> verdict = Solver().check("cat -> bat -> bag -> bog -> dog")
        >>> verdict.valid, verdict.steps, verdict.par, verdict.lost_par_at
        (True, 4, 3, 1)
        """
        return check(self._index, ladder, moves=moves, any_ends=any_ends)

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
    ) -> Hint:
        """Return a hint that goes on from the words ``played``, the start included.

        ``reveal`` is "distance", "position", "letter", "clue" or "word". Raises as `solve` does, or
        IllegalLadder.

        >>> Solver().hint(["cold", "cord"], "warm", reveal="word").next
        'card'
        """
        return hint(
            self._index,
            played,
            end,
            reveal=reveal,
            prefer=prefer,
            moves=moves,
            avoid=avoid,
            any_ends=any_ends,
        )

    def neighbors(self, word: str, *, moves: Names = CLASSIC, any_ends: bool = False) -> list[str]:
        """Return the words one step away, in alphabetical order."""
        word = known_end(self._index, word, any_ends=any_ends)
        return sorted(WordGraph(self._index, parse_moves(moves)).neighbors({word}))

    def table(
        self, target: str, *, moves: Names = CLASSIC, any_ends: bool = False
    ) -> dict[str, tuple[int, str | None]]:
        """Return the steps and the next word for every word that can reach the target, nearest first.

        >>> Solver(["cat", "cot", "cog"]).table("cog")
        {'cog': (0, None), 'cot': (1, 'cog'), 'cat': (2, 'cot')}
        """
        target = known_end(self._index, target, any_ends=any_ends)
        return table_to(WordGraph(self._index, parse_moves(moves), [target]), target)

    def clue(self, word: str) -> str | None:
        """Return a short definition: the list's own, else the bundled one if the list is English."""
        return self._index.lexicon.clue(self._index.lexicon.spelling.word(word))


@cache
def _default_solver() -> Solver:
    return Solver()


def solve(
    start: str,
    end: str,
    *,
    prefer: str = ALPHABETICAL,
    moves: Names | None = None,
    avoid: Names = (),
    via: Names = (),
    any_ends: bool = False,
) -> Ladder:
    """Return a shortest ladder on the bundled list ``common``; see `Solver.solve`.

    >>> print(solve("lead", "gold"))
    lead --> load --> goad --> gold
    """
    solver = _default_solver()
    return solver.solve(start, end, prefer=prefer, moves=moves, avoid=avoid, via=via, any_ends=any_ends)


def words(length: int | None = None) -> list[str]:
    """Return the words of the bundled list ``common`` that may be rungs, in alphabetical order.

    >>> words(1)
    ['a', 'i']
    """
    return _default_solver().words(length)
