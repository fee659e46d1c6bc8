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


def is_bundled_caption(caption: str) -> bool:
    return any(entry.caption == caption for entry in collection().values())


def related_puzzle(pool: Pool, pair: Pair, moves: Moves = CLASSIC) -> Puzzle | None:
    """Return a bundled pair as a puzzle on these words, or None if they cannot make it."""
    if not all(map(pool.may_be_end, pair)):
        return None
    try:
        puzzle = everyday_puzzle(pool, *pair, moves)
    except NoLadder:
        return None
    caption, theme = collection()[pair]
    return replace(puzzle, caption=caption, theme=theme)


def pairs_for(request: Request) -> list[Pair]:
    """Return the pairs that may meet a request, as far as can be told without a search."""
    return [
        (start, end)
        for (start, end), entry in collection().items()
        if len(start) in request.lengths
        and request.target in (None, end)
        and request.theme in (None, entry.theme)
    ]


def requested_puzzle(pool: Pool, request: Request, pair: Pair) -> Puzzle | None:
    """Return a pair's puzzle if it is of the kind requested. Its steps are those of its answer."""
    puzzle = related_puzzle(pool, pair, request.moves)
    if puzzle is None or puzzle.goal not in request.steps:
        return None
    is_unique = puzzle.count == 1 and puzzle.goal == puzzle.par
    wanted = request.difficulty in (None, puzzle.difficulty) and (is_unique or not request.unique)
    return puzzle if wanted and all(map(pool.may_be_rung, puzzle.ladder[1:-1])) else None
