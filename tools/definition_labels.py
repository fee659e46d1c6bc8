"""Read the model-written definitions in labels/definitions/.

A line is a word and its meanings, the commonest first, each after its part of speech:

    hamper v hinder | n a large basket with a lid

The parts are n (noun), v (verb, without "to"), a (adjective) and x (anything with no inflections).
N.txt defines words of N letters; `word -` withholds a definition from the word and its forms.
stems.txt has the rarer meanings that only a word's inflections take, such as the verb in DOGGED.
"""

import re

from labelling import LABELS
from written import Meanings, read_meanings, read_written

FOLDER = LABELS / "definitions"
# A phrase with a blank, or a question, leads to a word without saying what it means.
RIDDLE = re.compile(r'___|\?|^"')


def read_definitions() -> dict[str, Meanings]:
    """Return the meanings written for each word."""
    return read_meanings(sorted(FOLDER.glob("[0-9].txt")))


def read_stems() -> dict[str, Meanings]:
    """Return the meanings written for each word's inflections alone."""
    return read_meanings([FOLDER / "stems.txt"])


def read_defining_clues() -> dict[str, Meanings]:
    """Return each word's written clues, less the riddles."""
    return {
        word: {part: clue for part, clue in clues.items() if not RIDDLE.search(clue)}
        for word, clues in read_written().items()
    }
