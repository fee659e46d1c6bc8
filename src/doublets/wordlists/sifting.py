"""Which entries are words: letters only, in one spelling, with names set apart."""

from __future__ import annotations

from doublets.errors import WordListError, counted, quoted
from doublets.letters import MAX_LETTERS, is_word, word_length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from doublets.wordlists.entries import Entries
    from doublets.wordlists.options import ReadOptions

NAMES_NEED_ENTRIES = 1000
NAMES_SHARE = 0.25
PHRASE = "phrases"

_CHUNK = 2**18

Shelves = dict[int, list[str]]  # by length, blocks of one word a line: a tenth of the memory of a set


def sift(entries: Entries, options: ReadOptions) -> tuple[Shelves, Shelves]:
    """Return the words, and the names that were set apart. What is left out is noted in ``entries``."""
    words: Shelves = {}
    names: Shelves = {}
    total = capitalised = 0
    examples: list[str] = []
    for chunk in _chunks("\n".join(entries.blocks)):
        lines = chunk.split("\n")
        plain = [line for line in lines if line.islower() and line.isalpha()]
        capitals: list[str] = []
        total += len(lines)
        if len(plain) < len(lines):
            others = [line.strip() for line in lines if not (line.islower() and line.isalpha())]
            total -= others.count("")
            for entry in filter(None, others):
                if not is_word(entry):
                    entries.left_out.add(_why_no_word(entry), entry)
                elif entry == entry.lower():
                    plain.append(entry)
                else:
                    capitals.append(entry)
            capitalised += sum(entry[:1].isupper() for entry in others)
            examples = examples or capitals[:3]
        _shelve(words, options.spelling.fold("\n".join(plain)), entries.name)
        _shelve(names, options.spelling.fold(options.spelling.lower("\n".join(capitals))), entries.name)

    few_capitals = total >= NAMES_NEED_ENTRIES and capitalised < total * NAMES_SHARE
    if options.names == "keep" or (options.names == "auto" and not few_capitals):
        for length, blocks in names.items():
            words.setdefault(length, []).extend(blocks)
        return words, {}
    if names:
        number = sum(block.count("\n") + 1 for blocks in names.values() for block in blocks)
        entries.left_out.add("names", *examples)
        entries.left_out.counts["names"] = number
        if options.names == "auto":
            left_out = counted(number, "capitalised name")
            entries.notice(f"left out {left_out}, such as {examples[0]}; --names keep uses them")
    return words, names


def _chunks(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK)
        end = len(text) if end < 0 else end
        yield text[start:end].rstrip("\n")
        start = end + 1


def _shelve(shelves: Shelves, lines: str, name: str) -> None:
    from itertools import groupby

    measure = len if lines.isascii() or lines.replace("\n", "").isalpha() else word_length
    for length, group in groupby(sorted(lines.split(), key=measure), key=measure):
        block = "\n".join(group)
        if length > MAX_LETTERS:
            raise WordListError(
                f"{name} has a word of {length:,} letters, {quoted(block)}; "
                f"the limit on word length is {MAX_LETTERS:,}"
            )
        shelves.setdefault(length, []).append(block)


def _why_no_word(entry: str) -> str:
    if "'" in entry or "’" in entry:
        return "possessives and contractions"
    if any(map(str.isdigit, entry)):
        return "entries with digits"
    if len(entry.split()) > 1:
        return PHRASE
    return "hyphenated entries" if "-" in entry else "entries with other signs"
