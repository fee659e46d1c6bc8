"""The words of German, French or Spanish: those that wordfreq has met and Hunspell accepts."""

import itertools
import math
import os
import re
import subprocess
from collections.abc import Iterable
from typing import NamedTuple

import wordfreq

LEAST_ZIPF = 1.5  # three in a hundred million words of text


class Sources(NamedTuple):
    dictionary: str  # Hunspell's name for it
    letters: str  # beside a to z
    has_capital_nouns: bool = False


SOURCES = {
    "de": Sources("de_DE", "äöüß", has_capital_nouns=True),
    "es": Sources("es_ES", "áéíñóúü"),
    "fr": Sources("fr_FR", "àâçèéêëîïôùûü"),
}


def checked_words(language: str) -> dict[str, float]:
    """Return the words of two to eight letters, in lower case, with their Zipf values. Œ counts as two."""
    sources = SOURCES[language]
    zipfs = {
        spelling: zipf
        for counted, share in wordfreq.get_frequency_dict(language).items()
        if (zipf := round(math.log10(share) + 9, 2)) >= LEAST_ZIPF
        for spelling in _spellings(counted, sources)
        if re.fullmatch(f"[a-z{sources.letters}]{{2,8}}", spelling.replace("œ", "oe"))
    }
    asked = [*zipfs, *(word.capitalize() for word in zipfs if sources.has_capital_nouns)]
    correct = {word.lower() for word in _correct(asked, sources.dictionary)}
    return {word: zipfs[word] for word in correct}


def _spellings(counted: str, sources: Sources) -> list[str]:
    """Return the words that wordfreq counts as one. It writes ß as ss."""
    if "ß" not in sources.letters:
        return [counted]
    choices = [("ss", "ß") if part == "ss" else (part,) for part in re.split("(ss)", counted)]
    return ["".join(parts) for parts in itertools.product(*choices)]


def _correct(words: Iterable[str], dictionary: str) -> list[str]:
    """Return those of the words that Hunspell accepts."""
    answer = subprocess.run(
        ["hunspell", "-d", dictionary, "-i", "utf-8", "-G"],
        input="\n".join(words),
        capture_output=True,
        check=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
    )
    return answer.stdout.split()
