"""A user's own word list, once it has been read."""

from __future__ import annotations

from doublets.errors import WordListError
from doublets.letters import word_length
from doublets.lexicon import Lexicon
from doublets.notices import Notice
from doublets.wordlists.bundled import EVERYDAY, bundled_clue, lent_familiarity
from doublets.wordlists.sifting import sift

TYPE_CHECKING = False
if TYPE_CHECKING:
    from doublets.wordlists.entries import Entries
    from doublets.wordlists.options import ReadOptions

_ENGLISH_SHARE = 0.7
_ENGLISH_SAMPLE = 200


class OwnLexicon(Lexicon):
    """The words among a list's entries. None is filtered for being rude."""

    def __init__(self, entries: Entries, options: ReadOptions) -> None:
        self._words, self._names = sift(entries, options)
        super().__init__(entries.name, options.spelling, tuple(entries.notices))
        self.path = entries.path
        self.form = entries.form
        self.encoding = entries.encoding
        self.left_out = entries.left_out
        self.counts: dict[str, float] = {}
        for entry, count in entries.counts.items():
            word = self.spelling.word(entry)
            self.counts[word] = max(count, self.counts.get(word, count))
        self.clues = {self.spelling.word(entry): clue for entry, clue in reversed(entries.clues.items())}
        self._english: bool | None = None
        if not self._words and not options.may_be_empty:
            found = [f"{reason} ({examples[0]})" for reason, examples in self.left_out.examples.items()]
            raise WordListError(
                Notice("no_words_only" if found else "no_words", source=self.name, found=found)
            )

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

    def rare_below(self) -> float:
        if self.counts:
            return sorted(self.counts.values())[len(self.counts) // 2]
        return EVERYDAY if self.is_english() else 0

    def clue(self, word: str) -> str | None:
        # German "Gift" must not get the clue of English "gift".
        return self.clues.get(word) or (bundled_clue(word) if self.is_english() else None)

    def is_english(self) -> bool:
        """Return whether most of an even sample of the words are bundled words."""
        if self._english is None:
            words = self.ordered(range(3, 8))
            sample = words[:: len(words) // _ENGLISH_SAMPLE + 1]
            self._english = sum(lent_familiarity(w) > 0 for w in sample) > len(sample) * _ENGLISH_SHARE
        return self._english
