"""How large the boxes of a sheet can be. All lengths are millimetres. `sheet/layout.js` has the twin."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, TypeVar

T = TypeVar("T")

HEIGHTS = {"a4": 229, "letter": 212}  # what the first page leaves for ladders


class Measures(NamedTuple):
    """The sizes that a layout allows, and those of its type."""

    columns: int = 3  # at most
    box: float = 9  # at most
    small_box: float = 7  # boxes are made this small to save a page, or for another column with notes
    bare_box: float = 8  # and this small for another column without notes
    notes: float = 46  # the width of the clues and instructions beside a ladder
    margin: float = 0  # the width of what else stands beside it
    scale: float = 1  # of the headings
    spare: float = 0  # what larger type above the ladders takes from a page's height
    rows: tuple[int, ...] = (1,)  # how many rows of ladders to try on a page
    together: int = 6  # so few ladders are first tried on one page
    width: float = 182
    gutter: float = 6
    heading: float = 12.5
    caption_line: float = 4.4
    caption_letter: float = 2.1
    tall: int = 12  # words; a longer ladder gets wide notes, which take fewer lines
    roomy_box: float = 13  # beside a smaller one, large print is a size down
    long_title: int = 40  # letters; such a title is a size down
    clue_letters: int = 110  # a longer clue or caption is cut
    caption_letters: int = 160


class Block(NamedTuple):
    """The extent of a ladder or a chain: boxes across and down, and the letters of its caption."""

    across: int
    down: int
    caption: int = 0


def fit(blocks: Sequence[Block], measures: Measures, paper: str, *, has_notes: bool) -> tuple[int, float]:
    """Return how many blocks stand side by side, and the size of a box, so that every block fits a page."""
    across = max(block.across for block in blocks)
    beside = measures.notes if has_notes else measures.margin
    if has_notes and max(block.down for block in blocks) > measures.tall:
        columns = 1
    else:
        narrowest = (
            across * (measures.small_box if has_notes else measures.bare_box) + beside + measures.gutter
        )
        columns = min(measures.columns, max(1, int((measures.width + measures.gutter) // narrowest)))
    width = (measures.width + measures.gutter) / columns - measures.gutter
    rows = batches(blocks, columns)

    def heading_height(block: Block) -> float:
        caption_lines = ceil(block.caption * measures.caption_letter * measures.scale / width)
        return measures.scale * (measures.heading + measures.caption_line * caption_lines)

    def box_that_fills(page: Sequence[Sequence[Block]]) -> float:
        height = HEIGHTS[paper] - measures.spare - sum(max(map(heading_height, row)) for row in page)
        return height / sum(max(block.down for block in row) for row in page)

    # Take the most rows to a page that leave the boxes large enough.
    rows_to_try = (len(rows), *measures.rows) if len(blocks) <= measures.together else measures.rows
    boxes = [min(map(box_that_fills, batches(rows, on_a_page))) for on_a_page in rows_to_try]
    box = next((box for box in boxes if box >= measures.small_box), boxes[-1])
    return columns, min(box, measures.box, (width - beside) / across)


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """Return the items in groups of one size, and the rest in a last one."""
    return [items[at : at + size] for at in range(0, len(items), size)]
