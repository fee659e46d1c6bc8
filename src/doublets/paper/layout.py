"""A layout, a sheet in one, and the parts of a view that all layouts have.

A *view* is the plain data that a template is filled with. `sheet/layout.js` has the twins of these parts.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from doublets import __version__
from doublets.errors import printable
from doublets.paper.exercise import Exercise
from doublets.paper.fit import HEIGHTS, Measures, batches
from doublets.puzzles.sources.source import Needs
from doublets.text.catalogue import UNKNOWN_LANGUAGE, say

View = dict[str, Any]


class Layout(NamedTuple):
    markup: str  # the name of its template
    view: "Callable[[Sheet], View]"
    needs: Needs
    measures: Measures = Measures()
    young: bool = False  # in small letters, and in the font for young readers
    papers: tuple[str, ...] = tuple(HEIGHTS)


class Edition(NamedTuple):
    """What only a book has."""

    author: str = ""
    subtitle: str | None = None
    press: bool = False
    large_print: bool = False
    example: tuple[str, ...] = ()  # a ladder that gives no answer away
    model_texts: tuple[str, ...] = ()  # the kinds of text in it that a model wrote
    credits: tuple[str, ...] = ()


class Sheet(NamedTuple):
    """All that is printed. ``shown`` gives a word or a letter its case."""

    layout: Layout
    title: str
    paper: str
    clues: bool
    instructions: bool
    exercises: Sequence[Exercise]
    shown: Callable[[str], str]
    edition: Edition = Edition()

    @property
    def has_notes(self) -> bool:
        """Whether anything stands beside the rungs."""
        return self.clues or self.instructions or any(each.puzzle.leaps for each in self.exercises)


def heading_view(title: str, measures: Measures, *, young: bool) -> View:
    return {"title": title, "long_title": len(title) >= measures.long_title, "young": young}


def imprint_view(language: str | None, direction: str, seed: str | None) -> View:
    """Return how to mark the puzzles' words, and the small print that names their seed."""
    return {
        "words": {"lang": language or UNKNOWN_LANGUAGE, "dir": direction},
        "imprint": seed and say("sheet.seed", seed=printable(seed), version=__version__),
    }


def grid_view(items: Sequence[View], columns: int, box: float, measures: Measures) -> View:
    """Return the items in rows. A short row is made up with ``gaps``."""
    rows = [{"cells": row, "gaps": [True] * (columns - len(row))} for row in batches(items, columns)]
    return {"rows": rows, "box": in_tenths(box), "snug": box < measures.roomy_box}


def in_tenths(length: float) -> str:
    return f"{int(length * 10) / 10:g}"
