"""A user's own word list, once it has been read."""

from __future__ import annotations

from doublets.errors import WordListError
from doublets.notices import Notice
from doublets.wordlists.bundled import ENGLISH, EVERYDAY, DataFolder, are_english, cover_english, rarity_of
from doublets.wordlists.letters import word_length
from doublets.wordlists.lexicon import Lexicon
from doublets.wordlists.moves import move_between
from doublets.wordlists.reading.sifting import Lines, joined, regrouped, respelled, set_names_apart, sift

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from doublets.wordlists.reading.entries import Reading
    from doublets.wordlists.reading.options import ReadOptions

_MAX_SCANS = 8  # so many look-ups in the bytes cost less than making a set of the words


class OwnLexicon(Lexicon):
    """The words among a reading's entries. An `Audience` may filter them."""

    def __init__(
        self,
        reading: Reading,
        options: ReadOptions,
        name: str,
        path: str | None = None,
        encoding: str = "text",
        notices: Sequence[Notice] = (),
        doubt: Notice | None = None,
        lines: Lines | None = None,
    ) -> None:
        """``lines`` are those of a clean file, which stand in for the entries of the reading."""
        super().__init__(name, options.spelling)
        self.path = path
        self.form = reading.form
        self.encoding = encoding
        self.left_out = reading.left_out
        self._is_english: bool | None = None  # worked out on first need
        self._lookups = 0

        lines = lines or Lines("\n".join(reading.entries))
        sifted = sift(lines, self.left_out, name)
        self._names, names_notice = set_names_apart(sifted, reading, name, options)
        self._words = sifted.words
        if options.role == "words":
            self.spelling.learn("")  # a list is now known, even if none of its words is irregular
        if self.spelling.may_change(lines.characters):
            self._respell(learn=options.role == "words")

        loss = sifted.notice_of_any_loss(name) if options.role == "through" else sifted.notice_of_loss(name)
        only_stems = None if reading.language is None else Notice("only_stems", source=name)
        self.notices = tuple(each for each in (*notices, doubt or loss, names_notice, only_stems) if each)

        self.counts = Counts()
        for entry, count in reading.counts.items():
            word = self.spelling.word(entry)
            self.counts[word] = max(count, self.counts.get(word, count))
        # Reversed, so that the first of two entries with one spelling gives the clue.
        self.clues = {self.spelling.word(entry): clue for entry, clue in reversed(reading.clues.items())}

        if not self._words and options.role != "block":
            found = [f"{reason} ({examples[0]})" for reason, examples in self.left_out.examples.items()]
            advice = doubt.fields["advice"] if doubt else options.advice("try_form")
            code = "no_words_only" if found else "no_words"
            raise WordListError(Notice(code, source=name, found=found, advice=advice))

    def _respell(self, *, learn: bool) -> None:
        """Bring the words and names to the list's spelling. With ``learn``, they also teach it that."""
        words = respelled(self._words, self.spelling.fold)
        names = respelled(self._names, self.spelling.fold)
        if learn:
            for length in words:
                self.spelling.learn(joined(words, length))
        self._words = respelled(words, self.spelling.as_listed)
        self._names = respelled(names, self.spelling.as_listed)
        if not learn:
            self._words = regrouped(self._words)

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
        return joined(self._words, length).split()

    def __contains__(self, word: str) -> bool:
        self._lookups += 1
        if self._lookups > _MAX_SCANS:
            return super().__contains__(word)
        line = f"\n{word}\n".encode(errors="replace")
        return line in b"\n".join([b"", *self._words.get(word_length(word), ()), b""])

    def names(self, length: int) -> list[str]:
        return joined(self._names, length).split()

    def may_be_end(self, word: str) -> bool:
        return word in self.names(word_length(word))

    def familiarity(self, word: str) -> float:
        return self.counts.get(word, 0) if self.counts else ENGLISH.familiarity(word)

    def rarity(self, word: str) -> int:
        familiarity = self.familiarity(word)
        return self.counts.rarity(familiarity) if self.counts else rarity_of(familiarity)

    def knows_frequencies(self) -> bool:
        return bool(self.counts) or self.is_english()

    def rare_below(self) -> float:
        if self.counts:
            return self.counts.median()
        return EVERYDAY if self.is_english() else 0

    def clue(self, word: str) -> str | None:
        # German "Gift" must not get the clue of English "gift".
        return self.own_clue(word) or (ENGLISH.clue(word) if self.is_english() else None)

    def definition(self, word: str) -> str | None:
        return self.own_clue(word) or (ENGLISH.definition(word) if self.is_english() else None)

    def described(self) -> set[str]:
        return {*self.clues, *(ENGLISH.described() if self.is_english() else ())}

    def own_clue(self, word: str) -> str | None:
        clue = self.clues.get(word, "")
        others = (self.spelling.word(other.strip("[]()'\";")) for other in clue.replace(",", " ").split())
        only_lists_neighbors = all(move_between(word, other) for other in others)
        return None if only_lists_neighbors else clue

    def data(self) -> DataFolder | None:
        if self._is_english is None:
            short = self.ordered(range(3, 8))
            self._is_english = are_english(short) or cover_english(short)
        return ENGLISH if self._is_english else None


class Counts(dict[str, float]):
    """A number for each word, larger for the commoner ones."""

    _extremes: tuple[float, float] | None = None

    def median(self) -> float:
        """Return the middle count; of two, the larger."""
        return sorted(self.values())[len(self) // 2]

    def rarity(self, count: float) -> int:
        """Return 1 for the largest count, and 1 more each time it halves. No count is half the smallest.

        >>> counts = Counts(cat=80, cot=20)
        >>> counts.rarity(80), counts.rarity(20), counts.rarity(0)
        (1, 3, 4)
        """
        from math import log2

        if self._extremes is None:
            positive = [value for value in self.values() if value > 0] or [1]
            self._extremes = min(positive), max(positive)
        least, most = self._extremes
        return 1 + round(log2(most) - (log2(count) if count > 0 else log2(least) - 1))
