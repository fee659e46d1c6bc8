"""A user's own word list, once it has been read."""

from __future__ import annotations

from doublets.errors import WordListError
from doublets.letters import word_length
from doublets.lexicon import Lexicon
from doublets.moves import move_between
from doublets.notices import Notice
from doublets.wordlists.bundled import EVERYDAY, bundled_meaning, lent_familiarity, rarity_of
from doublets.wordlists.counts import Counts
from doublets.wordlists.reading import SHORT_LIST
from doublets.wordlists.sifting import Blocks, Sifted, sift

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from doublets.wordlists.options import ReadOptions
    from doublets.wordlists.reading import Reading

NAMES_SHARE = 0.25
_ENGLISH_SHARE = 0.7
_ENGLISH_SAMPLE = 200
_CAPITALISING_NOUNS = ("de", "lb")


class OwnLexicon(Lexicon):
    """The words among a reading's entries. None is filtered for being rude."""

    def __init__(
        self,
        reading: Reading,
        options: ReadOptions,
        name: str,
        path: str | None = None,
        encoding: str = "text",
        notices: Sequence[Notice] = (),
        doubt: Notice | None = None,
    ) -> None:
        super().__init__(name, options.spelling)
        self.path, self.form, self.encoding, self.left_out = path, reading.form, encoding, reading.left_out
        self._english: bool | None = None
        sifted = sift(reading, options.spelling, name)
        self._words = sifted.words
        self._names: Blocks = {}
        about_names = self._set_names_apart(sifted, reading.language, options)
        told = [*notices, doubt or sifted.loss(name), about_names]
        if reading.language is not None:
            told.append(Notice("only_stems", source=name))
        self.notices = tuple(filter(None, told))
        for shelved in (self._words, self._names):
            for length, blocks in shelved.items():
                if options.role == "words" and shelved is self._words:
                    self.spelling.learn(blocks)
                shelved[length] = list(map(self.spelling.as_listed, blocks))
        self.counts = Counts()
        for entry, count in reading.counts.items():
            word = self.spelling.word(entry)
            self.counts[word] = max(count, self.counts.get(word, count))
        self.clues = {self.spelling.word(entry): clue for entry, clue in reversed(reading.clues.items())}
        if not self._words and options.role != "block":
            found = [f"{reason} ({examples[0]})" for reason, examples in self.left_out.examples.items()]
            advice = doubt.fields["advice"] if doubt else options.advice("try_form")
            raise WordListError(
                Notice("no_words_only" if found else "no_words", source=name, found=found, advice=advice)
            )

    def _capitals_are_names(self, sifted: Sifted, language: str | None) -> bool:
        """A few capitals in a long list mark names. In a dictionary all do, unless nouns have them too."""
        few = sifted.capitalised < sifted.total * NAMES_SHARE
        if language is None or not sifted.words:
            return few and sifted.total >= SHORT_LIST
        return few or (
            language not in _CAPITALISING_NOUNS if language else _are_english(self.ordered(range(3, 8)))
        )

    def _set_names_apart(self, sifted: Sifted, language: str | None, options: ReadOptions) -> Notice | None:
        """Make the capitalised entries names or words. Return a notice if they are names by a guess."""
        guess = options.names == "auto"
        if not sifted.capitals or not (
            self._capitals_are_names(sifted, language) if guess else options.names == "drop"
        ):
            for length, blocks in sifted.capitals.items():
                self._words.setdefault(length, []).extend(blocks)
            return None
        self._names = sifted.capitals
        self.left_out.add("names", *sifted.examples)
        count = self.left_out.counts["names"] = sum(
            b.count("\n") + 1 for bs in self._names.values() for b in bs
        )
        fields = {"source": self.name, "count": count, "example": sifted.examples[0]}
        advice = Notice("try_names" if options.role == "words" else "try_lower_case")
        return Notice("names_left_out", **fields, advice=advice) if guess else None

    def reading(self) -> dict[str, object]:
        left_out = [
            {"reason": reason, "count": count, "examples": self.left_out.examples[reason]}
            for reason, count in self.left_out.counts.items()
        ]
        details = {"counts": len(self.counts), "definitions": len(self.clues), "left_out": left_out}
        return {"form": self.form, "encoding": self.encoding, **details}

    def lengths(self) -> list[int]:
        return sorted(self._words)

    def unpack(self, length: int) -> list[str]:
        return "\n".join(self._words.get(length, ())).split()

    def names(self, length: int) -> list[str]:
        return "\n".join(self._names.get(length, ())).split()

    def may_be_end(self, word: str) -> bool:
        return word in self.names(word_length(word))

    def familiarity(self, word: str) -> float:
        return self.counts.get(word, 0) if self.counts else lent_familiarity(word)

    def rarity(self, word: str) -> int:
        return (self.counts.rarity if self.counts else rarity_of)(self.familiarity(word))

    def knows_frequencies(self) -> bool:
        return bool(self.counts) or self.is_english()

    def rare_below(self) -> float:
        if self.counts:
            return self.counts.median()
        return EVERYDAY if self.is_english() else 0

    def clue(self, word: str) -> str | None:
        # German "Gift" must not get the clue of English "gift".
        return self.own_clue(word) or (bundled_meaning("clues", word) if self.is_english() else None)

    def definition(self, word: str) -> str | None:
        return self.own_clue(word) or (bundled_meaning("definitions", word) if self.is_english() else None)

    def own_clue(self, word: str) -> str | None:
        clue = self.clues.get(word, "")
        others = (self.spelling.word(other.strip("[]()'\";")) for other in clue.replace(",", " ").split())
        is_neighbours = all(move_between(word, other) for other in others)
        return None if is_neighbours else clue

    def is_english(self) -> bool:
        if self._english is None:
            self._english = _are_english(self.ordered(range(3, 8)))
        return self._english


def _are_english(words: list[str]) -> bool:
    """Return whether most of an even sample of the words are bundled words."""
    sample = words[:: len(words) // _ENGLISH_SAMPLE + 1]
    return sum(lent_familiarity(word) > 0 for word in sample) > len(sample) * _ENGLISH_SHARE
