"""Which words a ladder for children may pass through, and which related pairs they can follow."""

import re

from doublets.puzzles.fair.generate import looks_plural
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Pair
from doublets.puzzles.related_pairs import collection
from doublets.words.bundled import EVERYDAY, bundled_familiarity, unfit_words
from doublets.words.letters import word_length

YOUNG, USUAL, RARE, UNCLUED = 3, 4, 6, 12  # what a word costs a ladder
AMERICAN = {"grey": "gray", "mum": "mom", "tyre": "tire", "mould": "mold", "kerb": "curb", "cosy": "cozy"}
LENGTHS = range(2, 8)
_INFLECTED = 5  # on top of that


class EasyWords:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool.with_clues(pool.clues.for_children())
        self._unfit = unfit_words() if pool.lexicon.is_english() else frozenset()

    def cost(self, word: str) -> int | None:
        """Return more for a harder word, and None for an unfit one. Only an own list may lack a clue."""
        pool = self.pool
        if (
            word_length(word) not in LENGTHS
            or not pool.is_puzzle_word(word)
            or word in pool.audience.grim
            or word in self._unfit
        ):
            return None
        if not pool.clues.clue(word):
            return UNCLUED if pool.lexicon.is_own() else None
        is_inflected = pool.lexicon.is_english() and (looks_plural(word) or word.endswith("ed"))
        if word in pool.clues.young:
            return YOUNG + _INFLECTED * looks_plural(word)
        return (RARE if pool.is_rare(word) else USUAL) + _INFLECTED * is_inflected

    def by_cost(self) -> dict[int, list[str]]:
        groups: dict[int, list[str]] = {}
        for word in (word for length in LENGTHS for word in sorted(self.pool.puzzle_words(length))):
            if cost := self.cost(word):
                groups.setdefault(cost, []).append(word)
        return groups

    def pairs(self) -> list[Pair]:
        """Return the related pairs whose ends are fit, and whose caption has at most one hard word."""
        return [
            pair
            for pair, (caption, _) in collection().items()
            if self.pool.lexicon.is_english() and self._is_plain(caption) and all(map(self.cost, pair))
        ]

    def _is_plain(self, caption: str) -> bool:
        words = set(re.findall("[a-z]{3,}", caption.lower()))
        hard = [
            word
            for word in words
            if word not in self.pool.clues.young and bundled_familiarity(word) < EVERYDAY
        ]
        return (
            len(hard) < 2 and words.isdisjoint(self._unfit) and bool(self.pool.audience.shown_text(caption))
        )


def american(word: str) -> str:
    """Return the spelling that a class which is learning a British one must not be asked to write.

    >>> american("colour"), american("grey"), american("four")
    ('color', 'gray', 'four')
    """
    return AMERICAN.get(word) or re.sub("(?<=...)our(?=s?$)", "or", word)
