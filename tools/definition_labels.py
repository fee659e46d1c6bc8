"""Read the model-written definitions in labels/definitions/.

A line is a word and its meanings, the commonest first, each after its part of speech:

    hamper v hinder | n a large basket with a lid

The parts are n (noun), v (verb, without "to"), a (adjective) and x (anything with no inflections).
N.txt defines words of N letters; `word -` withholds a definition from the word and its forms.
stems.txt has the rarer meanings that only a word's inflections take, such as the verb in DOGGED.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from labelling import LABELS
from written import read_written

Meanings = dict[str, str]  # part of speech -> text, the commonest first

FOLDER = LABELS / "definitions"
# A phrase with a blank, or a question, leads to a word without saying what it means.
RIDDLE = re.compile(r'___|\?|^"')


def read_definitions() -> dict[str, Meanings]:
    """Return the meanings written for each word."""
    return _read(sorted(FOLDER.glob("[0-9].txt")))


def read_stems() -> dict[str, Meanings]:
    """Return the meanings written for each word's inflections alone."""
    return _read([FOLDER / "stems.txt"])


def read_defining_clues() -> dict[str, Meanings]:
    """Return each word's written clues, less the riddles."""
    return {
        word: {part: clue for part, clue in clues.items() if not RIDDLE.search(clue)}
        for word, clues in read_written().items()
    }


def _read(paths: Iterable[Path]) -> dict[str, Meanings]:
    written: dict[str, Meanings] = {}
    for path in paths:
        for line in path.read_text("ascii").splitlines():
            word, _, rest = line.partition(" ")
            entries = [] if rest == "-" else rest.split(" | ")
            meanings = {entry[0]: entry[2:] for entry in entries if re.match("[nvax] .", entry)}
            if word in written or len(meanings) != len(entries):
                raise ValueError(f"labels/definitions/{path.name}: repeated or malformed line {line!r}")
            written[word] = meanings
    return written
