"""A word list as the rest of the program sees it: words by length, each length read on first need."""

from __future__ import annotations

from abc import ABC, abstractmethod
from itertools import groupby

from doublets.notices import Notice
from doublets.wordlists.letters import Spelling, word_length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from doublets.wordlists.bundled import DataFolder


class Lexicon(ABC):
    """The offered words of a list, which may be rungs, and what is known about them.

    A cache entry is built whole and then stored, so threads can share a lexicon without a lock.
    """

    is_bundled = False
    is_a_to_z = False  # whether the words are known to have no other letters
    path: str | None = None  # of the file that it was read from

    def __init__(self, name: str, spelling: Spelling, notices: tuple[Notice, ...] = ()) -> None:
        self.name = name
        self.spelling = spelling
        self.notices = notices
        self.settings: dict[str, str | int] = {}  # the options, such as top, that made it from another list
        self._sets: dict[int, frozenset[str]] = {}
        self._fingerprint = ""

    @abstractmethod
    def lengths(self) -> list[int]:
        """Return the word lengths that the list may have, in order."""

    @abstractmethod
    def unpack(self, length: int) -> list[str]:
        """Return the words of one length, in any order and perhaps with repeats."""

    @abstractmethod
    def may_be_end(self, word: str) -> bool:
        """Return whether a word that is no rung may still begin or end a ladder."""

    @abstractmethod
    def familiarity(self, word: str) -> float:
        """Return a number that is larger for commoner words, and 0 where nothing is known."""

    @abstractmethod
    def rarity(self, word: str) -> int:
        """Return what it costs to use a word: 1 for the commonest, and more for the rarer ones."""

    @abstractmethod
    def rare_below(self) -> float:
        """Return the familiarity under which a word counts as rare."""

    @abstractmethod
    def clue(self, word: str) -> str | None:
        """Return a text that describes the word without naming it, if there is one."""

    @abstractmethod
    def definition(self, word: str) -> str | None:
        """Return a text that explains the word to a reader, if there is one."""

    @abstractmethod
    def described(self) -> set[str]:
        """Return some words, among them all that have a clue or a definition."""

    @abstractmethod
    def reading(self) -> dict[str, object]:
        """Return how the list was read: its form, encoding, counts, definitions and what was left out."""

    @property
    def title(self) -> str:
        """The list's name for use in a sentence."""
        return self.name

    def is_own(self) -> bool:
        """Return whether the words are a user's, and not a bundled list or a view of one."""
        return not self.is_bundled

    @abstractmethod
    def data(self) -> DataFolder | None:
        """Return the bundled data of the list's language, if that is known and we have any."""

    def language(self) -> str | None:
        """Return the language whose bundled clues, labels and pairs suit this list, if any do."""
        data = self.data()
        return data.language if data else None

    def is_english(self) -> bool:
        return self.language() == "en"

    def language_data(self) -> DataFolder | None:
        """Return the bundled data that suits this list, if it is German, French or Spanish."""
        return None if self.is_english() else self.data()

    def language_list(self) -> str | None:
        """Return "de", "fr" or "es" for the bundled list of that language or a view of it, and else None."""
        return None if self.is_own() or self.is_english() else self.language()

    def knows_frequencies(self) -> bool:
        """Return whether `familiarity` says anything about this list's words."""
        return self.is_bundled

    def own_clue(self, word: str) -> str | None:
        """Return the definition that the list's own file gives, if any."""
        return None

    def accepted(self) -> Lexicon:
        """Return the list of every word that a player may type, offered or not."""
        return self

    def puzzle_words(self) -> Lexicon:
        """Return the words that a puzzle may need, unless its setter names others."""
        return self

    def applied_to(self, other: Lexicon) -> Lexicon:
        """Return another list with this list's `settings` applied to it."""
        return other

    def nested_lists(self) -> list[Lexicon]:
        """Return the lists that one may switch between, this one among them, each contained in the next."""
        return [self]

    def names(self, length: int) -> list[str]:
        """Return the capitalised entries that were set apart: they may only be ends."""
        return []

    def by_familiarity(self, length: int) -> dict[float, set[str]]:
        """Return the accepted words and the names of one length, by their familiarity."""
        groups: dict[float, set[str]] = {}
        for word in (*self.accepted().unpack(length), *self.names(length)):
            groups.setdefault(self.familiarity(word), set()).add(word)
        return groups

    def rough_size(self, length: int) -> int:
        """Return about how many words have one length, to judge what an index would cost."""
        return len(self.unpack(length))

    def of_length(self, length: int) -> frozenset[str]:
        """Return the words of one length."""
        words = self._sets.get(length)
        if words is None:
            words = self._sets[length] = frozenset(self.unpack(length))
        return words

    def ordered(self, lengths: list[int] | range | None = None) -> list[str]:
        """Return the words of some lengths, or of all, in alphabetical (code point) order."""
        words: list[str] = []
        for length in self.lengths():
            if lengths is None or length in lengths:
                words += self.unpack(length)
        words.sort()  # quick, as a list is mostly in order; and then repeats are found without hashing
        return [word for word, _ in groupby(words)]

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_sets": {}}  # a cache, and ten times the size of the words

    def __contains__(self, word: str) -> bool:
        return word in self.of_length(word_length(word))

    @property
    def fingerprint(self) -> str:
        """16 hex digits of the SHA-256 of the words, a line each, by length and then alphabetically."""
        if not self._fingerprint:
            import hashlib

            digest = hashlib.sha256()
            for length in self.lengths():
                digest.update("\n".join([*self.ordered([length]), ""]).encode())
            self._fingerprint = digest.hexdigest()[:16]
        return self._fingerprint

    def identity(self) -> dict[str, str]:
        """Return the ``list`` object of the JSON answers."""
        return {"name": self.name, "fingerprint": self.fingerprint}
