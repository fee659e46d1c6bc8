"""Layout: which puzzles suit some paper, and how they look on it.

A *view* is the plain data that a template is filled with. `sheet/layout.js` has twins of the shared parts.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from doublets import __version__
from doublets.errors import NotEnoughPuzzles, printable
from doublets.notices import Notice
from doublets.options import OptionValues
from doublets.paper.exercise import FILL, MAX_STEPS, Exercise, exercise
from doublets.paper.filling import fill_sheet, unused_end_words
from doublets.paper.scale import ROOMS, Measures, Scale
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.sources.dealer import Dealer
from doublets.puzzles.sources.source import Dealt, Preferences, Source
from doublets.text.catalogue import UNKNOWN_LANGUAGE, say

View = dict[str, Any]

_LONG_TITLE = 40  # letters; such a title is a size down


class Sheet(NamedTuple):
    """All that is printed."""

    layout: "Layout"
    title: str
    paper: str
    clues: bool
    instructions: bool
    exercises: Sequence[Exercise]
    shown: Callable[[str], str]  # gives a word or a letter its case
    pool: Pool
    options: OptionValues
    seed: str | None = None  # that dealt its puzzles, if chance did

    @property
    def has_notes(self) -> bool:
        """Whether anything stands beside the rungs."""
        return self.clues or self.instructions or any(each.puzzle.leaps for each in self.exercises)


SheetMaker = Callable[[list[Puzzle]], tuple[Sheet, list[Notice]]]  # gives some puzzles their clues


class Layout(ABC):
    """A new layout needs only a ``template`` and a `view`. It overrides whatever else differs."""

    template: str  # the name of a .mustache file; NAME-page.mustache, if there is one, styles the page
    number = 6  # of puzzles from a dealer, unless the user asks for another; other sources give all
    papers: tuple[str, ...] = tuple(ROOMS)
    options: tuple[str, ...] = ("paper", "others")  # which it honours, of those that not every layout does
    measures = Measures()
    scale = Scale()  # for a layout that fills its pages by `sizing.py`
    has_clues = False  # even if the user does not ask for them
    clue_style: str | None = None  # unless the user asks for one; None leaves a file's clues as they are
    is_calendar = True  # whether dated puzzles are read on their days, so that a clue may return in time
    is_young = False  # in young words and the font for young readers
    is_in_browser = False  # offered on the Sheets page, which needs a twin of its view
    preferences = Preferences(no_grim_answers=True, allow_repeats=True, most_steps=MAX_STEPS, endings=True)

    def has_small_letters(self, pool: Pool) -> bool:
        """Return whether words are not printed in capitals. A German noun in small letters is misspelled."""
        return self.is_young and pool.audience.language != "de"

    @abstractmethod
    def view(self, sheet: Sheet) -> View:
        """Return the data for its template."""

    def with_options(self, options: OptionValues) -> "Layout":
        """Return the layout for one sheet, if its options decide which puzzles suit it."""
        return self

    def deal(self, source: Source, number: int | None, *, clues: bool) -> Dealt:
        """Return the puzzles to print. Only a dealer can be asked for those that suit the layout."""
        if self.is_young and not source.is_jumbled:  # too few of those are in young words
            source = source.with_pool(source.pool.with_young_words())
        if not isinstance(source, Dealer):
            return source.with_preferences(self.preferences).deal(number)
        dealer = source.with_rule(no_grim_words=True)
        try:
            puzzles = self.choose(dealer, number, clues=clues)
        except NotEnoughPuzzles as shortage:
            raise source.with_advice(shortage) from None
        notices = unused_end_words(source.pool, puzzles)
        if number and len(puzzles) < number:
            notices.append(Notice("fewer_class_ladders", made=len(puzzles), asked=number))
        return Dealt(dealer.pool, puzzles, notices)

    def choose(self, dealer: Dealer, number: int | None, *, clues: bool) -> list[Puzzle]:
        """Return new puzzles, the shortest first. Raises NotEnoughPuzzles."""
        puzzles = fill_sheet(dealer, number or self.number, clues=clues)
        return sorted(puzzles, key=lambda puzzle: puzzle.goal)

    def arrange(self, dealt: Dealt) -> Dealt:
        """Return the puzzles of any source as they are to be printed."""
        return dealt

    def exercise_for(self, pool: Pool, puzzle: Puzzle, *, clues: bool, others: str | None) -> Exercise:
        """Return a puzzle as an exercise. ``others`` is the user's choice about other right answers.

        By default, some letters are filled in to rule those out, unless clues tell the answer.
        """
        if self.is_young:
            pool = pool.with_clues(pool.clues.for_children())
        if others is None and (not clues or exercise(pool, puzzle, None).missing_clues):
            others = FILL
        return exercise(pool, puzzle, others)

    def fitted(
        self, sheet_of: SheetMaker, puzzles: list[Puzzle], number: int | None
    ) -> tuple[Sheet, list[Notice]]:
        """Return the sheet of the puzzles that it has room for. From a dealer it needs ``number``."""
        return sheet_of(puzzles)

    def notices(self, sheet: Sheet) -> list[Notice]:
        """Return what the layout has to tell about a sheet."""
        return []

    def check_pages(self, options: OptionValues, pages: int | None) -> list[Notice]:
        """Return notices on a file of so many pages (None for HTML). Raises BadRequest to refuse it."""
        return []


def heading_view(title: str, *, young: bool) -> View:
    return {"title": title, "long_title": len(title) >= _LONG_TITLE, "young": young}


def imprint_view(language: str | None, direction: str, seed: str | None) -> View:
    """Return how to mark the puzzles' words, and the small print that names their seed."""
    return {
        "words": {"lang": language or UNKNOWN_LANGUAGE, "dir": direction},
        "imprint": say("sheet.seed", seed=printable(seed), version=__version__) if seed else None,
    }


def in_tenths(length: float) -> str:
    """Return a length for a style, rounded down to a tenth."""
    return f"{int(length * 10) / 10:g}"
