"""Play in the terminal.

examples:
  doublets play                  a random puzzle of three, four or five letters
  doublets play --length 5
  doublets play --to poop        one ladder after another to the same target
  doublets play --daily          today's puzzle, the same for everyone
"""

import argparse

from doublets.api.games import Host, keep
from doublets.api.setter import DEFAULT_TARGET
from doublets.cli import puzzle_options
from doublets.cli.console_game import play_game, wants_another
from doublets.cli.terminal import DONE, tell_all
from doublets.errors import BadRequest, counted


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--daily",
        action="store_true",
        help=f"today's puzzle; its target is {DEFAULT_TARGET} unless you give --to",
    )
    add(
        "--date",
        type=puzzle_options.day,
        metavar="YYYY-MM-DD",
        help="with --daily, another day's puzzle",
    )
    add("--puzzles", metavar="FILE", help="with --daily, take the day's puzzle from your own calendar")
    puzzle_options.add_kind_options(parser)
    puzzle_options.add_pool_options(parser)


def run(options: argparse.Namespace) -> int:
    if flag := getattr(options, "reads_input", None):
        raise BadRequest(f"the game reads your moves from standard input, so {flag} must be a file")
    host = puzzle_options.chosen_setter(options)
    if options.daily or options.date or options.puzzles is not None:
        _play_daily(host, options)
    else:
        _play_at_random(host, options)
    return DONE


def _play_at_random(host: Host, options: argparse.Namespace) -> None:
    for dealt in host.games(**puzzle_options.chosen_kind(options)):
        game = play_game(dealt, "Doublets")
        if not game.over:
            return
        standing = keep(game)
        tell_all(standing.notices)
        if standing.recorded:
            print(f"You have won {standing.won} of {counted(standing.played, 'game')}.")
        if not wants_another():
            return


def _play_daily(host: Host, options: argparse.Namespace) -> None:
    dealt = host.daily_game(options.date, options.puzzles, **puzzle_options.chosen_kind(options))
    tell_all(dealt.daily.notices)
    game = play_game(dealt.game, f"Doublets #{dealt.daily.number}" if dealt.daily.number else "Doublets")
    if not game.over:
        return
    standing = keep(game, dealt)
    tell_all(standing.notices)
    if standing.recorded:
        if not standing.counted:
            print("You had already played today; your first result stands.")
        print(f"Streak: {counted(standing.streak, 'day')} (best {standing.best_streak}).")
