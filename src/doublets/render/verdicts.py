"""Checks and hints in words."""

from collections import Counter

from doublets.errors import counted
from doublets.moves import ADD, ANAGRAM, CHANGE, REMOVE
from doublets.notices import Notice
from doublets.search.check import Check
from doublets.search.hint import Hint

_UNLISTED = ("not_in_list", "in_no_list", "in_other_list")
# For each move: what to say when the position is revealed, and when the letter is too.
_ADVICE = {
    CHANGE: ("Change letter {position}.", "Change letter {position} to {letter}."),
    ADD: ("Add a letter in place {position}.", "Add {letter} in place {position}."),
    REMOVE: ("Remove letter {position}.", "Remove letter {position}, the {letter}."),
    ANAGRAM: (
        "Rearrange the letters; letter {position} is the first to move.",
        "Rearrange the letters, with {letter} in place {position}.",
    ),
}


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


def tally_line(outcomes: Counter[str]) -> str:
    graded = counted(outcomes.total() - outcomes["faulty"], "answer")
    faulty = f"; {counted(outcomes['faulty'], 'line')} could not be graded" if outcomes["faulty"] else ""
    par, over, wrong = outcomes["par"], outcomes["over"], outcomes["wrong"]
    return f"{graded}: {par:,} on par, {over:,} over par, {wrong:,} wrong{faulty}"


def lost_par_line(words: tuple[str, ...], step: int) -> str:
    return f"Par was lost at step {step}, {words[step - 1]} to {words[step]}."


def hint_lines(hint: Hint) -> list[str]:
    if not hint.remaining:
        return [
            f"You have reached {hint.end}"
            + (f", {hint.over_par} over par" if hint.over_par else " in par")
            + " on this list."
        ]
    standing = f"{hint.over_par} over par" if hint.over_par else "on par"
    lines = [
        f"From {hint.word}, {hint.end} is {counted(hint.remaining, 'step')} away on this list ({standing})."
    ]
    if hint.move:
        lines.append(
            _ADVICE[hint.move][hint.letter is not None].format(position=hint.position, letter=hint.letter)
        )
    if hint.clue:
        lines.append(f"Clue: {hint.clue}")
    elif hint.reveal == "clue":
        lines.append("There is no clue for the next word; try --reveal position.")
    if hint.next:
        lines.append(f"Next word: {hint.next}")
    return lines
