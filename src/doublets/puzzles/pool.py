"""The puzzle words: those that a puzzle may need, as an end or as a rung."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from doublets.errors import BadRequest
from doublets.puzzles.clues import Clues
from doublets.puzzles.focus import Focus
from doublets.puzzles.inflections import looks_inflected
from doublets.puzzles.vocabulary import Vocabulary
from doublets.solver.graph.index import WordIndex
from doublets.wordlists.bundled import GAME_LIST, LANGUAGES
from doublets.wordlists.languages import MOST_CHOSEN
from doublets.wordlists.letters import word_length
from doublets.wordlists.views import Filtered

_USUAL_LENGTH = 4
_OTHER_LENGTHS = (3, 5, 6, 7, 8)
_KNOWN_LISTS, _KNOWN_FAMILIARITY = ("basic", "common"), 60  # with DORM and MINTY, but not COTTER or ROTL
_PLENTY = 300  # words of the usual length
FEWEST_YOUNG = 500  # words, for a list to make ladders of young words alone


@dataclass(frozen=True)
class WordRule:
    """How one deal narrows the puzzle words, and which of them it favours."""

    no_grim_ends: bool = False
    no_grim_words: bool = False  # as ends or as rungs
    only_clued_rungs: bool = False
    only_rungs: Callable[[str], object] | None = None  # a test that each rung must pass, but no end
    only_young: bool = False
    ignore_end_words: bool = False
    only: Callable[[str], bool] | None = None  # a test that each puzzle word must pass
    focus: Focus = field(default_factory=Focus)


class Pool:
    """The puzzle words of a ``vocabulary`` under a ``rule``, and their ``clues``."""

    def __init__(
        self, vocabulary: Vocabulary, rule: WordRule | None = None, clues: Clues | None = None
    ) -> None:
        self.vocabulary = vocabulary
        self.rule = rule or WordRule()
        self.clues = clues or Clues(vocabulary)
        # Short for the parts of the vocabulary that every deal needs.
        self.lexicon = vocabulary.lexicon
        self.audience = vocabulary.audience
        self.offered = vocabulary.offered
        self.accepted = vocabulary.accepted

        self._listed = vocabulary.puzzle_words
        if self.rule.only_young:
            self._listed = Filtered(self._listed, self.clues.young.__contains__)
        if self.rule.only is not None:
            self._listed = Filtered(self._listed, self.rule.only)
        self._end_words = None if self.rule.ignore_end_words else vocabulary.files.get("end_words")
        self._by_length: dict[int, frozenset[str]] = {}

    def with_rule(self, **changes: Any) -> "Pool":
        """Return the pool with some fields of its `WordRule` changed."""
        return Pool(self.vocabulary, replace(self.rule, **changes), self.clues)

    def with_clues(self, clues: Clues) -> "Pool":
        return Pool(self.vocabulary, self.rule, clues)

    def with_options(self, **options: Any) -> "Pool":
        """Return the pool of `Vocabulary.with_options`."""
        vocabulary = self.vocabulary.with_options(**options)
        return self if vocabulary is self.vocabulary else self.with_vocabulary(vocabulary)

    def with_vocabulary(self, vocabulary: Vocabulary) -> "Pool":
        return Pool(vocabulary, self.rule, replace(self.clues, vocabulary=vocabulary))

    @cached_property
    def on_whole_dictionary(self) -> "Pool":
        """The pool in which our puzzle words do not narrow a user's dictionary."""
        return self.with_vocabulary(replace(self.vocabulary, whole_dictionary=True))

    def with_young_words(self) -> "Pool":
        """Return the pool of only young words, unless its words are too few of them."""
        listed = self.vocabulary.puzzle_words
        may_lack_them = self.vocabulary.has_own_words or not self.lexicon.is_english()
        if may_lack_them and sum(word in listed for word in self.clues.young) < FEWEST_YOUNG:
            return self
        return self.with_rule(only_young=True).with_clues(self.clues.for_children())

    @cached_property
    def everyday(self) -> WordIndex:
        """The puzzle words, for a search among them alone."""
        return WordIndex(Filtered(self.accepted.lexicon, self.is_puzzle_word))

    @cached_property
    def known(self) -> WordIndex:
        """The words that a reader may know and that are not grim, for a search among them alone."""
        return WordIndex(Filtered(self.offered.lexicon, self._may_be_known))

    def _may_be_known(self, word: str) -> bool:
        if word in self.audience.grim or word in self.audience.names:
            return False
        if self.is_puzzle_word(word):
            return True
        data = self.lexicon.data()
        if data is None or self.lexicon.is_own():
            return not self.is_rare(word)
        return data.smallest_list(word) in _KNOWN_LISTS and data.familiarity(word) >= _KNOWN_FAMILIARITY

    @property
    def has_end_words(self) -> bool:
        return self._end_words is not None

    @property
    def is_for_children(self) -> bool:
        """Whether the words were chosen for a school, a reading level or a stage of phonics."""
        return self.audience.is_school or "level" in self.lexicon.settings or self.rule.only is not None

    @property
    def has_usual_words(self) -> bool:
        """Whether these are the words that the bundled calendars were made from, even if some are hidden."""
        files = self.vocabulary.files
        is_adjusted = any(words.lengths() for key, words in files.items() if key != "block")
        is_game_list = self.lexicon.is_bundled and self.lexicon.name in (GAME_LIST, *LANGUAGES)
        return is_game_list and not is_adjusted and self.rule.only is None and not self.rule.only_young

    @property
    def is_default(self) -> bool:
        """Whether the bundled calendars hold as they are: the words are the usual ones, none hidden."""
        return self.has_usual_words and self.offered.lexicon is self.lexicon

    def is_puzzle_word(self, word: str) -> bool:
        return word in self.puzzle_words(word_length(word))

    def puzzle_words(self, length: int) -> frozenset[str]:
        """Return the words of one length that a puzzle may need."""
        if length not in self._by_length:
            listed = self._listed.of_length(length) - self.audience.names
            if self.rule.no_grim_words:
                listed -= self.audience.grim
            wanted = set(filter(self.audience.offers, listed)) | self._usable_end_words(length)
            self._by_length[length] = self.accepted.lexicon.of_length(length) & wanted
        return self._by_length[length]

    def _usable_end_words(self, length: int) -> set[str]:
        """Return the end words of one length. The user has named those of a short file, so rude ones stay."""
        if self._end_words is None:
            return set()
        words = self._end_words.of_length(length)
        size = sum(map(self._end_words.rough_size, self._end_words.lengths()))
        if size > MOST_CHOSEN:
            return {word for word in words - self.audience.names if self.audience.offers(word)}
        return {word for word in words if not self.audience.hides(word)}

    def may_be_rung(self, word: str) -> bool:
        if self.rule.only_rungs and not self.rule.only_rungs(word):
            return False
        return self.is_puzzle_word(word) and not self._lacks_needed_clue(word)

    def may_be_end(self, word: str) -> bool:
        """Return whether a dealt puzzle may begin or end with this word. End words may be grim."""
        if self._end_words is not None:
            return word in self._end_words and self.is_puzzle_word(word)
        if self.rule.no_grim_ends and word in self.audience.grim:
            return False
        return self.is_puzzle_word(word) and word not in self.vocabulary.inflected

    def is_inflected(self, word: str) -> bool:
        """Return whether a word is known to be an inflected form, or in English looks like one."""
        return looks_inflected(word) if self.lexicon.is_english() else word in self.vocabulary.inflected

    def is_fair(self, ladder: Sequence[str]) -> bool:
        """Return whether a ladder's rungs are all puzzle words."""
        return all(map(self.is_puzzle_word, ladder[1:-1]))

    def is_rare(self, word: str) -> bool:
        return self.accepted.lexicon.familiarity(word) < self.vocabulary.rare_below

    def appeal(self, word: str) -> float:
        """Return a word's familiarity, but less than any other's if it is grim or lacks a needed clue."""
        if word in self.audience.grim or self._lacks_needed_clue(word):
            return -1
        return self.accepted.lexicon.familiarity(word)

    def _lacks_needed_clue(self, word: str) -> bool:
        return self.rule.only_clued_rungs and not self.clues.clue(word)

    def ends(self, lengths: range) -> list[str]:
        """Return, in order, the words of these lengths that may begin or end a puzzle."""
        words = self._end_words or self._listed
        return list(filter(self.may_be_end, words.ordered(lengths)))

    def usual_lengths(self) -> range:
        """Return four letters, or a small list's commonest length. End words and a level bring their own."""
        if self._end_words is not None:
            return range(3, max(self._end_words.lengths()) + 1)
        if "level" in self.lexicon.settings:
            return range(3, 5)
        length = _USUAL_LENGTH
        if len(self._listed.of_length(length)) < _PLENTY:
            length = max((length, *_OTHER_LENGTHS), key=lambda each: len(self._listed.of_length(each)))
        return range(length, length + 1)


class PoolOwner:
    """A `Setter`, as the folders that it builds on know it."""

    _pool: Pool


def pool_of(owner: PoolOwner) -> Pool:
    if not isinstance(owner, PoolOwner):
        raise BadRequest(f"a Setter is needed, not {type(owner).__name__}")
    return owner._pool
