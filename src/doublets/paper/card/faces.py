"""What is printed on a card and on its answer, and how large that can be. Lengths are in millimetres."""

import datetime
import re
from math import sqrt
from typing import NamedTuple

from doublets.errors import BadRequest, quoted
from doublets.paper.exercise import Exercise
from doublets.paper.ladders import ladder_views
from doublets.paper.layout import Sheet, View
from doublets.paper.typeset.figure import LEAST_TYPE, Figure, Sizes, figure_of, with_largest_box
from doublets.paper.typeset.page import Frame, Page
from doublets.paper.typeset.solved import other_answers, solved_rungs
from doublets.paper.typeset.type import TEXT, Type
from doublets.puzzles.puzzle import Kind
from doublets.solver.verdicts import moves_in_words
from doublets.text.catalogue import catalogue, say

_SHORTEST_SIDE, _LONGEST_SIDE = 30, 600
_MARGIN = 3
_NOTE_EMS = 9  # the least width of the clues
_LEAST_BOX, _MOST_BOX = 0.8, 1.5  # for each point of the type's size
_SIDE_A_POINT = 11  # of a square card, for its largest type
_LEAST_TEXTS = 16  # the height of a heading and the rules, in the smallest type
_ROOMY_BOX, _ROOMY_NOTES = 8, 42


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g}x{self.height:g}"


def as_size(value: object) -> Size:
    """Return the size of a text or a pair of numbers. Raises BadRequest.

    >>> as_size("90x120"), str(as_size("82.5 × 100 mm")), as_size((90, 120))
    (Size(width=90.0, height=120.0), '82.5x100', Size(width=90.0, height=120.0))
    """
    text = "x".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    found = re.fullmatch(r"(\d+(?:\.\d+)?) ?[x×] ?(\d+(?:\.\d+)?) ?(?:mm)?", text.strip().lower())
    if not found:
        raise BadRequest(f"{quoted(text)} is not a width and a height in millimetres, such as 90x120")
    size = Size(float(found[1]), float(found[2]))
    if min(size) < _SHORTEST_SIDE or max(size) > _LONGEST_SIDE:
        raise BadRequest(
            f"a card's sides are {_SHORTEST_SIDE} to {_LONGEST_SIDE} millimetres, not {quoted(text)}"
        )
    return size


def most_steps(size: Size) -> int:
    """Return the steps of the tallest ladder that may fit a card."""
    return int((size.height - 2 * _MARGIN - _LEAST_TEXTS) / (_LEAST_BOX * LEAST_TYPE)) - 1


class Face(NamedTuple):
    """One card: a puzzle or an answer, and the small print at its foot."""

    figure: Figure
    foot: str

    @property
    def roomy_width(self) -> float:
        return 2 * _MARGIN + self.figure.across * _ROOMY_BOX + (_ROOMY_NOTES if self.figure.has_notes else 0)

    def sizes_for(self, size: Size) -> Sizes | None:
        """Return the largest type that leaves boxes to match, or None if even the smallest does not."""
        largest = max(LEAST_TYPE + 1, round(sqrt(size.width * size.height) / _SIDE_A_POINT))
        for half_points in range(2 * largest, 2 * LEAST_TYPE - 1, -1):
            most = Sizes(box=_MOST_BOX * largest, text=half_points / 2)
            frame = self._above_foot(size, most)
            if sizes := with_largest_box([[self.figure]], frame, most, _LEAST_BOX * most.text, _NOTE_EMS):
                return sizes
        return None

    def view(self, size: Size) -> View:
        """Return the page of a card that fits this size."""
        sizes = self.sizes_for(size)
        assert sizes is not None
        page, frame = Page(), self._above_foot(size, sizes)
        frame = frame.below(self.figure.draw_heading(page, frame, sizes))
        spare = frame.height - self.figure.ladder_height(frame.width, sizes)
        self.figure.draw_ladder(page, frame._replace(height=frame.height - spare / 2).below(spare / 2), sizes)
        page.write(self.foot, _foot_type(sizes), frame.below(frame.height + sizes.em / 2))
        return page.view(_MARGIN, _MARGIN)

    def _above_foot(self, size: Size, sizes: Sizes) -> Frame:
        width = size.width - 2 * _MARGIN
        foot = _foot_type(sizes).height(self.foot, width) + sizes.em / 2
        return Frame(0, 0, width, size.height - 2 * _MARGIN - foot)


def faces_of(sheet: Sheet) -> list[Face]:
    """Return each puzzle's card, followed by that of its answer."""
    faces = []
    for ladder, exercise in zip(ladder_views(sheet), sheet.exercises, strict=True):
        puzzle = exercise.puzzle
        which = (
            _date_text(puzzle.date) if puzzle.date else say("sheet.card_number", number=str(ladder["number"]))
        )
        usual_title = say("sheet.jumbled" if puzzle.kind is Kind.JUMBLED else "sheet.card_title")
        question = figure_of(ladder | {"own_rule": ""}, sheet.options.get("title", usual_title), which)
        answer = Figure(say("sheet.answer"), which, (), solved_rungs(puzzle.ladder, sheet))
        faces += [Face(question, _rules(exercise)), Face(answer, "; ".join(other_answers(exercise, sheet)))]
    return faces


def _rules(exercise: Exercise) -> str:
    puzzle = exercise.puzzle
    if puzzle.kind is Kind.JUMBLED:
        return say("sheet.rules_jumbled_card")
    rules = say("sheet.rules", moves=moves_in_words(puzzle.moves))
    return f"{rules} {say('sheet.rules_leaps')}" if puzzle.leaps else rules


def _date_text(day: datetime.date) -> str:
    """Return a date as the catalogue's language writes it."""
    from babel.dates import format_date  # slow to load

    return format_date(day, "long", locale=catalogue()["language"].replace("-", "_"))


def _foot_type(sizes: Sizes) -> Type:
    return sizes.type(TEXT, 0.8)
