"""Line pictures of young words, for pupils who cannot read a clue yet.

A picture is a character of our own font. It is from the private use area, where no machine has a colour
emoji to show in its place.
"""

from functools import cache
from pathlib import Path

from doublets.puzzles.pool import Pool

_FIRST_CHARACTER = 0xE000


def emoji_by_word() -> dict[str, str]:
    """Return the emoji from which `tools/build_pictures.py` takes each word's picture."""
    lines = Path(__file__).with_name("pictures.txt").read_text("utf-8").splitlines()
    return dict(line.split() for line in lines if not line.startswith("#"))


@cache
def pictures() -> dict[str, str]:
    """Return each word's character in the font of pictures."""
    return {word: chr(code) for code, word in enumerate(emoji_by_word(), _FIRST_CHARACTER)}


def picture_of(word: str, pool: Pool) -> str:
    """Return a word's picture, or nothing. A word with the user's own clue has none: its sense may differ."""
    if word not in pictures() or not pool.lexicon.is_english():
        return ""
    has_own_clue = pool.clues.own_clue(word) or pool.accepted.lexicon.own_clue(word)
    return "" if has_own_clue else pictures()[word]
