"""The words of one length, looked up by a pattern such as ``c*t`` or by their letters."""

from __future__ import annotations

from doublets.wordlists.letters import split_letters, word_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Set

BLANK = "*"
_A_TO_Z = "abcdefghijklmnopqrstuvwxyz"

# Filing a word under one pattern takes about as long as this many membership tests.
_FILING_COST = 4
# Above this many patterns an index takes too much memory to be worth it for a small alphabet.
_MAX_PATTERNS = 1_500_000
_SMALL_ALPHABET = 64


def with_blank(word: str) -> list[str]:
    """Return the word with each letter blanked in turn: ``*at``, ``c*t``, ``ca*``."""
    letters = split_letters(word)
    if isinstance(letters, str):
        return [f"{letters[:at]}*{letters[at + 1 :]}" for at in range(len(letters))]
    return ["".join([*letters[:at], BLANK, *letters[at + 1 :]]) for at in range(len(letters))]


def with_gap(word: str) -> list[str]:
    """Return the word with a blank put in at each place: ``*at``, ``a*t``, ``at*``."""
    letters = split_letters(word)
    return ["".join([*letters[:at], BLANK, *letters[at:]]) for at in range(len(letters) + 1)]


def without_letter(word: str) -> list[str]:
    """Return the word's key with each letter left out in turn."""
    return [pattern.replace(BLANK, "") for pattern in with_blank(word)]


def sorted_letters(word: str) -> str:
    """Return what a word shares with its anagrams."""
    return "".join(sorted(split_letters(word)))


class Shelf:
    """Fills in patterns by trying each letter, until that has cost as much as an index would; then indexes.

    So one solve pays for no index, while many solves, or a large alphabet, pay for it once.
    """

    def __init__(self, words: frozenset[str], length: int, *, a_to_z: bool = False) -> None:
        """``a_to_z`` says that the words have no other letters, which spares a look at them all."""
        self.words = words
        self._index_size = len(words) * length
        text = _A_TO_Z if a_to_z else "".join(words)
        if text.isascii():  # seeking 26 letters is much quicker than visiting each one of the text
            self._alphabet = {letter for letter in _A_TO_Z if letter in text}
        else:
            self._alphabet = set(split_letters(text))
        # Only words with final forms or joiners differ from their keys.
        self._by_key = None if word_key(text) == text else {word_key(word): word for word in words}
        self._tries = 0
        self._by_pattern: dict[str, list[str]] | None = None
        self._by_letters: dict[str, list[str]] | None = None

    def with_keys(self, keys: Iterable[str]) -> Set[str]:
        """Return the words that have any of these keys."""
        if self._by_key is None:
            return self.words.intersection(keys)
        return {self._by_key[key] for key in keys if key in self._by_key}

    def matching(self, patterns: set[str]) -> set[str]:
        """Return the words that fit any of the patterns."""
        self._tries += len(patterns) * len(self._alphabet)
        if self._by_pattern is None and self._index_pays():
            by_pattern: dict[str, list[str]] = {}
            for word in self.words:
                for pattern in with_blank(word):
                    by_pattern.setdefault(pattern, []).append(word)
            self._by_pattern = by_pattern
        if self._by_pattern is not None:
            return {word for pattern in patterns for word in self._by_pattern.get(pattern, ())}
        found: set[str] = set()
        for letter in self._alphabet:
            found |= self.with_keys([pattern.replace(BLANK, letter) for pattern in patterns])
        return found

    def _index_pays(self) -> bool:
        """Return whether trying letters has by now cost more than an index of patterns would."""
        affordable = self._index_size <= _MAX_PATTERNS or len(self._alphabet) > _SMALL_ALPHABET
        return affordable and self._tries > self._index_size * _FILING_COST

    def anagrams(self, words: list[str]) -> set[str]:
        """Return the words that have the same letters as any of these."""
        if self._by_letters is None:
            by_letters: dict[str, list[str]] = {}
            for word in self.words:
                by_letters.setdefault(sorted_letters(word), []).append(word)
            self._by_letters = by_letters
        return {word for key in set(map(sorted_letters, words)) for word in self._by_letters.get(key, ())}
