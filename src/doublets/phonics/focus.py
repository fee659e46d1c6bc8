"""Which words keep a week's sound or spelling, and which clash with it. `sheet/focus.js` is the twin."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from doublets.phonics.practice import SOFT_ALIKE, Practice
from doublets.phonics.spellings import ACCENTS, GROUPS, SOUNDS, VOWELS, Parts, spelling_of
from doublets.phonics.splitting import splits
from doublets.phonics.taught import known_words
from doublets.puzzles.focus import CLASHES, KEEPS, STRAYS, Focus
from doublets.wordlists.endings import stem_among

_NO_PRACTICE = Practice((), ACCENTS[0])
SHARE = 3  # a week is about what one in so many of its words have
LONGEST_WEEK = 40  # words; a longer list is about no one sound


class _Pattern(NamedTuple):
    """The features that many of a week's words share, and how those words look."""

    features: set[str]
    spellings: set[str]  # of several letters
    rimes: set[str]


class SoundFocus(Focus):
    """Favours what is named for ``practice``, and the sounds that many of a class's words share."""

    def __init__(self, practice: Practice = _NO_PRACTICE, *, is_required: bool = False) -> None:
        self.practice = practice
        self.is_required = is_required
        self._features = features(practice.accent)

    @cached_property
    def _known(self) -> dict[str, Parts]:
        """The words that children know, as they are usually said."""
        return {word: self._parts(word) for word in known_words(self.practice.accent)}

    @cached_property
    def practice_words(self) -> frozenset[str]:
        if not self.practice.names:
            return frozenset()
        return frozenset(word for word, parts in self._known.items() if self.practice.in_parts(parts))

    def extra_costs(self, class_words: Collection[str]) -> Mapping[str, int]:
        week: Collection[str] = class_words if len(class_words) <= LONGEST_WEEK else ()
        if self.is_required and not class_words:
            week = self.practice_words
        pattern = self._pattern(week)
        if not pattern.features and not self.practice_words:
            return {}
        # What a stage adds is too wide to count beside a week's own sound.
        practised = self.practice_words if self.is_required or not pattern.features else frozenset()

        def extra(word: str, parts: Parts) -> int:
            if word in practised:
                return KEEPS
            if not pattern.features.isdisjoint(map(self._features.get, parts)):
                return 0 if practised else KEEPS
            has_spelling = not pattern.spellings.isdisjoint(map(spelling_of, parts))  # SHOW, then HOW
            return CLASHES if has_spelling or _rime(word) in pattern.rimes else STRAYS  # CHAT, then WHAT

        return {word: extra(word, parts) for word, parts in self._known.items()}

    def _pattern(self, words: Collection[str]) -> _Pattern:
        """Return what many of some words share. A form counts as its stem."""
        pattern = _Pattern(set(), set(), set())
        stems = [stem_among(word, self._known) or word for word in words]
        features = [{self._features[part] for part in self._parts(stem)} - {""} for stem in stems]
        for feature, count in Counter(chain(*features)).items():
            if count > 1 and count * SHARE >= len(words):
                pattern.features.add(feature)
        for stem in stems:
            spellings = [
                spelling_of(part) for part in self._parts(stem) if self._features[part] in pattern.features
            ]
            pattern.spellings.update(spelling for spelling in spellings if len(spelling) > 1)
            if spellings:
                pattern.rimes.add(_rime(stem))
        return pattern

    def _parts(self, word: str) -> Parts:
        ways = splits(word, self.practice.accent)
        return ways[0] if ways else ()


def _rime(word: str) -> str:
    """Return a word's letters from its first vowel on."""
    return re.sub("^[^aeiou]*", "", word) or word


def features(accent: str) -> dict[str, str]:
    """Return what a week could teach of each part: a vowel's sound, or a special spelling of a consonant."""

    def feature(part: str) -> str:
        if part in VOWELS:
            return SOUNDS[accent][part]
        if part in SOFT_ALIKE:
            return min(part, SOFT_ALIKE[part])
        return "" if spelling_of(part) in GROUPS["letters"] else spelling_of(part)

    return {part: feature(part) for part in SOUNDS[accent]}
