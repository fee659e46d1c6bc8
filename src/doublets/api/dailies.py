"""One day's puzzle."""

import datetime
from dataclasses import dataclass
from typing import Any

from doublets.notices import Notice
from doublets.puzzles.daily import (
    Calendar,
)
from doublets.puzzles.puzzle import Puzzle


@dataclass(frozen=True)
class Daily:
    """The ``puzzle`` of a ``date``. ``number`` is 1 on its calendar's first day, and None before that."""

    date: datetime.date
    number: int | None
    puzzle: Puzzle
    notices: tuple[Notice, ...]

    def to_dict(self) -> dict[str, Any]:
        return self.puzzle.to_dict() | {"date": self.date.isoformat(), "number": self.number}


def day_of(calendar: Calendar, day: datetime.date) -> Daily:
    number = calendar.number(day)
    if number > 0:
        return Daily(day, number, calendar.puzzle_on(day), calendar.notices)
    early = Notice("before_calendar", first=str(calendar.first_day))
    return Daily(day, None, calendar.puzzle_on(day), (*calendar.notices, early))
