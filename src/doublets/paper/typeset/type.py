"""The bundled type, and the room that a text takes in it. `tools/build_type.py` measures the letters."""

import json
import re
import unicodedata
from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

WIDTHS = Path(__file__).with_name("widths.json")  # by face and character, in thousandths of the type's size
DISPLAY, TEXT, BOLD, ITALIC = "display", "text", "text-bold", "text-italic"  # as `typeset.css` names them
POINT = 25.4 / 72

_LEADING = 1.2
_SLACK = 1.02  # for kerning, and for a browser's rounding
_OTHER_LETTER, _WIDE_LETTER = 800, 1100  # of scripts that the faces lack
_BREAK = re.compile(r" (?![?!:;»])")  # French sets these marks after a space, and no line begins with one


class Type(NamedTuple):
    """A face at a size in points."""

    face: str
    size: float

    @property
    def line(self) -> float:
        """The height of one line."""
        return self.size * POINT * _LEADING

    def width(self, text: str) -> float:
        """Return the width of a text on one line, on the safe side."""
        return _units(text, self.face) / 1000 * self.size * POINT * _SLACK

    def height(self, text: str, width: float) -> float:
        """Return the height of a text that wraps at this width. An empty one has none."""
        if not text:
            return 0
        lines, used = 1, 0.0
        for word in _BREAK.split(text):
            if used and used + self.width(word) > width:
                lines, used = lines + 1, 0
            used += self.width(word)
            if used > width:  # a word that is longer than a line is broken, and loses up to a letter on each
                lines += ceil(used / max(width - self.size * POINT, 1)) - 1
            used += self.width(" ")
        return lines * self.line


@cache
def _widths() -> dict[str, dict[str, int]]:
    return dict(json.loads(WIDTHS.read_bytes()))


@lru_cache(maxsize=20_000)
def _units(text: str, face: str) -> int:
    widths = _widths()[face]
    return sum(widths[each] if each in widths else _guessed_units(each) for each in text)


def _guessed_units(character: str) -> int:
    if unicodedata.combining(character):
        return 0
    return _WIDE_LETTER if unicodedata.east_asian_width(character) in "WF" else _OTHER_LETTER
