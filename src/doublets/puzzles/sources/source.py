"""Source: what every source of puzzles can be asked, and what it gives."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence, Set
from copy import copy
from dataclasses import dataclass, field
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


@dataclass
class Dealt:
    """Some puzzles as their audience may see them, with the ``pool`` that they came from."""

    pool: Pool
    puzzles: list[Puzzle]
    notices: list[Notice] = field(default_factory=list)
    fixed: list[Puzzle] = field(default_factory=list)  # those whose answer may not be swapped for another

    def __post_init__(self) -> None:
        audience = self.pool.audience
        if unfit := [each for each in self.puzzles if audience.shown_text(each.caption) != each.caption]:
            self.notices = [*self.notices, Notice("captions_hidden", count=len(unfit), example=unfit[0].id)]
        self.puzzles = [shown_puzzle(audience, puzzle) for puzzle in self.puzzles]
        self.fixed = [shown_puzzle(audience, puzzle) for puzzle in self.fixed]


@dataclass(frozen=True)
class Preferences:
    """What a caller would like of the puzzles. A source heeds those that it can, and may ignore them all."""

    no_grim_answers: bool = False
    allow_repeats: bool = False
    most_steps: int | None = None
    lessons: bool = False  # long ladders, whose first word alone is given
    endings: bool = False  # a step may add, remove or swap one


class Source(ABC):
    """A new source needs only `deal`. The other methods build on that."""

    OPTIONS: ClassVar[tuple[str, ...]] = ()  # those that it honours, besides the one that asks for it
    paths: tuple[str, ...] = ()  # the files that it reads itself
    preferences = Preferences()
    _names: Set[str] = frozenset()
    clue_style: str | None = None  # that the user asked for

    def __init__(self, pool: Pool, options: OptionValues, skipped: Skipped = NOTHING_SKIPPED) -> None:
        self.pool = pool
        self.options = options
        self.skipped = skipped

    @abstractmethod
    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        """Return ``number`` puzzles or the usual number, none with the pair of one that is ``taken``."""

    @property
    def used_seed(self) -> str | None:
        """The seed that deals the same puzzles again, or None if chance has no part in them."""
        return None

    @property
    def lang(self) -> str | None:
        """The language that its puzzles are for, if the user or their file says so."""
        return self.pool.vocabulary.lang

    @property
    def is_jumbled(self) -> bool:
        """Whether it makes new jumbled ladders."""
        return bool(self.options.get("jumbled"))

    def spent_clues(self) -> frozenset[str]:
        """Return the clues of earlier volumes."""
        return self.skipped.clues(self.pool)

    def kept_styles(self) -> tuple[str, ...]:
        """Return the styles of those bundled clues that its puzzles come with and should keep."""
        return ()

    def input_paths(self) -> tuple[str, ...]:
        """Return all the files that its puzzles depend on. No output may replace one."""
        return (*self.pool.vocabulary.paths(), *self.skipped.paths, *self.paths)

    def most_pairs(self, number: int | None) -> int:
        """Return how many different pairs `deal` may give, as far as can be told without a search."""
        return number or 0

    def with_pool(self, pool: Pool) -> Self:
        other = copy(self)
        other.pool = pool.with_options(accept=self._names) if self._names else pool
        return other

    def _accept_names(self, names: Set[str]) -> None:
        """Let this pool and any later one accept the days and months among a user's English words."""
        if self.pool.lexicon.is_english():
            self._names = names
            self.pool = self.pool.with_options(accept=names)

    def with_clue_style(self, style: str | None) -> Self:
        other = copy(self)
        other.clue_style = style
        return other

    def with_preferences(self, preferences: Preferences) -> Self:
        other = copy(self)
        other.preferences = preferences
        return other

    def games(self) -> Iterator[Puzzle]:
        """Return puzzles to play one after another."""
        return iter(self.deal(None).puzzles)

    def calendar(self, earlier: Sequence[Puzzle] = ()) -> Calendar:
        """Return a puzzle for each day. ``earlier`` has the days that a site has published."""
        dealt = self.deal(None)
        if leaping := [puzzle for puzzle in dealt.puzzles if puzzle.leaps]:
            raise BadRequest(Notice("leaps_in_game", puzzle=leaping[0].id))
        return Calendar(dealt.puzzles[0].id, in_order(dealt.puzzles), dealt.pool, tuple(dealt.notices))

    def document(self, file: PuzzleFile | None) -> Json:
        """Return the puzzle file that its puzzles go into: a new one, or this one brought up to date."""
        return continued_document(file, self.pool) if file else new_document(self.pool)


def fewer_given(puzzles: list[Puzzle], number: int | None) -> list[Notice]:
    """Return a notice if a user's file had fewer puzzles than were asked for."""
    if number is not None and len(puzzles) < number:
        return [Notice("fewer_given", given=len(puzzles), asked=number)]
    return []
