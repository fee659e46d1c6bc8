"""The bundled pairs whose ends belong together: a file for each theme, with ``start end Caption`` a line."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from doublets.errors import NoLadder
from doublets.moves import CLASSIC, Moves
from doublets.puzzles.chosen import everyday_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Pair, Puzzle, Request

_FOLDER = Path(__file__).with_name("related")
THEMES = tuple(sorted(path.stem for path in _FOLDER.glob("*.txt")))
CARROLLS_THEME = "carroll"
ANY_RELATED = Request(range(3, 7), range(3, 11), related=True)


class Entry(NamedTuple):
    caption: str
    theme: str


@cache
def collection() -> dict[Pair, Entry]:
    entries = {}
    for theme in THEMES:
        for line in (_FOLDER / f"{theme}.txt").read_text("utf-8").splitlines():
            start, end, caption = line.split(maxsplit=2)
            entries[start, end] = Entry(caption, theme)
    return entries


def may_meet(request: Request, pair: Pair) -> bool:
    """Return whether a pair may meet a request, as far as can be told without a search."""
    start, end = pair
    return (
        len(start) in request.lengths
        and request.target in (None, end)
        and request.theme in (None, collection()[pair].theme)
    )


def is_bundled_caption(caption: str) -> bool:
    return any(entry.caption == caption for entry in collection().values())


def related_puzzle(pool: Pool, pair: Pair, moves: Moves = CLASSIC) -> Puzzle | None:
    """Return a bundled pair as a puzzle on these words, or None if they cannot make it."""
    caption, theme = collection()[pair]
    if not all(map(pool.may_be_end, pair)) or not pool.audience.told(caption):
        return None
    try:
        puzzle = everyday_puzzle(pool, *pair, moves)
    except NoLadder:
        return None
    return replace(puzzle, caption=caption, theme=theme)
