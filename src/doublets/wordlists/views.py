"""A list as an option changes it: with more words, with only its commonest, or with other frequencies."""

from doublets.errors import BadRequest, quoted
from doublets.letters import is_word, word_length
from doublets.lexicon import Lexicon
from doublets.notices import Notice
from doublets.wordlists.frequencies import Frequencies

_FEW_TIES = 0.05  # of the words kept


class View(Lexicon):
    """Another list, unchanged until a subclass says otherwise. ``change`` is added to its name."""

    def __init__(self, base: Lexicon, change: str = "") -> None:
        super().__init__(base.name + change, base.spelling, base.notices)
        self.base, self.path, self._change = base, base.path, change

    @property
    def title(self) -> str:
        return self.base.title + self._change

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

    def is_english(self) -> bool:
        return self.base.is_english()

    def clue(self, word: str) -> str | None:
        return self.base.clue(word)

    def definition(self, word: str) -> str | None:
        return self.base.definition(word)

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
        self.is_bundled, self._more = base.is_bundled, words

    def lengths(self) -> list[int]:
        return sorted({*self.base.lengths(), *map(word_length, self._more)})

    def unpack(self, length: int) -> list[str]:
        return [*self.base.unpack(length), *(word for word in self._more if word_length(word) == length)]

    def accepted(self) -> Lexicon:
        return self if (wider := self.base.accepted()) is self.base else Widened(wider, self._more)

    def nested_lists(self) -> list[Lexicon]:
        return [self if each is self.base else Widened(each, self._more) for each in self.base.nested_lists()]


class Narrowed(View):
    """Some of a list's words. The others may still be ends."""

    def __init__(self, base: Lexicon, words: frozenset[str], change: str = "") -> None:
        super().__init__(base, change)
        self._kept = words

    def unpack(self, length: int) -> list[str]:
        return [word for word in self.base.unpack(length) if word in self._kept]


class Ranked(View):
    """A list whose familiarity comes from some frequencies, and whose puzzle words are the everyday ones."""

    def __init__(self, base: Lexicon, frequencies: Frequencies) -> None:
        super().__init__(base, f" (by {frequencies.name})")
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
        return self if (wider := self.base.accepted()) is self.base else Ranked(wider, self._frequencies)

    def puzzle_words(self) -> Lexicon:
        words = self.base.puzzle_words()
        everyday = (word for word in words.ordered() if self.familiarity(word) >= self._frequencies.everyday)
        return Narrowed(words, frozenset(everyday))


def commonest(lexicon: Lexicon, number: int) -> Lexicon:
    """Return a list's commonest words. Of equally common ones the shorter stay, and then the earlier."""
    if not lexicon.knows_frequencies():
        raise BadRequest(Notice("needs_frequencies", name="top", list=lexicon.title))
    words = dict.fromkeys(word for length in lexicon.lengths() for word in lexicon.unpack(length))
    ranked = sorted(words, key=lexicon.familiarity, reverse=True)
    top = Narrowed(lexicon, frozenset(ranked[:number]), f" (top {number})")
    cut = [lexicon.familiarity(word) for word in ranked[number - 1 : number + 1]]
    tied = (
        sum(lexicon.familiarity(word) == cut[0] for word in ranked)
        if len(cut) == 2 and cut[0] == cut[1]
        else 0
    )
    if tied > number * _FEW_TIES:
        top.notices += (Notice("top_among_equals", count=tied, number=number),)
    return top
