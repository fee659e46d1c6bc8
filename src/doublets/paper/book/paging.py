"""How a book's puzzles fall on pages, and the margins that a printer asks of so many. In millimetres."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from doublets.paper.fit import Block, batches

LEAST_PAGES, MOST_PAGES = 24, 828
FRONT_PAGES = 4  # at least: the title, the copyright, how to play, and its back
LARGE_TEXT = 16  # points


class Paper(NamedTuple):
    """The CSS size, the usual margin, the space within the margins, and the text's size in points."""

    size: str
    margin: int
    width: float
    height: float
    text: float


class Room(NamedTuple):
    """The most that a page may hold, and the largest box."""

    columns: int
    rows: int
    box: float


class Grid(NamedTuple):
    columns: int
    box: float
    pages: list[int]  # how many rows each has
    gap: float  # above each row, which spreads the rows over a page


BOOK_PAPERS = {
    "a4": Paper("a4", 18, 174, 257, 11),
    "letter": Paper("letter", 18, 179.9, 239.4, 11),
    "6x9": Paper("6in 9in", 15, 122.4, 194.6, 9),
}
ROOMS = (Room(3, 4, 9), Room(2, 2, 12), Room(2, 1, 16), Room(1, 1, 20))  # ever roomier

_INNER_MARGINS = {150: 9.6, 300: 12.7, 500: 15.9, 700: 19.1}  # by the most pages
_THICKEST_MARGIN, _TO_SPARE = 22.3, 0.7
_GUTTER, _CLUE_WIDTH, _NARROWEST_CLUES = 5, 40, 22
_LINE, _LETTER = 0.44, 0.23  # for each point of the text's size
_SMALL_BOX, _LEAST_BOX, LEAST_LARGE_BOX = 6, 5, 11.4  # a box's letter is half its size
_SPREAD, _WIDEST_GAP = 0.75, 30  # not all of the spare height, which is only reckoned
_TALL = 12  # words; a longer ladder gets wide notes, which take fewer lines


def grid_for(blocks: Sequence[Block], paper: Paper, room: Room, notes: int | None) -> Grid | None:
    """Return a section's grid, or None if its boxes cannot be large enough.

    ``notes`` has the letters of the longest text beside a rung, if there is any.
    """
    letters, words, caption = map(max, zip(*blocks, strict=True))
    is_large = paper.text >= LARGE_TEXT
    small, least = (LEAST_LARGE_BOX,) * 2 if is_large else (_SMALL_BOX, _LEAST_BOX)
    note_text = paper.text if is_large else 8.5
    beside = 0 if notes is None else _CLUE_WIDTH * note_text / 8.5
    columns = int(min(room.columns, max(1, (paper.width + _GUTTER) // (letters * small + beside + _GUTTER))))
    columns = 1 if beside and words > _TALL else columns
    width = (paper.width + _GUTTER) / columns - _GUTTER
    if letters * least + min(beside, _NARROWEST_CLUES * note_text / 8.5) > width:
        return None

    def heading(caption: int) -> float:
        return (ceil((caption + 5) * _LETTER * paper.text / width) + 1) * _LINE * paper.text + 2 * _GUTTER

    height = paper.height - 1.6 * _LINE * paper.text - 7  # below a section's name
    alone, with_another = ((height / rows - heading(caption)) / words for rows in (1, min(2, room.rows)))
    box = max(
        least, min(max(room.box, least), (width - beside) / letters, max(with_another, min(alone, small)))
    )
    lines = ceil((notes or 0) * _LETTER * note_text / max(width - letters * box - _GUTTER, 1))
    rung = max(box, lines * 0.39 * note_text)
    pages, left, spare = list[int](), 0.0, dict[int, float]()
    for row in batches(blocks, columns):
        needed = heading(max(block.caption for block in row)) + rung * max(block.down for block in row)
        if needed > left + 0.001 or pages[-1] == room.rows:
            pages, left = [*pages, 0], height
        pages[-1], left = pages[-1] + 1, left - needed
        spare[len(pages)] = left / (pages[-1] + 1)
    return Grid(columns, box, pages, max(0, min(_WIDEST_GAP, _SPREAD * min(spare.values()))))


def least_pages(sections: Sequence[int], answers: int) -> int:
    """Return the pages of a book whose sections have so many. Each begins on the right, as do the answers."""
    return FRONT_PAGES + sum(pages + pages % 2 for pages in sections) + answers


def answer_pages(lines: Sequence[str], paper: Paper) -> tuple[int, int]:
    """Return the fewest and the most that these lines fill."""

    def pages(letter: float, height: float, gap: float) -> int:
        across = (paper.width - 15) / (letter * _LETTER * paper.text)
        return ceil(sum(ceil(len(line) / across) * height + gap for line in lines) / paper.height)

    line = _LINE * paper.text
    return max(1, pages(0.8, 0.88 * line, 0)), pages(1.15, line, 1.5) + 1


def margins(paper: Paper, pages: int) -> tuple[float, float]:
    """Return the inner and the outer one. They always add up alike, so the pages do not depend on them."""
    needed = next((margin for most, margin in _INNER_MARGINS.items() if pages <= most), _THICKEST_MARGIN)
    inner = max(needed + _TO_SPARE, paper.margin + 2)
    return round(inner, 1), round(2 * paper.margin - inner, 1)
