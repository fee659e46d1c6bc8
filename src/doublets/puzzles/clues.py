"""The clue and the definition of a word, from whichever of a setter's lists has the best claim."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from doublets.errors import printable
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.vocabulary import Vocabulary
from doublets.wordlists.british import (
    american_words,
    british_clue,
    british_young_clues,
    british_young_forms,
    is_british,
)
from doublets.wordlists.bundled import ENGLISH, young_clues, young_forms
from doublets.wordlists.crossword import bank_clues
from doublets.wordlists.days_and_months import NAMES, names_among
from doublets.wordlists.endings import readings
from doublets.wordlists.letters import Spelling, split_letters
from doublets.wordlists.lexicon import Lexicon

PLAIN, CROSSWORD = STYLES = "plain", "crossword"
_ENDINGS = ("", "s", "es", "d", "ed", "ing", "y", "er")
# For a word that has no clue of its own. Clues are English, whatever language the sheet is in.
PATTERNS = {
    "plural": "{clue} (more than one)",
    "form": "{clue} (with -{ending})",
    "letters": "one of your spelling words, with these letters: {letters}",
}


@dataclass(frozen=True, eq=False)
class Clues:
    """Every text that it returns is fit for the vocabulary's audience."""

    vocabulary: Vocabulary
    written: dict[str, str] = field(default_factory=dict)  # by the setter, among pairs or class words
    are_for_children: bool = False
    are_crossword: bool = False  # whether puzzles will get crossword clues, so that dealers should heed them
    spent: frozenset[str] = frozenset()  # the clues of earlier volumes

    def with_written(self, clues: dict[str, str]) -> "Clues":
        """Return the clues with a setter's own, which come before all others."""
        spelling = self.vocabulary.lexicon.spelling
        return replace(self, written={spelling.word(word): printable(clue) for word, clue in clues.items()})

    def for_children(self) -> "Clues":
        """Return the clues in which a young word has its young clue."""
        return replace(self, are_for_children=True)

    def for_adults(self) -> "Clues":
        """Return the clues in which no word has a young clue, or one that is borrowed from its stem."""
        return replace(self, are_for_children=False) if self.are_for_children else self

    def for_crossword(self, spent: frozenset[str] = frozenset()) -> "Clues":
        """Return the clues for puzzles in the crossword style. `clue` still gives the plain one."""
        return replace(self, are_crossword=True, spent=spent)

    @cached_property
    def young(self) -> dict[str, str]:
        """The young words with their clues, if the list is English."""
        if not self.vocabulary.lexicon.is_english():
            return {}
        return british_young_clues() if self.vocabulary.british else young_clues()

    @cached_property
    def forms(self) -> dict[str, tuple[str, str]]:
        """The regular forms that children meet, each with its stem and its clue, if the list is English."""
        if not self.young:
            return {}
        return british_young_forms() if self.vocabulary.british else young_forms()

    @cached_property
    def names(self) -> set[str]:
        """The days and months that the setter's own words have brought in, if the list is English."""
        return names_among(self.vocabulary.accept) if self.vocabulary.lexicon.is_english() else set()

    def clue(self, word: str) -> str | None:
        """Return the setter's own clue, or else the list's.

        A block list comes last, since its notes tend to say why a word is blocked and not what it means.
        """
        if word not in self._found:
            self._found[word] = self.own_clue(word) or self._list_clue(word) or self._file_clue("block", word)
        return self._found[word]

    @cached_property
    def _found(self) -> dict[str, str | None]:
        return {}

    def own_clue(self, word: str) -> str | None:
        """Return the clue that the setter wrote for a word, in a file other than the list."""
        written = self.vocabulary.audience.shown_text(self.written.get(word))
        return written or self._file_clue("end_words", word) or self._file_clue("puzzle_words", word)

    def crossword(self, word: str) -> dict[str, str]:
        """Return the bank's clues for a word, with their grades. It has none if the setter gave it a clue."""
        lexicon, audience = self.vocabulary.lexicon, self.vocabulary.audience
        if not lexicon.is_english() or self.is_own(word):
            return {}
        return {
            clue: grade
            for clue, grade in bank_clues(word).items()
            if audience.offered_text(clue) and (not self.vocabulary.british or is_british(clue))
        }

    def lacks_crossword_clue(self, word: str) -> bool:
        """Return whether crossword clues are wanted, and a word has neither an unspent one nor its own."""
        return self.are_crossword and self.spent.issuperset(self.crossword(word)) and not self.is_own(word)

    def is_own(self, word: str) -> bool:
        """Return whether a word's clue is the setter's, from any file."""
        listed = self.vocabulary.accepted.lexicon.own_clue(word)
        return bool(self.own_clue(word) or self.vocabulary.audience.offered_text(listed))

    def definition(self, word: str) -> str | None:
        """Return the setter's own clue, or else the list's definition."""
        return self.own_clue(word) or self.vocabulary.offered.lexicon.definition(word)

    def described(self) -> set[str]:
        """Return some words, among them all that have a clue or a definition."""
        lists = [self.vocabulary.lexicon, *self.vocabulary.files.values()]
        return set(self.written).union(*(words.described() for words in lists))

    def _list_clue(self, word: str) -> str | None:
        if word in self.names and not self.is_own(word):
            return self.vocabulary.audience.offered_text(NAMES[word])
        if not self.are_for_children:
            return self._clue_in(self.vocabulary.offered.lexicon, word)
        words = self.vocabulary.accepted.lexicon
        clue = (
            words.own_clue(word)
            or self._childrens_clue(word)
            or self._clue_in(words, word)
            or self._stems_clue(word)
        )
        return self.vocabulary.audience.offered_text(clue)

    def _childrens_clue(self, word: str) -> str | None:
        """Return the clue in young words, of a young word, a form of one, a day or a month."""
        if word in self.young or not self.young:
            return self.young.get(word)
        if word not in self.forms:
            return NAMES.get(word)
        stem, clue = self.forms[word]
        return clue or PATTERNS["plural"].format(clue=self.young[stem])

    def _stems_clue(self, word: str) -> str | None:
        """Return the clue of a word's stem, with the ending named."""
        for form in readings(word) if self.young else ():
            if clue := self.young.get(form.stem) or self._clue_in(
                self.vocabulary.accepted.lexicon, form.stem
            ):
                return PATTERNS["form"].format(clue=clue, ending=form.ending)
        return None

    def _clue_in(self, words: Lexicon, word: str) -> str | None:
        """Return a list's clue, in the readers' English if it is a bundled one."""
        if not self.vocabulary.british or words.own_clue(word):
            return words.clue(word)
        american = words.clue(word) or words.clue(american_words().get(word, word))
        return self.vocabulary.audience.offered_text(british_clue(word, american))

    def _file_clue(self, key: str, word: str) -> str | None:
        words = self.vocabulary.files.get(key)
        return None if words is None else self.vocabulary.audience.offered_text(words.own_clue(word))


def style_of(word: str, clue: str | None) -> str | None:
    """Return the style of a word's clue if it is a bundled one, and None if it is anybody else's."""
    if clue in bank_clues(word):
        return CROSSWORD
    plain = ENGLISH.clue(word) or ENGLISH.clue(american_words().get(word, word))
    return PLAIN if clue and (clue == plain or clue == british_clue(word, plain)) else None


def styles_in(puzzles: Iterable[Puzzle]) -> set[str]:
    """Return the styles of the puzzles' bundled clues."""
    return {style for each in puzzles for style in map(style_of, each.ladder, each.clues) if style}


def stems_in(text: str, spelling: Spelling) -> frozenset[str]:
    """Return the words of a text, also without their endings."""
    words = map(spelling.word, re.findall(r"[^\W\d_]+", text))
    return frozenset(word.removesuffix(ending) for word in words for ending in _ENDINGS)


def letters_clue(word: str) -> str:
    """Return the clue of last resort for a class's word: its letters, in the order of the alphabet."""
    return PATTERNS["letters"].format(letters=" ".join(sorted(split_letters(word))))
