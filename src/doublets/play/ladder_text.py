"""A game in words."""

from doublets.play.guide import CLOSER, FURTHER, LEVEL, Guidance
from doublets.play.ladder_game import LadderGame
from doublets.puzzles.making import expert_ladder
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.text import goal_text
from doublets.solver.ladder_text import MATCHING, highlighted, ladder_line
from doublets.solver.search.hint import Hint
from doublets.solver.verdicts import distance_line, hint_lines, lost_par_line, standing
from doublets.text.catalogue import moves_in_words, say
from doublets.words.moves import CLASSIC

HELP = "Type your next word, or: hint (?), undo, give up, quit."
_MARKS = {CLOSER: "🟩", LEVEL: "🟨", FURTHER: "🔻"}  # the last differs in shape, for those who see no red


def opening_lines(game: LadderGame, title: str) -> list[str]:
    puzzle = game.puzzle
    rule = say("game.rule", moves=moves_in_words(puzzle.moves))
    return [
        "",
        f"{say('terminal.task', title=title, start=puzzle.start, end=puzzle.end)} {_par_line(puzzle)}",
        *([puzzle.caption] if puzzle.caption else []),
        f"{say('terminal.classic_rule') if puzzle.moves == CLASSIC else rule} {HELP}",
    ]


def _par_line(puzzle: Puzzle) -> str:
    key = "terminal.par_is" if puzzle.goal == puzzle.par else "game.par_is"
    return say(key, count=puzzle.goal, goal=goal_text(puzzle))


def prompt(game: LadderGame, *, color: bool) -> str:
    word = game.words[-1]
    matching = [at for at, match in enumerate(game.matches(word)) if match]
    return f"{len(game.played):>2}  {highlighted(word, matching, MATCHING) if color else word} > "


def help_lines(game: LadderGame) -> list[str]:
    return [
        say("terminal.so_far", ladder=ladder_line(game.words), end=game.puzzle.end),
        HELP,
        "Where one of those is also a legal move, type /hint, /undo or /quit.",
    ]


def game_hint_lines(game: LadderGame, guidance: Guidance, hint: Hint | None) -> list[str]:
    """Return a hint. The first one after a move tells the distance, and whether to undo."""
    undo = [say("hint.undo", word=guidance.undo_to, count=guidance.undo_total)] * bool(guidance.undo_to)
    if hint is None:
        return undo or [say("hint.none")]
    if hint.reveal != "distance":
        return hint_lines(hint)[-1:]
    shortcut = "hint.distance_everyday" if game.pool.is_fair(guidance.way or ()) else "hint.distance_rare"
    has_shortcut = (guidance.fewest or hint.remaining) < hint.remaining
    return [distance_line(hint, shortcut if has_shortcut else "hint.distance", guidance.fewest), *undo]


def closing_lines(game: LadderGame, title: str, *, color: bool, is_replay: bool) -> list[str]:
    puzzle = game.puzzle
    lines = ["", f"{say('game.gave_up')} {_par_line(puzzle)}"]
    if game.won:
        lines = ["", _verdict(game), f"{say('terminal.your_ladder')}: {ladder_line(game.words, color=color)}"]
        if game.over_par > 0 and (step := game.lost_par_at()):
            lines.append(lost_par_line(game.words, step))
    kind = "shortest" if puzzle.goal == puzzle.par else "everyday" if puzzle.everyday_par else "ours"
    lines.append(f"{say(f'game.answer_{kind}')}: {ladder_line(puzzle.ladder, color=color)}")
    if expert := expert_ladder(game.pool, puzzle):
        lines.append(f"{say('game.answer_expert')}: {ladder_line(expert, color=color)}")
        meanings = ((word, game.pool.clues.definition(word)) for word in expert[1:-1])
        lines += [f"  {word}: {meaning}" for word, meaning in meanings if meaning]
    elif puzzle.par < puzzle.goal:
        lines.append(say("game.expert_unshown"))
    return [*lines, "", share_text(game, title, is_replay=is_replay), ""]


def _verdict(game: LadderGame) -> str:
    puzzle, is_plain = game.puzzle, game.puzzle.goal == game.puzzle.par
    fields = {"count": len(game.played), "goal": puzzle.goal, "standing": standing(game.over_par)}
    if game.over_par > 0:
        return say("terminal.over_par" if is_plain else "terminal.over_everyday_par", **fields)
    experts = say("terminal.experts", par=puzzle.par) if len(game.played) > puzzle.par else ""
    if game.over_par < 0:
        return f"{say('terminal.under_par', **fields)} {experts or say('game.no_better')}"
    return (
        f"{say('terminal.on_par' if is_plain else 'terminal.on_everyday_par', **fields)} {experts}".rstrip()
    )


def share_text(game: LadderGame, title: str, *, is_replay: bool = False) -> str:
    """Return the result with no word in it: a mark for each move."""
    score = f"{len(game.played) if game.won else 'X'}/{game.puzzle.goal}"
    extras = (
        " ⭐" * (game.won and game.over_par < 0) + f" 💡{game.hints}" * (game.hints > 0) + " 🔁" * is_replay
    )
    return f"{title} {score}{extras}\n{''.join(_MARKS[mark] for mark in game.marks())}".rstrip()
