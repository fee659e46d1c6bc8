"""Which entries are words: letters only, in one spelling, with the capitalised ones apart."""

from __future__ import annotations

from itertools import filterfalse

from doublets.errors import WordListError, quoted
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

Groups = dict[int, list[str]]  # words by length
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
        lower_case, others = _part_lower_case(chunk, reading.only_signs)
        sifted.total += sum(map(len, lower_case.values())) + len(others)
        sifted.capitalised += sum([entry[0].isupper() for entry in others])
        uncased, capitals = [], []
        for entry in others:
            if not entry.isalpha() and not is_word(entry):
                reading.left_out.add(kind := _why_no_word(entry), entry)
                sifted.no_words.add(kind, *[entry] * any(map(str.isalpha, entry)))
            elif entry == entry.lower():
                uncased.append(entry)
            else:
                capitals.append(entry)
        _store(sifted.words, lower_case, spelling, name)
        _store(sifted.words, _by_length(uncased), spelling, name)
        _store(sifted.capitals, _by_length(spelling.lower("\n".join(capitals)).split()), spelling, name)
        sifted.examples += capitals[: EXAMPLES - len(sifted.examples)]
    return sifted


def _chunks(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK)
        end = len(text) if end < 0 else end
        yield text[start:end].rstrip("\n")
        start = end + 1


def _part_lower_case(chunk: str, only_signs: str | None) -> tuple[Groups, list[str]]:
    """Return the lines of lower-case letters alone, by length, and the other entries.

    This loop is most of the time that a large list takes, so signs are sought in the whole chunk at once.
    """
    lines, others = chunk.split("\n"), []
    if only_signs is None or any(sign in chunk for sign in only_signs):
        lines, others = list(filter(str.isalpha, lines)), list(filterfalse(str.isalpha, lines))
    lower_case: Groups = {}
    for line in lines:
        if not line.islower():
            others.append(line)
            continue
        try:  # faster than setdefault, which makes a list for every line
            lower_case[len(line)].append(line)
        except KeyError:
            lower_case[len(line)] = [line]
    return lower_case, list(filter(None, map(str.strip, others)))


def _by_length(words: list[str]) -> Groups:
    groups: Groups = {}
    for word, length in zip(words, map(len if "".join(words).isalpha() else word_length, words), strict=True):
        groups.setdefault(length, []).append(word)
    return groups


def _store(blocks: Blocks, groups: Groups, spelling: Spelling, name: str) -> None:
    for length, group in groups.items():
        block = spelling.fold("\n".join(group))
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
