"""Setter: the public class that makes puzzles, sheets and sites."""

import datetime
from dataclasses import replace
from functools import partial
from typing import Annotated, Unpack

from doublets import puzzle_set
from doublets.arguments import Names, as_count, as_path
from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.files import FilePath
from doublets.notices import Notice
from doublets.options import Option, OptionValues, checked, documented, only, require_known
from doublets.paper.book.layout import BookOptions
from doublets.paper.card.layout import CardOptions
from doublets.paper.worksheet import SheetOptions, Worksheet, make_worksheet
from doublets.phonics.decodable import SpellingsOption, StageOptions
from doublets.phonics.focus import SoundFocus
from doublets.phonics.practice import PracticeOption
from doublets.phonics.teaching import teaching_for
from doublets.puzzle_set import Audit, Puzzles, PuzzleSet, as_origin
from doublets.puzzles.calendars.daily import Daily
from doublets.puzzles.calendars.dates import Day, as_day
from doublets.puzzles.pool import Pool, PoolOwner, WordRule, pool_of
from doublets.puzzles.sources import chosen_source
from doublets.puzzles.sources.deal_options import GameOptions, PuzzleOptions
from doublets.puzzles.sources.source import Source
from doublets.puzzles.vocabulary import PuzzleWordOptions, read_vocabulary
from doublets.site.site import Site, SiteOptions, make_site
from doublets.wordlists.list_options import ListOptions, OwnListOption, ReadingOptions
from doublets.wordlists.lists import Words


class SetterOptions(ListOptions, PuzzleWordOptions, ReadingOptions):
    pass


class GenerateOptions(PuzzleOptions, total=False):
    from_date: Annotated[Day | None, Option("make a calendar from this day", "YYYY-MM-DD", as_day)]
    every: Annotated[int | None, Option("the days between dated puzzles (default: 1)", "DAYS", as_count)]
    clues: Annotated[bool, Option("add a clue for each word")]


class WorksheetOptions(
    SheetOptions, PuzzleOptions, StageOptions, SpellingsOption, PracticeOption, BookOptions, CardOptions
):
    pass


class _SetterAndGenerateOptions(GenerateOptions, OwnListOption, SetterOptions):
    pass


@documented(SetterOptions)
class Setter(PoolOwner):
    """Sets fair puzzles on one list, and makes calendars, worksheets and sites of them.

    ``words`` is the accepted list, as for `Solver`; without it the ``bundled`` one is, by default "large".
    The keywords are the command's options of the same names, and any list may be a path or its words.

    >>> setter = Setter(["cat", "cot", "cog", "dog", "dig"], block=["dig"])
    >>> setter.generate(1, to="dog")
    <Puzzles cat-dog>
    """

    def __init__(self, words: Words | None = None, **options: Unpack[SetterOptions]) -> None:
        require_known(SetterOptions, options)
        self._pool = Pool(read_vocabulary(words, options), WordRule(focus=SoundFocus()))

    def __repr__(self) -> str:
        return f"<Setter for {self._pool.lexicon.title}>"

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What was guessed or left out in reading the lists. Each result has notices of its own."""
        return tuple(self._pool.vocabulary.notices())

    @documented(GenerateOptions)
    def generate(self, number: int | None = None, **options: Unpack[GenerateOptions]) -> Puzzles:
        """Return ten new puzzles, or all that ``pairs`` or ``through`` give. Raises NotEnoughPuzzles."""
        values = checked(GenerateOptions, options)
        source = _source(self._pool, values)
        return puzzle_set.deal(source, _number(number), _dates(values), clues=values.get("clues", False))

    @documented(GenerateOptions)
    def extend(
        self,
        path: FilePath,
        number: int | None = None,
        *,
        out: FilePath | None = None,
        format: str | None = None,
        **options: Unpack[GenerateOptions],
    ) -> Puzzles:
        """Append to a puzzle file, by its own settings unless others are given, and return all its puzzles.

        With ``out`` the file stays as it is, and the longer one is saved there as `Puzzles.save` would.
        """
        if format is not None and out is None:
            raise BadRequest(Notice("option_needs", name="format", other="out"))
        values = checked(GenerateOptions, options)
        make_longer = partial(
            puzzle_set.extended,
            _source(self._pool, values),
            as_path(path),
            _number(number),
            _dates(values),
            clues=values.get("clues", False),
        )
        return puzzle_set.extend(as_path(path), make_longer, None if out is None else as_path(out), format)

    def audit(self, puzzles: PuzzleSet) -> Audit:
        """Return which puzzles of a file no longer hold on this list. The file is not changed."""
        return puzzle_set.audit(self._pool, as_origin(puzzles))

    def daily(
        self,
        date: Day | None = None,
        *,
        to: str | None = None,
        moves: Names | None = None,
        puzzles: PuzzleSet | None = None,
        related: bool = False,
        jumbled: bool = False,
    ) -> Daily:
        """Return a day's puzzle, by default today's: for a target, ``related``, ``jumbled``, or of a file.

        >>> Setter().daily("2026-12-24").puzzle.id
        'jeer-poop'
        """
        values = checked(GameOptions, {"to": to, "moves": moves, "related": related, "jumbled": jumbled})
        calendar = _source(self._pool, values, puzzles).calendar()
        return calendar.on(datetime.date.today() if date is None else as_day(date))

    @documented(WorksheetOptions)
    def worksheet(
        self,
        number: int | None = None,
        *,
        puzzles: PuzzleSet | None = None,
        **options: Unpack[WorksheetOptions],
    ) -> Worksheet:
        """Return a sheet or a book: of new puzzles, of the file ``puzzles``, or of your own ``pairs``."""
        values = checked(WorksheetOptions, options)
        teaching = teaching_for(values, self._pool)
        source = _source(teaching.narrowed(self._pool), values, puzzles)
        try:
            sheet = make_worksheet(source, _number(number), values)
        except NotEnoughPuzzles as shortage:
            raise teaching.with_advice(shortage) from None
        return replace(
            sheet, notices=(*teaching.notices, *sheet.notices, *teaching.notices_on(sheet.puzzles))
        )

    @documented(SiteOptions)
    def site(
        self,
        *,
        puzzles: PuzzleSet | None = None,
        school: bool = False,
        over: FilePath | None = None,
        **options: Unpack[SiteOptions],
    ) -> Site:
        """Return the web app for this list, with the puzzle file ``puzzles`` as its daily game if given.

        It keeps the calendars of an export in the folder ``over``. `Site.save` sees to that in any case.
        """
        values = checked(SiteOptions, options)
        pool = self._pool.with_options(school=bool(school), lang=values.get("lang"))
        origin = None if puzzles is None else as_origin(puzzles)
        site = make_site(pool, values, origin, None if over is None else as_path(over))
        if self._pool.audience.is_school:  # then its notices are among the setter's
            return site
        return replace(site, notices=(*pool.audience.notices, *site.notices))


@documented(_SetterAndGenerateOptions)
def generate(
    number: int | None = None, *, list: str | None = None, **options: Unpack[_SetterAndGenerateOptions]
) -> Puzzles:
    """Return the puzzles that ``doublets generate`` deals for the options of the same names.

    ``list`` is another name for ``bundled``.

    >>> [puzzle.par for puzzle in generate(number=3, length=5, steps=4, seed=7)]
    [4, 4, 4]
    """
    require_known(_SetterAndGenerateOptions, options)
    if list is not None and options.setdefault("bundled", list) != list:
        raise BadRequest("list and bundled name the same thing; give one of them")
    setter = Setter(options.get("words"), **only(SetterOptions, options))
    puzzles = setter.generate(number, **only(GenerateOptions, options))
    return replace(puzzles, notices=(*list_notices(setter, options.get("lang")), *puzzles.notices))


def list_notices(setter: Setter, lang: str | None) -> list[Notice]:
    """Return `Setter.notices` for words in a language, which decides whether a school has labels for them."""
    return pool_of(setter).vocabulary.with_options(lang=lang).notices()


def _source(pool: Pool, values: OptionValues, puzzles: PuzzleSet | None = None) -> Source:
    """Return the source that some checked options and perhaps a puzzle file ask for."""
    options = only(PuzzleOptions, values)
    if puzzles is not None:
        options["puzzles"] = as_origin(puzzles)
    return chosen_source(pool, options)


def _dates(values: OptionValues) -> puzzle_set.Dates:
    return puzzle_set.Dates(values.get("from_date"), values.get("every"))


def _number(number: int | None) -> int | None:
    return None if number is None else as_count(number)
