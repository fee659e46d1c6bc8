"""A worksheet as self-contained HTML."""

from math import ceil

from doublets.lexicon import Lexicon
from doublets.puzzles.worksheet import Exercise
from doublets.render.exercises import exercise_template, extent, printed_caption, usual_moves
from doublets.render.html import checked_title
from doublets.render.seal import sealed

PAPERS = ("a4", "letter")

# Millimetres. The page is what A4 and Letter have in common.
_PAGE_WIDTH, _FIRST_PAGE_HEIGHT, _GUTTER = 182, 212, 6
_HEADING, _BOX, _SMALL_BOX, _SMALLEST_BOX, _CLUE_WIDTH = 11, 9.0, 8.0, 7.0, 46
_CAPTION_LINE, _CAPTION_LETTER = 4.4, 2.1
_ON_ONE_PAGE = 6  # ladders


def sheet_html(exercises: list[Exercise], lexicon: Lexicon, *, title: str, paper: str, clues: bool) -> str:
    columns, box = _layout(exercises, clues=clues)
    html = exercise_template("sheet.html", lexicon.spelling).render(
        exercises=exercises,
        title=checked_title(title),
        paper=paper,
        clues=clues,
        columns=columns,
        box=box,
        moves=usual_moves(exercises),
    )
    return sealed(html)


def _layout(exercises: list[Exercise], *, clues: bool) -> tuple[int, float]:
    """Return how many ladders stand side by side, and the size of a box, so that every ladder fits a page."""
    letters, words = extent(exercises)
    beside = _CLUE_WIDTH if clues else 0
    narrowest = letters * (_SMALLEST_BOX if clues else _SMALL_BOX) + beside + _GUTTER
    columns = int(min(3, max(1, (_PAGE_WIDTH + _GUTTER) // narrowest)))
    if clues and words > 12:
        columns = 1  # a wide clue takes fewer lines, and so keeps a long ladder on its page
    width = (_PAGE_WIDTH + _GUTTER) / columns - _GUTTER
    rows = [exercises[at : at + columns] for at in range(0, len(exercises), columns)]
    headings = [max(_heading_height(exercise, width) for exercise in row) for row in rows]
    box = min(_BOX, (width - beside) / letters, (_FIRST_PAGE_HEIGHT - max(headings)) / words)
    for_one_page = (_FIRST_PAGE_HEIGHT - sum(headings)) / sum(extent(row)[1] for row in rows)
    if len(exercises) <= _ON_ONE_PAGE and for_one_page >= _SMALLEST_BOX:
        box = min(box, for_one_page)
    return columns, round(box, 1)


def _heading_height(exercise: Exercise, width: float) -> float:
    return _HEADING + _CAPTION_LINE * ceil(len(printed_caption(exercise)) * _CAPTION_LETTER / width)
