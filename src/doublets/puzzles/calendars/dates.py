"""Puzzles with dates. Days are calendar days, so no clock change can move one."""

import datetime
from dataclasses import replace
from itertools import islice

from doublets.errors import BadRequest, quoted
from doublets.notices import Notice
from doublets.puzzles.puzzle import Puzzle

Day = datetime.date | str  # "2027-01-01"


def as_day(value: Day) -> datetime.date:
    """Return the date of a date, a datetime or a text such as "2027-01-01". Raises BadRequest."""
    if isinstance(value, datetime.date):
        return datetime.date(value.year, value.month, value.day)  # without a datetime's time
    try:
        return datetime.date.fromisoformat(value)
    except (TypeError, ValueError):
        raise BadRequest(f"{quoted(str(value))} is not a date in the form YYYY-MM-DD") from None


def dated(
    puzzles: list[Puzzle], first: datetime.date | None, *, every: int = 1, skip: int = 0
) -> list[Puzzle]:
    """Return the puzzles on days that are ``every`` apart, leaving out ``skip`` such days from ``first``."""
    if first is None:
        return puzzles
    try:
        return [
            replace(puzzle, date=first + datetime.timedelta(turn * every))
            for turn, puzzle in enumerate(puzzles, skip)
        ]
    except OverflowError as error:
        raise BadRequest("the calendar would run past the year 9999") from error


def last_day(puzzles: list[Puzzle]) -> datetime.date | None:
    return max((puzzle.date for puzzle in puzzles if puzzle.date), default=None)


def in_order(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Return the puzzles with the dated ones in the order of their days. The others keep their places."""
    by_day = iter(sorted((puzzle for puzzle in puzzles if puzzle.date), key=lambda puzzle: str(puzzle.date)))
    return [next(by_day) if puzzle.date else puzzle for puzzle in puzzles]


def gaps(puzzles: list[Puzzle], most: int) -> list[datetime.date]:
    """Return up to ``most`` days between dated puzzles that have none, nor an undated one in their place."""
    dates = {puzzle.date for puzzle in puzzles if puzzle.date}
    if not dates:
        return []
    first = min(dates)
    span = range((max(dates) - first).days)
    days = (first + datetime.timedelta(at) for at in span if puzzles[at % len(puzzles)].date)
    return list(islice((day for day in days if day not in dates), most))


def sharing_a_day(puzzles: list[Puzzle]) -> dict[int, Puzzle]:
    """Return, by the place of each puzzle whose date is taken, the earlier puzzle that has it."""
    first_on: dict[datetime.date, Puzzle] = {}
    clashes = {}
    for at, puzzle in enumerate(puzzles):
        if puzzle.date in first_on:
            clashes[at] = first_on[puzzle.date]
        elif puzzle.date:
            first_on[puzzle.date] = puzzle
    return clashes


def day_taken_twice(puzzles: list[Puzzle], source: str) -> list[Notice]:
    """Return a notice of the first date that two puzzles have, if there is one."""
    clashes = sharing_a_day(puzzles)
    if not clashes:
        return []
    first, second = clashes[min(clashes)], puzzles[min(clashes)]
    return [Notice("day_taken_twice", source=source, date=str(first.date), puzzles=[first.id, second.id])]
