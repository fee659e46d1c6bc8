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
from doublets.wordlists.bundled import ENGLISH, DataFolder
from doublets.wordlists.lexicon import Lexicon
from doublets.wordlists.moves import CLASSIC, Moves

_ENGLISH_PAIRS = Path(__file__).with_name("related")
THEMES = tuple(sorted(path.stem for path in _ENGLISH_PAIRS.glob("*.txt")))
CARROLLS_THEME = "carroll"
ANY_RELATED = Request(range(3, 7), range(3, 11), related=True)


class Entry(NamedTuple):
    caption: str
    theme: str


@cache
def collection(data: DataFolder = ENGLISH) -> dict[Pair, Entry]:
    """Return the caption and the theme of every bundled pair of a language."""
    folder = _ENGLISH_PAIRS if data is ENGLISH else Path(data.path, "related")
    entries = {}
    for path in sorted(folder.glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            start, end, caption = line.split(maxsplit=2)
            entries[data.spelling.word(start), data.spelling.word(end)] = Entry(caption, path.stem)
    return entries


def pairs_for(pool: Pool) -> dict[Pair, Entry]:
    """Return the bundled pairs in the language of the pool's words. There may be none."""
    data = pool.lexicon.data()
    return collection(data) if data else {}


@cache
def riddles() -> dict[Pair, str]:
    """Return the riddles of those pairs whose caption would not serve as one."""
    lines = _ENGLISH_PAIRS.with_name("riddles.txt").read_text("utf-8").splitlines()
    rows = (line.split(maxsplit=2) for line in lines)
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


def may_meet(request: Request, pair: Pair, entry: Entry) -> bool:
    """Return whether a pair may meet a request, as far as can be told without a search."""
    start, end = pair
    return (
        len(start) in request.lengths
        and request.target in (None, end)
        and request.theme in (None, entry.theme)
    )


def is_bundled_caption(lexicon: Lexicon, caption: str | None) -> bool:
    return caption in _captions(lexicon.data() or ENGLISH)


@cache
def _captions(data: DataFolder) -> frozenset[str]:
    return frozenset(entry.caption for entry in collection(data).values())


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
