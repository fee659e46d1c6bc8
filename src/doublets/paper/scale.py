"""The sizes that paper and a layout allow. Lengths are millimetres, and type is in points."""

from typing import NamedTuple

ROOMS = {"a4": 268, "letter": 250}  # the height between the margins, less a little for what is misjudged


class Measures(NamedTuple):
    """The most letters that a text may have. A longer one is cut."""

    clue_letters: int = 110
    caption_letters: int = 160


class Scale(NamedTuple):
    """The bounds within which ladders grow to fill a page."""

    columns: int = 3  # at most
    rows: int = 6  # of ladders on a page, at most
    box: float = 17  # at most
    row: float = 22  # the height of a rung, at most
    row_in_boxes: float = 1.7  # and against the width of its boxes, so that they hang together
    small_row: float = 7  # rungs are made this small to save a page
    margin: float = 0  # the width of a ladder's rails and numbers
    notes: float = 41  # the least width of the clues and instructions
    clue: float = 14  # their type, at most
    clue_in_row: float = 0.95  # and its points for each millimetre of a rung's height
    heading: float = 12  # the type of a ladder's heading, and of the word bank
    caption: float = 10
    rules: float = 10.5


YOUNG = Scale(columns=1, box=24, row=38, clue=22, heading=15, caption=13, rules=13)
