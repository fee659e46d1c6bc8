"""Checks and hints in words."""

from doublets.errors import counted
from doublets.notices import Notice
from doublets.solver.search.check import Check
from doublets.solver.search.hint import Hint
from doublets.text.catalogue import one_of, say
from doublets.wordlists.moves import Moves, move_names

_UNLISTED = ("not_in_list", "in_no_list", "in_other_list")


def check_lines(verdict: Check) -> list[str]:
    """Return the lines that the command prints for a verdict."""
    if not verdict.valid:
        return _illegal_lines(verdict)
    legal = f"Legal: {counted(verdict.steps, 'step')}"
    if verdict.par is None or verdict.lost_par_at is None:
        return [f"{legal}, which is par on this list."]
    return [
        f"{legal}, {verdict.steps - verdict.par} over par ({verdict.par} on this list).",
        lost_par_line(verdict.words, verdict.lost_par_at),
    ]


def _illegal_lines(verdict: Check) -> list[str]:
    lines = ["Not a legal ladder."]
    unlisted: list[str] = []
    for problem in verdict.problems:
        step = "" if problem.kind == "task" else f"step {problem.step}: "
        lines.append(f"  {step}{problem.reason}")
        if problem.code in _UNLISTED and problem.word not in unlisted:
            unlisted.append(problem.word)
    if unlisted:
        lines.append(Notice("try_accept", words=unlisted[:10]))
    if verdict.par is None:
        lines.append("No ladder on this list joins the ends.")
    else:
        lines.append(f"Par is {counted(verdict.par, 'step')} on this list.")
    return lines


def lost_par_line(words: tuple[str, ...], step: int) -> str:
    """Return a sentence that names the step at which par was lost."""
    return say("game.lost_par", step=step, before=words[step - 1], after=words[step])


def standing(over_par: int) -> str:
    """Return a phrase for how a player stands against par."""
    if over_par == 0:
        return say("hint.on_par", count=0)
    return say("hint.over_par" if over_par > 0 else "hint.under_par", count=abs(over_par))


def distance_line(hint: Hint, key: str = "hint.distance", fewest: int | None = None) -> str:
    """Return the message ``key``, which says how far the end is."""
    where = standing(hint.over_par)
    return say(key, word=hint.word, end=hint.end, count=hint.remaining, standing=where, fewest=fewest)


def hint_lines(hint: Hint) -> list[str]:
    """Return the lines that the command prints for a hint."""
    if not hint.remaining:
        key = "terminal.reached_over" if hint.over_par else "terminal.reached"
        return [say(key, end=hint.end, standing=standing(hint.over_par))]
    lines = [distance_line(hint)]
    if hint.move:
        key = f"hint.where_{hint.move}" if hint.letter is None else f"hint.letter_{hint.move}"
        lines.append(say(key, position=hint.position, letter=hint.letter))
    if hint.clue:
        lines.append(say("hint.clue", clue=hint.clue))
    elif hint.reveal == "clue":
        lines.append(Notice("no_clue_for_hint"))
    if hint.next:
        lines.append(say("hint.word", word=hint.next))
    return lines


def moves_in_words(moves: Moves) -> str:
    """Return the moves as a phrase for the rules of a puzzle."""
    return one_of([say(f"sheet.move_{move}") for move in move_names(moves)])
