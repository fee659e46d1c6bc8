"""Checks and hints in words."""

from doublets.errors import counted
from doublets.notices import Notice
from doublets.solver.search.check import Check
from doublets.solver.search.hint import Hint
from doublets.text.catalogue import say

_UNLISTED = ("not_in_list", "in_no_list", "in_other_list")


def check_lines(verdict: Check) -> list[str]:
    words, par = verdict.words, verdict.par
    if not verdict.valid:
        faults = [
            f"  {problem.reason}" if problem.kind == "task" else f"  step {problem.step}: {problem.reason}"
            for problem in verdict.problems
        ]
        unknown = dict.fromkeys(p.word for p in verdict.problems if p.kind == "word" and p.code in _UNLISTED)
        return [
            "Not a legal ladder.",
            *faults,
            *([Notice("try_accept", words=list(unknown)[:10])] if unknown else []),
            f"Par is {counted(par, 'step')} on this list."
            if par is not None
            else "No ladder on this list joins the ends.",
        ]
    legal = f"Legal: {counted(verdict.steps, 'step')}"
    if par is None or verdict.lost_par_at is None:
        return [f"{legal}, which is par on this list."]
    return [
        f"{legal}, {verdict.steps - par} over par ({par} on this list).",
        lost_par_line(words, verdict.lost_par_at),
    ]


def lost_par_line(words: tuple[str, ...], step: int) -> str:
    return say("game.lost_par", step=step, before=words[step - 1], after=words[step])


def standing(over_par: int) -> str:
    key = "hint.over_par" if over_par > 0 else "hint.under_par" if over_par else "hint.on_par"
    return say(key, count=abs(over_par))


def distance_line(hint: Hint, key: str = "hint.distance", fewest: int | None = None) -> str:
    where = standing(hint.over_par)
    return say(key, word=hint.word, end=hint.end, count=hint.remaining, standing=where, fewest=fewest)


def hint_lines(hint: Hint) -> list[str]:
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
        lines.append("There is no clue for the next word; try --reveal position.")
    return [*lines, say("hint.word", word=hint.next)] if hint.next else lines
