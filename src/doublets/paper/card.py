"""The card: a puzzle on a page that is cut to it, and then its answer. Lengths are in millimetres."""

from textwrap import wrap
from typing import NamedTuple

from doublets.paper.ladders import block_of, ladder_views, solved_rungs
from doublets.paper.layout import Layout, Sheet, View, in_tenths
from doublets.puzzles.clues import CROSSWORD
from doublets.puzzles.puzzle import Kind
from doublets.text.catalogue import say

_BOX = 9
_MARGIN = 3
_NOTES_WIDTH = 52
_NARROWEST = 48  # for a card with a text
_ANSWER_LINE = 7.8  # below a clue of a jumbled ladder


class _Type(NamedTuple):
    """The size of some type, on the safe side: an overflow would make another page."""

    line_height: float
    letter_width: float


_HEADING, _CAPTION, _NOTE = _Type(4.9, 2.9), _Type(4.4, 2.1), _Type(3.35, 1.85)


class Card(Layout):
    template = "card"
    number = 1
    clue_style = CROSSWORD
    options = ("others",)

    def view(self, sheet: Sheet) -> View:
        own_title = "" if sheet.title == say("sheet.title") else sheet.title
        cards = []
        for ladder, exercise in zip(ladder_views(sheet), sheet.exercises, strict=True):
            texts = [ladder["caption"], ladder.get("own_rule")]
            if exercise.puzzle.kind is Kind.JUMBLED:
                texts.append(say("sheet.rules_jumbled_card"))
            question = {
                "heading": own_title or ladder["ends"],
                "steps": ladder["steps"],
                "texts": [text for text in texts if text],
                "rungs": ladder["rungs"],
            }
            answer = {
                "heading": say("sheet.answer"),
                "steps": "",
                "texts": ladder.get("others", []),
                "rungs": solved_rungs(exercise.puzzle.ladder, sheet),
            }
            across = block_of(exercise, sheet).across
            cards += [_with_size(question, across), _with_size(answer, across)]
        return {"title": sheet.title, "cards": [card | {"number": n} for n, card in enumerate(cards, 1)]}


def _with_size(card: View, across: int) -> View:
    """Return a card with the size of its page."""
    rungs = card["rungs"]
    width = across * _BOX
    if any(rung.get("has_notes") or "jumble" in rung for rung in rungs):
        width += _NOTES_WIDTH
    elif card["texts"] or card["steps"]:
        width = max(width, _NARROWEST)

    height = _text_height(f"{card['heading']} {card['steps']}", _HEADING, width) + 1.5
    height += sum(_text_height(text, _CAPTION, width) + 0.5 for text in card["texts"])
    height += _ladder_height(rungs)
    size = {"width": in_tenths(width + 2 * _MARGIN), "height": in_tenths(height + 2 * _MARGIN + 0.5)}
    return card | size | {"box": _BOX, "margin": _MARGIN}


def _ladder_height(rungs: list[View]) -> float:
    """Return the height of the rungs with their notes, or of a jumbled ladder's clues if that is more."""

    def notes_height(notes: list[str]) -> float:
        return sum(_text_height(note, _NOTE, _NOTES_WIDTH - 3) for note in notes if note)

    height = sum(
        max(_BOX, notes_height([rung.get("task", ""), rung["clue"] if rung.get("has_clue") else ""]))
        for rung in rungs
    )
    if "jumble" not in rungs[0]:
        return height
    clues = [each["clue"] for each in rungs[0]["jumble"]["clues"]]
    return max(height, notes_height(clues) + _ANSWER_LINE * len(clues))


def _text_height(text: str, size: _Type, width: float) -> float:
    """Return the height of a wrapped text. A capital counts as wider, and M, W or a far script as double."""
    stand_in = "".join(_stand_in(character) for character in text)
    scale = 1 + 0.15 * sum(map(str.isupper, text)) / len(text)
    letters_a_line = max(1, int(width / (size.letter_width * scale)))
    return size.line_height * len(wrap(stand_in, letters_a_line))


def _stand_in(character: str) -> str:
    """Return plain letters that are about as wide as a character."""
    if character == " ":
        return " "
    return "xx" if character > "\u10ff" or character in "MWmw" else "x"
