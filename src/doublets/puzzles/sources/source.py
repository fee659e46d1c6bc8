"""What every source of puzzles can be asked."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.options import OptionValues
from doublets.puzzles.calendars.daily import Calendar
from doublets.puzzles.calendars.dates import in_order
from doublets.puzzles.file import Json, PuzzleFile, continued_document, new_document
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, shown_puzzle
from doublets.puzzles.sources.skipping import NOTHING_SKIPPED, Skipped
from doublets.solver.search.hint import concealed


@dataclass
class Dealt:
    """Some puzzles as their audience may see them. The ``written`` ones have the setter's own answers."""

    pool: Pool
    puzzles: list[Puzzle]
    notices: list[Notice] = field(default_factory=list)
    written: list[Puzzle] = field(default_factory=list)

    def __post_init__(self) -> None:
        audience = self.pool.audience
        if unfit := [each for each in self.puzzles if audience.shown_text(each.caption) != each.caption]:
            self.notices = [*self.notices, Notice("captions_hidden", count=len(unfit), example=unfit[0].id)]
        self.puzzles = [shown_puzzle(audience, puzzle) for puzzle in self.puzzles]
        self.written = [shown_puzzle(audience, puzzle) for puzzle in self.written]


@dataclass(frozen=True)
class Needs:
    """The puzzles that suit a layout. A source that has a choice heeds this."""

    number: int  # unless one is asked for
    clues: bool = False  # for every rung
    smallest: bool = False
    graded: bool = False  # all grades alike, and the easiest first
    lesson: bool = False  # long and easy; the last word is hidden too


class Source(ABC):
    """A new source needs only `deal`. The other methods build on that."""

    OPTIONS: ClassVar[tuple[str, ...]] = ()  # the options that it honours, besides the one that asks for it
    paths: tuple[str, ...] = ()  # the files that it reads, which no output may replace

    def __init__(self, pool: Pool, options: OptionValues, skipped: Skipped = NOTHING_SKIPPED) -> None:
        self.pool, self.options, self.skipped = pool, options, skipped

    @property
    def used_seed(self) -> str | None:
        """The seed that deals the same puzzles again, or None if chance has no part in them."""
        return None

    @property
    def lang(self) -> str | None:
        """The language that its puzzles are for, if the user or their file says so."""
        return self.pool.vocabulary.lang

    def input_paths(self) -> tuple[str, ...]:
        """Return all the files that its puzzles depend on. No output may replace one."""
        return (*self.pool.vocabulary.paths(), *self.skipped.paths, *self.paths)

    def with_pool(self, pool: Pool) -> Self:
        other = copy(self)
        other.pool = pool
        return other

    @abstractmethod
    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        """Return ``number`` puzzles or the usual number, none with the pair of one that is ``taken``."""

    def for_print(self, number: int | None, needs: Needs) -> Dealt:
        return self.deal(number)

    def games(self) -> Iterator[Puzzle]:
        return iter(self.deal(None).puzzles)

    def calendar(self, earlier: Sequence[Puzzle] = ()) -> Calendar:
        """Return a puzzle for each day. ``earlier`` has the days that a site has published."""
        dealt = self.deal(None)
        for leaping in filter(lambda puzzle: puzzle.leaps, dealt.puzzles):
            raise BadRequest(Notice("leaps_in_game", puzzle=leaping.id))
        return Calendar(dealt.puzzles[0].id, in_order(dealt.puzzles), dealt.pool, tuple(dealt.notices))

    def document(self, file: PuzzleFile | None) -> Json:
        """Return the puzzle file that its puzzles go into: a new one, or this one brought up to date."""
        return continued_document(file, self.pool) if file else new_document(self.pool)


def with_clues(dealt: Dealt) -> Dealt:
    """Return the puzzles with a clue for each word that has one. A jumbled ladder has its own."""
    puzzles = [
        replace(
            each,
            clues=each.clues or tuple(concealed(word, dealt.pool.clues.clue(word)) for word in each.ladder),
        )
        for each in dealt.puzzles
    ]
    lacking = sum(each.clues[1:-1].count(None) for each in puzzles)
    return replace(
        dealt, puzzles=puzzles, notices=dealt.notices + [Notice("null_clues", count=lacking)] * bool(lacking)
    )


def with_own_clues(dealt: Dealt) -> Dealt:
    """Return the puzzles with the clues that their setter wrote, so that a puzzle file keeps them."""

    def clued(puzzle: Puzzle) -> Puzzle:
        clues = tuple(concealed(word, dealt.pool.clues.own_clue(word)) for word in puzzle.ladder)
        return replace(puzzle, clues=clues) if any(clues) and not puzzle.clues else puzzle

    return replace(dealt, puzzles=list(map(clued, dealt.puzzles)))


def fewer_given(puzzles: list[Puzzle], number: int | None) -> list[Notice]:
    return [Notice("fewer_given", given=len(puzzles), asked=number)] if len(puzzles) < (number or 0) else []
