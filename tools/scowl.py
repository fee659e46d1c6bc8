"""Read SCOWL's word files into the four nested lists."""

import re
import unicodedata
from collections.abc import Container, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/dict/scowl")
LISTS = ("basic", "common", "large", "huge")
BASIC, COMMON, LARGE, HUGE = range(len(LISTS))
LARGEST_BAND = (35, 50, 70, 80)
BANDS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
# The smallest list that each spelling may enter. The a-z entries of these files are the core.
CORE_SPELLINGS = {
    "english": BASIC,
    "american": BASIC,
    "variant_1": COMMON,
    "variant_2": COMMON,
    "british": LARGE,
}
# The same for the second reading, which folds accents. It adds words and moves them to smaller lists.
WIDER_SPELLINGS = {
    **dict.fromkeys([*CORE_SPELLINGS, "british_variant_1"], COMMON),
    **dict.fromkeys(["british_variant_2", "variant_3"], LARGE),
}


class Place(NamedTuple):
    """Where a word first enters: an index into LISTS, and its SCOWL size."""

    rank: int
    band: int


def read_places(folder: Path, witness: Container[str]) -> dict[str, Place]:
    """Return the place of every word; raise FileNotFoundError if a word file is missing.

    The rarer accented entries and variants are often foreign words, names or slips ("tres", "canada",
    "tyreo"), so outside `common` the second reading adds only what the witness has too.
    """
    places: dict[str, Place] = {}
    for rank, band, word in _entries(folder, CORE_SPELLINGS):
        if re.fullmatch("[a-z]+", word):
            places.setdefault(word, Place(rank, band))
    for rank, band, entry in _entries(folder, WIDER_SPELLINGS):
        word = _folded(entry)
        if word in places:
            places[word] = places[word]._replace(rank=min(rank, places[word].rank))
        elif re.fullmatch("[a-z]+", word) and (rank == COMMON or word in witness):
            places[word] = Place(rank, band)
    return places


def read_every_word(folder: Path) -> set[str]:
    """Return the lower-case words of every spelling and size, bundled or not, with their accents folded."""
    entries = (entry for path in folder.glob("*-words.*") for entry in path.read_text("utf-8").splitlines())
    return {word for word in map(_folded, entries) if re.fullmatch("[a-z]+", word)}


def _entries(folder: Path, spellings: Mapping[str, int]) -> Iterator[tuple[int, int, str]]:
    """Yield each entry after its rank and band, the smallest rank first and then the smallest band."""
    files = [
        (max(smallest, sum(band > largest for largest in LARGEST_BAND)), band, spelling)
        for spelling, smallest in spellings.items()
        for band in BANDS
    ]
    for rank, band, spelling in sorted(files):
        for entry in (folder / f"{spelling}-words.{band}").read_text("utf-8").splitlines():
            yield rank, band, entry


def _folded(entry: str) -> str:
    if entry.isascii():
        return entry
    return "".join(char for char in unicodedata.normalize("NFD", entry) if not unicodedata.combining(char))
