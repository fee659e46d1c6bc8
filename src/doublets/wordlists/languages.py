"""A user's own list in German, French or Spanish, with what the bundled data knows of its words."""

from collections.abc import Sequence

from doublets.wordlists.bundled import (
    ENGLISH,
    EVERYDAY,
    LANGUAGES,
    DataFolder,
    data_folder,
    puzzle_words_of,
    rarity_of,
)
from doublets.wordlists.frequencies import language_named
from doublets.wordlists.letters import word_length
from doublets.wordlists.lexicon import Lexicon
from doublets.wordlists.views import Filtered, View

MOST_CHOSEN = 1000  # words; a longer file is a list to deal from, and no choice of words
_SHORT = range(3, 6)  # the lengths of the words by which a list is judged
_KNOWN_SHARE = 0.5  # of a list's short words; common Portuguese ones nearly reach it in Spanish
_COVERED_SHARE = 0.85  # of our short puzzle words; large lists of other languages reach two thirds


def known_languages(lexicon: Lexicon, named: Sequence[str]) -> list[str]:
    """Return the languages that a list's words are known to be in, the surest first.

    Among those that the user has ``named``, English does not count: its text goes with any words.
    """
    found = []
    if lexicon.is_own():
        found.append(language_named(str(lexicon.settings.get("frequencies", ""))))
        found += [language for language in named if language != "en"]
    found.append(lexicon.language())
    return list(dict.fromkeys(language for language in found if language))


def in_language(lexicon: Lexicon, named: Sequence[str] = ()) -> Lexicon:
    """Return the list with the bundled data of its language, if its words bear out what the user has said."""
    language = next(iter(known_languages(lexicon, named)), None)
    is_settled = not lexicon.is_own() or lexicon.language() in LANGUAGES or "level" in lexicon.settings
    if language not in LANGUAGES or is_settled:
        return lexicon
    data = data_folder(language, lexicon.spelling)
    return _InLanguage(lexicon, data) if _is_in_language(lexicon, data) else lexicon


def _is_in_language(lexicon: Lexicon, data: DataFolder) -> bool:
    """Return whether we know many of a list's words, or it is so large that it has nearly all of ours."""
    words = lexicon.ordered(_SHORT) or lexicon.ordered()
    known = sum(1 for word in words if data.section_of(data.spelling.word(word)))
    if lexicon.is_english():  # as a few German words may seem to be: HAND, WIND, KIND
        return known >= sum(1 for word in words if ENGLISH.section_of(word))
    if known >= len(words) * _KNOWN_SHARE:
        return True
    ours = set(puzzle_words_of(data).ordered(_SHORT))
    return len(ours.intersection(words)) >= len(ours) * _COVERED_SHARE


def dictionary_data(lexicon: Lexicon) -> DataFolder | None:
    """Return the data that chooses among the words of an own list in one of `LANGUAGES`, if any should.

    A long list is a dictionary, full of names and obscure words. A short one is the user's own choice.
    """
    data = lexicon.language_data() if lexicon.is_own() else None
    return data if data and _is_long(lexicon) else None


def dictionary_language(lexicon: Lexicon) -> str | None:
    """Return the one of `LANGUAGES` that a long list's words show it to be in, if any."""
    if not _is_long(lexicon):
        return None
    folders = (data_folder(language, lexicon.spelling) for language in LANGUAGES)
    return next((data.language for data in folders if _is_in_language(lexicon, data)), None)


def _is_long(lexicon: Lexicon) -> bool:
    return sum(map(lexicon.rough_size, lexicon.lengths())) > MOST_CHOSEN


def chosen_words(dictionary: Lexicon, data: DataFolder) -> Lexicon:
    """Return those of a dictionary's puzzle words that are ours too, or are longer than any of ours."""
    ours, longest = puzzle_words_of(data), max(data.lengths("clues"))

    def is_chosen(word: str) -> bool:
        return word_length(word) > longest or data.spelling.word(word) in ours

    return Filtered(dictionary.puzzle_words(), is_chosen)


class _InLanguage(View):
    """A list that takes from the bundled data whatever clues and frequencies it lacks."""

    def __init__(self, base: Lexicon, data: DataFolder) -> None:
        super().__init__(base)
        self._data = data
        self._has_counts = bool(base.reading()["counts"]) or "frequencies" in base.settings
        self._spelled = data.spelling.word

    def data(self) -> DataFolder:
        return self._data

    def familiarity(self, word: str) -> float:
        return (
            self.base.familiarity(word) if self._has_counts else self._data.familiarity(self._spelled(word))
        )

    def rarity(self, word: str) -> int:
        return self.base.rarity(word) if self._has_counts else rarity_of(self.familiarity(word))

    def rare_below(self) -> float:
        return self.base.rare_below() if self._has_counts else EVERYDAY

    def knows_frequencies(self) -> bool:
        return True

    def clue(self, word: str) -> str | None:
        return self.base.own_clue(word) or self._data.clue(self._spelled(word))

    def definition(self, word: str) -> str | None:
        return self.clue(word)

    def described(self) -> set[str]:
        return self.base.described() | self._data.described() | self._data.respellings().keys()

    def names(self, length: int) -> list[str]:
        return self.base.names(length)

    def accepted(self) -> Lexicon:
        accepted = self.base.accepted()
        return self if accepted is self.base else _InLanguage(accepted, self._data)

    def applied_to(self, other: Lexicon) -> Lexicon:
        return self.base.applied_to(other)
