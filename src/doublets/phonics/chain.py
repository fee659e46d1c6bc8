"""A phonics chain, and where its steps fall."""

from collections.abc import Sequence
from dataclasses import dataclass

from doublets.notices import Notice
from doublets.phonics.spellings import Units


@dataclass(frozen=True)
class Chain:
    """Words to dictate, each one sound from the last. ``units`` has each word's spellings, one for a box.

    In a chain of your own, a word that cannot be split has None, and ``notices`` say what to look at.
    """

    words: tuple[str, ...]
    units: tuple[Units | None, ...]
    notices: tuple[Notice, ...] = ()

    def to_dict(self) -> dict[str, object]:
        return {"words": list(self.words), "units": [word and list(word) for word in self.units]}


def changed_at(before: Sequence[str], after: Sequence[str]) -> int:
    """Return the position, from 0, of the unit that a step changes, adds or removes."""
    at = 0
    while at < len(before) and before[at : at + 1] == after[at : at + 1]:
        at += 1
    return at


def is_one_apart(before: Sequence[str], after: Sequence[str]) -> bool:
    """Return whether at most one unit or sound is changed, added or removed."""
    at = changed_at(before, after)
    return before[at + (len(before) >= len(after)) :] == after[at + (len(after) >= len(before)) :]
