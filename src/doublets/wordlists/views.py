"""A list as an option changes it: with more words, with only its commonest, or with other frequencies."""

from collections.abc import Callable, Iterable

from doublets.errors import BadRequest, quoted
from doublets.notices import Notice
from doublets.wordlists.bundled import DataFolder, young_clues
from doublets.wordlists.frequencies import Frequencies
from doublets.wordlists.letters import is_word, word_length
from doublets.wordlists.lexicon import Lexicon

_FEW_TIES = 0.05  # of the words kept


class View(Lexicon):
    """Another list, unchanged until a subclass says otherwise."""

    def __init__(self, base: Lexicon, **settings: str | int) -> None:
        super().__init__(base.name, base.spelling, base.notices)
        self.base = base
        self.path = base.path
        self.settings = base.settings | settings

    @property
    def title(self) -> str:
        return self.base.title

    def lengths(self) -> list[int]:
        return self.base.lengths()

    def unpack(self, length: int) -> list[str]:
        return self.base.unpack(length)

    def may_be_end(self, word: str) -> bool:
        return word in self.base or self.base.may_be_end(word)

    def familiarity(self, word: str) -> float:
        return self.base.familiarity(word)

    def rarity(self, word: str) -> int:
        return self.base.rarity(word)

    def rare_below(self) -> float:
        return self.base.rare_below()

    def knows_frequencies(self) -> bool:
        return self.base.knows_frequencies()

    def is_own(self) -> bool:
        return self.base.is_own()

    def data(self) -> DataFolder | None:
        return self.base.data()

    def clue(self, word: str) -> str | None:
        return self.base.clue(word)

    def definition(self, word: str) -> str | None:
        return self.base.definition(word)

    def own_clue(self, word: str) -> str | None:
        return self.base.own_clue(word)

    def described(self) -> set[str]:
        return self.base.described()

    def reading(self) -> dict[str, object]:
        return self.base.reading()

    def puzzle_words(self) -> Lexicon:
        return self.base.puzzle_words()


class Widened(View):
    """A list with words that a player's game accepts."""

    def __init__(self, base: Lexicon, words: frozenset[str]) -> None:
        super().__init__(base)
        for word in sorted(words):
            if not is_word(word):
                raise BadRequest(f"{quoted(word)} cannot be accepted: a word has letters and nothing else")
        self.is_bundled = base.is_bundled
        self._more = words

    def lengths(self) -> list[int]:
        return sorted({*self.base.lengths(), *map(word_length, self._more)})

    def unpack(self, length: int) -> list[str]:
        return [*self.base.unpack(length), *(word for word in self._more if word_length(word) == length)]

    def accepted(self) -> Lexicon:
        accepted = self.base.accepted()
        return self if accepted is self.base else Widened(accepted, self._more)

    def nested_lists(self) -> list[Lexicon]:
        return [self if each is self.base else Widened(each, self._more) for each in self.base.nested_lists()]


class Narrowed(View):
    """Some of a list's words. The others may still be ends."""

    def __init__(self, base: Lexicon, words: Iterable[str], **settings: str | int) -> None:
        super().__init__(base, **settings)
        self._kept = frozenset(words)

    def unpack(self, length: int) -> list[str]:
        return [word for word in self.base.unpack(length) if word in self._kept]


class Filtered(View):
    """The words of a list that pass a test, found a length at a time."""

    def __init__(self, base: Lexicon, test: Callable[[str], bool]) -> None:
        super().__init__(base)
        self._test = test

    def unpack(self, length: int) -> list[str]:
        return list(filter(self._test, self.base.unpack(length)))


class Commonest(Narrowed):
    """A list's commonest words. Of equally common ones the shorter stay, and then the earlier."""

    def __init__(self, base: Lexicon, number: int) -> None:
        if not base.knows_frequencies():
            raise BadRequest(Notice("needs_frequencies", name="top", list=base.title))
        words = dict.fromkeys(word for length in base.lengths() for word in base.unpack(length))
        ranked = sorted(words, key=base.familiarity, reverse=True)
        super().__init__(base, ranked[:number], top=number)
        self._number = number
        if number < len(ranked):
            at_cut = base.familiarity(ranked[number - 1])
            ties = sum(1 for word in ranked if base.familiarity(word) == at_cut)
            if base.familiarity(ranked[number]) == at_cut and ties > number * _FEW_TIES:
                self.notices += (Notice("top_among_equals", count=ties, number=number),)

    @property
    def title(self) -> str:
        return f"the top {self._number:,} of {self.base.title}"

    def applied_to(self, other: Lexicon) -> Lexicon:
        return Commonest(self.base.applied_to(other), self._number)


class Young(Narrowed):
    """The words of a list that young readers know. A player may still use any other."""

    def __init__(self, base: Lexicon) -> None:
        self._clues = young_clues()
        super().__init__(base, self._clues, level="young")
        is_foreign = base.language_data() is not None  # HAND and BALL would get English clues
        if is_foreign or not any(word in base for word in self._clues if len(word) > 2):
            raise BadRequest(Notice("no_young_words", list=base.title))

    @property
    def title(self) -> str:
        return f"the young words of {self.base.title}"

    def accepted(self) -> Lexicon:
        return self.base.accepted()

    def puzzle_words(self) -> Lexicon:
        return Narrowed(self.base.puzzle_words(), self._clues)

    def clue(self, word: str) -> str | None:
        return self.base.own_clue(word) or self._clues.get(word) or None

    def described(self) -> set[str]:
        return self.base.described() | self._clues.keys()

    def applied_to(self, other: Lexicon) -> Lexicon:
        return Young(self.base.applied_to(other))


class Ranked(View):
    """A list whose familiarity comes from some frequencies, and whose puzzle words are the everyday ones."""

    def __init__(self, base: Lexicon, frequencies: Frequencies) -> None:
        super().__init__(base, frequencies=frequencies.name)
        if not any(frequencies.of(word) for length in base.lengths() for word in base.unpack(length)):
            raise BadRequest(f"{frequencies.name} has a count for no word of {base.title}")
        self._frequencies = frequencies
        self.notices = (*base.notices, *frequencies.notices)

    def familiarity(self, word: str) -> float:
        return self._frequencies.of(word)

    def rarity(self, word: str) -> int:
        return self._frequencies.counts.rarity(self.familiarity(word))

    def rare_below(self) -> float:
        return self._frequencies.rare_below

    def knows_frequencies(self) -> bool:
        return True

    def accepted(self) -> Lexicon:
        accepted = self.base.accepted()
        return self if accepted is self.base else Ranked(accepted, self._frequencies)

    def applied_to(self, other: Lexicon) -> Lexicon:
        return Ranked(other, self._frequencies)

    def puzzle_words(self) -> Lexicon:
        words = self.base.puzzle_words()
        everyday = (word for word in words.ordered() if self.familiarity(word) >= self._frequencies.everyday)
        return Narrowed(words, everyday)
