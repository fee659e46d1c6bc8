"""A ladder, and a ladder as one line of text."""

from __future__ import annotations

from doublets.wordlists.letters import written_letters
from doublets.wordlists.moves import new_positions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

ARROW = " --> "
# A terminal's escape codes for a letter that has just changed, and for one that matches the end word.
CHANGED = "\x1b[1;4;36m"
MATCHING = "\x1b[1;32m"
_RESET = "\x1b[0m"


class Ladder(tuple[str, ...]):
    """The words from start to end, as a tuple.

    >>> ladder = Ladder(["lead", "load", "goad", "gold"])
    >>> print(ladder)
    lead --> load --> goad --> gold
    >>> ladder.steps, ladder[1:-1]
    (3, ('load', 'goad'))
    """

    __slots__ = ()

    @property
    def steps(self) -> int:
        """The number of moves: one less than the number of words."""
        return len(self) - 1

    @property
    def repeats(self) -> tuple[str, ...]:
        """The words that stand more than once. In a shortest ladder only ``via`` can cause one."""
        if len(set(self)) == len(self):
            return ()
        return tuple(word for word in dict.fromkeys(self) if self.count(word) > 1)

    def to_dict(self) -> dict[str, object]:
        return {"start": self[0], "end": self[-1], "steps": self.steps, "ladder": list(self)}

    def __str__(self) -> str:
        return ARROW.join(self)

    def __repr__(self) -> str:
        return f"Ladder({list(self)!r})"


class CostedLadder(Ladder):
    """A ladder that was chosen for its ``cost``."""

    cost: int

    def to_dict(self) -> dict[str, object]:
        return super().to_dict() | {"cost": self.cost}


def ladder_line(ladder: Sequence[str], separator: str = ARROW, *, color: bool = False) -> str:
    """Return the words on one line. With ``color``, each new letter is highlighted."""
    words = list(ladder)
    if color:
        for step in range(1, len(words)):
            words[step] = highlighted(ladder[step], new_positions(ladder[step - 1], ladder[step]), CHANGED)
    return separator.join(words)


def highlighted(word: str, positions: Collection[int], style: str) -> str:
    """Return the word with the letters at some positions in a terminal's style."""
    letters = enumerate(written_letters(word))
    return "".join(f"{style}{letter}{_RESET}" if at in positions else letter for at, letter in letters)
