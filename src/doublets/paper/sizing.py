"""How large ladders and their type can be, so that they fill a page. `sheet/sizing.js` is the twin.

Lengths are millimetres, and type is in points. Heights are whole quarters of a millimetre, so that their
sums are exact in both languages. The constants repeat those of `print/sheet.css`.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from doublets.paper.layout import View, in_tenths
from doublets.paper.scale import ROOMS, Scale
from doublets.text.catalogue import say

GAP = 4  # the least between two rows of ladders, and what the rules and the word bank leave below them

_WIDTH = 182
_GUTTER = 4
_POINT = 0.3528
_LEADING = 1.2
_SMALLEST_TYPE = 8.5
_SMALL_TYPE = 10  # suits even the lowest rungs, if their notes fit
_SMALLEST_ROW = 6
_LEAST_SHARE = 0.8  # of the type that suits a row, to which it may shrink so that the rows stay even
_ASIDE = 0.8  # the type of an instruction, against that of a clue
_BOX_IN_ROW = 0.88  # of its height
_TALLEST_BOX = 1.3  # against its own width
_JUMBLED_CLUE = 7 / 5  # rungs high, since five clues stand beside seven
_PICTURE_WIDTH = 1.45  # in boxes
_NOTE_PADDING = 3
_ANSWER_LINE = 25  # before a jumbled ladder's clue
_BARE_SIDE = 7  # keeps ladders without notes apart
_NAME_LINE = 15
_TITLE_WIDTH = 145  # beside a lesson's number
_TITLE = 24
_LONG_TITLE = 13


class Size(NamedTuple):
    """The sizes on one page."""

    row: float
    box: float
    points: float
    notes: float  # their width
    width: float  # of a whole ladder


Rows = Sequence[Sequence[View]]  # of ladders that stand side by side


def largest_size(rows: Rows, scale: Scale, columns: int, room: float) -> Size:
    """Return the largest size at which some ladders fit the room, or else the smallest of all."""
    rungs = sum(max(len(ladder["rungs"]) for ladder in ladders) for ladders in rows)
    row = max(_SMALLEST_ROW, min(scale.row, floor(4 * room / rungs) / 4))
    size = _size_for(row, rows, scale, columns)
    while size.row > _SMALLEST_ROW:
        if size.row <= size.box * scale.row_in_boxes and height_of(rows, size, scale) <= room:
            break
        size = _size_for(size.row - 0.25, rows, scale, columns)
    return size


def stretched(size: Size, rows: Rows, scale: Scale, room: float) -> Size:
    """Return a size with the same boxes and type, whose rungs are as far apart as the room allows."""
    while height_of(rows, taller := size._replace(row=size.row + 0.25), scale) <= room:
        size = taller
    return size


def fits_when_small(rows: Rows, scale: Scale, columns: int, room: float) -> bool:
    """Return whether some ladders fit the room at the size that is accepted to save a page."""
    size = _size_for(scale.small_row, rows, scale, columns)
    is_wide_enough = columns == 1 or size.box == size.row * _BOX_IN_ROW
    return is_wide_enough and height_of(rows, size, scale) <= room


def _size_for(row: float, rows: Rows, scale: Scale, columns: int) -> Size:
    """Return the boxes and the type that go with rungs of some height."""
    rungs = [rung for ladders in rows for ladder in ladders for rung in ladder["rungs"]]
    width = (_WIDTH + _GUTTER) / columns - _GUTTER
    across = max(rung["across"] for rung in rungs) + (_PICTURE_WIDTH if _any_has(rungs, "picture") else 0)
    beside = scale.notes if _any_has(rungs, "has_notes") else _BARE_SIDE
    if any("jumbled" in ladder for ladders in rows for ladder in ladders):
        beside = _ANSWER_LINE + scale.notes * _ASIDE
    box = min(scale.box, row * _BOX_IN_ROW, (width - scale.margin - beside) / across)
    notes = width - scale.margin - box * across - _NOTE_PADDING

    suited = max(_SMALL_TYPE, floor(2 * min(scale.clue, row * scale.clue_in_row)) / 2)
    size = Size(row, box, suited, notes, width)
    plain = [rung for rung in rungs if not rung.get("riddle")]  # a riddle's rung may be taller
    while size.points - 0.5 >= max(suited * _LEAST_SHARE, _SMALLEST_TYPE):
        if all(_rung_height(rung, size) == row for rung in plain):
            break
        size = size._replace(points=size.points - 0.5)
    return size


def sized_view(size: Size, rows: Rows) -> View:
    """Return what every page of ladders has: its sizes, and perhaps a word bank."""
    bank = _bank(rows)
    return {
        "bank": {"entries": bank} if bank else None,
        "row": f"{size.row:g}",
        "clue_row": in_tenths(size.row * _JUMBLED_CLUE),
        "box": in_tenths(size.box),
        "box_height": in_tenths(min(size.row * _BOX_IN_ROW, size.box * _TALLEST_BOX)),
        "points": f"{size.points:g}",
        "has_pictures": any(_any_has(ladder["rungs"], "picture") for ladders in rows for ladder in ladders),
    }


def height_of(rows: Rows, size: Size, scale: Scale) -> float:
    """Return the height of some rows of ladders. In each row, the boxes start level below the headings."""
    height: float = GAP * (len(rows) - 1)
    for ladders in rows:
        height += max(_heading_height(ladder, size, scale) for ladder in ladders)
        height += max(_ladder_height(ladder, size) for ladder in ladders)
    return height


def room_below(heading: View, rows: Rows, scale: Scale, paper: str) -> float:
    """Return the height that a page leaves below its title, name line, rules and word bank."""
    title = text_height(heading["title"], _TITLE_WIDTH, _LONG_TITLE if heading["long_title"] else _TITLE)
    room = ROOMS[paper] - title - _NAME_LINE - text_height(heading["rules"], _WIDTH, scale.rules) - GAP
    if bank := _bank(rows):
        spaced = "__ ".join([say("sheet.word_bank"), *bank])
        room -= text_height(spaced, _WIDTH - 2 * GAP, scale.heading) + 2 * GAP + 1
    return room


def text_height(text: str, width: float, points: float) -> float:
    """Return the height of a paragraph. An empty one keeps a line."""
    return _in_quarters(
        _line_count(text, floor(100 * width / (points * _POINT))) * points * _POINT * _LEADING
    )


def _heading_height(ladder: View, size: Size, scale: Scale) -> float:
    captions = filter(None, (ladder["caption"], ladder.get("own_rule")))
    height = sum(text_height(caption, size.width, scale.caption) + 1 for caption in captions)
    if "ends" in ladder:
        height += text_height(
            f"{ladder['number']}. {ladder['ends']} {ladder['steps']}", size.width, scale.heading
        )
        height += 1.5
    return height


def _ladder_height(ladder: View, size: Size) -> float:
    if "jumbled" not in ladder:
        return sum(_rung_height(rung, size) for rung in ladder["rungs"])
    clues = [each["clue"] for each in ladder["jumbled"]["clues"]]
    heights = (text_height(clue, size.notes - _ANSWER_LINE, size.points) + 1 for clue in clues)
    return sum(max(each, _in_quarters(size.row * _JUMBLED_CLUE)) for each in heights)


def _rung_height(rung: View, size: Size) -> float:
    """Return the height of a row, unless what stands beside it needs more."""
    height = 0.5
    if rung.get("riddle"):
        height += text_height(rung["riddle"], size.notes, size.points)
    if rung.get("has_clue"):
        height += text_height(rung["clue"], size.notes, size.points * (_ASIDE if rung.get("riddle") else 1))
    if rung.get("task"):
        height += text_height(rung["task"], size.notes, size.points * _ASIDE)
    return max(height, size.row)


@lru_cache(maxsize=4096)
def _line_count(text: str, line: int) -> int:
    """Return how many lines a text takes. Widths here are hundredths of the type's size.

    >>> _line_count("a pet that barks", 900), _line_count("a pet that barks", 500), _line_count("x" * 25, 500)
    (1, 2, 3)
    """
    lines, used = 1, 0
    for word in text.split(" "):
        width = sum(map(_letter_width, word))
        if used and used + width > line:
            lines, used = lines + 1, 0
        broken = max(0, ceil(width / line) - 1)  # a word that is longer than a line
        lines += broken
        used += width - broken * line + _letter_width(" ")
    return lines


def _letter_width(letter: str) -> int:
    """Return a letter's width, a little generously. Other scripts are in a font of the machine's own."""
    if letter in " fijlrt.,:;!'":
        return 32
    if letter in "mwMW" or letter >= "\u2e80":  # from there on, most are as wide as they are tall
        return 95
    return 55 if "_" <= letter <= "z" else 72


def _bank(rows: Rows) -> list[str]:
    return sorted({word for ladders in rows for ladder in ladders for word in ladder["bank_words"]})


def _any_has(rungs: Sequence[View], key: str) -> bool:
    return any(rung.get(key) for rung in rungs)


def _in_quarters(height: float) -> float:
    return ceil(4 * height) / 4
