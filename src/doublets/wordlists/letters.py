"""What a letter is, and the one spelling in which words are compared.

A letter is a base character with the combining marks that follow it, after NFC. Two things belong to how a
word is written and not to its letters: the final forms of Greek and Hebrew, and joiners. A word's *key* has
neither, and words are one step apart if their keys are. No other module knows which characters these are.
"""

from __future__ import annotations

from doublets.errors import WordListError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MAX_LETTERS = 1000

_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and the Indic scripts
_FINALS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
_IN_KEYS = {final: letter for letter, final in _FINALS.items()} | dict.fromkeys(_JOINERS, "")
_IRREGULAR = [letter for letter in (*_IN_KEYS, *_FINALS) if letter not in "σς"]
_NO_CAPITALS = range(0x10D0, 0x1100)  # Unicode gives Georgian capitals, which its writing does not use
_SPELLED_OUT = {"ß": "ss", "æ": "ae", "œ": "oe", "ä": "ae", "ö": "oe", "ü": "ue"}
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
_TOO_MANY_MARKS = r"(?<![^\w\0-\x7f])[^\w\0-\x7f]{1001}"
_COMPOSING = (range(0x1100, 0x1200), range(0x16D63, 0x16D6B))  # letters that NFC joins: jamo, and Kirat Rai's
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_TYPOGRAPHY = _FULL_WIDTH | str.maketrans(_LIGATURES | dict.fromkeys(_INVISIBLE, ""))
# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. An Indic vowel sign is no accent.
_ACCENTS = (range(0x300, 0x370), range(0x591, 0x5BE), range(0x5C1, 0x5C3), range(0x64B, 0x653))
_UNACCENTED = dict.fromkeys(code for block in _ACCENTS for code in block) | str.maketrans("øłđħ", "oldh")


def word_key(text: str) -> str:
    """Return a word, or several, as letters are compared.

    >>> word_key("νόμος"), word_key("שם") == "שמ"
    ('νόμοσ', True)
    """
    if not text.isascii():
        for written, letter in _IN_KEYS.items():
            if written in text:
                text = text.replace(written, letter)
    return text


def split_letters(word: str) -> Sequence[str]:
    """Return the letters of a word's key. Where each is one character, that is a string.

    >>> list(split_letters("काम"))
    ['का', 'म']
    """
    if word.isascii():
        return word
    key = word_key(word)
    return key if key.isalpha() else written_letters(key)


def written_letters(word: str) -> list[str]:
    """Return the letters of a word as they are printed."""
    letters: list[str] = []
    for character in word:
        if letters and not character.isalpha() and _is_mark(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def respellings(word: str) -> set[str]:
    """Return the word with a letter such as ß spelled out, or the other way, at one place or at all.

    >>> "fuß" in respellings("fuss"), respellings("cœur")
    (True, {'coeur'})
    """
    found = set()
    for letter, spelled_out in _SPELLED_OUT.items():
        for old, new in ((letter, spelled_out), (spelled_out, letter)):
            found.add(word.replace(old, new))
            places = (at for at in range(len(word)) if word.startswith(old, at))
            found.update(word[:at] + new + word[at + len(old) :] for at in places)
    return found - {word}


def word_length(word: str) -> int:
    """Return the number of letters in a word."""
    return len(word) if word.isalpha() else len(split_letters(word))


def lengths_like(word: str) -> range:
    """Return the range of lengths that holds just this word's."""
    length = word_length(word)
    return range(length, length + 1)


def direction_of(word: str) -> str:
    """Return the way that a word is written, as HTML names it.

    >>> direction_of("cat"), direction_of("שם")
    ('ltr', 'rtl')
    """
    import unicodedata

    return "rtl" if unicodedata.bidirectional(word[0]) in ("R", "AL") else "ltr"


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

        if re.search(_TOO_MANY_MARKS, text):  # putting marks in order takes quadratic time
            raise WordListError("a letter has too many combining marks: the limit is 1,000")
        return unicodedata.normalize("NFC", text.translate(_TYPOGRAPHY))
    return text


def is_always_tidy(characters: str) -> bool:
    """Return whether every text of these characters is tidy, and has no controls but tabs and newlines.

    >>> is_always_tidy("\\n-abż"), is_always_tidy("e\\u0301"), is_always_tidy("\\rab")
    (True, False, False)
    """
    unusual = "".join([c for c in characters if not (" " <= c <= "~" or c in "\t\n")])
    if not unusual:
        return True
    may_compose = any(ord(c) in block for c in unusual for block in _COMPOSING)
    return unusual.isalpha() and not may_compose and tidy(unusual) == unusual


class Spelling:
    """A list's rules, which bring its entries and a user's queries to the same form.

    >>> Spelling().word(" Maße "), Spelling(fold_accents=True, keep_letters="ñ").word("AÑO CÔTÉ")
    ('maße', 'año cote')
    >>> Spelling().word("İLK"), Spelling(turkish=True).word("ILIK")
    ('ilk', 'ılık')
    """

    def __init__(self, *, fold_accents: bool = False, turkish: bool = False, keep_letters: str = "") -> None:
        self.fold_accents = fold_accents
        self.turkish = turkish
        kept = written_letters(self.lower(tidy(keep_letters)))
        self.keep_letters = sorted({letter for letter in kept if is_word(letter)})
        # From the regular spelling of a word to the list's, where they differ. None until a list is known.
        self.irregular: dict[str, str] | None = None

    def word(self, typed: str) -> str:
        """Return one typed word as the list would spell it."""
        if typed.isascii() and not self.turkish and not self.irregular:
            return typed.strip().lower()
        return self.as_listed(self.fold(self.lower(tidy(typed).strip())))

    def lower(self, text: str) -> str:
        """Return tidy text in lower case, with as many letters as before."""
        if self.turkish:
            text = text.replace("I", "ı")
        return tidy(text.replace("İ", "i").lower())

    def capitals(self, word: str) -> str:
        """Return a word in capitals, with as many letters as before.

        >>> Spelling().capitals("maße"), Spelling().capitals("დედა")
        ('MAßE', 'დედა')
        """
        letters = written_letters(word.replace("i", "İ") if self.turkish else word)
        return "".join(letter.upper() if _has_capital(letter) else letter for letter in letters)

    def fold(self, lines: str) -> str:
        """Return lower-case words, one a line, with final sigmas, and without accents if that is asked."""
        if lines.isascii():
            return lines
        if self.fold_accents:
            lines = self._unaccented(lines)
        if "σ" in lines or "ς" in lines:
            lines = f"{lines}\n".replace("ς", "σ").replace("σ\n", "ς\n")[:-1]
        return lines

    def _unaccented(self, text: str) -> str:
        import unicodedata

        # While the accents are stripped, private-use characters stand in for the letters that keep theirs.
        stand_ins = {chr(0xF0000 + n): letter for n, letter in enumerate(self.keep_letters)}
        for stand_in, letter in stand_ins.items():
            text = text.replace(letter, stand_in)
        text = unicodedata.normalize("NFD", text).translate(_UNACCENTED | str.maketrans(stand_ins))
        return unicodedata.normalize("NFC", text)

    def may_change(self, characters: str) -> bool:
        """Return whether `fold`, `learn` or `as_listed` can have any work in words of these characters."""
        if self.irregular:
            return True
        if characters.isascii():
            return False
        return self.fold_accents or any(letter in characters.lower() for letter in (*_IN_KEYS, *_FINALS))

    def learn(self, lines: str) -> None:
        """Note which of a list's words, one a line, are irregular. Of two with one key, the longer wins."""
        self.irregular = self.irregular or {}
        if not _may_be_irregular(lines):
            return
        words = lines.split("\n")
        pairs = zip(_regular(lines).split("\n"), words, strict=True)
        odd = [(regular, word) for regular, word in pairs if regular != word]
        if not odd:
            return
        listed = set(words)
        for regular, word in sorted(odd, key=lambda pair: (len(pair[1]), pair[1])):
            if regular not in listed or len(word) > len(regular):
                self.irregular[regular] = word

    def as_listed(self, lines: str) -> str:
        """Return words, one a line, with the final forms and the joiners that the list gives them."""
        if self.irregular is None or not (self.irregular or _may_be_irregular(lines)):
            return lines
        return "\n".join([self.irregular.get(word, word) for word in _regular(lines).split("\n")])


def _has_capital(letter: str) -> bool:
    """Return whether a letter has a capital that is in use, and is one letter: that of ß is SS."""
    return word_length(letter.upper()) == 1 and ord(letter[0]) not in _NO_CAPITALS


def _regular(lines: str) -> str:
    """Return words, one a line, with no joiner, and a final form just at the end."""
    lines = word_key(lines) + "\n"
    for letter, final in _FINALS.items():
        lines = lines.replace(f"{letter}\n", f"{final}\n")
    return lines[:-1]


def _may_be_irregular(text: str) -> bool:
    return not text.isascii() and any(letter in text for letter in _IRREGULAR)
