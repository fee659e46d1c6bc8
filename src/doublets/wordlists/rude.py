"""The rude and the grim words of some languages other than English.

A file in ``data/rude/`` has the sections [endings], [rude], [grim] and [names]. An entry is a word, or a stem
with the name of its endings after a slash. Among the endings, a dash stands for none.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from doublets.wordlists.bundled import DATA

LABELLED = ("de", "es", "fr")


class Labels(NamedTuple):
    rude: frozenset[str] = frozenset()  # in no puzzle
    grim: frozenset[str] = frozenset()  # at no end of a ladder on paper
    names: frozenset[str] = frozenset()  # and abbreviations, which a list lets pass: in no puzzle


@cache
def labels_of(language: str) -> Labels:
    text = Path(DATA, "rude", f"{language}.txt").read_text("utf-8")
    _, classes, *sections = re.split(r"(?m)^\[\w+\]$", text)
    endings = {"": ["-"]} | {line[0]: line[2:].split() for line in classes.strip().splitlines()}

    def forms(section: str) -> frozenset[str]:
        entries = (entry.partition("/") for entry in section.split())
        return frozenset(stem + ending.strip("-") for stem, _, kind in entries for ending in endings[kind])

    return Labels(*map(forms, sections))
