"""Which words may be shown. Whatever shows a word takes it from a `Pool`, which asks its audience."""

import re

from doublets.lexicon import Lexicon
from doublets.wordlists.bundled import GAME_LIST, NESTED, BundledLexicon, smallest_list, unfit_words
from doublets.wordlists.rude import Labels, labels_of
from doublets.wordlists.views import Filtered

_LABELLED_LISTS = NESTED[: NESTED.index(GAME_LIST) + 1]  # those whose words were read with a school in mind


class Audience:
    """Anyone, or a school; a ``block`` list narrows either. A hidden word may still be typed.

    A ``language`` brings its own ``grim`` words, and rude words and names that are ``never_dealt``.
    """

    def __init__(
        self, lexicon: Lexicon, block: Lexicon | None, *, school: bool, language: str | None
    ) -> None:
        self.is_school, self._block, self._spelling = school, block, lexicon.spelling
        self._unfit = unfit_words() if school and lexicon.is_english() else frozenset()
        labels = labels_of(language) if language else Labels()
        rude, self.grim, names = (frozenset(map(lexicon.spelling.word, words)) for words in labels)
        self.never_dealt = rude | names
        self._foreign = rude | self.grim if school else frozenset()
        self._labelled = BundledLexicon(GAME_LIST) if school and not lexicon.is_own() else None

    @property
    def lacks_labels(self) -> bool:
        return self.is_school and not (self._unfit or self._foreign)

    @property
    def shows_all(self) -> bool:
        return not self.is_school and self._block is None

    def hides(self, word: str) -> bool:
        is_unread = self._labelled is not None and word not in self._labelled and bool(smallest_list(word))
        return is_unread or self._is_named(word)

    def accepts(self, word: str) -> bool:
        """Return False for a slur or an obscenity, which no bundled list has and a school's loses."""
        return word not in self._unfit or bool(smallest_list(word))

    def told(self, text: str | None) -> str | None:
        """Return a clue, a definition or a caption, unless a school would find a hidden word in it."""
        words = re.findall(r"[^\W\d_]+", text) if text and self.is_school else ()
        return None if any(self._is_named(self._spelling.word(word)) for word in words) else text

    def view(self, lexicon: Lexicon) -> Lexicon:
        return lexicon if self.shows_all else _Shown(lexicon, self)

    def _is_named(self, word: str) -> bool:
        return (
            word in self._unfit or word in self._foreign or (self._block is not None and word in self._block)
        )


class _Shown(Filtered):
    """A list that offers no hidden word, and is otherwise the same list."""

    def __init__(self, base: Lexicon, audience: Audience) -> None:
        super().__init__(base, self._shows)
        self._audience, self.is_bundled, self.is_a_to_z = audience, base.is_bundled, base.is_a_to_z

    def _shows(self, word: str) -> bool:
        return not self._audience.hides(word)

    def accepted(self) -> Lexicon:
        is_raw = self._audience.is_school and self.is_own()
        return Filtered(self.base.accepted(), self._audience.accepts) if is_raw else self.base.accepted()

    def may_be_end(self, word: str) -> bool:
        return self._audience.accepts(word) and super().may_be_end(word)

    def names(self, length: int) -> list[str]:
        return list(filter(self._audience.accepts, self.base.names(length)))

    def nested_lists(self) -> list[Lexicon]:
        return [
            self if each is self.base else _Shown(each, self._audience)
            for each in self.base.nested_lists()
            if each is self.base or each.name in _LABELLED_LISTS or not self._audience.is_school
        ]
