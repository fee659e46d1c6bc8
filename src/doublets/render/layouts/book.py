"""The view of a book: a title page, a section for each grade, and the answers."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from doublets.moves import CHANGE
from doublets.puzzles.collection import CARROLLS_THEME, is_bundled_caption
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle
from doublets.puzzles.repeats import Seen, pair, runs
from doublets.render.catalogue import say
from doublets.render.layouts.fit import Block
from doublets.render.layouts.ladders import arrowed, block_of, rules_and_ladders
from doublets.render.layouts.sheet import Sheet, View, grid_view


class _Paper(NamedTuple):
    """The CSS size, the margins and the space within them in millimetres, and the text's size in points."""

    size: str
    margin: int
    width: float
    height: float
    text: float


BOOK_PAPERS = {
    "a4": _Paper("a4", 18, 174, 257, 11),
    "letter": _Paper("letter", 18, 179.9, 239.4, 11),
    "6x9": _Paper("6in 9in", 15, 122.4, 194.6, 9),
}

# Millimetres.
_BOX, _SMALL_BOX, _GUTTER, _CLUE_WIDTH, _SECTION_HEADING = 9.0, 6.0, 5, 40, 14
_LINE, _LETTER = 0.44, 0.23  # for each point of the text's size
_LONG_TITLE = 30  # letters
_EXAMPLES = (
    ("cold", "cord", "card", "ward", "warm"),
    ("less", "loss", "lose", "lore", "more"),
    ("cat", "cot", "dot", "dog"),
    ("hand", "band", "bend", "bent"),
)


def book_view(sheet: Sheet) -> View:
    """The exercises of one grade must stand together."""
    puzzles, (rules, ladders) = [exercise.puzzle for exercise in sheet.exercises], rules_and_ladders(sheet)
    paper = BOOK_PAPERS[sheet.paper]
    grades = groupby(range(len(puzzles)), key=lambda at: puzzles[at].difficulty)
    carrolls = [str(number) for number, puzzle in enumerate(puzzles, 1) if puzzle.theme == CARROLLS_THEME]
    colophon = [say("book.carroll")]
    colophon += [say("book.carrolls", count=len(carrolls), numbers=", ".join(carrolls))] * bool(carrolls)
    colophon += [say("book.captions")] * any(p.caption and is_bundled_caption(p.caption) for p in puzzles)
    return {
        "title": sheet.title,
        "long_title": len(sheet.title) >= _LONG_TITLE,
        "page": paper._asdict() | {"foot": paper.margin + 4, "folio": paper.text - 1},
        "subtitle": say("book.subtitle", count=len(puzzles)),
        "rules": rules,
        "example": arrowed(_example(puzzles, sheet), sheet),
        "has_shortcuts": any(ladder["has_shortcut"] for ladder in ladders),
        "sections": [_section(grade, list(places), ladders, sheet) for grade, places in grades],
        "ladders": ladders,
        "colophon": " ".join(colophon),
    }


def _section(grade: str, places: list[int], ladders: list[View], sheet: Sheet) -> View:
    name = say(f"book.grade_{grade}") if grade in DIFFICULTIES else grade.capitalize()
    first, last, measures = str(places[0] + 1), str(places[-1] + 1), sheet.layout.measures
    columns, box = _fit([block_of(sheet.exercises[at], sheet) for at in places], sheet)
    return {
        "id": f"grade-{first}",
        "grade": name,
        "entry": say("book.entry_one" if first == last else "book.entry", grade=name, first=first, last=last),
        **grid_view([ladders[at] for at in places], columns, box, measures),
    }


def _example(puzzles: list[Puzzle], sheet: Sheet) -> tuple[str, ...]:
    """Return a ladder that obeys the book's rule and gives none of its answers away, if there is one."""
    answers, pairs = Seen(runs, puzzles), Seen(pair, puzzles)
    fresh = (each for each in _EXAMPLES if each not in answers and each not in pairs)
    fresh = (each for each in fresh if all(map(sheet.may_show, each)))
    return next(fresh, ()) if all(CHANGE in puzzle.moves for puzzle in puzzles) else ()


def _fit(blocks: Sequence[Block], sheet: Sheet) -> tuple[int, float]:
    """Return a section's columns and box size: two rows fit a page if boxes may be that small, else one."""
    paper, (letters, words, caption) = BOOK_PAPERS[sheet.paper], map(max, zip(*blocks, strict=True))
    beside = _CLUE_WIDTH if sheet.has_notes else 0
    columns = int(min(3, max(1, (paper.width + _GUTTER) // (letters * _SMALL_BOX + beside + _GUTTER))))
    if beside and words > sheet.layout.measures.tall:
        columns = 1
    width = (paper.width + _GUTTER) / columns - _GUTTER
    lines = ceil((caption + 5) * _LETTER * paper.text / width) + 2
    heading = lines * _LINE * paper.text + 2 * _GUTTER
    alone, with_another = (((paper.height - _SECTION_HEADING) / rows - heading) / words for rows in (1, 2))
    return columns, min(_BOX, (width - beside) / letters, max(with_another, min(alone, _SMALL_BOX)))
