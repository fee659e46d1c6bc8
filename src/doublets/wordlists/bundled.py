"""The bundled English words: four nested lists, stored in one file a word length."""

from __future__ import annotations

import os

from doublets.errors import BadRequest, quoted
from doublets.letters import Spelling
from doublets.lexicon import Lexicon

LISTS = ("basic", "common", "large", "huge")
DEFAULT_LIST, GAME_LIST = "common", "large"
DATA = os.path.join(os.path.dirname(__file__), "data")
MILD, NO_PUZZLE = "mild", "nopuzzle"
EVERYDAY = 80  # the familiarity of SCOWL size 20: some 12,000 words


class Section:
    """The words of one length that share a smallest list, a SCOWL size band and a tag."""

    def __init__(self, text: str) -> None:
        header, _, self.lines = text.partition("\n")
        self.list_name, band, *tags = header.split()
        self.familiarity = 100 - int(band)
        self.tag = tags[0] if tags else ""


_sections: dict[int, list[Section]] = {}
_homes: dict[int, dict[str, Section]] = {}
_clues: dict[int, dict[str, str]] = {}


def _read(folder: str, length: int) -> str:
    try:
        with open(os.path.join(DATA, folder, f"{length}.txt"), encoding="utf-8") as file:
            return file.read()
    except FileNotFoundError:
        return ""


def _sections_of(length: int) -> list[Section]:
    if length not in _sections:
        _sections[length] = [Section(text) for text in _read("words", length).split("# ")[1:]]
    return _sections[length]


def _home(word: str) -> Section | None:
    length = len(word)
    if length not in _homes:
        _homes[length] = {w: section for section in _sections_of(length) for w in section.lines.split()}
    return _homes[length].get(word)


def smallest_list(word: str) -> str | None:
    """Return the name of the smallest bundled list that accepts the word."""
    home = _home(word)
    return home.list_name if home else None


def bundled_familiarity(word: str) -> int:
    """Return 100 less the word's SCOWL size band: 90 for the commonest words, 0 for one not bundled."""
    home = _home(word)
    return home.familiarity if home else 0


def bundled_clue(word: str) -> str | None:
    """Return the bundled definition of a word, if there is one."""
    length = len(word)
    if length not in _clues:
        rows = (line.partition("\t") for line in _read("clues", length).splitlines())
        _clues[length] = {word: clue for word, _, clue in rows}
    return _clues[length].get(word)


class BundledLexicon(Lexicon):
    """One of the bundled lists, without the words that carry one of some tags."""

    is_bundled = True

    def __init__(
        self, name: str = DEFAULT_LIST, spelling: Spelling | None = None, without: tuple[str, ...] = (MILD,)
    ) -> None:
        if name not in LISTS:
            raise BadRequest(f"{quoted(str(name))} is not a bundled list; they are {', '.join(LISTS)}")
        super().__init__(name, spelling or Spelling())
        self._without = without

    @property
    def title(self) -> str:
        return f"the bundled list '{self.name}'"

    def nested_lists(self) -> list[Lexicon]:
        return [self if name == self.name else BundledLexicon(name, self.spelling) for name in LISTS]

    def puzzle_words(self) -> Lexicon:
        return BundledLexicon("basic", self.spelling, without=(MILD, NO_PUZZLE))

    def reading(self) -> dict[str, object]:
        return {"form": "bundled", "encoding": "utf-8", "counts": 0, "definitions": 0, "left_out": []}

    def lengths(self) -> list[int]:
        names = os.listdir(os.path.join(DATA, "words"))
        return sorted(int(name[:-4]) for name in names if name.endswith(".txt") and name[:-4].isdigit())

    def unpack(self, length: int) -> list[str]:
        words: list[str] = []
        held = LISTS[: LISTS.index(self.name) + 1]
        for section in _sections_of(length):
            if section.list_name in held and section.tag not in self._without:
                words += section.lines.split()
        return words

    def accepted(self) -> Lexicon:
        return BundledLexicon(self.name, self.spelling, without=()) if self._without else self

    def may_be_end(self, word: str) -> bool:
        return _home(word) is not None

    def familiarity(self, word: str) -> float:
        return bundled_familiarity(word)

    def rare_below(self) -> float:
        return EVERYDAY

    def clue(self, word: str) -> str | None:
        return bundled_clue(word)
