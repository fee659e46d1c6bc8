"""Read SCOWL's word files into the four nested lists."""

import re
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/dict/scowl")
LISTS = ("basic", "common", "large", "huge")
LARGEST_BAND = (35, 50, 70, 80)
BANDS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
# The smallest list that each spelling may enter.
SPELLINGS = {
    "english": "basic",
    "american": "basic",
    "variant_1": "common",
    "variant_2": "common",
    "british": "large",
}


class Place(NamedTuple):
    """Where a word first enters: an index into LISTS, and its SCOWL size there."""

    rank: int
    band: int


def read_places(folder: Path) -> dict[str, Place]:
    """Return the place of every a-z entry; raise FileNotFoundError if a word file is missing."""
    places: dict[str, Place] = {}
    for spelling, smallest in SPELLINGS.items():
        for band in BANDS:
            rank = next(rank for rank, largest in enumerate(LARGEST_BAND) if band <= largest)
            place = Place(max(rank, LISTS.index(smallest)), band)
            for word in (folder / f"{spelling}-words.{band}").read_text("latin-1").splitlines():
                if re.fullmatch("[a-z]+", word):
                    places[word] = min(place, places.get(word, place))
    return places
