"""The bundled bank of crossword clues: several for a word, each of a grade."""

from functools import cache
from pathlib import Path

from doublets.wordlists.bundled import DATA

BANK = Path(DATA, "crossword")


def bank_clues(word: str) -> dict[str, str]:
    """Return a word's crossword clues, each with its grade: "easy", "medium" or "hard"."""
    return _of_length(len(word)).get(word, {})


@cache
def _of_length(length: int) -> dict[str, dict[str, str]]:
    path = BANK / f"{length}.txt"
    clues: dict[str, dict[str, str]] = {}
    for line in path.read_text("ascii").splitlines() if path.exists() else ():
        word, grade, clue = line.split("\t")
        clues.setdefault(word, {})[clue] = grade
    return clues
