"""One game at the prompt. The rules and the texts are in `play/`."""

import io
import sys

from doublets.cli.terminal import print_lines, wants_color
from doublets.play.game import Game, prompt, spoken_in, take_turn
from doublets.play.typed import is_among
from doublets.text.catalogue import say


def play_game(game: Game) -> Game:
    """Play until the game is over or the input ends, and return its last state."""
    print_lines(["", game.opening()])
    while not game.over and (typed := _ask(prompt(game, color=wants_color()))) is not None:
        game, lines = take_turn(game, typed)
        print_lines(lines)
    return game


def wants_another(game: Game) -> bool:
    """Ask, in a game's language, whether to play again, and return the answer."""
    with spoken_in(game):
        reply = _ask(f"{say('terminal.another')} ")
        return reply is not None and (not reply or is_among(reply, "terminal.yes"))


def _ask(question: str) -> str | None:
    """Return a typed line, or None at the end of input."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    try:
        return input(question).strip()
    except (EOFError, RuntimeError):
        print()
        return None
