"""Play in the terminal.

examples:
  doublets play                  a random puzzle of three, four or five letters
  doublets play --length 5
  doublets play --to poop        one ladder after another to the same target
  doublets play --daily          today's puzzle, the same for everyone
"""

import argparse
import datetime
from collections.abc import Iterator

from doublets.cli import puzzle_options
from doublets.cli.console_game import ask, play_game
from doublets.cli.terminal import DONE, tell, tell_all
from doublets.errors import BadRequest, NotEnoughPuzzles, counted
from doublets.moves import CLASSIC
from doublets.puzzles.daily import (
    DAILY_STEPS,
    DEFAULT_TARGET,
    calendar_name,
    day_number,
    puzzle_of_the_day,
    target_puzzles,
)
from doublets.puzzles.dice import Dice, fresh_seed
from doublets.puzzles.game import Game
from doublets.puzzles.generate import generate_up_to
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request
from doublets.puzzles.record import Record, load_record, record_path, save_record
from doublets.search.question import known_end

_LENGTHS = range(3, 6)
_BATCH = 30


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--daily",
        action="store_true",
        help=f"today's puzzle; its target is {DEFAULT_TARGET} unless you give --to",
    )
    add(
        "--date",
        type=puzzle_options.iso_date,
        metavar="YYYY-MM-DD",
        help="with --daily, another day's puzzle",
    )
    add("--puzzles", metavar="FILE", help="with --daily, take the day's puzzle from your own calendar")
    puzzle_options.add_request_options(parser)
    puzzle_options.add_pool_options(parser)


def run(options: argparse.Namespace) -> int:
    if options.words == "-":
        raise BadRequest("the game reads your moves from standard input, so its list must be a file")
    pool = puzzle_options.chosen_pool(options)
    if options.daily or options.date or options.puzzles:
        _play_daily(pool, options)
        return DONE
    for puzzle in _random_puzzles(pool, options):
        game = play_game(pool, puzzle, "Doublets")
        if not game.over:
            break
        if record := _keep(game, None):
            print(f"You have won {record.won} of {counted(record.played, 'game')}.")
        if ask("Another? [Y/n] ") not in ("", "y", "yes"):
            break
    return DONE


def _random_puzzles(pool: Pool, options: argparse.Namespace) -> Iterator[Puzzle]:
    base = Request(_LENGTHS, DAILY_STEPS) if options.to else Request(_LENGTHS)
    request, dice = puzzle_options.chosen_request(options, pool, base), Dice(options.seed or fresh_seed())
    while True:
        puzzles = generate_up_to(pool, request, _BATCH, str(dice.pick(range(10**9))))
        if not puzzles:
            shortage = NotEnoughPuzzles("the list has no fair puzzle of that kind")
            raise NotEnoughPuzzles(puzzle_options.shortage_message(shortage, pool))
        yield from puzzles


def _play_daily(pool: Pool, options: argparse.Namespace) -> None:
    if any((options.length, options.steps, options.unique, options.difficulty, options.seed)):
        raise BadRequest(
            "the daily puzzle is the same for everyone; only its target (--to) and moves can be chosen"
        )
    today = datetime.date.today()
    day = options.date or today
    if options.puzzles is not None:
        calendar = puzzle_options.stored_calendar(options, pool)
    elif options.to is None and DEFAULT_TARGET not in pool.accepted.lexicon:
        raise BadRequest(f"{pool.offered.lexicon.title} lacks {DEFAULT_TARGET}; choose a target with --to")
    else:
        target = known_end(pool.offered, options.to or DEFAULT_TARGET)
        calendar = target_puzzles(pool, target, options.moves or CLASSIC)
    number = day_number(calendar, day)
    if number < 1:
        tell(
            f"the calendar begins on {day + datetime.timedelta(1 - number)}; this is one of its later puzzles"
        )
    game = play_game(
        pool, puzzle_of_the_day(calendar, day), f"Doublets #{number}" if number > 0 else "Doublets"
    )
    series = calendar_name(calendar)
    # Another day's puzzle is practice: it cannot mend a streak.
    if game.over and (record := _keep(game, (series, today) if day == today else None)):
        current, best = record.streaks(series, today)
        print(f"Streak: {counted(current, 'day')} (best {best}).")


def _keep(game: Game, day: tuple[str, datetime.date] | None) -> Record | None:
    """Add a finished game to the stored record. Trouble with the file does not spoil the game."""
    notices: list[str] = []
    try:
        path = record_path()
        before = load_record(path, notices)
        record = before.after(game, day)
        if record is before:
            print("You had already played today; your first result stands.")
        else:
            save_record(path, record)
    except BadRequest as error:
        tell(f"this game is not recorded: {error}")
        return None
    finally:
        tell_all(notices)
    return record
