"""A user's own word list, once it has been read."""

from __future__ import annotations

from doublets.errors import WordListError
from doublets.letters import word_length
from doublets.lexicon import Lexicon
from doublets.moves import move_between
from doublets.notices import Notice
from doublets.wordlists.bundled import EVERYDAY, are_english, bundled_meaning, lent_familiarity, rarity_of
from doublets.wordlists.counts import Counts
from doublets.wordlists.names import set_names_apart
from doublets.wordlists.sifting import Blocks, sift

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from doublets.wordlists.options import ReadOptions
    from doublets.wordlists.reading import Reading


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
        names, about_names = set_names_apart(sifted, reading, name, options)
        only_stems = None if reading.language is None else Notice("only_stems", source=name)
        self.notices = tuple(filter(None, [*notices, doubt or sifted.loss(name), about_names, only_stems]))
        two_ways = options.role != "words" or sum(map(self.spelling.learn, sifted.words.values()))
        self._words = self._as_listed(sifted.words) if two_ways or self.spelling.irregular else sifted.words
        self._names = self._as_listed(names)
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

    def _as_listed(self, by_length: Blocks) -> Blocks:
        return {length: list(map(self.spelling.as_listed, blocks)) for length, blocks in by_length.items()}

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
            self._english = are_english(self.ordered(range(3, 8)))
        return self._english
