"""Puzzles with dates. Days are calendar days, so no clock change can move one."""

import datetime
from dataclasses import replace

from doublets.errors import BadRequest
from doublets.puzzles.puzzle import Puzzle


def dated(puzzles: list[Puzzle], first: datetime.date | None, *, skip: int = 0) -> list[Puzzle]:
    """Return the puzzles on consecutive days, beginning ``skip`` days after ``first``."""
    if first is None:
        return puzzles
    try:
        return [
            replace(puzzle, date=first + datetime.timedelta(day)) for day, puzzle in enumerate(puzzles, skip)
        ]
    except OverflowError as error:
        raise BadRequest("the calendar would run past the year 9999") from error


def last_day(puzzles: list[Puzzle]) -> datetime.date | None:
    return max((puzzle.date for puzzle in puzzles if puzzle.date), default=None)
