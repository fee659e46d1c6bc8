"""The words of the phonics table, and the steps between them."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, permutations

from doublets.moves import ADD, CHANGE, REMOVE
from doublets.phonics.spellings import VOWELS, Units
from doublets.wordlists.bundled import phonics_rows


@dataclass(frozen=True, eq=False)
class Word:
    units: Units
    sounds: str  # equal for SEE and SEA
    blends: tuple[str, ...]  # its runs of consonants
    steps: list[tuple["Word", str]] = field(default_factory=list, repr=False)  # where to, and by which move


@cache
def table() -> tuple[Word, ...]:
    """Return the words in alphabetical order, each with its steps in that order.

    A step leaves every other unit's sound alone, so HOW to LOW and PIN to PINK are none.
    """
    words = {}
    for spelled, sounds in phonics_rows():
        units = tuple(spelled.split())
        words[tuple(zip(units, sounds.split(), strict=True))] = Word(units, sounds, _blends(units))
    alike = defaultdict(list)
    for parts, word in words.items():
        for at in range(len(parts)):
            rest = parts[:at] + parts[at + 1 :]
            alike[at, rest].append(word)
            if shorter := words.get(rest):
                word.steps.append((shorter, REMOVE))
                shorter.steps.append((word, ADD))
    for group in alike.values():
        for before, after in permutations(group, 2):
            if before.sounds != after.sounds:
                before.steps.append((after, CHANGE))
    for word in words.values():
        word.steps.sort(key=lambda step: "".join(step[0].units))
    return tuple(words.values())


def _blends(units: Units) -> tuple[str, ...]:
    runs = (list(run) for is_vowel, run in groupby(units, VOWELS.__contains__) if not is_vowel)
    return tuple("".join(run) for run in runs if len(run) > 1)
