"""The view of some cards: a puzzle on a page that is cut to it, and then its answer. In millimetres."""

from collections.abc import Iterable
from textwrap import wrap
from typing import Any

from doublets.paper.exercise import Exercise
from doublets.paper.ladders import block_of, rules_and_ladders, solved_rungs
from doublets.paper.layout import Sheet, View, in_tenths
from doublets.puzzles.puzzle import Kind
from doublets.text.catalogue import say

_BOX, _MARGIN, _NOTES, _NARROWEST = 9, 3, 52, 48
# The height of a line and the width of a letter, on the safe side: an overflow would make another page.
_HEADING, _CAPTION, _NOTE = (4.9, 2.9), (4.4, 2.1), (3.35, 1.85)
_ANSWER_LINE = 7.8  # below a clue of a jumbled ladder


def card_view(sheet: Sheet) -> View:
    title, cards = "" if sheet.title == say("sheet.title") else sheet.title, []
    for ladder, exercise in zip(rules_and_ladders(sheet)[1], sheet.exercises, strict=True):
        heading = {"heading": title or ladder["ends"], "steps": ladder["steps"]}
        texts = [
            ladder["caption"],
            ladder.get("own_rule"),
            exercise.puzzle.kind is Kind.JUMBLED and say("sheet.rules_jumbled_card"),
        ]
        answer = {"heading": say("sheet.answer"), "rungs": solved_rungs(exercise.puzzle.ladder, sheet)}
        cards.append(_card(heading | {"rungs": ladder["rungs"]}, texts, exercise, sheet))
        cards.append(_card(answer, ladder.get("others", ()), exercise, sheet))
    return {"title": sheet.title, "cards": [card | {"number": n} for n, card in enumerate(cards, 1)]}


def _card(view: View, texts: Iterable[Any], exercise: Exercise, sheet: Sheet) -> View:
    rungs, texts, boxes = view["rungs"], list(filter(None, texts)), block_of(exercise, sheet).across * _BOX
    has_notes = any(rung.get("has_notes") or rung.get("jumble") for rung in rungs)
    width = boxes + _NOTES if has_notes else max(boxes, _NARROWEST if texts or "steps" in view else 0)
    listed = [each["clue"] for rung in rungs if rung.get("jumble") for each in rung["jumble"]["clues"]]

    def notes(*lines: str | None) -> float:
        return sum(_height(line, _NOTE, _NOTES - 3) for line in lines if line)

    ladder = sum(max(_BOX, notes(rung.get("task"), rung.get("has_clue") and rung["clue"])) for rung in rungs)
    height = _height(f"{view['heading']} {view.get('steps', '')}", _HEADING, width) + 1.5
    height += sum(_height(text, _CAPTION, width) + 0.5 for text in texts)
    height += max(ladder, notes(*listed) + _ANSWER_LINE * len(listed))
    size = {"width": in_tenths(width + 2 * _MARGIN), "height": in_tenths(height + 2 * _MARGIN + 0.5)}
    return view | size | {"texts": texts, "box": _BOX, "margin": _MARGIN}


def _height(text: str, measures: tuple[float, float], width: float) -> float:
    """A capital is reckoned wider, and a letter of a far alphabet twice as wide."""
    line, letter = measures
    sized = "".join(c if c == " " else "xx" if c > "\u10ff" or c in "MWmw" else "x" for c in text)
    scale = 1 + 0.15 * sum(map(str.isupper, text)) / len(text)
    return line * len(wrap(sized, max(1, int(width / (letter * scale)))))
