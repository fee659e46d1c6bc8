"""A ladder as one line of text."""

from __future__ import annotations

from doublets.words.letters import written_letters
from doublets.words.moves import new_positions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

ARROW = " --> "
CHANGED, MATCHING, _RESET = "\x1b[1;4;36m", "\x1b[1;32m", "\x1b[0m"


def ladder_line(ladder: Sequence[str], separator: str = ARROW, *, color: bool = False) -> str:
    """Return the ladder, in colour with each new letter highlighted."""
    words = list(ladder)
    for step in range(1, len(words)) if color else ():
        words[step] = highlighted(ladder[step], new_positions(ladder[step - 1], ladder[step]), CHANGED)
    return separator.join(words)


def highlighted(word: str, positions: Collection[int], style: str) -> str:
    letters = enumerate(written_letters(word))
    return "".join(f"{style}{letter}{_RESET}" if at in positions else letter for at, letter in letters)
