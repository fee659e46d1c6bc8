"""Read the model-written clues in labels/clues/.

A line is a word and its clues, the best first, each after its part of speech:

    bat n a club for hitting a ball | v take a turn at hitting the ball

The parts are n (noun), v (verb), a (adjective) and x (any other). The first clue is the word's own,
and the definitions draw on them all. `word -` means that the word gets no clue.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from labelling import LABELS

Meanings = dict[str, str]  # part of speech -> text, in the order written


def read_written() -> dict[str, Meanings]:
    """Return each word's clues."""
    return read_meanings(sorted((LABELS / "clues").glob("*.txt")))


def read_meanings(paths: Iterable[Path]) -> dict[str, Meanings]:
    """Return each word's texts, from files of such lines."""
    written: dict[str, Meanings] = {}
    for path in paths:
        for line in path.read_text("ascii").splitlines():
            word, _, rest = line.partition(" ")
            entries = [] if rest == "-" else rest.split(" | ")
            meanings = {entry[0]: entry[2:] for entry in entries if re.match("[nvax] .", entry)}
            if word in written or len(meanings) != len(entries):
                raise ValueError(f"{path}: repeated or malformed line {line!r}")
            written[word] = meanings
    return written
