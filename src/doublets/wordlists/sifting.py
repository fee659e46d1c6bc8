"""Which entries are words: letters only, in one spelling, with the capitalised ones apart."""

from __future__ import annotations

from itertools import compress, filterfalse

from doublets.errors import WordListError, quoted
from doublets.graph import kernels
from doublets.letters import MAX_LETTERS, is_word, word_length
from doublets.notices import Notice
from doublets.wordlists.reading import EXAMPLES, SHORT_LIST, LeftOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from doublets.letters import Spelling
    from doublets.wordlists.reading import Reading

_CONTROLS, _SIGNS = "entries with control characters", "entries with other signs"
_CONTRACTIONS = "possessives and contractions"
_CHUNK = 2**16  # small enough that its lines stay in the cache

Groups = dict[int, str]  # by length, one word a line
Blocks = dict[int, list[str]]  # by length, blocks of one word a line: a tenth of the memory of a set


class Sifted:
    """The entries in lower case; those with capitals, and the first of them; and the rest."""

    def __init__(self) -> None:
        self.words: Blocks = {}
        self.capitals: Blocks = {}
        self.examples: list[str] = []
        self.no_words = LeftOut()
        self.total = self.capitalised = 0

    def loss(self, source: str) -> Notice | None:
        """Return a notice if much of the list is no words, or if an entry may be a word that was damaged."""
        counts = {kind: count for kind, count in self.no_words.counts.items() if kind != _CONTRACTIONS}
        if sum(counts.values()) * 2 <= self.total:
            telling = (_CONTROLS, _SIGNS) if self.total < SHORT_LIST else (_CONTROLS,)
            counts = {kind: count for kind, count in counts.items() if kind in telling}
        if not counts:
            return None
        example = self.no_words.examples[max(counts, key=counts.__getitem__)][0]
        fields = {"source": source, "count": sum(counts.values()), "total": self.total, "example": example}
        return Notice("entries_left_out", **fields, advice=Notice("try_letters"))


def sift(reading: Reading, spelling: Spelling, name: str) -> Sifted:
    """Sort a reading's entries. What is no word is also noted in the reading."""
    sifted = Sifted()
    for chunk in _chunks("\n".join(reading.blocks)):
        lower_case, rest = kernels.sift(chunk)
        others = list(filter(None, map(str.strip, rest.split("\n"))))
        sifted.total += len(others) + sum((len(block) + 1) // (n + 1) for n, block in lower_case.items())
        sifted.capitalised += sum(map(str.isupper, [entry[0] for entry in others]))
        no_words = [entry for entry in filterfalse(str.isalpha, others) if not is_word(entry)]
        for entry in no_words:
            reading.left_out.add(kind := _why_no_word(entry), entry)
            sifted.no_words.add(kind, *[entry] * any(map(str.isalpha, entry)))
        words = list(filterfalse(set(no_words).__contains__, others)) if no_words else others
        capitals = list(compress(words, map(str.__ne__, words, "\n".join(words).lower().split("\n"))))
        uncased = [word for word in words if word == word.lower()] if len(capitals) < len(words) else []
        _store(sifted.words, lower_case, spelling, name)
        _store(sifted.words, _by_length("\n".join(uncased)), spelling, name)
        _store(sifted.capitals, _by_length(spelling.lower("\n".join(capitals))), spelling, name)
        sifted.examples += capitals[: EXAMPLES - len(sifted.examples)]
    return sifted


def _chunks(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK)
        end = len(text) if end < 0 else end
        yield text[start:end].rstrip("\n")
        start = end + 1


def _by_length(lines: str) -> Groups:
    lower_case, others = kernels.sift(lines)
    if not others:
        return lower_case
    words = lines.split()
    groups: dict[int, list[str]] = {}
    for word, length in zip(words, map(len if "".join(words).isalpha() else word_length, words), strict=True):
        groups.setdefault(length, []).append(word)
    return {length: "\n".join(group) for length, group in groups.items()}


def _store(blocks: Blocks, groups: Groups, spelling: Spelling, name: str) -> None:
    for length, group in groups.items():
        block = spelling.fold(group)
        if length > MAX_LETTERS:
            raise WordListError(
                f"{name} has a word of {length:,} letters, {quoted(block)}; "
                f"the limit on word length is {MAX_LETTERS:,}"
            )
        blocks.setdefault(length, []).append(block)


def _why_no_word(entry: str) -> str:
    if not "".join(entry.split()).isprintable():
        return _CONTROLS
    if "'" in entry or "’" in entry:
        return _CONTRACTIONS
    if any(map(str.isdigit, entry)):
        return "entries with digits"
    if len(entry.split()) > 1:
        return "phrases"
    return "hyphenated entries" if "-" in entry else _SIGNS
