"""One game at the prompt. The rules are in `puzzles/game.py` and `puzzles/jumble.py`."""

import io
import re
import sys

from doublets.cli.terminal import print_lines, wants_color
from doublets.play import jumble_text as jumble
from doublets.play.jumble_game import JumbleGame
from doublets.play.ladder_game import LadderGame, Refused
from doublets.play.ladder_text import game_hint_lines, help_lines, opening_lines, prompt
from doublets.play.record import AnyGame
from doublets.text.catalogue import say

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
    print_lines(
        jumble.opening_lines(game, title) if isinstance(game, JumbleGame) else opening_lines(game, title)
    )
    while not game.over:
        following = _jumble_turn(game) if isinstance(game, JumbleGame) else _turn(game)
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


def _jumble_turn(game: JumbleGame) -> JumbleGame | None:
    print_lines(jumble.board_lines(game))
    while (typed := _ask("> ")) is not None:
        word, numbers = game.spelled(typed), [int(n) for n in re.findall("[0-9]", typed)]
        action = _ACTIONS.get(typed.lower().strip("/:0123456789 ") or ("" if numbers else "help"))
        # HINT, HELP and QUIT may be answers too.
        if game.verdict(word) == "right":
            return game.answered(word)
        if action == "hint":
            return game.hinted(dict(enumerate(game.rows, 1)).get(numbers[0]) if numbers else None)
        if action in ("give up", "quit"):
            return game.give_up() if action == "give up" else None
        if sorted(numbers) == sorted(game.rows):
            return game.arranged([game.rows[number - 1] for number in numbers])
        if action or not word:
            print(say("terminal.jumble_help"))
        else:
            print(jumble.verdict_line(game, word[:40]))
            game = game.answered(word)
    return None


def _turn(game: LadderGame) -> LadderGame | None:
    """Return the game after one typed line, or None to leave it."""
    if (typed := _ask(prompt(game, color=wants_color()))) is None:
        return None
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
