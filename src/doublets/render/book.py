"""A book of puzzles as self-contained HTML: a title page, a section for each grade, and the answers."""

from itertools import groupby
from math import ceil
from typing import NamedTuple

from doublets.lexicon import Lexicon
from doublets.moves import CHANGE
from doublets.puzzles.collection import CARROLLS_THEME, is_bundled_caption
from doublets.puzzles.variety import runs
from doublets.puzzles.worksheet import Exercise
from doublets.render import exercises as parts
from doublets.render.exercises import Style, extent, printed_caption
from doublets.render.html import templates
from doublets.render.printing import TEMPLATES, sheet_style
from doublets.render.puzzles import goal_text
from doublets.render.seal import sealed


class _Paper(NamedTuple):
    """The CSS size, the margins and the space within them in millimetres, and the text's size in points."""

    size: str
    margin: int
    width: float
    height: float
    text: float


_PAPERS = {
    "a4": _Paper("a4", 18, 174, 257, 11),
    "letter": _Paper("letter", 18, 179.9, 239.4, 11),
    "6x9": _Paper("6in 9in", 15, 122.4, 194.6, 9),
}
BOOK_PAPERS = tuple(_PAPERS)

# Millimetres.
_BOX, _SMALL_BOX, _GUTTER, _CLUE_WIDTH, _SECTION_HEADING = 9.0, 6.0, 5, 40, 14
_LINE, _LETTER = 0.44, 0.23  # for each point of the text's size
_EXAMPLES = (
    ("cold", "cord", "card", "ward", "warm"),
    ("less", "loss", "lose", "lore", "more"),
    ("cat", "cot", "dot", "dog"),
    ("hand", "band", "bend", "bent"),
)


class _Section(NamedTuple):
    grade: str
    first: int  # the number of its first puzzle
    exercises: list[Exercise]
    columns: int
    box: float


def book_html(exercises: list[Exercise], lexicon: Lexicon, style: Style, *, title: str, paper: str) -> str:
    """Return the book. The exercises of one grade must stand together."""
    sections, first = [], 1
    for grade, group in groupby(exercises, key=lambda exercise: exercise.puzzle.difficulty):
        members = list(group)
        sections.append(_Section(grade, first, members, *_layout(members, _PAPERS[paper], style)))
        first += len(members)
    puzzles = [exercise.puzzle for exercise in exercises]
    html = (
        templates(TEMPLATES, lexicon.spelling)
        .get_template("book.html")
        .render(
            parts=parts,
            goal_text=goal_text,
            style=style,
            sheet_style=sheet_style(),
            exercises=exercises,
            sections=sections,
            title=title,
            paper=_PAPERS[paper],
            moves=parts.usual_moves(exercises),
            example=_example(exercises) if lexicon.is_english() else None,
            has_shortcuts=any(puzzle.goal > puzzle.par for puzzle in puzzles),
            has_our_captions=any(puzzle.caption and is_bundled_caption(puzzle.caption) for puzzle in puzzles),
            carrolls=[number for number, puzzle in enumerate(puzzles, 1) if puzzle.theme == CARROLLS_THEME],
        )
    )
    return sealed(html)


def _example(exercises: list[Exercise]) -> tuple[str, ...] | None:
    """Return a ladder that obeys the book's rule and gives none of its answers away."""
    puzzles = [exercise.puzzle for exercise in exercises]
    if not all(CHANGE in puzzle.moves for puzzle in puzzles):
        return None
    used = set[tuple[str, ...]]().union(*(runs(puzzle.ladder) for puzzle in puzzles))
    pairs = [{puzzle.start, puzzle.end} for puzzle in puzzles]
    fresh = (each for each in _EXAMPLES if used.isdisjoint(runs(each)) and {each[0], each[-1]} not in pairs)
    return next(fresh, None)


def _layout(exercises: list[Exercise], paper: _Paper, style: Style) -> tuple[int, float]:
    """Return a section's columns and box size: two rows fit a page if boxes may be that small, else one."""
    letters, words = extent(exercises)
    beside = _CLUE_WIDTH if style.clues or style.instructions else 0
    columns = int(min(3, max(1, (paper.width + _GUTTER) // (letters * _SMALL_BOX + beside + _GUTTER))))
    if beside and words > 12:
        columns = 1  # a wide clue takes fewer lines, and so keeps a long ladder on its page
    width = (paper.width + _GUTTER) / columns - _GUTTER
    longest = max(len(printed_caption(exercise)) for exercise in exercises)
    lines = ceil((longest + 5) * _LETTER * paper.text / width) + 2
    heading = lines * _LINE * paper.text + 2 * _GUTTER
    alone, with_another = (((paper.height - _SECTION_HEADING) / rows - heading) / words for rows in (1, 2))
    box = min(_BOX, (width - beside) / letters, max(with_another, min(alone, _SMALL_BOX)))
    return columns, box
