"""The words of a ladder, however it was pasted."""

import re
from collections.abc import Iterable

from doublets.errors import BadRequest

_ARROW = r"(?<![-=–—])[-=–—]*+>++"  # tried once for each run of dashes, or a long run would be quadratic
_BETWEEN_WORDS = re.compile(rf"{_ARROW}|[\s,;|/→⇒➔➜➡⟶\ufe0f]|[-–—]{{2,}}+|(?<!\S)[-–—](?!\S)")
_AROUND_WORDS = "\"'“”‘’[]().:*`"


def pasted_words(ladder: str | Iterable[str]) -> list[str]:
    """Return the words of a text, or of several.

    >>> pasted_words("1. CAT -> cot, cog → **dog**.")
    ['CAT', 'cot', 'cog', 'dog']
    """
    if not isinstance(ladder, Iterable):
        raise BadRequest(f"a ladder is a text or a list of words, not {type(ladder).__name__}")
    text = ladder if isinstance(ladder, str) else " ".join(map(str, ladder))
    tokens = (token.strip(_AROUND_WORDS) for token in _BETWEEN_WORDS.split(text))
    words = [token for token in tokens if token and not token.isdigit()]
    return words[0].split("-") if len(words) == 1 else words
