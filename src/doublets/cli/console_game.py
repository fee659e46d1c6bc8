"""One game at the prompt. The rules are in `play/`."""

import io
import re
import sys
from collections.abc import Callable
from typing import TypeVar

from doublets.cli.terminal import print_lines, wants_color
from doublets.play import jumble_text, ladder_text
from doublets.play.jumble_game import JumbleGame
from doublets.play.ladder_game import LadderGame, Refused
from doublets.play.record import AnyGame
from doublets.text.catalogue import say

G = TypeVar("G", LadderGame, JumbleGame)

_LONGEST_ECHO = 40  # letters of a wrong answer
_ACTIONS = {
    **{name: name for name in ("hint", "undo", "give up", "quit", "help")},
    "?": "hint",
    "giveup": "give up",
    "exit": "quit",
    "q": "quit",
    "u": "undo",
    "h": "hint",
}


def play_game(game: AnyGame, title: str) -> AnyGame:
    """Play until the game is over or the player leaves, and return its last state."""
    if isinstance(game, JumbleGame):
        print_lines(jumble_text.opening_lines(game, title))
        return _play_out(game, _jumble_turn)
    print_lines(ladder_text.opening_lines(game, title))
    return _play_out(game, _ladder_turn)


def print_outcome(game: AnyGame, title: str, *, is_replay: bool) -> None:
    if isinstance(game, JumbleGame):
        print_lines(jumble_text.closing_lines(game, title, color=wants_color(), is_replay=is_replay))
    else:
        print_lines(ladder_text.closing_lines(game, title, color=wants_color(), is_replay=is_replay))


def _play_out(game: G, turn: Callable[[G], G | None]) -> G:
    """Return the state in which a game ends, or in which a ``turn`` gives None."""
    while not game.over and (following := turn(game)) is not None:
        game = following
    return game


def wants_another() -> bool:
    """Ask whether to play again, and return the answer."""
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


def _jumble_turn(game: JumbleGame) -> JumbleGame | None:
    """Show the board, and return the game after the next line that changes it, or None to leave."""
    print_lines(jumble_text.board_lines(game))
    while (typed := _ask("> ")) is not None:
        word = game.spelled(typed)
        if game.verdict(word) == "right":  # HINT, HELP and QUIT may be answers too
            return game.answered(word)
        rows = [int(digit) for digit in re.findall("[0-9]", typed)]
        action = _ACTIONS.get(typed.lower().strip("/:0123456789 "))
        if action == "hint":
            is_row_named = bool(rows) and 1 <= rows[0] <= len(game.rows)
            return game.hinted(game.rows[rows[0] - 1] if is_row_named else None)
        if action == "give up":
            return game.give_up()
        if action == "quit":
            return None
        if sorted(rows) == sorted(game.rows):
            return game.arranged([game.rows[row - 1] for row in rows])
        if action or not word:
            print(say("terminal.jumble_help"))
        else:
            print(jumble_text.verdict_line(game, word[:_LONGEST_ECHO]))
            game = game.answered(word)
    return None


def _ladder_turn(game: LadderGame) -> LadderGame | None:
    """Return the game after one typed line, or None to leave it."""
    typed = _ask(ladder_text.prompt(game, color=wants_color()))
    if typed is None:
        return None
    # HINT and UNDO are words too, so a legal move always wins; /hint and :hint never are one.
    action = _ACTIONS.get(typed.lower().lstrip("/:") or "help")
    try:
        return game.play(typed)
    except Refused as refusal:
        if action is None:
            print(refusal)
    match action:
        case "quit":
            return None
        case "give up":
            return game.give_up()
        case "help":
            print_lines(ladder_text.help_lines(game))
        case "hint":
            game, guidance, hint = game.hint()
            print_lines(ladder_text.game_hint_lines(game, guidance, hint))
        case "undo":
            try:
                return game.undo()
            except Refused as refusal:
                print(refusal)
    return game
