"""The daily puzzle: the same start word for everyone on a given local date."""

import datetime
import os
from dataclasses import dataclass
from pathlib import Path

from doublets.lexicon import Lexicon
from doublets.notices import Notice
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle

DEFAULT_TARGET = "poop"
FIRST_DAY = datetime.date(2026, 12, 24)
SHIPPED_CALENDAR = Path(__file__).with_name("daily.json")
RELATED, RELATED_CALENDAR = "related", Path(__file__).with_name("daily-related.json")
DAILY_STEPS = range(4, 8)
DAILY_SEED = "daily"


@dataclass(frozen=True)
class Calendar:
    """Puzzles in the order of their days. A player's results are kept under its ``name``.

    The name has the places of its files and not their content, so that a streak outlives an edit.
    """

    name: str
    puzzles: list[Puzzle]
    pool: Pool
    notices: tuple[Notice, ...] = ()

    @property
    def first_day(self) -> datetime.date:
        return self.puzzles[0].date or FIRST_DAY

    @property
    def target(self) -> str | None:
        """The end of all its puzzles, if they have one."""
        return self.puzzles[0].end if len({puzzle.end for puzzle in self.puzzles}) == 1 else None

    @property
    def former_name(self) -> str | None:
        """The name that older records share between calendars. The shipped one keeps its days to itself."""
        name = self.target or self.puzzles[0].id
        return None if name == DEFAULT_TARGET else name

    def number(self, day: datetime.date) -> int:
        """Return 1 for the first day, 2 for the next, and so on."""
        return (day - self.first_day).days + 1

    def puzzle_on(self, day: datetime.date) -> Puzzle:
        """Return the puzzle with that date. For any other date the calendar repeats, from its first day."""
        cyclic = self.puzzles[(self.number(day) - 1) % len(self.puzzles)]
        return next((puzzle for puzzle in self.puzzles if puzzle.date == day), cyclic)


def places(pool: Pool) -> list[str]:
    """Return where a pool's words come from, for a calendar's name."""
    return [_place(pool.offered.lexicon), *(f"{key}={_place(words)}" for key, words in pool.files.items())]


def _place(lexicon: Lexicon) -> str:
    place = lexicon.name if lexicon.path is None else os.path.realpath(lexicon.path)
    return " ".join([place, *(f"{key}={value}" for key, value in lexicon.settings.items())])
