"""One game at the prompt. The rules are in `doublets.puzzles.game`."""

import io
import sys

from doublets.cli.terminal import print_lines, wants_color
from doublets.errors import NoLadder, counted
from doublets.moves import move_names
from doublets.puzzles.game import Game, Refused
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.render.ladders import MATCHING, highlighted, ladder_line
from doublets.render.verdicts import hint_lines, lost_par_line

_HELP = "Type your next word, or: hint (?), undo, give up, quit."
_ACTIONS = {
    **{name: name for name in ("hint", "undo", "give up", "quit", "help")},
    "?": "hint",
    "giveup": "give up",
    "exit": "quit",
    "q": "quit",
    "u": "undo",
    "h": "hint",
}


def ask(prompt: str) -> str | None:
    """Return a typed line, or None at the end of input."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    try:
        return input(prompt).strip()
    except (EOFError, RuntimeError):
        print()
        return None


def play_game(pool: Pool, puzzle: Puzzle, title: str) -> Game:
    """Play until the game is over or the player leaves, and return its last state."""
    moves = " or ".join(move_names(puzzle.moves))
    print(f"\n{title}: turn {puzzle.start} into {puzzle.end}. Par is {counted(puzzle.par, 'step')}.")
    print("Change one letter at a time." if moves == "change" else f"One move at a time: {moves}.", _HELP)
    game = Game(puzzle)
    while not game.over:
        typed = ask(f"{len(game.played):>2}  {_shown(game)} > ")
        following = None if typed is None else _respond(pool, game, typed)
        if following is None:
            return game
        game = following
    _sum_up(pool, game, title)
    return game


def _shown(game: Game) -> str:
    word = game.words[-1]
    matching = [at for at, match in enumerate(game.matches(word)) if match]
    return highlighted(word, matching, MATCHING) if wants_color() else word


def _respond(pool: Pool, game: Game, typed: str) -> Game | None:
    """Return the game after one typed line, or None to leave it."""
    # HINT and UNDO are words too, so a legal move always wins; /hint and :hint never are one.
    action = _ACTIONS.get(typed.lower().lstrip("/:") or "help")
    try:
        return game.play(pool, typed)
    except Refused as refusal:
        if action is None:
            print(refusal)
    try:
        if action == "undo":
            return game.undo()
        if action == "hint":
            game, hint = game.hint(pool)
            print(hint_lines(hint)[-1])
    except Refused as refusal:
        print(refusal)
    except NoLadder:
        print("No hint leads on from here; undo a move.")
    if action == "help":
        print(f"{ladder_line(game.words)}, on the way to {game.puzzle.end}.\n{_HELP}")
        print("Where one of those is also a legal move, type /hint, /undo or /quit.")
    return None if action == "quit" else game.give_up() if action == "give up" else game


def _sum_up(pool: Pool, game: Game, title: str) -> None:
    color, par = wants_color(), game.puzzle.par
    lines = ["", f"You gave up. Par is {counted(par, 'step')}."]
    if game.won:
        standing = f"{game.over_par} over par ({par})" if game.over_par > 0 else "which is par"
        lines = ["", f"Solved in {counted(len(game.played), 'step')}, {standing}."]
        lines.append(f"Your ladder: {ladder_line(game.words, color=color)}")
        if step := game.lost_par_at(pool):
            lines.append(lost_par_line(game.words, step))
    lines.append(f"A shortest ladder: {ladder_line(game.puzzle.ladder, color=color)}")
    print_lines([*lines, "", game.share_text(title), ""])
