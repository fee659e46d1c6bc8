"""Play in the terminal.

examples:
  doublets play                  a random puzzle of three, four or five letters
  doublets play --length 5
  doublets play --to poop        one ladder after another to the same target
  doublets play --daily          today's puzzle, the same for everyone
  doublets play --related        ends that belong together; add --daily for today's
  doublets play --jumbled        clues to answer and sort; add --daily for today's
  doublets play --from cold --to warm
  doublets play --list de        in German; also fr and es
"""

import argparse
from typing import TypedDict

from doublets.cli.console_game import play_game, wants_another
from doublets.cli.flags import add_options, values_of
from doublets.cli.parser import checked_by, refuse
from doublets.cli.puzzle_flags import add_setter_options, chosen_setter
from doublets.cli.terminal import DONE, print_lines, tell_all, tell_seed, wants_color
from doublets.errors import BadRequest
from doublets.options import Lang, checked
from doublets.play.daily_games import DailyGame, Standing, daily_game, keep_result, pair_game
from doublets.play.game import Game, closing_lines, game_on, spoken_in, state_of
from doublets.puzzles.calendars.daily import DEFAULT_TARGET
from doublets.puzzles.calendars.dates import as_day
from doublets.puzzles.pool import pool_of
from doublets.puzzles.sources import chosen_source
from doublets.puzzles.sources.deal_options import GameOptions
from doublets.text.catalogue import say


class _LangOption(TypedDict, total=False):
    lang: Lang


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--daily",
        action="store_true",
        help=f"today's puzzle; its target is {DEFAULT_TARGET} unless you give --to",
    )
    add("--date", type=checked_by(as_day), metavar="YYYY-MM-DD", help="with --daily, another day's puzzle")
    add("--puzzles", metavar="FILE", help="with --daily, take the day's puzzle from your own calendar")
    add("--from", dest="start", metavar="WORD", help="play from this word to the one of --to")
    add_options(parser, GameOptions)
    add_options(parser, _LangOption)
    add_setter_options(parser)


def run(options: argparse.Namespace) -> int:
    if flag := getattr(options, "reads_input", None):
        raise BadRequest(f"the game reads your moves from standard input, so {flag} must be a file")
    pool = pool_of(chosen_setter(options)).with_options(lang=options.lang)
    values = checked(GameOptions, values_of(options, GameOptions))
    if options.puzzles is None:  # a file may name another list
        tell_all(pool.vocabulary.language_notices())
    if options.daily or options.date or options.puzzles is not None:
        refuse(options, "--from --any-ends", "does not go with the daily puzzle")
        if options.puzzles is not None:
            values["puzzles"] = options.puzzles
        _play_daily(daily_game(pool, options.date, values, options.lang))
    elif options.start is not None or options.any_ends:
        _play_and_keep(pair_game(pool, options.start, values, options.lang))
    else:
        source = chosen_source(pool, values)
        tell_seed(source.used_seed, options.seed)
        for puzzle in source.games():
            game = game_on(pool, puzzle, options.lang)
            if not (_play_and_keep(game) and wants_another(game)):
                break
    return DONE


def _play(dealt: Game, daily: DailyGame | None = None) -> Standing | None:
    """Play a game and keep its result. Return None if the player left before its end."""
    game = play_game(dealt)
    if not state_of(game).over:
        return None
    standing = keep_result(game, daily)
    print_lines(closing_lines(game, color=wants_color(), is_replay=standing.is_replay))
    tell_all(standing.notices)
    return standing


def _play_and_keep(dealt: Game) -> bool:
    """Return whether the game was played to its end."""
    with spoken_in(dealt):
        standing = _play(dealt)
        if standing and standing.recorded:
            print(say("terminal.won", won=standing.won, count=standing.played))
    return standing is not None


def _play_daily(dealt: DailyGame) -> None:
    tell_all(dealt.daily.notices)
    with spoken_in(dealt.game):
        standing = _play(dealt.game, dealt)
        if standing and standing.recorded:
            if not standing.counted:
                print(say("terminal.first_stands"))
            print(say("terminal.streak", count=standing.streak, best=standing.best_streak))
