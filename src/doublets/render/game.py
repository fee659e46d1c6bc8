"""A game in words."""

from doublets.errors import counted
from doublets.moves import CLASSIC, move_names
from doublets.puzzles.game import Game
from doublets.puzzles.guide import CLOSER, FURTHER, LEVEL, Guidance
from doublets.puzzles.puzzle import Puzzle
from doublets.render.ladders import MATCHING, highlighted, ladder_line
from doublets.render.puzzles import goal_text
from doublets.render.verdicts import hint_lines, lost_par_line
from doublets.search.hint import Hint

HELP = "Type your next word, or: hint (?), undo, give up, quit."
_MARKS = {CLOSER: "🟩", LEVEL: "🟨", FURTHER: "🔻"}  # the last differs in shape, for those who see no red


def opening_lines(game: Game, title: str) -> list[str]:
    puzzle = game.puzzle
    rule = f"One move at a time: {' or '.join(move_names(puzzle.moves))}."
    return [
        "",
        f"{title}: turn {puzzle.start} into {puzzle.end}. {_par_line(puzzle)}",
        *([puzzle.caption] if puzzle.caption else []),
        f"{'Change one letter at a time.' if puzzle.moves == CLASSIC else rule} {HELP}",
    ]


def _par_line(puzzle: Puzzle) -> str:
    return f"Par is {goal_text(puzzle)}{' on this list' * (puzzle.goal == puzzle.par)}."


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


def game_hint_lines(game: Game, guidance: Guidance, hint: Hint | None) -> list[str]:
    """Return a hint. The first one after a move tells the distance, and whether to undo."""
    undo = f"Undo to {guidance.undo_to}, and you can finish in {counted(guidance.undo_total, 'step')} in all."
    if hint is None:
        return [undo if guidance.undo_to else "No hint leads on from here."]
    if hint.reveal != "distance":
        return hint_lines(hint)[-1:]
    everyday = " in everyday words" * game.pool.is_fair(guidance.way or ())
    has_shortcut = (guidance.fewest or hint.remaining) < hint.remaining
    distance = (
        f"From {hint.word}, {hint.end} is {counted(hint.remaining, 'step')} away"
        f"{everyday if has_shortcut else ' on this list'} ({_standing(hint.over_par)})"
        f"{f'; experts can do it in {guidance.fewest}' * has_shortcut}."
    )
    return [distance, undo] if guidance.undo_to else [distance]


def _standing(over_par: int) -> str:
    return f"{abs(over_par)} {'over' if over_par > 0 else 'under'} par" if over_par else "on par"


def closing_lines(game: Game, title: str, *, color: bool) -> list[str]:
    puzzle = game.puzzle
    lines = ["", f"You gave up. {_par_line(puzzle)}"]
    if game.won:
        lines = ["", _verdict(game), f"Your ladder: {ladder_line(game.words, color=color)}"]
        if game.over_par > 0 and (step := game.lost_par_at()):
            lines.append(lost_par_line(game.words, step))
    kind = "A shortest" if puzzle.goal == puzzle.par else "An everyday" if puzzle.everyday_par else "Our"
    lines.append(f"{kind} ladder: {ladder_line(puzzle.ladder, color=color)}")
    return [*lines, "", share_text(game, title), ""]


def _verdict(game: Game) -> str:
    puzzle, solved = game.puzzle, f"Solved in {counted(len(game.played), 'step')}"
    words = "on this list" if puzzle.goal == puzzle.par else "in everyday words"
    if game.over_par > 0:
        return f"{solved}, {_standing(game.over_par)} ({puzzle.goal} {words})."
    experts = f" Experts can do it in {puzzle.par}." if len(game.played) > puzzle.par else ""
    if game.over_par == 0:
        return f"{solved}, which is par {words}.{experts}"
    return f"{solved}: you beat the everyday par of {puzzle.goal}!{experts or ' No expert can do better.'}"


def share_text(game: Game, title: str) -> str:
    """Return the result with no word in it: a mark for each move."""
    score = f"{len(game.played) if game.won else 'X'}/{game.puzzle.goal}"
    extras = " ⭐" * (game.won and game.over_par < 0) + f" 💡{game.hints}" * (game.hints > 0)
    return f"{title} {score}{extras}\n{''.join(_MARKS[mark] for mark in game.marks())}".rstrip()
