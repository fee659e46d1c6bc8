"""The library's door to puzzles, as `solver` is its door to ladders."""

import datetime
from dataclasses import replace
from typing import TypedDict, Unpack

from doublets.api import puzzle_files, worksheets
from doublets.api.arguments import Names, Span, as_count, as_moves, as_path
from doublets.api.dailies import Daily, chosen_calendar, day_of
from doublets.api.lists import Words, main_list, own_list
from doublets.api.own_pairs import Pairs, own_pairs
from doublets.api.puzzle_files import Audit, Order, Puzzles, as_source
from doublets.api.sites import Site, build_site
from doublets.api.wish import Day, Kind, Wish, as_day
from doublets.api.worksheets import LAYOUTS, Worksheet, chosen_look
from doublets.errors import BadRequest
from doublets.files import FilePath
from doublets.lexicon import Lexicon
from doublets.notices import Notice
from doublets.puzzles.collection import THEMES
from doublets.puzzles.daily import DEFAULT_TARGET, stored_calendar
from doublets.puzzles.pool import WORD_FILES, Pool
from doublets.puzzles.puzzle import DIFFICULTIES
from doublets.puzzles.worksheet import OTHERS
from doublets.render.book import BOOK_PAPERS as PAPERS
from doublets.wordlists.bundled import GAME_LIST
from doublets.wordlists.options import ReadOptions

__all__ = ["DEFAULT_TARGET", "DIFFICULTIES", "LAYOUTS", "OTHERS", "PAPERS", "THEMES", "Setter", "generate"]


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
        **reading: Unpack[Reading],
    ) -> None:
        options = ReadOptions(**reading)
        lexicon = main_list(words, bundled, GAME_LIST, options, frequencies, top, level)
        given = zip(WORD_FILES, (puzzle_words, end_words, block), strict=True)
        files = {key: own_list(source, options.for_role(key)) for key, source in given if source is not None}
        self._pool = Pool(lexicon, files, list_is_named=words is not None or bundled is not None)
        self._encoding = options.encoding
        told = (notice for key, words in files.items() for notice in _about(key, words, lexicon))
        self._notices = (*lexicon.notices, *told)

    def __repr__(self) -> str:
        return f"<Setter for {self._pool.offered.lexicon.title}>"

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What was guessed or left out in reading the lists. Each result has notices of its own."""
        return self._notices

    def generate(
        self,
        number: int | None = None,
        *,
        from_date: Day | None = None,
        pairs: Pairs | None = None,
        any_ends: bool = False,
        **kind: Unpack[Kind],
    ) -> Puzzles:
        """Return ten new puzzles or all your ``pairs``, one a day ``from_date``. Raises NotEnoughPuzzles."""
        return puzzle_files.deal(self._pool, self._order(Wish(**kind), number, from_date, pairs, any_ends))

    def extend(
        self,
        path: FilePath,
        number: int | None = None,
        *,
        from_date: Day | None = None,
        pairs: Pairs | None = None,
        any_ends: bool = False,
        out: FilePath | None = None,
        format: str | None = None,
        **kind: Unpack[Kind],
    ) -> Puzzles:
        """Append to a puzzle file, by its own settings unless others are given, and return all its puzzles.

        With ``out`` the file stays as it is, and the longer one is saved there as `Puzzles.save` would.
        """
        if format is not None and out is None:
            raise BadRequest(Notice("option_needs", name="format", other="out"))
        order = self._order(Wish(**kind), number, from_date, pairs, any_ends)
        return puzzle_files.extend(
            self._pool, as_path(path), order, None if out is None else as_path(out), format
        )

    def _order(
        self, wish: Wish, number: int | None, from_date: Day | None, pairs: Pairs | None, any_ends: bool
    ) -> Order:
        first = None if from_date is None else as_day(from_date)
        own = own_pairs(pairs, self._encoding, any_ends=any_ends)
        return Order(wish, None if number is None else as_count(number), first, own)

    def audit(self, puzzles: FilePath | Puzzles) -> Audit:
        """Return which puzzles of a file no longer hold on this list. The file is not changed."""
        return puzzle_files.audit(self._pool, as_source(puzzles))

    def daily(
        self,
        date: Day | None = None,
        *,
        to: str | None = None,
        moves: Names | None = None,
        puzzles: FilePath | Puzzles | None = None,
        related: bool = False,
    ) -> Daily:
        """Return a day's puzzle, by default today's: for a target, ``related``, or from the file ``puzzles``.

        >>> Setter().daily("2026-12-24").puzzle.id
        'jeer-poop'
        """
        day = datetime.date.today() if date is None else as_day(date)
        return day_of(
            chosen_calendar(self._pool, puzzles, Wish(to=to, moves=moves, related=bool(related))), day
        )

    def worksheet(
        self,
        number: int | None = None,
        *,
        puzzles: FilePath | Puzzles | None = None,
        pairs: Pairs | None = None,
        any_ends: bool = False,
        title: str = "Word ladders",
        paper: str = PAPERS[0],
        clues: bool = False,
        others: str | None = None,
        layout: str = LAYOUTS[0],
        instructions: bool = False,
        **kind: Unpack[Kind],
    ) -> Worksheet:
        """Return a sheet or a book: of new puzzles, of the file ``puzzles``, or of your own ``pairs``."""
        wish, number = Wish(**kind), None if number is None else as_count(number)
        look = chosen_look(title, paper, clues, others, layout, instructions)
        if pairs is not None and puzzles is not None:
            raise BadRequest(Notice("option_conflict", name="pairs", other="puzzles"))
        if own := own_pairs(pairs, self._encoding, any_ends=any_ends):
            selection = worksheets.own_puzzles(self._pool, own, wish, number)
        elif puzzles is not None:
            selection = worksheets.stored_puzzles(self._pool, as_source(puzzles), wish, number)
        else:
            selection = worksheets.dealt_puzzles(self._pool, wish, number, look)
        return selection.worksheet(look)

    def site(
        self,
        *,
        to: str | None = None,
        moves: Names | None = None,
        puzzles: FilePath | Puzzles | None = None,
        title: str = "Doublets",
        lang: str = "en",
        school: bool = False,
    ) -> Site:
        """Return the web app for this list, with the puzzle file ``puzzles`` as its daily game if given."""
        pool = self._pool.with_grim_blocked() if school else self._pool
        if school and isinstance(to, str) and pool.blocks(pool.offered.lexicon.spelling.word(to)):
            raise BadRequest(Notice("target_not_for_school", target=to))
        calendar = None if puzzles is None else stored_calendar(as_source(puzzles), pool)
        return build_site(pool, calendar, to, as_moves(moves), str(title), lang)


def _about(key: str, words: Lexicon, lexicon: Lexicon) -> list[Notice]:
    """Return what there is to say about one of the `WORD_FILES`."""
    notices = list(words.notices)
    if key == "block":
        return notices if words.lengths() else [*notices, Notice("nothing_blocked", source=words.name)]
    accepted = lexicon.accepted()
    if outside := [word for word in words.ordered() if word not in accepted]:
        fields = {"count": len(outside), "example": outside[0], "list": lexicon.title}
        notices.append(Notice("words_ignored", source=words.name, **fields))
    return notices


def generate(
    number: int | None = None,
    *,
    length: Span | None = None,
    steps: Span | None = None,
    to: str | None = None,
    unique: bool = False,
    difficulty: str | None = None,
    moves: Names | None = None,
    seed: str | int | None = None,
    from_date: Day | None = None,
    related: bool = False,
    theme: str | None = None,
    pairs: Pairs | None = None,
    any_ends: bool = False,
    list: str | None = None,
    **lists: Unpack[Lists],
) -> Puzzles:
    """Return the puzzles that ``doublets generate`` deals for the options of the same names.

    >>> [puzzle.par for puzzle in generate(number=3, length=5, steps=4, seed=7)]
    [4, 4, 4]
    """
    if list is not None and lists.setdefault("bundled", list) != list:
        raise BadRequest("list and bundled name the same thing; give one of them")
    setter = Setter(**lists)
    puzzles = setter.generate(
        number,
        from_date=from_date,
        length=length,
        steps=steps,
        to=to,
        unique=unique,
        difficulty=difficulty,
        moves=moves,
        seed=seed,
        related=related,
        theme=theme,
        pairs=pairs,
        any_ends=any_ends,
    )
    return replace(puzzles, notices=(*setter.notices, *puzzles.notices))
