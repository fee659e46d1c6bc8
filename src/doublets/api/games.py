"""Games to play, and the record of them: what ``doublets play`` asks beyond the public `Setter`."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Unpack

from doublets.api.dailies import Daily, chosen_calendar, day_of
from doublets.api.setter import Setter
from doublets.api.wish import Kind, Wish, with_advice
from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.moves import parse_moves
from doublets.notices import Notice
from doublets.puzzles.chosen import own_puzzle
from doublets.puzzles.collection import collection
from doublets.puzzles.daily import DAILY_STEPS, Calendar
from doublets.puzzles.dice import Dice
from doublets.puzzles.game import Game, Refused
from doublets.puzzles.generate import generate_up_to
from doublets.puzzles.puzzle import Request
from doublets.puzzles.record import record_game

__all__ = ["DailyGame", "Game", "Host", "Refused", "Standing", "keep"]

_LENGTHS = range(3, 6)
_BATCH = 30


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


@dataclass(frozen=True)
class DailyGame:
    daily: Daily
    game: Game
    calendar: Calendar
    today: datetime.date  # when it was dealt, so that a game may last past midnight


class Host(Setter):
    def games(self, **kind: Unpack[Kind]) -> Iterator[Game]:
        """Yield random games without end."""
        wish = Wish(**kind)
        request = wish.request(self._pool, Request(_LENGTHS, DAILY_STEPS) if wish.to else Request(_LENGTHS))
        dice = Dice(wish.seed_or())
        while puzzles := generate_up_to(self._pool, request, _BATCH, str(dice.pick(range(10**9)))):
            yield from (Game(self._pool, puzzle) for puzzle in puzzles)
        raise with_advice(NotEnoughPuzzles(Notice("no_such_puzzle")), self._pool, request)

    def pair_game(self, start: str | None, *, any_ends: bool, **kind: Unpack[Kind]) -> Game:
        """Return the game from ``start`` to the target in ``kind``. Raises NoLadder."""
        wish = Wish(**kind)
        if start is None:
            raise BadRequest(Notice("option_needs", name="any_ends", other="start"))
        if wish.to is None:
            raise BadRequest(Notice("half_a_task"))
        wish.refuse("option_conflict", but=("to", "moves"), other="start")
        moves = None if wish.moves is None else parse_moves(wish.moves)
        puzzle = own_puzzle(self._pool, [start, wish.to], moves, any_ends=any_ends)
        entry = collection().get((puzzle.start, puzzle.end))
        return Game(self._pool, replace(puzzle, caption=entry.caption) if entry else puzzle)

    def daily_game(self, day: datetime.date | None, puzzles: str | None, **kind: Unpack[Kind]) -> DailyGame:
        calendar, today = chosen_calendar(self._pool, puzzles, Wish(**kind)), datetime.date.today()
        daily = day_of(calendar, day or today)
        return DailyGame(daily, Game(calendar.pool, daily.puzzle), calendar, today)


def keep(game: Game, of: DailyGame | None = None) -> Standing:
    """Add a finished game to the stored record. Trouble with the file does not spoil the game."""
    notices: list[Notice] = []
    # Another day's puzzle is practice: it cannot mend a streak.
    daily_of = (of.calendar, of.today) if of and of.daily.date == of.today else None
    try:
        record, counted = record_game(game, daily_of, notices)
    except BadRequest as error:
        return Standing((*notices, Notice("not_recorded", cause=str(error))))
    streaks = record.streaks(of.calendar, of.today) if of else (0, 0)
    return Standing(tuple(notices), True, counted, record.played, record.won, *streaks)
