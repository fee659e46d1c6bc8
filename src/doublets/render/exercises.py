"""What a worksheet and a book share: a ladder as rows of boxes, and the rules in words.

The web app's sheet/ladders.js is its twin.
"""

from collections.abc import Callable
from dataclasses import dataclass

from doublets.letters import word_length, written_letters
from doublets.moves import ADD, ANAGRAM, CHANGE, REMOVE, Moves, first_difference, move_between, move_names
from doublets.puzzles.worksheet import Exercise
from doublets.render.nodes import EDITABLE, Node, node

_CLUE_LETTERS, _CAPTION_LETTERS = 110, 160
_ROOMY_BOX = 13  # millimetres; beside a smaller one, large print is a size down
_RULES = {
    CHANGE: "change one letter",
    ADD: "add one letter",
    REMOVE: "take one letter away",
    ANAGRAM: "put the letters in a new order",
}
_TASKS = {ADD: "add a letter", REMOVE: "take a letter away", ANAGRAM: "mix the letters up"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


@dataclass(frozen=True)
class Style:
    """How ladders are printed. ``shown`` gives a word or a letter its case."""

    shown: Callable[[str], str]
    clues: bool = False
    instructions: bool = False

    def line(self, ladder: tuple[str, ...]) -> str:
        return " → ".join(map(self.shown, ladder))


def ladder_table(exercise: Exercise, style: Style, box: float) -> Node:
    ladder, rows = exercise.puzzle.ladder, []
    for step, word in enumerate(ladder):
        is_end = step in (0, ladder.steps)
        letters = enumerate(written_letters(word))
        boxes = [
            style.shown(letter) if is_end or (step, at) in exercise.given else "" for at, letter in letters
        ]
        notes = [
            style.instructions and node("p.task", task(ladder[step - 1], word)),
            style.clues and node("p.clue", _shortened(exercise.clues[step], _CLUE_LETTERS), **EDITABLE),
        ]
        beside = not is_end and any(notes) and node("td.beside", *notes)
        rows.append(node("tr.end" if is_end else "tr", box_cell(boxes), beside))
    return box_table(rows, box)


def box_cell(letters: list[str]) -> Node:
    """WeasyPrint before 68 takes a row of boxes for as narrow as one, unless it is told the width."""
    boxes = node("div", *(node("span.box", letter) for letter in letters), style=f"width: {len(letters)}em;")
    return node("td.boxes", boxes, dir="auto")


def box_table(rows: list[Node], box: float) -> Node:
    return node(
        "table.snug" if box < _ROOMY_BOX else "table",
        node("tbody", *rows),
        role="presentation",
        style=f"font-size: {int(box * 10) / 10:g}mm;",
    )


def task(before: str, word: str) -> str:
    """Return what to do to one word to make the next.

    >>> task("cat", "cot"), task("cold", "cord"), task("cat", "cart")
    ('change the middle letter', 'change the third letter', 'add a letter')
    """
    move, at, length = move_between(before, word), first_difference(before, word), word_length(word)
    if move != CHANGE:
        return _TASKS.get(move or "", "")
    if at and at == length - 1:
        return "change the last letter"
    if at and at * 2 == length - 1:
        return "change the middle letter"
    return f"change the {_ORDINALS[at]} letter" if at < len(_ORDINALS) else f"change letter {at + 1}"


def usual_moves(exercises: list[Exercise]) -> Moves:
    """Return the moves for the general rule: the fewest. A puzzle with others says so itself."""
    return min((exercise.puzzle.moves for exercise in exercises), key=len)


def rules_text(exercises: list[Exercise], style: Style) -> str:
    rule = _rule_text(usual_moves(exercises))
    return (
        f"Turn the top word into the bottom word. At each step, {rule} to make a real word."
        + " The clues tell you which word." * style.clues
        + " Some letters are filled in for you." * any(exercise.given for exercise in exercises)
    )


def own_rule(exercise: Exercise, usual: Moves) -> str:
    return "" if exercise.puzzle.moves == usual else f"Here you may {_rule_text(exercise.puzzle.moves)}."


def _rule_text(moves: Moves) -> str:
    *first_rules, last_rule = (_RULES[move] for move in move_names(moves))
    return f"{', '.join(first_rules)} or {last_rule}" if first_rules else last_rule


def answer_lines(exercise: Exercise, style: Style) -> list[Node]:
    more = f"{exercise.unlisted} other {'ladder fits' if exercise.unlisted == 1 else 'ladders fit'} as well."
    others = [f"or {style.line(other)}" for other in exercise.others] + [more] * bool(exercise.unlisted)
    return [node("p", style.line(exercise.puzzle.ladder)), *(node("p.other", text) for text in others)]


def extent(exercises: list[Exercise]) -> tuple[int, int]:
    """Return the most letters of a word, and the most words of a ladder."""
    ladders = [exercise.puzzle.ladder for exercise in exercises]
    return max(word_length(word) for ladder in ladders for word in ladder), max(map(len, ladders))


def printed_caption(exercise: Exercise) -> str:
    return _shortened(exercise.puzzle.caption or "", _CAPTION_LETTERS)


def _shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[:letters].rsplit(" ", 1)[0] + "…"
