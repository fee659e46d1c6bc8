"""A phonics chain, and where its steps fall."""

from dataclasses import dataclass

from doublets.phonics.spellings import Units


@dataclass(frozen=True)
class Chain:
    """Words to dictate, each one sound from the last. ``units`` has each word's spellings, one for a box."""

    words: tuple[str, ...]
    units: tuple[Units, ...]

    def to_dict(self) -> dict[str, object]:
        return {"words": list(self.words), "units": [list(word) for word in self.units]}


def changed_at(before: Units, after: Units) -> int:
    """Return the position, from 0, of the unit that a step changes, adds or removes."""
    return next(at for at in range(len(before) + 1) if before[at : at + 1] != after[at : at + 1])
