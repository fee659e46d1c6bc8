"""Which words and texts may be shown. Whatever deals or publishes asks an `Audience`."""

import re
from collections.abc import Sequence

from doublets.errors import BadRequest, quoted
from doublets.notices import Notice
from doublets.wordlists.british import unbritish_words
from doublets.wordlists.bundled import ENGLISH, GAME_LIST, NESTED, school_words_of
from doublets.wordlists.languages import dictionary_data, in_language, known_languages
from doublets.wordlists.lexicon import Lexicon
from doublets.wordlists.rude import LABELLED, labels_of, likely_language
from doublets.wordlists.views import Filtered

_SCHOOL_LISTS = NESTED[: NESTED.index(GAME_LIST) + 1]  # those whose words were read with a school in mind
_WORD = re.compile(r"[^\W\d_]+")


class Audience:
    """Anyone, or a school; a ``block`` list narrows either. There are two degrees:

    - a *rude* word is never offered, but stays where the user has named it;
    - a *hidden* word, which is blocked or unfit for a school, is never shown.

    A player may type either. ``grim`` words are not dealt for paper, and ``names`` not at all.
    A school is shown only those words of a bundled list that were read for it, and is offered only those of a
    German, French or Spanish dictionary. ``british`` readers are offered no American word of a bundled list.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        block: Lexicon | None = None,
        *,
        school: bool = False,
        british: bool = False,
        languages: Sequence[str] = (),
    ) -> None:
        self.is_school = school
        self._block = block
        self._bundled = None if lexicon.is_own() else lexicon.data()
        self._foreign = unbritish_words() if british and self._bundled is ENGLISH else frozenset()
        self._lexicon = lexicon
        self.language_list = lexicon.language_list()
        known = known_languages(lexicon, languages)
        self.language = known[0] if known else None
        self.notices = school_notices(lexicon, languages) if school else []
        suspected: Sequence[str | None] = known if known else [likely_language(lexicon)]
        labelled = [language for language in LABELLED if language in suspected]
        labels = [labels_of(language) for language in labelled]
        spelled = lexicon.spelling.word
        self._rude = frozenset(spelled(word) for each in labels for word in each.rude)
        self.grim = frozenset(spelled(word) for each in labels for word in each.grim)
        self.names = frozenset(spelled(word) for each in labels for word in each.names)
        self._unfit = frozenset(spelled(word) for each in labels if school for word in each.unfit)
        self._unaccepted = labels_of("en").rude if school and "en" in labelled else frozenset()
        self._dictionary = dictionary_data(in_language(lexicon, labelled)) if school else None
        read_for_school = (self._bundled or self._dictionary) if school else None
        self._school_list = school_words_of(read_for_school) if read_for_school else None

    @property
    def hides_nothing(self) -> bool:
        return not self.is_school and self._block is None

    def hides(self, word: str) -> bool:
        """Return whether a word is never shown."""
        if self._bundled and self._is_unread(word) and self._bundled.smallest_list(word):
            return True
        return self._is_barred(word)

    def offers(self, word: str) -> bool:
        """Return whether we may bring up a word that the user has not named."""
        if word in self._rude or word in self._foreign:
            return False
        if self._dictionary and self._is_unread(self._dictionary.spelling.word(word)):
            return False
        return self.hides_nothing or not self.hides(word)

    def accepts(self, word: str) -> bool:
        """Return False for a slur or an obscenity, which no bundled list has and a school's loses."""
        return word not in self._unaccepted or bool(ENGLISH.smallest_list(word))

    def shown_text(self, text: str | None) -> str | None:
        """Return a caption or a clue, unless it has a hidden word."""
        if text and not self.hides_nothing and any(map(self._is_barred, self._words_in(text))):
            return None
        return text

    def offered_text(self, text: str | None) -> str | None:
        """Return a word list's clue or definition, unless it has a hidden or a rude word."""
        if text and any(word in self._rude or self._is_barred(word) for word in self._words_in(text)):
            return None
        return text

    def require_shown(self, words: list[str]) -> None:
        if hidden := [word for word in words if self.hides(word)]:
            raise BadRequest(f"{quoted(hidden[0])} is a blocked word")

    def view(self, lexicon: Lexicon) -> Lexicon:
        """Return a list that offers no rude or hidden word, nor a text with one."""
        is_fit = self.hides_nothing and not self._foreign and not (lexicon.is_own() and self._rude)
        return lexicon if is_fit else _Offered(lexicon, self)

    def _is_unread(self, word: str) -> bool:
        return self._school_list is not None and word not in self._school_list

    def _is_barred(self, word: str) -> bool:
        return word in self._unfit or (self._block is not None and word in self._block)

    def _words_in(self, text: str) -> list[str]:
        return list(map(self._lexicon.spelling.word, _WORD.findall(text)))


def school_notices(lexicon: Lexicon, languages: Sequence[str]) -> list[Notice]:
    """Return a notice for a school, if its list is not known to be in a language that we have labels for."""
    if set(LABELLED).isdisjoint(known_languages(lexicon, languages)):
        return [Notice("no_school_labels", list=lexicon.title)]
    return []


class _Offered(Filtered):
    """A list as an audience is offered it. It accepts what it did, but for a school's slurs."""

    def __init__(self, base: Lexicon, audience: Audience) -> None:
        super().__init__(base, audience.offers)
        self._audience, self.is_bundled, self.is_a_to_z = audience, base.is_bundled, base.is_a_to_z

    def accepted(self) -> Lexicon:
        if self._audience.is_school and self.is_own():
            return Filtered(self.base.accepted(), self._audience.accepts)
        return self.base.accepted()

    def may_be_end(self, word: str) -> bool:
        return self._audience.accepts(word) and super().may_be_end(word)

    def names(self, length: int) -> list[str]:
        return list(filter(self._audience.accepts, self.base.names(length)))

    def clue(self, word: str) -> str | None:
        return None if self._audience.hides(word) else self._audience.offered_text(self.base.clue(word))

    def definition(self, word: str) -> str | None:
        return None if self._audience.hides(word) else self._audience.offered_text(self.base.definition(word))

    def nested_lists(self) -> list[Lexicon]:
        return [
            self if each is self.base else _Offered(each, self._audience)
            for each in self.base.nested_lists()
            if each is self.base or each.name in _SCHOOL_LISTS or not self._audience.is_school
        ]
