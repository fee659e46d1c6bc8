"""The words of a ladder, however it was pasted."""

import re
import unicodedata
from collections.abc import Iterable

from doublets.errors import BadRequest

_SEPARATORS = ",;|/、،"
_NUMBERING = re.compile(r"(?<!\w)(?:step ?)?\d{1,4}[.):\]]", re.IGNORECASE)
_DASHES = re.compile(r"[-\u2010]{2,}")


def pasted_words(ladder: str | Iterable[str]) -> list[str]:
    """Return the words of a text, or of several. Symbols and dashes part words; punctuation falls off them.

    >>> pasted_words("1.CAT -> cot, «cog» → Step 4: **dog**!")
    ['CAT', 'cot', 'cog', 'dog']
    """
    if not isinstance(ladder, Iterable):
        raise BadRequest(f"a ladder is a text or a list of words, not {type(ladder).__name__}")
    text = ladder if isinstance(ladder, str) else " ".join(map(str, ladder))
    kinds = {sign: unicodedata.category(sign) for sign in set(text)}
    parting = (s for s, kind in kinds.items() if kind[0] == "S" or s in f"{_SEPARATORS}–—\ufe0f")
    text = _DASHES.sub(" ", _NUMBERING.sub(" ", text.translate(dict.fromkeys(map(ord, parting), " "))))
    punctuation = "".join(sign for sign, kind in kinds.items() if kind[0] == "P")
    words = [word for token in text.split() if (word := token.strip(punctuation)) and not word.isdigit()]
    return words[0].split("-") if len(words) == 1 else words
