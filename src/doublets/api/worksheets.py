"""A worksheet: where its puzzles come from, and its file."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from doublets.api.arguments import as_path
from doublets.api.own_pairs import OwnPairs
from doublets.api.puzzle_files import fewer_given
from doublets.api.wish import Wish, with_advice
from doublets.errors import BadRequest, NotEnoughPuzzles, as_choice
from doublets.files import FilePath, write_output
from doublets.notices import Notice
from doublets.puzzles.audit import made_fair
from doublets.puzzles.book import book_puzzles, in_book_order, require_book_size
from doublets.puzzles.classroom import classroom_puzzles, infant_puzzles
from doublets.puzzles.opening import Source, open_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, ends_of
from doublets.puzzles.variety import sharing_runs, with_distinct_answers
from doublets.puzzles.worksheet import FILL, MAX_LENGTH, MAX_STEPS, OTHERS, Exercise, exercise
from doublets.render.book import BOOK_PAPERS, book_html
from doublets.render.exercises import Style
from doublets.render.html import checked_title
from doublets.render.printing import pdf_of, sheet_html
from doublets.render.seal import is_unedited_sheet
from doublets.render.sheet import PAPERS, describe_ladders

STANDARD, INFANT, BOOK = LAYOUTS = ("standard", "infant", "book")
_MOST_NAMED = 30  # unused end words; a longer list is one to choose from
NUMBERS = {STANDARD: 6, INFANT: 3, BOOK: 100}  # of puzzles, unless a number is given


@dataclass(frozen=True)
class Worksheet:
    """Some ``puzzles`` as pages to print, with the answers after them. ``html`` stands alone."""

    puzzles: tuple[Puzzle, ...]
    html: str = field(repr=False)
    notices: tuple[Notice, ...]
    _inputs: tuple[str, ...] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {"puzzles": [puzzle.to_dict() for puzzle in self.puzzles]}

    def save(self, path: FilePath) -> None:
        """Write an .html or a .pdf file. Only an unedited worksheet is replaced."""
        name = as_path(path)
        if not name.lower().endswith((".html", ".htm", ".pdf")):
            raise BadRequest("a worksheet needs a name that ends in .html or .pdf")
        content = pdf_of(self.html) if name.lower().endswith(".pdf") else self.html.encode()
        write_output(
            name, content, lambda old: None if is_unedited_sheet(old) else "is_not_ours", self._inputs
        )


@dataclass(frozen=True)
class Look:
    """How the puzzles are printed."""

    title: str
    paper: str
    clues: bool
    others: str | None
    layout: str
    instructions: bool

    @property
    def is_book(self) -> bool:
        return self.layout == BOOK


def chosen_look(
    title: str, paper: str, clues: bool, others: str | None, layout: str, instructions: bool
) -> Look:
    is_book = as_choice("layout", layout, LAYOUTS) == BOOK
    paper = as_choice("paper", as_paper(paper), BOOK_PAPERS)
    if not is_book and paper not in PAPERS:
        raise BadRequest(Notice("book_paper", paper=paper))
    others = None if others is None else as_choice("others", others, OTHERS)
    return Look(
        checked_title(str(title)), paper, bool(clues) or layout == INFANT, others, layout, bool(instructions)
    )


def as_paper(name: str) -> str:
    """Return a paper's name as we spell it.

    >>> as_paper("A4"), as_paper("6 × 9")
    ('a4', '6x9')
    """
    return str(name).lower().replace(" ", "").replace("×", "x")


@dataclass(frozen=True)
class Selection:
    """The puzzles to print, the words that they stand on, and the file that they came from, if any."""

    pool: Pool
    puzzles: list[Puzzle]
    notices: list[Notice]
    paths: tuple[str, ...] = ()
    written: tuple[Puzzle, ...] = ()  # those whose answers are the setter's own

    def worksheet(self, look: Look) -> Worksheet:
        notices, lexicon = list(self.notices), self.pool.offered.lexicon
        puzzles = self._for_a_book(notices) if look.is_book else self.puzzles
        exercises = [self._exercise(puzzle, look) for puzzle in puzzles]
        found = [bool(clue) for item in exercises for clue in item.clues[1:-1]]
        if look.clues and not all(found):
            notices.append(
                Notice("missing_clues", count=found.count(False)) if any(found) else Notice("no_clues")
            )
        is_infant, title, paper = look.layout == INFANT, look.title, look.paper
        style = Style(
            str if is_infant else lexicon.spelling.capitals, look.clues and any(found), look.instructions
        )
        if look.is_book:
            html = book_html(exercises, lexicon, style, title=title, paper=paper)
        else:
            sheet = describe_ladders(exercises, style, title=title, paper=paper, infant=is_infant)
            html = sheet_html(sheet, title=title, paper=paper, clues=style.clues)
        return Worksheet(tuple(puzzles), html, tuple(notices), (*self.pool.paths(), *self.paths))

    def _exercise(self, puzzle: Puzzle, look: Look) -> Exercise:
        """By default a sheet gives letters where no clues tell the answer, and a book gives none."""
        is_told = look.is_book or (look.clues and all(map(self.pool.clue, puzzle.ladder[1:-1])))
        return exercise(self.pool, puzzle, look.others or (None if is_told else FILL))

    def _for_a_book(self, notices: list[Notice]) -> list[Puzzle]:
        require_book_size(len(self.puzzles))
        first: dict[frozenset[str], Puzzle] = {}
        repeats = [p for p in self.puzzles if first.setdefault(ends_of(p), p) is not p]
        puzzles = in_book_order(with_distinct_answers(self.pool, list(first.values()), self.written))
        for code, faulty in (("puzzles_repeated", repeats), ("answers_overlap", sharing_runs(puzzles))):
            if faulty:
                notices.append(Notice(code, count=len(faulty), example=faulty[0].id))
        return puzzles


def dealt_puzzles(pool: Pool, wish: Wish, number: int | None, look: Look) -> Selection:
    """Deal no grim end, unless a seed is bound to give it or a user's own list leaves no choice."""
    puzzles, request = None, wish.request(pool)
    if not pool.has_own_words:
        puzzles = _dealt(pool.without_grim_ends(), wish, number, look)
    elif wish.seed in (None, "") or look.is_book or request.related:
        with suppress(NotEnoughPuzzles):
            puzzles = _dealt(pool.without_grim_ends(), wish, number, look)
    puzzles = puzzles or _dealt(pool, wish, number, look)
    ends = dict.fromkeys(word for puzzle in puzzles for word in (puzzle.start, puzzle.end))
    if pool.has_end_words:
        unused = [word for word in pool.ends(range(MAX_LENGTH + 1)) if word not in ends]
        notice = Notice("end_words_unused", words=unused)
        return Selection(pool, puzzles, [notice] * (0 < len(unused) <= _MOST_NAMED))
    grim = [word for word in ends if pool.is_grim(word) and word != request.target]
    return Selection(pool, puzzles, [Notice("grim_ends", words=grim)] * bool(grim))


def _dealt(pool: Pool, wish: Wish, number: int | None, look: Look) -> list[Puzzle]:
    request, seed = wish.request(pool), wish.seed_or()
    try:
        if look.is_book:
            clued = pool.with_clued_rungs() if look.clues and not pool.has_own_words else pool
            return book_puzzles(clued, request, number or NUMBERS[BOOK], seed, exactly=number is not None)
        number, prefer_short = number or NUMBERS[look.layout], wish.steps is None and wish.difficulty is None
        if look.layout == INFANT and prefer_short:
            return infant_puzzles(pool, request, number, seed, any_length=wish.length is None)
        return classroom_puzzles(pool, request, number, seed, prefer_short=prefer_short, clues=look.clues)
    except NotEnoughPuzzles as shortage:
        raise with_advice(shortage, pool, request) from None


def stored_puzzles(pool: Pool, source: Source, wish: Wish, number: int | None) -> Selection:
    wish.refuse("option_conflict", other="puzzles")
    opened = open_puzzle_file(source, pool)
    puzzles, notices = made_fair(opened, number)
    paths = (source,) if isinstance(source, str) else ()
    return Selection(opened.pool, puzzles, opened.notices + notices + fewer_given(puzzles, number), paths)


def own_puzzles(pool: Pool, pairs: OwnPairs, wish: Wish, number: int | None) -> Selection:
    own = pairs.puzzles(pool, wish, number, most_steps=MAX_STEPS)
    notices = own.notices + fewer_given(own.puzzles, number)
    return Selection(own.pool, own.puzzles, notices, own.paths, tuple(own.written))
