"""Starting a game of a pair or of a day, and keeping its result."""

import datetime
from dataclasses import dataclass, replace

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.options import OptionValues, refuse_others
from doublets.play.jumble_game import JumbleGame
from doublets.play.ladder_game import LadderGame
from doublets.play.record import AnyGame, record_game
from doublets.puzzles.calendars.daily import Calendar, Daily
from doublets.puzzles.making import own_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle, ends_of, shown_puzzle
from doublets.puzzles.related_pairs import pairs_for
from doublets.puzzles.sources import chosen_source


@dataclass(frozen=True)
class Standing:
    """A player's record after a game. Without ``recorded`` it could not be kept, and a notice says why."""

    notices: tuple[Notice, ...]
    recorded: bool = False
    counted: bool = False  # not for a day that was played before
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    is_replay: bool = False  # for a day that had a result already


@dataclass(frozen=True)
class DailyGame:
    daily: Daily
    game: AnyGame
    calendar: Calendar
    today: datetime.date  # when it was dealt, so that a game may last past midnight


def pair_game(pool: Pool, start: str | None, options: OptionValues) -> AnyGame:
    """Return the game from ``start`` to the target in ``options``. Raises NoLadder."""
    if start is None:
        raise BadRequest(Notice("option_needs", name="any_ends", other="start"))
    if "to" not in options:
        raise BadRequest(Notice("half_a_task"))
    refuse_others(options, ("to", "moves", "any_ends"), "option_conflict", other="start")
    ends = [start, options["to"]]
    puzzle = own_puzzle(pool, ends, options.get("moves"), any_ends=options.get("any_ends", False))
    if entry := pairs_for(pool).get(ends_of(puzzle)):
        puzzle = replace(puzzle, caption=entry.caption)
    return game_of(pool, puzzle)


def daily_game(pool: Pool, day: datetime.date | None, options: OptionValues) -> DailyGame:
    """Return the game of a day, by default today's, in the calendar that the options ask for."""
    calendar = chosen_source(pool, options).calendar()
    today = datetime.date.today()
    daily = calendar.on(day or today)
    return DailyGame(daily, game_of(calendar.pool, daily.puzzle), calendar, today)


def game_of(pool: Pool, puzzle: Puzzle) -> AnyGame:
    """Return the first state of the game that suits a puzzle's kind."""
    puzzle = shown_puzzle(pool.audience, puzzle)
    return JumbleGame.of(pool, puzzle) if puzzle.kind is Kind.JUMBLED else LadderGame(pool, puzzle)


def keep(game: AnyGame, of: DailyGame | None = None) -> Standing:
    """Add a finished game to the stored record. Trouble with the file does not spoil the game."""
    notices: list[Notice] = []
    # Another day's puzzle is practice: it cannot mend a streak.
    daily_of = (of.calendar, of.today) if of and of.daily.date == of.today else None
    try:
        record, counted = record_game(game, daily_of, notices)
    except BadRequest as error:
        return Standing((*notices, Notice("not_recorded", cause=str(error))))
    streaks = record.streaks(of.calendar, of.today) if of else (0, 0)
    is_replay = not counted if daily_of else of is not None and str(of.daily.date) in record.days(of.calendar)
    return Standing(tuple(notices), True, counted, record.played, record.won, *streaks, is_replay)
