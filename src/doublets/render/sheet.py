"""A worksheet as self-contained HTML, and as a PDF from the same template."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from doublets.errors import BadRequest
from doublets.letters import Spelling, word_length, written_letters
from doublets.moves import ADD, ANAGRAM, CHANGE, REMOVE, move_names
from doublets.puzzles.worksheet import Exercise
from doublets.render.html import checked_title, templates
from doublets.render.seal import sealed

PAPERS = ("a4", "letter")

# Millimetres. The page is what A4 and Letter have in common.
_PAGE_WIDTH, _FIRST_PAGE_HEIGHT, _GUTTER = 182, 212, 6
_HEADING, _BOX, _SMALL_BOX, _CLUE_WIDTH = 11, 9.0, 8.0, 46
_CLUE_LETTERS = 110
_RULES = {
    CHANGE: "change one letter",
    ADD: "add one letter",
    REMOVE: "take one letter away",
    ANAGRAM: "put the letters in a new order",
}


class _Rung(NamedTuple):
    boxes: list[str]  # a letter, or nothing to leave the box empty
    is_end: bool
    clue: str


def sheet_html(exercises: list[Exercise], spelling: Spelling, *, title: str, paper: str, clues: bool) -> str:
    environment = templates(Path(__file__).with_name("templates"), spelling)
    environment.filters["rungs"] = _rungs
    columns, box = _layout(exercises, clues=clues)
    moves = frozenset[str]().union(*(exercise.moves for exercise in exercises))
    *first_rules, last_rule = (_RULES[move] for move in move_names(moves))
    html = environment.get_template("sheet.html").render(
        exercises=exercises,
        title=checked_title(title),
        paper=paper,
        clues=clues,
        columns=columns,
        box=box,
        rule=f"{', '.join(first_rules)} or {last_rule}" if first_rules else last_rule,
    )
    return sealed(html)


def _rungs(exercise: Exercise) -> Iterator[_Rung]:
    for step, (word, clue) in enumerate(zip(exercise.ladder, exercise.clues, strict=True)):
        is_end = step in (0, len(exercise.ladder) - 1)
        letters = enumerate(written_letters(word))
        boxes = [letter if is_end or (step, at) in exercise.given else "" for at, letter in letters]
        yield _Rung(boxes, is_end, _shortened(clue))


def _shortened(clue: str) -> str:
    return clue if len(clue) <= _CLUE_LETTERS else clue[:_CLUE_LETTERS].rsplit(" ", 1)[0] + "…"


def _layout(exercises: list[Exercise], *, clues: bool) -> tuple[int, float]:
    """Return how many ladders stand side by side, and the size of a box, so that every ladder fits a page."""
    letters = max(word_length(word) for exercise in exercises for word in exercise.ladder)
    rows = max(len(exercise.ladder) for exercise in exercises)
    beside = _CLUE_WIDTH if clues else 0
    columns = int(min(3, max(1, (_PAGE_WIDTH + _GUTTER) // (letters * _SMALL_BOX + beside + _GUTTER))))
    if clues and rows > 12:
        columns = 1  # a wide clue takes fewer lines, and so keeps a long ladder on its page
    width = (_PAGE_WIDTH + _GUTTER) / columns - _GUTTER - beside
    return columns, round(min(_BOX, width / letters, (_FIRST_PAGE_HEIGHT - _HEADING) / rows), 1)


def sheet_pdf(html: str) -> bytes:
    try:
        import weasyprint
    except (ImportError, OSError) as error:
        raise BadRequest(
            'a PDF needs WeasyPrint and Pango: run pip install ".[pdf]" in the doublets folder. '
            "Or write an .html file and print that from a browser"
        ) from error
    return bytes(weasyprint.HTML(string=html).write_pdf())
