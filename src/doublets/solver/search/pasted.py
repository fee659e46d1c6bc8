"""The words of a ladder, however it was pasted."""

import re
import unicodedata
from collections.abc import Iterable

from doublets.errors import BadRequest

_SEPARATORS = ",;|/、،–—\ufe0f"  # the last may follow an arrow, to make it an emoji
_NUMBERING = re.compile(r"(?<!\w)(?:step ?)?\d{1,4}[.):\]]", re.IGNORECASE)
_DASHES = re.compile(r"[-\u2010]{2,}")
# A character, any closing quotes or emphasis, and a text in brackets.
_NOTE = re.compile(r'([^\s*_`"”»])[*_`"”»]{0,4}[ \t\xa0]{0,3}\([^()\n]{0,200}\)')


def pasted_words(ladder: str | Iterable[str]) -> list[str]:
    """Return the words of a text, or of several. Symbols and dashes part words; punctuation falls off them.

    A note in brackets right after a word is dropped.

    >>> pasted_words("1.CAT -> cot (a → o), «cog» → Step 4: **dog**!")
    ['CAT', 'cot', 'cog', 'dog']
    """
    if not isinstance(ladder, Iterable):
        raise BadRequest(f"a ladder is a text or a list of words, not {type(ladder).__name__}")
    text = ladder if isinstance(ladder, str) else " ".join(map(str, ladder))
    text = _NOTE.sub(_without_note, text)
    characters = set(text)
    symbols = "".join(c for c in characters if unicodedata.category(c).startswith("S"))
    punctuation = "".join(c for c in characters if unicodedata.category(c).startswith("P"))
    text = text.translate({ord(separator): " " for separator in symbols + _SEPARATORS})
    text = _DASHES.sub(" ", _NUMBERING.sub(" ", text))
    tokens = (token.strip(punctuation) for token in text.split())
    words = [token for token in tokens if token and not token.isdigit()]
    return words[0].split("-") if len(words) == 1 else words  # cat-cot-cog


def _without_note(found: re.Match[str]) -> str:
    """Return a match of `_NOTE` without its brackets, unless they follow no word and so may hold a rung."""
    follows_word = unicodedata.category(found[1]).startswith(("L", "M"))
    return f"{found[1]} " if follows_word else found[0]


def without_joining_to(words: list[str]) -> list[str]:
    """Return A, B and C for the words of "A to B to C", and any other words unchanged.

    >>> without_joining_to(["cat", "to", "cot", "to", "cog"]), without_joining_to(["go", "to", "so", "no"])
    (['cat', 'cot', 'cog'], ['go', 'to', 'so', 'no'])
    """
    return words[::2] if set(words[1::2]) == {"to"} else words
