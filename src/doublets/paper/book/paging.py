"""How a book's puzzles fall on pages, and the margins that a printer asks of so many. In millimetres."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.paper.fit import Block, batches

LEAST_PAGES, MOST_PAGES = 24, 828
FRONT_PAGES = 4  # at least: the title, the copyright, how to play, and its back
LARGE_TEXT = 16  # points
_NOTE_TEXT = 8.5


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
_SMALL_BOX, _LEAST_BOX, LEAST_LARGE_BOX = 6.0, 5.0, 11.4  # a box's letter is half its size
_SPREAD, _WIDEST_GAP = 0.75, 30  # not all of the spare height, which is only reckoned
_TALL = 12  # words; a longer ladder gets wide notes, which take fewer lines


def grid_for(blocks: Sequence[Block], paper: Paper, room: Room, notes: int | None) -> Grid | None:
    """Return a section's grid, or None if its boxes cannot be large enough.

    ``notes`` has the letters of the longest text beside a rung, if there is any.
    """
    letters = max(block.across for block in blocks)
    words = max(block.down for block in blocks)
    if paper.text >= LARGE_TEXT:
        small_box = least_box = LEAST_LARGE_BOX
        note_text = paper.text
    else:
        small_box, least_box = _SMALL_BOX, _LEAST_BOX
        note_text = _NOTE_TEXT
    beside = 0 if notes is None else _CLUE_WIDTH * note_text / _NOTE_TEXT

    fitting = int((paper.width + _GUTTER) // (letters * small_box + beside + _GUTTER))
    columns = 1 if beside and words > _TALL else min(room.columns, max(1, fitting))
    width = (paper.width + _GUTTER) / columns - _GUTTER
    if letters * least_box + min(beside, _NARROWEST_CLUES * note_text / _NOTE_TEXT) > width:
        return None

    def heading(among: Sequence[Block]) -> float:
        """Return the height of the tallest heading of some blocks."""
        caption_lines = ceil((max(block.caption for block in among) + 5) * _LETTER * paper.text / width)
        return (caption_lines + 1) * _LINE * paper.text + 2 * _GUTTER

    # A box is as large as two rows to a page allow, but one row to a page is better than a tiny box.
    height = paper.height - 1.6 * _LINE * paper.text - 7  # below a section's name
    for_one_row = (height - heading(blocks)) / words
    for_two_rows = (height / min(2, room.rows) - heading(blocks)) / words
    by_height = max(for_two_rows, min(for_one_row, small_box))
    box = max(least_box, min(room.box, (width - beside) / letters, by_height))

    note_lines = ceil((notes or 0) * _LETTER * note_text / max(width - letters * box - _GUTTER, 1))
    rung = max(box, note_lines * 0.39 * note_text)
    rows = [heading(row) + rung * max(block.down for block in row) for row in batches(blocks, columns)]
    pages = _on_pages(rows, height, room.rows)
    spare = min((height - sum(page)) / (len(page) + 1) for page in pages)
    return Grid(columns, box, [len(page) for page in pages], max(0, min(_WIDEST_GAP, _SPREAD * spare)))


def _on_pages(rows: list[float], height: float, most_rows: int) -> list[list[float]]:
    """Return the heights of some rows, grouped by the page that they fall on."""
    pages = [rows[:1]]
    for row in rows[1:]:
        if len(pages[-1]) < most_rows and sum(pages[-1]) + row <= height + 0.001:
            pages[-1].append(row)
        else:
            pages.append([row])
    return pages


def require_thin_enough(pages: int) -> None:
    """Raise BadRequest if a printer would not take so many pages."""
    if pages > MOST_PAGES:
        raise BadRequest(Notice("too_thick_for_press", limit=MOST_PAGES, pages=pages))


def least_pages(sections: Sequence[int], answers: int) -> int:
    """Return the pages of a book whose sections have so many. Each begins on the right, as do the answers."""
    return FRONT_PAGES + sum(pages + pages % 2 for pages in sections) + answers


def answer_pages(lines: Sequence[str], paper: Paper) -> tuple[int, int]:
    """Return the fewest and the most pages that these lines fill."""

    def pages(letter: float, height: float, gap: float) -> int:
        across = (paper.width - 15) / (letter * _LETTER * paper.text)
        return ceil(sum(ceil(len(line) / across) * height + gap for line in lines) / paper.height)

    line = _LINE * paper.text
    return max(1, pages(0.8, 0.88 * line, 0)), pages(1.15, line, 1.5) + 1


def margins(paper: Paper, pages: int) -> tuple[float, float]:
    """Return the inner and the outer margin. Their sum is fixed, so the pages do not depend on them."""
    needed = next((margin for most, margin in _INNER_MARGINS.items() if pages <= most), _THICKEST_MARGIN)
    inner = max(needed + _TO_SPARE, paper.margin + 2)
    return round(inner, 1), round(2 * paper.margin - inner, 1)
