"""One game at the prompt. The rules are in `doublets.puzzles.game`."""

import io
import sys

from doublets.api.games import Game, Refused
from doublets.cli.terminal import print_lines, wants_color
from doublets.render.game import game_hint_lines, help_lines, opening_lines, prompt

_ACTIONS = {
    **{name: name for name in ("hint", "undo", "give up", "quit", "help")},
    "?": "hint",
    "giveup": "give up",
    "exit": "quit",
    "q": "quit",
    "u": "undo",
    "h": "hint",
}


def play_game(game: Game, title: str) -> Game:
    """Play until the game is over or the player leaves, and return its last state."""
    print_lines(opening_lines(game, title))
    while not game.over:
        typed = _ask(prompt(game, color=wants_color()))
        following = None if typed is None else _respond(game, typed)
        if following is None:
            return game
        game = following
    return game


def wants_another() -> bool:
    reply = _ask("Another? [Y/n] ")
    return reply is not None and reply.lower() in ("", "y", "yes")


def _ask(question: str) -> str | None:
    """Return a typed line, or None at the end of input."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    try:
        return input(question).strip()
    except (EOFError, RuntimeError):
        print()
        return None


def _respond(game: Game, typed: str) -> Game | None:
    """Return the game after one typed line, or None to leave it."""
    # HINT and UNDO are words too, so a legal move always wins; /hint and :hint never are one.
    action = _ACTIONS.get(typed.lower().lstrip("/:") or "help")
    try:
        return game.play(typed)
    except Refused as refusal:
        if action is None:
            print(refusal)
    try:
        if action == "undo":
            return game.undo()
        if action == "hint":
            game, guidance, hint = game.hint()
            print_lines(game_hint_lines(game, guidance, hint))
    except Refused as refusal:
        print(refusal)
    if action == "help":
        print_lines(help_lines(game))
    return None if action == "quit" else game.give_up() if action == "give up" else game
