"""Which words a ladder for children may pass through, and which related pairs they can follow."""

import re
from functools import cached_property

from doublets.puzzles.inflections import looks_plural
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Pair
from doublets.puzzles.related_pairs import pairs_for
from doublets.wordlists.bundled import ENGLISH, EVERYDAY
from doublets.wordlists.letters import word_length

YOUNG, USUAL, FORM, RARE, UNCLUED = 3, 4, 5, 6, 12  # what a word costs a ladder
LENGTHS = range(2, 8)
_INFLECTED = 5  # on top of that


class EasyWords:
    """The cost of each word for a child. Its ``pool`` has children's clues."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool.with_clues(pool.clues.for_children())
        self._usual_clues = pool.clues.for_adults()
        self._unfit = ENGLISH.labelled("unfit") if pool.lexicon.is_english() else frozenset()

    @cached_property
    def forms(self) -> dict[str, str]:
        """The regular forms of young words, each with its stem. `cost` says which of them may be used."""
        clues = self.pool.clues
        return {form: stem for form, (stem, _) in clues.forms.items() if stem in clues.young}

    def cost(self, word: str) -> int | None:
        """Return more for a harder word, and None for an unfit one. Only an own list may lack a clue."""
        pool = self.pool
        if word in pool.audience.grim or word in self._unfit:
            return None
        if word in self.forms and word not in pool.clues.young:
            return self._form_cost(word)
        if word_length(word) not in LENGTHS or not pool.is_puzzle_word(word):
            return None
        if word in pool.clues.young and pool.clues.clue(word):
            return YOUNG + _INFLECTED if looks_plural(word) else YOUNG
        if not self._usual_clues.clue(word):
            return UNCLUED if pool.lexicon.is_own() else None
        cost = RARE if pool.is_rare(word) else USUAL
        if pool.is_inflected(word):
            cost += _INFLECTED
        return cost

    def _form_cost(self, form: str) -> int | None:
        """Return the cost of a form, which may be used where its stem may, if the class can decode it."""
        pool = self.pool
        is_allowed = pool.rule.only is None or pool.rule.only(form)
        is_listed = not pool.vocabulary.has_own_words or form in pool.vocabulary.puzzle_words
        if not (is_allowed and is_listed and pool.audience.offers(form) and pool.clues.clue(form)):
            return None
        if self.cost(self.forms[form]) is None:
            return None
        return YOUNG + _INFLECTED if form.endswith("s") else FORM

    def candidates(self) -> set[str]:
        """Return some words, among them all the fit ones."""
        return set(self.forms).union(*map(self.pool.puzzle_words, LENGTHS))

    def by_cost(self) -> dict[int, list[str]]:
        """Return the fit words, grouped by their cost."""
        groups: dict[int, list[str]] = {}
        for word in sorted(self.candidates()):
            if cost := self.cost(word):
                groups.setdefault(cost, []).append(word)
        return groups

    def pairs(self) -> list[Pair]:
        """Return the related pairs whose ends are fit, and whose caption a child can read."""
        entries = pairs_for(self.pool).items()
        return [pair for pair, entry in entries if self._is_easy(entry.caption) and all(map(self.cost, pair))]

    def _is_easy(self, caption: str) -> bool:
        """Return whether a caption has no unfit word, and in English at most one hard one."""
        words = set(re.findall("[a-z]{3,}", caption.lower()))
        if not words.isdisjoint(self._unfit) or not self.pool.audience.shown_text(caption):
            return False
        if not self.pool.lexicon.is_english():  # its captions were written for children
            return True
        young = self.pool.clues.young
        return sum(word not in young and ENGLISH.familiarity(word) < EVERYDAY for word in words) <= 1
