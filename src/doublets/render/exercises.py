"""What a worksheet and a book share: a ladder as rows of boxes, the rule in words, and the PDF."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from doublets.errors import BadRequest
from doublets.letters import Spelling, word_length, written_letters
from doublets.moves import ADD, ANAGRAM, CHANGE, REMOVE, Moves, move_names
from doublets.puzzles.worksheet import Exercise
from doublets.render.html import templates
from doublets.render.puzzles import goal_text

if TYPE_CHECKING:
    import jinja2

_CLUE_LETTERS, _CAPTION_LETTERS = 110, 160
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


def exercise_template(name: str, spelling: Spelling) -> jinja2.Template:
    environment = templates(Path(__file__).with_name("templates"), spelling)
    environment.filters.update(rungs=_rungs, goal=goal_text, rule=_rule_text, caption=printed_caption)
    return environment.get_template(name)


def usual_moves(exercises: list[Exercise]) -> Moves:
    """Return the moves for the general rule: the fewest. A puzzle with others says so itself."""
    return min((exercise.puzzle.moves for exercise in exercises), key=len)


def _rule_text(moves: Moves) -> str:
    *first_rules, last_rule = (_RULES[move] for move in move_names(moves))
    return f"{', '.join(first_rules)} or {last_rule}" if first_rules else last_rule


def extent(exercises: list[Exercise]) -> tuple[int, int]:
    """Return the most letters of a word, and the most words of a ladder."""
    ladders = [exercise.puzzle.ladder for exercise in exercises]
    return max(word_length(word) for ladder in ladders for word in ladder), max(map(len, ladders))


def printed_caption(exercise: Exercise) -> str:
    return _shortened(exercise.puzzle.caption or "", _CAPTION_LETTERS)


def _rungs(exercise: Exercise) -> Iterator[_Rung]:
    ladder = exercise.puzzle.ladder
    for step, (word, clue) in enumerate(zip(ladder, exercise.clues, strict=True)):
        is_end = step in (0, ladder.steps)
        letters = enumerate(written_letters(word))
        boxes = [letter if is_end or (step, at) in exercise.given else "" for at, letter in letters]
        yield _Rung(boxes, is_end, _shortened(clue, _CLUE_LETTERS))


def _shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[:letters].rsplit(" ", 1)[0] + "…"


def pdf_of(html: str) -> bytes:
    try:
        import weasyprint
    except (ImportError, OSError) as error:
        raise BadRequest(
            'a PDF needs WeasyPrint and Pango: run pip install ".[pdf]" in the doublets folder. '
            "Or write an .html file and print that from a browser"
        ) from error
    return bytes(weasyprint.HTML(string=html).write_pdf())
