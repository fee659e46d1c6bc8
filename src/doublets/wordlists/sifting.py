"""Which entries are words: letters only, in one spelling, with names set apart."""

from __future__ import annotations

from itertools import filterfalse

from doublets.errors import WordListError, quoted
from doublets.letters import MAX_LETTERS, is_word, word_length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from doublets.letters import Spelling
    from doublets.wordlists.entries import Entries
    from doublets.wordlists.options import ReadOptions

NAMES_NEED_ENTRIES = 1000
NAMES_SHARE = 0.25

_CONTROLS = "entries with control characters"
_SIGNS = "entries with other signs"
_CHUNK = 2**16  # small enough that its lines stay in the cache

Groups = dict[int, list[str]]  # words by length
Blocks = dict[int, list[str]]  # by length, blocks of one word a line: a tenth of the memory of a set


def sift(entries: Entries, options: ReadOptions) -> tuple[Blocks, Blocks]:
    """Return the words, and the names that were set apart. What is left out is noted in ``entries``."""
    spelling = options.spelling
    words: Blocks = {}
    names: Blocks = {}
    total = capitalised = 0
    examples: list[str] = []
    for chunk in _chunks("\n".join(entries.blocks)):
        lower_case, others = _part_lower_case(chunk, entries.only_signs)
        total += sum(map(len, lower_case.values())) + len(others)
        capitalised += sum([entry[0].isupper() for entry in others])
        uncased, capitals = [], []
        for entry in others:
            if not entry.isalpha() and not is_word(entry):
                entries.left_out.add(_why_no_word(entry), entry)
            elif entry == entry.lower():
                uncased.append(entry)
            else:
                capitals.append(entry)
        examples = examples or capitals[:3]
        lowered = spelling.lower("\n".join(capitals)).split()
        _store(words, lower_case, spelling, entries.name)
        _store(words, _by_length(uncased), spelling, entries.name)
        _store(names, _by_length(lowered), spelling, entries.name)

    # In a short list each entry was typed on purpose, so its loss is worth a word.
    for reason in (_CONTROLS, _SIGNS) if total < NAMES_NEED_ENTRIES else (_CONTROLS,):
        if lost := [
            text for text in entries.left_out.examples.get(reason, ()) if any(map(str.isalpha, text))
        ]:
            entries.notice("entries_left_out", kind=reason, example=lost[0])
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
            entries.notice("names_left_out", count=number, example=examples[0])
    return words, names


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
        return "possessives and contractions"
    if any(map(str.isdigit, entry)):
        return "entries with digits"
    if len(entry.split()) > 1:
        return "phrases"
    return "hyphenated entries" if "-" in entry else _SIGNS
