"""The bundled English words: four nested lists and ENABLE, stored in one file a word length."""

from __future__ import annotations

import os

from doublets.errors import BadRequest, quoted
from doublets.wordlists.letters import Spelling
from doublets.wordlists.lexicon import Lexicon

NESTED = ("basic", "common", "large", "huge")
ENABLE = "enable"
LISTS = (*NESTED, ENABLE)
DEFAULT_LIST = "common"
GAME_LIST = "large"
DATA = os.path.join(os.path.dirname(__file__), "data")
LICENSES = os.path.join(DATA, "licenses")
MILD = "mild"  # the tag of words that are accepted, but not offered
NO_PUZZLE = "nopuzzle"  # the tag of words that no puzzle may need
EVERYDAY = 80  # the familiarity of SCOWL size 20: some 12,000 words
_ENGLISH_SHARE = 0.7
_ENGLISH_SAMPLE = 200  # words
_COVERED_SHARE = 0.85  # large lists of other languages reach two thirds


class Section:
    """The words of one length that share a smallest list, a SCOWL size band and their tags."""

    def __init__(self, text: str) -> None:
        header, _, self.lines = text.partition("\n")
        self.list_name, *self.tags = header.split()
        self.familiarity = 0 if self.list_name == ENABLE else 100 - int(self.tags.pop(0))


_sections: dict[str, list[Section]] = {}
_sections_by_word: dict[int, dict[str, Section]] = {}
_meanings: dict[tuple[str, int], dict[str, str]] = {}


def _read(folder: str, shard: int | str) -> str:
    """Return the text of a data file, which is empty if there is no such file."""
    try:
        with open(os.path.join(DATA, folder, f"{shard}.txt"), encoding="utf-8") as file:
            return file.read()
    except FileNotFoundError:
        return ""


def _stored_lengths(folder: str, prefix: str = "") -> list[int]:
    """Return, in order, the word lengths for which a folder has a file such as ``4.txt`` after the prefix."""
    lengths = []
    for name in os.listdir(os.path.join(DATA, folder)):
        number = name.removeprefix(prefix).removesuffix(".txt")
        if name == f"{prefix}{number}.txt" and number.isdigit():
            lengths.append(int(number))
    return sorted(lengths)


def _sections_of(length: int, prefix: str = "") -> list[Section]:
    shard = f"{prefix}{length}"
    if shard not in _sections:
        _sections[shard] = [Section(text) for text in _read("words", shard).split("# ")[1:]]
    return _sections[shard]


def _section_of(word: str) -> Section | None:
    """Return the section of the nested lists that has the word, if any does."""
    length = len(word)
    if length not in _sections_by_word:
        sections = _sections_of(length)
        _sections_by_word[length] = {each: section for section in sections for each in section.lines.split()}
    return _sections_by_word[length].get(word)


def smallest_list(word: str) -> str | None:
    """Return the name of the smallest nested list that accepts the word, or else of ENABLE if that does."""
    if section := _section_of(word):
        return section.list_name
    return ENABLE if word in _WHOLE_ENABLE else None


def bundled_familiarity(word: str) -> int:
    """Return 100 less the word's SCOWL size band: 90 for the commonest words, 0 for one not bundled."""
    section = _section_of(word)
    return section.familiarity if section else 0


def are_english(words: list[str]) -> bool:
    """Return whether most of an even sample of the words are English ones that we know."""
    sample = words[:: len(words) // _ENGLISH_SAMPLE + 1]
    unknown = {word for word in sample if not bundled_familiarity(word)}
    known = len(sample) - len(unknown - rude_words())
    return known > len(sample) * _ENGLISH_SHARE


def cover_english(words: list[str]) -> bool:
    """Return whether some words include nearly all the commonest English ones of their lengths.

    That tells a list which is English, but so large that we know few of its words.
    """
    sections = (section for length in set(map(len, words)) for section in _sections_of(length))
    commonest = {word for each in sections if each.familiarity > EVERYDAY for word in each.lines.split()}
    return len(commonest.intersection(words)) > len(commonest) * _COVERED_SHARE


def rarity_of(familiarity: float) -> int:
    """Return 1 for the commonest band, 1 more for each ten of band, and 10 for a word that is not bundled."""
    return 1 + round((90 - familiarity) / 10)


def bundled_meaning(folder: str, word: str) -> str | None:
    """Return a word's text among the "clues", which hide their word, or the "definitions", which need not."""
    return _meanings_of(folder, len(word)).get(word)


def described_words() -> set[str]:
    """Return the words that have a bundled clue or definition."""
    words: set[str] = set()
    for folder in ("clues", "definitions"):
        for length in _stored_lengths(folder):
            words.update(_meanings_of(folder, length))
    return words


def _meanings_of(folder: str, length: int) -> dict[str, str]:
    key = folder, length
    if key not in _meanings:
        rows = (line.partition("\t") for line in _read(*key).splitlines())
        _meanings[key] = {word: text for word, _, text in rows}
    return _meanings[key]


def grim_words() -> frozenset[str]:
    """Return the words that are too grim or rude to head a child's puzzle."""
    return frozenset(_read("words", "grim").split())


def rude_words() -> frozenset[str]:
    """Return the English words that no bundled list offers: mild ones, slurs and obscenities."""
    return frozenset(_read("words", "rude").split())


def names_of_peoples() -> frozenset[str]:
    """Return the English names of peoples, which stand in no puzzle."""
    return frozenset(_read("words", "peoples").split())


def unfit_words() -> frozenset[str]:
    """Return the English words that a primary school is never shown. Some are in no bundled list."""
    return frozenset(_read("words", "unfit").split())


def young_clues() -> dict[str, str]:
    """Return the words that a child of six to eight knows, each with a clue in such words."""
    rows = (line.partition("\t") for line in _read("words", "young").splitlines())
    return {word: clue for word, _, clue in rows}


def young_forms() -> dict[str, tuple[str, str]]:
    """Return the regular forms that such a child meets, each with its stem and clue. A plural has no clue."""
    rows = (f"{line}\t".split("\t") for line in _read("words", "forms").splitlines())
    return {form: (stem, clue) for form, stem, clue, *_ in rows}


def lookalike_words() -> frozenset[str]:
    """Return the everyday words that only look like a stem with an ending, such as CORNER."""
    return frozenset(_read("words", "lookalikes").split())


def phonics_rows(table: str) -> list[str]:
    """Return the lines of one of the phonics tables."""
    return _read("phonics", table).splitlines()


class BundledLexicon(Lexicon):
    """One of the bundled lists, without the words that carry one of some tags."""

    is_bundled = is_a_to_z = True

    def __init__(
        self, name: str = DEFAULT_LIST, spelling: Spelling | None = None, without: tuple[str, ...] = (MILD,)
    ) -> None:
        if name not in LISTS:
            raise BadRequest(f"{quoted(str(name))} is not a bundled list; they are {', '.join(LISTS)}")
        super().__init__(name, spelling or Spelling())
        self._without = without
        self._prefix = f"{ENABLE}-" if name == ENABLE else ""

    @property
    def title(self) -> str:
        return f"the bundled list '{self.name}'"

    def nested_lists(self) -> list[Lexicon]:
        if self.name == ENABLE:
            return [self]
        return [self if name == self.name else BundledLexicon(name, self.spelling) for name in NESTED]

    def puzzle_words(self) -> Lexicon:
        return BundledLexicon("basic", self.spelling, without=(MILD, NO_PUZZLE))

    def reading(self) -> dict[str, object]:
        return {"form": "bundled", "encoding": "utf-8", "counts": 0, "definitions": 0, "left_out": []}

    def lengths(self) -> list[int]:
        return _stored_lengths("words", self._prefix)

    def unpack(self, length: int) -> list[str]:
        return self._lines(length).split()

    def by_familiarity(self, length: int) -> dict[float, set[str]]:
        if self.name != NESTED[-1]:
            return super().by_familiarity(length)
        groups: dict[float, set[str]] = {}
        for section in _sections_of(length):
            groups.setdefault(section.familiarity, set()).update(section.lines.split())
        return groups

    def rough_size(self, length: int) -> int:
        return len(self._lines(length)) // (length + 1)

    def _lines(self, length: int) -> str:
        """Return this list's words of one length, a line each."""
        included = LISTS[: LISTS.index(self.name) + 1]
        return "".join(
            section.lines
            for section in _sections_of(length, self._prefix)
            if section.list_name in included and not any(tag in self._without for tag in section.tags)
        )

    def accepted(self) -> Lexicon:
        return BundledLexicon(self.name, self.spelling, without=()) if self._without else self

    def may_be_end(self, word: str) -> bool:
        return _section_of(word) is not None or (self.name == ENABLE and word in _WHOLE_ENABLE)

    def familiarity(self, word: str) -> float:
        return bundled_familiarity(word)

    def rarity(self, word: str) -> int:
        return rarity_of(self.familiarity(word))

    def rare_below(self) -> float:
        return EVERYDAY

    def clue(self, word: str) -> str | None:
        return bundled_meaning("clues", word)

    def definition(self, word: str) -> str | None:
        return bundled_meaning("definitions", word)

    def described(self) -> set[str]:
        return described_words()


_WHOLE_ENABLE = BundledLexicon(ENABLE, without=())
