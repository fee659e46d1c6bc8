"""The words that chains are dealt from, and the steps between them."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, permutations

from doublets.phonics.spellings import VOWELS, Parts, Units, sounds_of, units_of, written
from doublets.wordlists.bundled import phonics_rows
from doublets.wordlists.moves import ADD, CHANGE, REMOVE


@dataclass(frozen=True, eq=False)
class Word:
    """A word that a chain may have."""

    text: str
    parts: Parts
    units: Units
    sounds: tuple[str, ...]  # equal for SEE and SEA
    blends: tuple[str, ...]
    steps: list[tuple["Word", str]] = field(default_factory=list, repr=False)  # where to, and by which move


def dealt_words(accent: str) -> dict[str, Parts]:
    """Return the words of one syllable that suit a child, in alphabetical order."""
    words = (tuple(row.split()) for row in phonics_rows(f"words-{accent}"))
    return {written(units_of(parts)): parts for parts in words}


@cache
def table(accent: str) -> list[Word]:
    """Return the `dealt_words`, each with its steps in alphabetical order.

    A step leaves every other unit's sound alone, so HOW to LOW and PIN to PINK are none.
    """
    by_parts = {
        parts: Word(text, parts, units_of(parts), sounds_of(parts, accent), blends_in(parts))
        for text, parts in dealt_words(accent).items()
    }
    alike = defaultdict(list)  # the words that are the same but for the part at one place
    for parts, word in by_parts.items():
        for at in range(len(parts)):
            rest = parts[:at] + parts[at + 1 :]
            alike[at, rest].append(word)
            if shorter := by_parts.get(rest):
                word.steps.append((shorter, REMOVE))
                shorter.steps.append((word, ADD))
    for group in alike.values():
        for before, after in permutations(group, 2):
            if before.sounds != after.sounds:
                before.steps.append((after, CHANGE))
    for word in by_parts.values():
        word.steps.sort(key=lambda step: step[0].text)
    return list(by_parts.values())


@cache
def linked_words(accent: str) -> list[Word]:
    """Return the words from which a long chain can be made: not such as CAUSE, which leads only to PAUSE."""
    start = max(table(accent), key=lambda word: len(word.steps))
    reached, waiting = {start}, [start]
    while waiting:
        new = {after for after, _ in waiting.pop().steps} - reached
        reached |= new
        waiting += new
    return [word for word in table(accent) if word in reached]


def blends_in(parts: Parts) -> tuple[str, ...]:
    """Return the runs of consonants."""
    runs = (tuple(run) for is_vowel, run in groupby(parts, key=lambda part: part in VOWELS) if not is_vowel)
    return tuple("".join(units_of(run)) for run in runs if len(run) > 1)
