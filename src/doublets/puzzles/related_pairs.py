"""The bundled pairs whose ends belong together: a file for each theme, with ``start end Caption`` a line."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from doublets.errors import NoLadder
from doublets.puzzles.calendars.daily import RELATED_CALENDAR
from doublets.puzzles.inflections import looks_inflected
from doublets.puzzles.making import everyday_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Pair, Puzzle, Request
from doublets.wordlists.moves import CLASSIC, Moves

_FOLDER = Path(__file__).with_name("related")
THEMES = tuple(sorted(path.stem for path in _FOLDER.glob("*.txt")))
CARROLLS_THEME = "carroll"
ANY_RELATED = Request(range(3, 7), range(3, 11), related=True)


class Entry(NamedTuple):
    caption: str
    theme: str


@cache
def collection() -> dict[Pair, Entry]:
    """Return the caption and the theme of every bundled pair."""
    entries = {}
    for theme in THEMES:
        for line in (_FOLDER / f"{theme}.txt").read_text("utf-8").splitlines():
            start, end, caption = line.split(maxsplit=2)
            entries[start, end] = Entry(caption, theme)
    return entries


def pairs_for(pool: Pool) -> dict[Pair, Entry]:
    """Return the bundled pairs, or none for a list that is not English."""
    return collection() if pool.lexicon.is_english() else {}


@cache
def riddles() -> dict[Pair, str]:
    """Return the riddles of those pairs whose caption would not serve as one."""
    rows = (
        line.split(maxsplit=2) for line in _FOLDER.with_name("riddles.txt").read_text("utf-8").splitlines()
    )
    return {(start, end): riddle for start, end, riddle in rows}


def is_grind(ladder: Sequence[str]) -> bool:
    """Return whether an answer is mostly a trudge through plurals and past tenses.

    >>> is_grind("bark bars bats bits bite".split()), is_grind("cold cord card ward warm".split())
    (True, False)
    """
    inflected = sum(map(looks_inflected, ladder[1:-1]))
    return inflected > max(2, (len(ladder) - 2) / 2)


@cache
def grinds() -> frozenset[Pair]:
    """Return the pairs whose usual answer is a grind. The calendar has the answers."""
    days = json.loads(RELATED_CALENDAR.read_bytes())["puzzles"]
    return frozenset((day["start"], day["end"]) for day in days if is_grind(day["ladder"]))


def may_meet(request: Request, pair: Pair) -> bool:
    """Return whether a pair may meet a request, as far as can be told without a search."""
    start, end = pair
    return (
        len(start) in request.lengths
        and request.target in (None, end)
        and request.theme in (None, collection()[pair].theme)
    )


def is_bundled_caption(caption: str) -> bool:
    return caption in _captions()


@cache
def _captions() -> frozenset[str]:
    return frozenset(entry.caption for entry in collection().values())


def related_puzzle(pool: Pool, pair: Pair, moves: Moves = CLASSIC) -> Puzzle | None:
    """Return a bundled pair as a puzzle on these words, or None if they cannot make it."""
    entry = pairs_for(pool).get(pair)
    if entry is None or not all(map(pool.may_be_end, pair)):
        return None
    try:
        puzzle = everyday_puzzle(pool, *pair, moves)
    except NoLadder:
        return None
    return replace(puzzle, caption=pool.audience.shown_text(entry.caption), theme=entry.theme)
