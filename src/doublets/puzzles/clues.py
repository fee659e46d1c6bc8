"""The clue and the definition of a word, from whichever of a setter's lists has the best claim."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from doublets.errors import printable
from doublets.puzzles.vocabulary import Vocabulary
from doublets.wordlists.bundled import young_clues


@dataclass(frozen=True, eq=False)
class Clues:
    """Every text that it returns is fit for the vocabulary's audience."""

    vocabulary: Vocabulary
    written: dict[str, str] = field(default_factory=dict)  # by the setter, among pairs or class words
    are_for_children: bool = False

    def with_written(self, clues: dict[str, str]) -> "Clues":
        """Return the clues with a setter's own, which come before all others."""
        spelling = self.vocabulary.lexicon.spelling
        return replace(self, written={spelling.word(word): printable(clue) for word, clue in clues.items()})

    def for_children(self) -> "Clues":
        """Return the clues in which a young word has its young clue."""
        return replace(self, are_for_children=True)

    @cached_property
    def young(self) -> dict[str, str]:
        """The young words with their clues, if the list is English."""
        return young_clues() if self.vocabulary.lexicon.is_english() else {}

    def clue(self, word: str) -> str | None:
        """Return the setter's own clue, or else the list's.

        A block list comes last, since its notes tend to say why a word is blocked and not what it means.
        """
        return self.own_clue(word) or self._list_clue(word) or self._file_clue("block", word)

    def own_clue(self, word: str) -> str | None:
        """Return the clue that the setter wrote for a word, in a file other than the list."""
        written = self.vocabulary.audience.shown_text(self.written.get(word))
        return written or self._file_clue("end_words", word) or self._file_clue("puzzle_words", word)

    def definition(self, word: str) -> str | None:
        """Return the setter's own clue, or else the list's definition."""
        return self.own_clue(word) or self.vocabulary.offered.lexicon.definition(word)

    def described(self) -> set[str]:
        """Return some words, among them all that have a clue or a definition."""
        lists = [self.vocabulary.lexicon, *self.vocabulary.files.values()]
        return set(self.written).union(*(words.described() for words in lists))

    def _list_clue(self, word: str) -> str | None:
        if not self.are_for_children:
            return self.vocabulary.offered.lexicon.clue(word)
        words = self.vocabulary.accepted.lexicon
        clue = words.own_clue(word) or self.young.get(word) or words.clue(word)
        return self.vocabulary.audience.offered_text(clue)

    def _file_clue(self, key: str, word: str) -> str | None:
        words = self.vocabulary.files.get(key)
        return None if words is None else self.vocabulary.audience.offered_text(words.own_clue(word))
