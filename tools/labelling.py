"""Read the label files in labels/.

A label file holds entries separated by white space; `#` starts a comment.

    word     the word and its plural
    word+    those, and its -ed and -ing forms
    word.    that word alone
    *stem*   every word that fits the pattern
    !word    not this word, whatever else in the file catches it
"""

import re
from pathlib import Path

from inflections import plurals, verb_forms

LABELS = Path(__file__).resolve().parent / "labels"


class Label:
    """The words that one label file names; ask with `in`."""

    def __init__(self, name: str) -> None:
        self._words: set[str] = set()
        self._spared: set[str] = set()
        patterns = []
        for entry in re.sub(r"#.*", "", (LABELS / f"{name}.txt").read_text("ascii")).split():
            if not re.fullmatch(r"![a-z]+|[a-z]+[+.]|[a-z*]+", entry):
                raise ValueError(f"labels/{name}.txt: cannot read the entry {entry!r}")
            if entry.startswith("!"):
                self._spared.add(entry[1:])
            elif "*" in entry:
                patterns.append(entry.replace("*", ".*"))
            elif entry.endswith("."):
                self._words.add(entry[:-1])
            elif entry.endswith("+"):
                self._words |= {entry[:-1], *plurals(entry[:-1]), *verb_forms(entry[:-1])}
            else:
                self._words |= {entry, *plurals(entry)}
        self._pattern = re.compile("|".join(patterns))

    def __contains__(self, word: str) -> bool:
        return word not in self._spared and (word in self._words or bool(self._pattern.fullmatch(word)))
