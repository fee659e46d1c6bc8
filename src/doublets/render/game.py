"""A game in words."""

from doublets.errors import counted
from doublets.moves import CLASSIC, move_names
from doublets.puzzles.game import Game
from doublets.render.ladders import MATCHING, highlighted, ladder_line
from doublets.render.verdicts import lost_par_line

HELP = "Type your next word, or: hint (?), undo, give up, quit."


def opening_lines(game: Game, title: str) -> list[str]:
    puzzle = game.puzzle
    rule = f"One move at a time: {' or '.join(move_names(puzzle.moves))}."
    return [
        "",
        f"{title}: turn {puzzle.start} into {puzzle.end}. Par is {counted(puzzle.par, 'step')} on this list.",
        f"{'Change one letter at a time.' if puzzle.moves == CLASSIC else rule} {HELP}",
    ]


def prompt(game: Game, *, color: bool) -> str:
    word = game.words[-1]
    matching = [at for at, match in enumerate(game.matches(word)) if match]
    return f"{len(game.played):>2}  {highlighted(word, matching, MATCHING) if color else word} > "


def help_lines(game: Game) -> list[str]:
    return [
        f"{ladder_line(game.words)}, on the way to {game.puzzle.end}.",
        HELP,
        "Where one of those is also a legal move, type /hint, /undo or /quit.",
    ]


def closing_lines(game: Game, title: str, *, color: bool) -> list[str]:
    par = game.puzzle.par
    lines = ["", f"You gave up. Par is {counted(par, 'step')} on this list."]
    if game.won:
        standing = (
            f"{game.over_par} over par ({par} on this list)"
            if game.over_par > 0
            else "which is par on this list"
        )
        lines = ["", f"Solved in {counted(len(game.played), 'step')}, {standing}."]
        lines.append(f"Your ladder: {ladder_line(game.words, color=color)}")
        if step := game.lost_par_at():
            lines.append(lost_par_line(game.words, step))
    lines.append(f"A shortest ladder: {ladder_line(game.puzzle.ladder, color=color)}")
    return [*lines, "", share_text(game, title), ""]


def share_text(game: Game, title: str) -> str:
    """Return the result with no word in it: a row a move, green where a letter matches the target."""
    score = f"{len(game.played) if game.won else 'X'}/{game.puzzle.par}"
    hints = f" 💡{game.hints}" if game.hints else ""
    rows = ["".join("🟩" if match else "⬜" for match in game.matches(word)) for word in game.played]
    return "\n".join([f"{title} {score}{hints}", *rows])
