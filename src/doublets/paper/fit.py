"""How large the boxes of a sheet can be. All lengths are millimetres. `sheet/layout.js` has the twin."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, TypeVar

T = TypeVar("T")

HEIGHTS = {"a4": 229, "letter": 212}  # what the first page leaves for ladders


class Measures(NamedTuple):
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


def fit(blocks: Sequence[Block], m: Measures, paper: str, *, has_notes: bool) -> tuple[int, float]:
    """Return how many blocks stand side by side, and the size of a box, so that every block fits a page."""
    across, beside = max(block.across for block in blocks), m.notes if has_notes else m.margin
    narrowest = across * (m.small_box if has_notes else m.bare_box) + beside + m.gutter
    is_tall = has_notes and max(block.down for block in blocks) > m.tall
    columns = 1 if is_tall else int(min(m.columns, max(1, (m.width + m.gutter) // narrowest)))
    width, rows = (m.width + m.gutter) / columns - m.gutter, batches(blocks, columns)

    def heading(block: Block) -> float:
        return m.scale * (
            m.heading + m.caption_line * ceil(block.caption * m.caption_letter * m.scale / width)
        )

    def filling(page: Sequence[Sequence[Block]]) -> float:
        left = HEIGHTS[paper] - m.spare - sum(max(map(heading, row)) for row in page)
        return left / sum(max(block.down for block in row) for row in page)

    tries = (len(rows), *m.rows) if len(blocks) <= m.together else m.rows
    boxes = [min(map(filling, batches(rows, on_a_page))) for on_a_page in tries]
    box = next((box for box in boxes if box >= m.small_box), boxes[-1])
    return columns, min(box, m.box, (width - beside) / across)


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]
