"""The words of a language that are not for every audience, and the language of a list.

The English labels are among the bundled words. For each other language, a file in ``data/rude/`` has the
sections [endings], [rude], [grim] and [names]. An entry is a word, or a stem with the name of its endings
after a slash. Among the endings, a dash stands for none.
"""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from doublets.wordlists.bundled import DATA, ENGLISH
from doublets.wordlists.frequencies import language_named
from doublets.wordlists.lexicon import Lexicon

LABELLED = ("en", "de", "es", "fr")
_SAMPLE_LENGTHS = range(4, 7)  # of the words by which a language is guessed
_MIN_SHARE = 1 / 6  # the 10,000 commonest words of a language reach this


class Labels(NamedTuple):
    rude: frozenset[str]  # accepted when typed, and never offered
    grim: frozenset[str]  # not dealt for paper
    names: frozenset[str]  # of peoples, persons and places, and abbreviations: in no puzzle
    unfit: frozenset[str]  # never shown in a school


@cache
def labels_of(language: str) -> Labels:
    """Return the labelled words of one of the `LABELLED` languages."""
    if language == "en":
        return Labels(
            ENGLISH.labelled("rude"),
            ENGLISH.labelled("grim"),
            ENGLISH.labelled("peoples"),
            ENGLISH.labelled("unfit"),
        )
    text = Path(DATA, "rude", f"{language}.txt").read_text("utf-8")
    _, endings_section, *sections = re.split(r"(?m)^\[\w+\]$", text)
    endings = {line[0]: line[2:].split() for line in endings_section.strip().splitlines()}
    endings[""] = ["-"]  # for an entry without a slash

    def forms(section: str) -> frozenset[str]:
        entries = (entry.partition("/") for entry in section.split())
        return frozenset(stem + ending.strip("-") for stem, _, kind in entries for ending in endings[kind])

    rude, grim, names = map(forms, sections)
    return Labels(rude, grim, names, unfit=rude | grim)


def known_languages(lexicon: Lexicon, named: Sequence[str]) -> list[str]:
    """Return the languages that a list's words are known to be in, the surest first.

    Among those that the user has ``named``, English does not count: its text goes with any words.
    """
    if not lexicon.is_own():
        return ["en"]
    found = [language_named(str(lexicon.settings.get("frequencies", "")))]
    found += [language for language in named if language != "en"]
    if lexicon.is_english():
        found.append("en")
    return list(dict.fromkeys(language for language in found if language))


def likely_language(lexicon: Lexicon) -> str | None:
    """Return the language of whose rude and grim words a list has the most, if it has many.

    A related language may pass for it, which does no harm: it shares those words.
    """
    words = set(lexicon.ordered(_SAMPLE_LENGTHS))

    def share(language: str) -> float:
        labels = labels_of(language)
        labelled = {word for word in labels.rude | labels.grim if len(word) in _SAMPLE_LENGTHS}
        return len(labelled & words) / len(labelled)

    likeliest = max(LABELLED, key=share)
    return likeliest if share(likeliest) >= _MIN_SHARE else None
