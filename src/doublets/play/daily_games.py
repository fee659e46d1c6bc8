"""Starting a game of a pair or of a day, and keeping its result."""

import datetime
from dataclasses import dataclass, replace

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.options import OptionValues, refuse_others
from doublets.play.game import TITLE, Game, game_on, state_of
from doublets.play.kinds import KINDS
from doublets.play.record import record_game
from doublets.puzzles.calendars.daily import Calendar, Daily
from doublets.puzzles.making import own_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import ends_of
from doublets.puzzles.related_pairs import pairs_for
from doublets.puzzles.sources import chosen_source
from doublets.text.catalogue import say, speaking
from doublets.text.translations import chosen_catalogue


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
    game: Game
    calendar: Calendar
    today: datetime.date  # when it was dealt, so that a game may last past midnight


def pair_game(pool: Pool, start: str | None, options: OptionValues, lang: str | None) -> Game:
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
    return game_on(pool, puzzle, lang)


def daily_game(pool: Pool, day: datetime.date | None, options: OptionValues, lang: str | None) -> DailyGame:
    """Return the game of a day, by default today's, in the calendar that the options ask for."""
    calendar = chosen_source(pool, options).calendar()
    today = datetime.date.today()
    daily = calendar.on(day or today)
    with speaking(chosen_catalogue(lang or calendar.pool.vocabulary.lang, None, [])):
        title = _title(daily, is_related=options.get("related", False))
    return DailyGame(daily, game_on(calendar.pool, daily.puzzle, lang, title), calendar, today)


def _title(daily: Daily, *, is_related: bool) -> str:
    """Return the name of a daily game, with the day's number."""
    name = say("game.title_related" if is_related else KINDS[daily.puzzle.kind].daily_title, title=TITLE)
    return f"{name} #{daily.number}" if daily.number else name


def keep_result(game: Game, daily: DailyGame | None = None) -> Standing:
    """Add a finished game to the stored record, and return the player's standing. It raises nothing."""
    notices: list[Notice] = []
    # Another day's puzzle is practice: it cannot mend a streak.
    counts_for = (daily.calendar, daily.today) if daily and daily.daily.date == daily.today else None
    try:
        record, counted = record_game(state_of(game), counts_for, notices)
    except BadRequest as error:
        return Standing((*notices, Notice("not_recorded", cause=str(error))))
    standing = Standing(tuple(notices), recorded=True, counted=counted, played=record.played, won=record.won)
    if daily is None:
        return standing
    streak, best_streak = record.streaks(daily.calendar, daily.today)
    is_replay = not counted if counts_for else str(daily.daily.date) in record.days(daily.calendar)
    return replace(standing, streak=streak, best_streak=best_streak, is_replay=is_replay)
