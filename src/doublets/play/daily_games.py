"""Games to play, and the record of them: what ``doublets play`` asks beyond the public `Setter`."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Unpack

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.play.jumble_game import Jumble
from doublets.play.ladder_game import Game, Refused
from doublets.play.record import AnyGame, record_game
from doublets.puzzles.calendars.daily import Calendar, Daily
from doublets.puzzles.making import own_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle, shown_puzzle
from doublets.puzzles.related_pairs import collection
from doublets.puzzles.sources.deal_options import Options, refuse
from doublets.setter import Setter
from doublets.words.moves import parse_moves

__all__ = ["AnyGame", "DailyGame", "Game", "Host", "Jumble", "Refused", "Standing", "keep"]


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


class Host(Setter):
    def notices_for(self, lang: str | None) -> tuple[Notice, ...]:
        return self._notices_for(lang)

    def games(self, **options: Unpack[Options]) -> Iterator[AnyGame]:
        return (_game_of(self._pool, puzzle) for puzzle in self._source(options).games())

    def pair_game(self, start: str | None, **options: Unpack[Options]) -> AnyGame:
        """Return the game from ``start`` to the target in ``options``. Raises NoLadder."""
        end, moves = options.get("to"), options.get("moves")
        if start is None:
            raise BadRequest(Notice("option_needs", name="any_ends", other="start"))
        if end is None:
            raise BadRequest(Notice("half_a_task"))
        refuse(options, "option_conflict", but=("to", "moves", "any_ends"), other="start")
        allowed = None if moves is None else parse_moves(moves)
        puzzle = own_puzzle(self._pool, [start, end], allowed, any_ends=options.get("any_ends", False))
        entry = collection().get((puzzle.start, puzzle.end))
        if entry and self._pool.lexicon.is_english():
            puzzle = replace(puzzle, caption=entry.caption)
        return _game_of(self._pool, puzzle)

    def daily_game(
        self, day: datetime.date | None, puzzles: str | None, **options: Unpack[Options]
    ) -> DailyGame:
        calendar, today = self._source(options, puzzles).calendar(), datetime.date.today()
        daily = calendar.on(day or today)
        return DailyGame(daily, _game_of(calendar.pool, daily.puzzle), calendar, today)


def _game_of(pool: Pool, puzzle: Puzzle) -> AnyGame:
    puzzle = shown_puzzle(pool.audience, puzzle)
    return Jumble.of(pool, puzzle) if puzzle.kind is Kind.JUMBLED else Game(pool, puzzle)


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
