"""Answers in the bundled type: a ladder with its letters filled in, or on one line."""

from collections.abc import Sequence
from itertools import pairwise

from doublets.paper.exercise import Exercise
from doublets.paper.layout import Sheet
from doublets.paper.typeset.figure import Rung, in_page_order
from doublets.text.catalogue import say
from doublets.wordlists.letters import written_letters
from doublets.wordlists.moves import move_between, new_positions


def solved_rungs(ladder: Sequence[str], sheet: Sheet) -> tuple[Rung, ...]:
    """Return the rungs of a ladder with all their letters, and the new ones shaded."""
    new = [[], *(new_positions(*step) if move_between(*step) else [] for step in pairwise(ladder))]
    return tuple(
        in_page_order(Rung(tuple(map(sheet.shown, written_letters(word))), frozenset(places)))
        for word, places in zip(ladder, new, strict=True)
    )


def in_a_line(ladder: Sequence[str], sheet: Sheet) -> str:
    """Return a ladder as running text. The type has no arrow, and this sign turns with the script."""
    return " › ".join(map(sheet.shown, ladder))


def other_answers(exercise: Exercise, sheet: Sheet) -> list[str]:
    """Return a line for each further right answer that is listed, and one that counts the rest."""
    lines = [say("sheet.other", ladder=in_a_line(other, sheet)) for other in exercise.others]
    if exercise.unlisted:
        lines.append(say("sheet.unlisted", count=exercise.unlisted))
    return lines
