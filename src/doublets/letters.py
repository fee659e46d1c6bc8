"""What a letter is, and the one spelling in which words are compared.

A letter is a base character with the combining marks that follow it, after NFC. Greek final sigma is the
letter sigma, written another way at the end of a word.
"""

from __future__ import annotations

from doublets.errors import WordListError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MAX_LETTERS = 1000

_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and the Indic scripts
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
_PILE_OF_MARKS = r"(?<![^\w\0-\x7f])[^\w\0-\x7f]{1001}"
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_TYPOGRAPHY = _FULL_WIDTH | str.maketrans(_LIGATURES | dict.fromkeys(_INVISIBLE, ""))
# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. An Indic vowel sign is no accent.
_ACCENTS = (range(0x300, 0x370), range(0x591, 0x5BE), range(0x5C1, 0x5C3), range(0x64B, 0x653))
_UNACCENTED = dict.fromkeys(code for block in _ACCENTS for code in block) | str.maketrans("øłđħ", "oldh")


def split_letters(word: str) -> Sequence[str]:
    """Return the letters of a word. Where each is one character, that is a string.

    >>> list(split_letters("काम"))
    ['का', 'म']
    """
    if word.isascii():
        return word
    word = word.replace("ς", "σ")
    if word.isalpha():
        return word
    letters: list[str] = []
    for character in word:
        if letters and _is_mark(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def written_letters(word: str) -> list[str]:
    """Return the letters of a word as they are printed, a final sigma included."""
    letters = list(split_letters(word))
    if word.endswith("ς"):
        letters[-1] = "ς"
    return letters


def with_final_sigma(word: str) -> str:
    """Return a word that was joined from letters, as it is written."""
    return word[:-1] + "ς" if word.endswith("σ") else word


def word_length(word: str) -> int:
    """Return the number of letters in a word."""
    return len(word) if word.isalpha() else len(split_letters(word))


def lengths_like(word: str) -> range:
    """Return the range of lengths that holds just this word's."""
    length = word_length(word)
    return range(length, length + 1)


def is_word(text: str) -> bool:
    """Return whether the text consists of letters alone."""
    if text.isalpha():
        return True
    return not text.isascii() and text[0].isalpha() and all(c.isalpha() or _is_mark(c) for c in text)


def _is_mark(character: str) -> bool:
    import unicodedata

    return unicodedata.category(character)[0] == "M" or character in _JOINERS


def tidy(text: str) -> str:
    """Return the text in NFC, without invisible characters, ligatures and full-width forms."""
    if text.isascii():
        return text
    import unicodedata

    # Two scans in C spare a clean list the translation, which is much slower.
    if not unicodedata.is_normalized("NFKC", text) or any(mark in text for mark in _INVISIBLE):
        import re

        if re.search(_PILE_OF_MARKS, text):  # putting marks in order takes quadratic time
            raise WordListError("a letter has too many combining marks: the limit is 1,000")
        return unicodedata.normalize("NFC", text.translate(_TYPOGRAPHY))
    return text


class Spelling:
    """The rules that bring a list's entries and a user's queries to the same form.

    >>> Spelling().word(" Maße "), Spelling(fold_accents=True).word("CÔTÉ")
    ('maße', 'cote')
    >>> Spelling().word("İLK"), Spelling(turkish=True).word("ILIK")
    ('ilk', 'ılık')
    """

    def __init__(self, *, fold_accents: bool = False, turkish: bool = False) -> None:
        self.fold_accents = fold_accents
        self.turkish = turkish

    def word(self, typed: str) -> str:
        """Return one typed word as the list would spell it."""
        if typed.isascii() and not self.turkish:
            return typed.strip().lower()
        return self.fold(self.lower(tidy(typed).strip()))

    def lower(self, text: str) -> str:
        """Return tidy text in lower case, with as many letters as before."""
        if self.turkish:
            text = text.replace("I", "ı")
        return tidy(text.replace("İ", "i").lower())

    def fold(self, lines: str) -> str:
        """Return lower-case words, one a line, with accents and sigmas settled."""
        if lines.isascii():
            return lines
        if self.fold_accents:
            import unicodedata

            lines = unicodedata.normalize("NFC", unicodedata.normalize("NFD", lines).translate(_UNACCENTED))
        if "σ" in lines or "ς" in lines:
            lines = with_final_sigma(lines.replace("ς", "σ").replace("σ\n", "ς\n"))
        return lines
