"""Laying puzzles out in weeks: easy on Monday, hard on Saturday, and unlike their neighbours."""

import datetime
from collections.abc import Callable
from functools import partial

from doublets.puzzles.calendars.daily import DAILY_SEED
from doublets.puzzles.calendars.dates import dated
from doublets.puzzles.dice import Dice
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle
from doublets.puzzles.repeats import runs

FIRST_MONDAY = datetime.date(2026, 12, 21)
RANKS = (0, 1, 3, 4, 5, 6, 2)  # of difficulty, from Monday to Sunday
DAYS_APART = 28


def more_weeks(
    days: list[Puzzle],
    unused: list[Puzzle],
    monday: datetime.date,
    is_barred: Callable[[Puzzle, datetime.date], bool] = lambda *_: False,
) -> list[Puzzle]:
    """Return as many whole weeks as the unused pairs make. Each weekday draws on a seventh of them."""
    weeks = len(unused) // len(RANKS)
    dice = Dice(DAILY_SEED)
    ranked = sorted(dice.shuffled(unused), key=lambda p: (DIFFICULTIES.index(p.difficulty), p.goal))
    sevenths = [dice.shuffled(ranked[rank * weeks : (rank + 1) * weeks]) for rank in RANKS]
    new: list[Puzzle] = []
    for seventh in sevenths * weeks:
        recent = [*days, *new][-DAYS_APART:]
        day = monday + datetime.timedelta(len(days) + len(new))
        if not (free := [puzzle for puzzle in seventh if not is_barred(puzzle, day)]):
            break
        new.append(min(free, key=partial(_likeness, recent)))
        seventh.remove(new[-1])
    return dated(new[: len(new) - len(new) % len(RANKS)], monday, skip=len(days))


def _likeness(recent: list[Puzzle], puzzle: Puzzle) -> tuple[int, int, int, bool]:
    """Return how lately one of its ends came, how much recent answers overlap, and if its theme just came."""
    ends, own_runs = {puzzle.start, puzzle.end}, runs(puzzle.ladder)
    lately = max((at for at, day in enumerate(recent, 1) if ends & {day.start, day.end}), default=0)
    overlaps = sum(not own_runs.isdisjoint(runs(day.ladder)) for day in recent)
    shared = sum(word in day.ladder for day in recent[-7:] for word in puzzle.ladder)
    return lately, overlaps, shared, any(day.theme == puzzle.theme for day in recent[-3:])
