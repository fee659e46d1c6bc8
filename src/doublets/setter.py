"""The library's door to puzzles, as `solver` is its door to ladders."""

import datetime
from dataclasses import replace
from functools import partial
from typing import Any, TypedDict, Unpack

from doublets import puzzle_set as puzzle_files
from doublets.arguments import Names, as_count, as_moves, as_path, primary
from doublets.errors import BadRequest
from doublets.files import FilePath
from doublets.notices import Notice
from doublets.paper.exercise import OTHERS
from doublets.paper.printing import checked_title
from doublets.paper.worksheet import SheetOptions, Worksheet, worksheet
from doublets.puzzle_set import Audit, Puzzles, PuzzleSet, as_origin
from doublets.puzzles.calendars.daily import DEFAULT_TARGET, Daily
from doublets.puzzles.calendars.dates import Day, as_day
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import DIFFICULTIES
from doublets.puzzles.related_pairs import THEMES
from doublets.puzzles.sources import chosen_source
from doublets.puzzles.sources.deal_options import Options
from doublets.puzzles.sources.skipping import as_skip_list, read_skipped
from doublets.puzzles.sources.source import Source
from doublets.puzzles.vocabulary import WORD_FILES, Vocabulary
from doublets.site.calendars import Published, published_in
from doublets.site.site import Site, build_site
from doublets.solver.search.question import word_list
from doublets.text.translations import chosen_catalogue
from doublets.words.bundled import GAME_LIST
from doublets.words.lists import Words, main_list
from doublets.words.reading.options import ReadOptions
from doublets.words.reading.reader import own_list

__all__ = ["DEFAULT_TARGET", "DIFFICULTIES", "OTHERS", "THEMES", "Options", "Setter", "as_day"]


class Reading(TypedDict, total=False):
    """How to read a list: the command's options of the same names."""

    encoding: str | None
    names: str
    form: str
    column: str | int | None
    header: bool | None
    fold_accents: bool
    turkish: bool
    keep_letters: str


class Lists(Reading, total=False):
    """The arguments of `Setter`."""

    words: Words | None
    bundled: str | None
    puzzle_words: Words | None
    end_words: Words | None
    block: Words | None
    frequencies: FilePath | None
    top: int | None
    level: str | None
    school: bool


class _ListsAndOptions(Lists, Options):
    pass


class Setter:
    """Sets fair puzzles on one list, and makes calendars, worksheets and sites of them.

    ``words`` is the accepted list, as for `Solver`; without it the ``bundled`` one is, by default "large".
    All other arguments are the command's options of the same names, and any list may be a path or its words.

    >>> setter = Setter(["cat", "cot", "cog", "dog", "dig"], block=["dig"])
    >>> setter.generate(1, to="dog")
    <Puzzles cat-dog>
    """

    def __init__(
        self,
        words: Words | None = None,
        *,
        bundled: str | None = None,
        puzzle_words: Words | None = None,
        end_words: Words | None = None,
        block: Words | None = None,
        frequencies: FilePath | None = None,
        top: int | None = None,
        level: str | None = None,
        school: bool = False,
        **reading: Unpack[Reading],
    ) -> None:
        options = ReadOptions(**reading)
        lexicon = main_list(words, bundled, GAME_LIST, options, frequencies, top, level)
        given = zip(WORD_FILES, (puzzle_words, end_words, block), strict=True)
        files = {key: own_list(source, options.for_role(key)) for key, source in given if source is not None}
        is_named = words is not None or bundled is not None
        vocabulary = Vocabulary(lexicon, files, is_named, bool(school), encoding=options.encoding)
        self._pool = Pool(vocabulary)

    def __repr__(self) -> str:
        return f"<Setter for {self._pool.lexicon.title}>"

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What was guessed or left out in reading the lists. Each result has notices of its own."""
        return self._notices_for(None)

    def _notices_for(self, lang: str | None) -> tuple[Notice, ...]:
        """Whether a school's words have labels depends on their language."""
        return tuple(self._pool.vocabulary.with_options(lang=lang).notices())

    def generate(
        self,
        number: int | None = None,
        *,
        from_date: Day | None = None,
        clues: bool = False,
        **options: Unpack[Options],
    ) -> Puzzles:
        """Return ten new puzzles, or all that ``pairs`` or ``through`` give. Raises NotEnoughPuzzles.

        With ``from_date`` each has a day, and with ``clues`` a clue for each word.
        """
        return puzzle_files.deal(self._source(options), _number(number), _day(from_date), clues=bool(clues))

    def extend(
        self,
        path: FilePath,
        number: int | None = None,
        *,
        from_date: Day | None = None,
        out: FilePath | None = None,
        format: str | None = None,
        clues: bool = False,
        **options: Unpack[Options],
    ) -> Puzzles:
        """Append to a puzzle file, by its own settings unless others are given, and return all its puzzles.

        With ``out`` the file stays as it is, and the longer one is saved there as `Puzzles.save` would.
        """
        if format is not None and out is None:
            raise BadRequest(Notice("option_needs", name="format", other="out"))
        name, copy = as_path(path), None if out is None else as_path(out)
        longer = partial(
            puzzle_files.extended,
            self._source(options),
            name,
            _number(number),
            _day(from_date),
            clues=bool(clues),
        )
        return puzzle_files.extend(name, longer, copy, format)

    def _source(self, options: Options, puzzles: PuzzleSet | None = None, record: type = Options) -> Source:
        for name in options.keys() - record.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {name!r}")
        given: dict[str, Any] = dict(options)
        asked = {name: given[name] for name in Options.__annotations__ if name in given}
        pool = self._pool.with_options(
            accept=word_list(asked.pop("accept", None) or ()), lang=asked.pop("lang", None)
        )
        skipped = read_skipped(as_skip_list(asked.pop("skip", None) or ()), pool.vocabulary)
        _refuse_for_school(pool, asked.get("to"))
        asked["puzzles"] = None if puzzles is None else as_origin(puzzles)
        return chosen_source(pool, asked, skipped)

    def audit(self, puzzles: PuzzleSet) -> Audit:
        """Return which puzzles of a file no longer hold on this list. The file is not changed."""
        return puzzle_files.audit(self._pool, as_origin(puzzles))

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
        source = self._source(
            {"to": to, "moves": moves, "related": bool(related), "jumbled": bool(jumbled)}, puzzles
        )
        return source.calendar().on(_day(date) or datetime.date.today())

    def worksheet(
        self, number: int | None = None, *, puzzles: PuzzleSet | None = None, **options: Unpack[SheetOptions]
    ) -> Worksheet:
        """Return a sheet or a book: of new puzzles, of the file ``puzzles``, or of your own ``pairs``."""
        return worksheet(self._source(options, puzzles, SheetOptions), _number(number), options)

    def site(
        self,
        *,
        to: str | None = None,
        moves: Names | None = None,
        puzzles: PuzzleSet | None = None,
        title: str = "Doublets",
        lang: str | None = None,
        messages: FilePath | None = None,
        school: bool = False,
        over: FilePath | None = None,
    ) -> Site:
        """Return the web app for this list, with the puzzle file ``puzzles`` as its daily game if given.

        It keeps the calendars of an export in the folder ``over``. `Site.save` sees to that in any case.
        """
        told = list[Notice]()
        pool = self._pool.with_options(school=bool(school), lang=lang)
        own = None if puzzles is None else self._source({}, puzzles).on(pool)
        lang = lang or (own.lang if own else None)
        spoken = chosen_catalogue(lang, messages, told)
        if messages is not None:
            pool = pool.with_options(words_in=primary(spoken["language"]))
        _refuse_for_school(pool, to)
        earlier = Published() if over is None else published_in(as_path(over), pool.lexicon.spelling)
        site = build_site(pool, own, to, as_moves(moves), checked_title(str(title)), spoken, earlier)
        told += [] if self._pool.audience.is_school else pool.audience.notices
        return replace(site, notices=(*told, *site.notices))


def _refuse_for_school(pool: Pool, to: object) -> None:
    if (
        pool.audience.is_school
        and isinstance(to, str)
        and pool.audience.hides(pool.lexicon.spelling.word(to))
    ):
        raise BadRequest(Notice("target_not_for_school", target=to))


def _number(number: int | None) -> int | None:
    return None if number is None else as_count(number)


def _day(day: Day | None) -> datetime.date | None:
    return None if day is None else as_day(day)


def generate(
    number: int | None = None,
    *,
    from_date: Day | None = None,
    list: str | None = None,
    **options: Unpack[_ListsAndOptions],
) -> Puzzles:
    """Return the puzzles that ``doublets generate`` deals for the options of the same names.

    >>> [puzzle.par for puzzle in generate(number=3, length=5, steps=4, seed=7)]
    [4, 4, 4]
    """
    if list is not None and options.setdefault("bundled", list) != list:
        raise BadRequest("list and bundled name the same thing; give one of them")
    rest: dict[str, Any] = dict(options)
    setter = Setter(**{name: rest.pop(name) for name in Lists.__annotations__.keys() & rest.keys()})
    puzzles = setter.generate(number, from_date=from_date, **rest)
    return replace(puzzles, notices=(*setter._notices_for(options.get("lang")), *puzzles.notices))
