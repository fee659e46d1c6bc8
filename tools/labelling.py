"""Read the label files in labels/.

A label file holds entries separated by white space; `#` starts a comment.

    word     the word and its plural
    word+    those, and its -ed and -ing forms
    word.    that word alone
    *stem*   every word that fits the pattern
    !word    not this word, whatever else in the file catches it
"""

import re
from collections.abc import Iterable, Set
from pathlib import Path

from inflections import plurals, verb_forms

LABELS = Path(__file__).resolve().parent / "labels"


class Label:
    """The words that some label files name; ask with `in`."""

    def __init__(self, *names: str) -> None:
        self._written: set[str] = set()
        self._forms: set[str] = set()
        self._spared: set[str] = set()
        patterns = []
        for entry in (entry for name in names for entry in _entries(name)):
            if entry.startswith("!"):
                self._spared.add(entry[1:])
            elif "*" in entry:
                patterns.append(entry.replace("*", ".*"))
            else:
                word = entry.rstrip("+.")
                self._written.add(word)
                self._forms |= {word} if entry.endswith(".") else {word, *plurals(word)}
                if entry.endswith("+"):
                    self._forms |= verb_forms(word)
        self._pattern = re.compile("|".join(patterns))

    def __contains__(self, word: str) -> bool:
        return word not in self._spared and (word in self._forms or bool(self._pattern.fullmatch(word)))

    def among(self, words: Iterable[str]) -> set[str]:
        """Return those of the words that the label names."""
        return set(filter(self.__contains__, words))

    def spelled_out(self, known: Set[str]) -> set[str]:
        """Return the words as written, and their known forms: rules alone would also make "introes"."""
        return (self._written | (self._forms & known)) - self._spared


def _entries(name: str) -> list[str]:
    entries = re.sub(r"#.*", "", (LABELS / f"{name}.txt").read_text("ascii")).split()
    for entry in entries:
        if not re.fullmatch(r"![a-z]+|[a-z]+[+.]|[a-z*]+", entry):
            raise ValueError(f"labels/{name}.txt: cannot read the entry {entry!r}")
    return entries
