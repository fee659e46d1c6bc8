"""The daily puzzle: the same start word for everyone on a given local date."""

import datetime
from pathlib import Path

from doublets.errors import NotEnoughPuzzles
from doublets.letters import lengths_like
from doublets.moves import CLASSIC, Moves
from doublets.puzzles.file import read_puzzle_file
from doublets.puzzles.generate import generate_up_to
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request

DEFAULT_TARGET = "poop"
FIRST_DAY = datetime.date(2026, 12, 24)
SHIPPED_CALENDAR = Path(__file__).with_name("daily.json")
DAILY_STEPS = range(4, 8)
DAILY_SEED = "daily"
_MOST_DAYS = 730
_ANY_STEPS = range(2, 16)


def target_puzzles(pool: Pool, target: str, moves: Moves = CLASSIC) -> list[Puzzle]:
    """Return the puzzles for one target, in the order of their days. Raises NotEnoughPuzzles if none."""
    if target == DEFAULT_TARGET and moves == CLASSIC and pool.is_default:
        return read_puzzle_file(str(SHIPPED_CALENDAR)).puzzles
    for steps in (DAILY_STEPS, _ANY_STEPS):
        request = Request(lengths_like(target), steps, moves, target)
        if puzzles := generate_up_to(pool, request, _MOST_DAYS, DAILY_SEED):
            return puzzles
    raise NotEnoughPuzzles(f"{pool.offered.lexicon.title} has no fair puzzle that ends in {target}")


def calendar_name(puzzles: list[Puzzle]) -> str:
    """Return what a calendar's streak is kept under: its target, or its first puzzle if the targets vary."""
    return puzzles[0].end if len({puzzle.end for puzzle in puzzles}) == 1 else puzzles[0].id


def day_number(puzzles: list[Puzzle], day: datetime.date) -> int:
    """Return 1 for a calendar's first day, 2 for the next, and so on."""
    return (day - (puzzles[0].date or FIRST_DAY)).days + 1


def puzzle_of_the_day(puzzles: list[Puzzle], day: datetime.date) -> Puzzle:
    """Return the puzzle with that date. For any other date the calendar repeats, from its first day."""
    cyclic = puzzles[(day_number(puzzles, day) - 1) % len(puzzles)]
    return next((puzzle for puzzle in puzzles if puzzle.date == day), cyclic)
