"""Which words keep a week's sound or spelling, and which clash with it. `sheet/focus.js` is the twin."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from doublets.phonics.practice import SOFT_ALIKE, Practice
from doublets.phonics.spellings import ACCENTS, GROUPS, SOUNDS, VOWELS, Parts, spelling_of
from doublets.phonics.splitting import splits
from doublets.phonics.taught import known_words
from doublets.puzzles.focus import Focus
from doublets.wordlists.endings import stem_among

_NO_PRACTICE = Practice((), ACCENTS[0])
KEEPS, STRAYS, CLASHES = -1, 1, 12  # what a word adds to its cost, by how it goes with the week's sound
SHARE = 3  # a week is about what one in so many of its words have
LONGEST_WEEK = 40  # words; a longer list is about no one sound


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

    def extra_costs(self, class_words: Iterable[str]) -> Mapping[str, int]:
        shared, spellings = self._pattern(list(class_words))
        if not shared and not self.practice_words:
            return {}
        if self.is_required:
            spellings.update(name for name in map(spelling_of, self.practice.names) if len(name) > 1)
        # What a stage adds is too wide to count beside a week's own sound.
        practised = self.practice_words if self.is_required or not shared else frozenset()

        def extra(word: str, parts: Parts) -> int:
            if word in practised or not shared.isdisjoint(map(self._features.get, parts)):
                return KEEPS
            return STRAYS if spellings.isdisjoint(map(spelling_of, parts)) else CLASHES  # SHOW, then HOW

        return {word: extra(word, parts) for word, parts in self._known.items()}

    def _pattern(self, words: list[str]) -> tuple[set[str], set[str]]:
        """Return the features that many of some words share, and their spellings of several letters."""
        if not 0 < len(words) <= LONGEST_WEEK:
            return set(), set()
        said = [self._parts(stem_among(word, self._known) or word) for word in words]
        counts = Counter(
            feature for parts in said for feature in set(map(self._features.get, parts)) if feature
        )
        shared = {feature for feature, count in counts.items() if count > 1 and count * SHARE >= len(words)}
        spellings = {spelling_of(part) for parts in said for part in parts if self._features[part] in shared}
        return shared, {spelling for spelling in spellings if len(spelling) > 1}

    def _parts(self, word: str) -> Parts:
        ways = splits(word, self.practice.accent)
        return ways[0] if ways else ()


def features(accent: str) -> dict[str, str]:
    """Return what a week could teach of each part: a vowel's sound, or a special spelling of a consonant."""

    def feature(part: str) -> str:
        if part in VOWELS:
            return SOUNDS[accent][part]
        if part in SOFT_ALIKE:
            return min(part, SOFT_ALIKE[part])
        return "" if spelling_of(part) in GROUPS["letters"] else spelling_of(part)

    return {part: feature(part) for part in SOUNDS[accent]}
