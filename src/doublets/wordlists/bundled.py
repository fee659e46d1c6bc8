"""The bundled words, stored in one file a word length.

English has four nested lists and ENABLE. Each other language has one list, in a folder of the same form.
"""

from __future__ import annotations

import os

from doublets.errors import BadRequest, quoted
from doublets.wordlists.letters import Spelling
from doublets.wordlists.lexicon import Lexicon

NESTED = ("basic", "common", "large", "huge")
ENABLE = "enable"
LANGUAGES = ("de", "es", "fr")
LISTS = (*NESTED, ENABLE, *LANGUAGES)
DEFAULT_LIST = "common"
GAME_LIST = "large"  # its words were read with a school in mind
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


class DataFolder:
    """The bundled data of one language, in a ``spelling``. Each file is read on first need."""

    def __init__(self, language: str, spelling: Spelling) -> None:
        self.language = language
        self.spelling = spelling
        self.path = DATA if language == "en" else os.path.join(DATA, language)
        self._sections: dict[str, list[Section]] = {}
        self._sections_by_word: dict[int, dict[str, Section]] = {}
        self._meanings: dict[tuple[str, int], dict[str, str]] = {}
        self._labelled: dict[str, frozenset[str]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return data_folder, (self.language, self.spelling)  # without the caches

    def read(self, folder: str, name: int | str) -> str:
        """Return the text of a data file, which is empty if there is no such file."""
        try:
            with open(os.path.join(self.path, folder, f"{name}.txt"), encoding="utf-8") as file:
                return file.read()
        except FileNotFoundError:
            return ""

    def lengths(self, folder: str, prefix: str = "") -> list[int]:
        """Return, in order, the word lengths for which a folder has a file such as 4.txt after the prefix."""
        lengths = []
        for name in os.listdir(os.path.join(self.path, folder)):
            number = name.removeprefix(prefix).removesuffix(".txt")
            if name == f"{prefix}{number}.txt" and number.isdigit():
                lengths.append(int(number))
        return sorted(lengths)

    def sections(self, length: int, prefix: str = "") -> list[Section]:
        """Return the words of one length. Each is in one section."""
        name = f"{prefix}{length}"
        if name not in self._sections:
            sections = [Section(text) for text in self.read("words", name).split("# ")[1:]]
            if self.spelling.fold_accents:
                self._fold(sections)
            self._sections[name] = sections
        return self._sections[name]

    def _fold(self, sections: list[Section]) -> None:
        """Take the accents off. Of words that become one, a mild one counts, or else the first."""
        seen: set[str] = set()
        for section in sorted(sections, key=lambda section: MILD not in section.tags):
            words = set(self.spelling.fold(section.lines).split()) - seen
            section.lines = "".join(f"{word}\n" for word in sorted(words))
            seen |= words

    def section_of(self, word: str) -> Section | None:
        """Return the section of the nested lists that has the word, if any does."""
        length = len(word)
        if length not in self._sections_by_word:
            sections = self.sections(length)
            self._sections_by_word[length] = {each: part for part in sections for each in part.lines.split()}
        return self._sections_by_word[length].get(word)

    def smallest_list(self, word: str) -> str | None:
        """Return the smallest nested list that accepts the word, or else ENABLE if that does."""
        if section := self.section_of(word):
            return section.list_name
        return ENABLE if self.language == "en" and word in _WHOLE_ENABLE else None

    def familiarity(self, word: str) -> int:
        """Return 100 less the word's size band: 90 for the commonest words, 0 for one not bundled."""
        section = self.section_of(word)
        return section.familiarity if section else 0

    def clue(self, word: str) -> str | None:
        """Return a text that describes the word without naming it, if there is one."""
        return self._meanings_of("clues", len(word)).get(word)

    def definition(self, word: str) -> str | None:
        """Return a text that explains the word, if there is one. Outside English that is its clue."""
        if self.language != "en":
            return self.clue(word)
        return self._meanings_of("definitions", len(word)).get(word)

    def described(self) -> set[str]:
        """Return the words that have a clue or a definition."""
        folders = ("clues", "definitions") if self.language == "en" else ("clues",)
        return {word for each in folders for n in self.lengths(each) for word in self._meanings_of(each, n)}

    def _meanings_of(self, folder: str, length: int) -> dict[str, str]:
        key = folder, length
        if key not in self._meanings:
            rows = (line.partition("\t") for line in self.read(*key).splitlines())
            self._meanings[key] = {self.spelling.fold(word): text for word, _, text in rows}
        return self._meanings[key]

    def respellings(self) -> dict[str, str]:
        """Return other right ways to write some words, such as CŒUR and FUSS, each with the list's way."""
        rows = (line.split() for line in self.spelling.fold(self.read("words", "respellings")).splitlines())
        # Without its accents, such a spelling may be another word.
        return {
            other: word for other, word in rows if not (self.spelling.fold_accents and self.section_of(other))
        }

    def labelled(self, label: str) -> frozenset[str]:
        """Return the words of one label, such as "grim". Some are in no list."""
        if label not in self._labelled:
            self._labelled[label] = frozenset(self.spelling.fold(self.read("words", label)).split())
        return self._labelled[label]


ENGLISH = DataFolder("en", Spelling())
_folders: dict[tuple[object, ...], DataFolder] = {}


def data_folder(language: str, spelling: Spelling) -> DataFolder:
    """Return the data of a language. Lists whose spellings treat its accents alike share the caches."""
    if language == "en":  # it has no accents
        return ENGLISH
    key = (language, spelling.fold_accents, *spelling.keep_letters)
    if key not in _folders:
        folding = Spelling(fold_accents=spelling.fold_accents, keep_letters="".join(spelling.keep_letters))
        data = DataFolder(language, folding)
        folding.irregular = data.respellings() or None
        _folders[key] = data
    return _folders[key]


def are_english(words: list[str]) -> bool:
    """Return whether most of an even sample of the words are English ones that we know."""
    sample = words[:: len(words) // _ENGLISH_SAMPLE + 1]
    unknown = {word for word in sample if not ENGLISH.familiarity(word)}
    known = len(sample) - len(unknown - ENGLISH.labelled("rude"))
    return known > len(sample) * _ENGLISH_SHARE


def cover_english(words: list[str]) -> bool:
    """Return whether some words include nearly all the commonest English ones of their lengths.

    That tells a list which is English, but so large that we know few of its words.
    """
    sections = (section for length in set(map(len, words)) for section in ENGLISH.sections(length))
    commonest = {word for each in sections if each.familiarity > EVERYDAY for word in each.lines.split()}
    return len(commonest.intersection(words)) > len(commonest) * _COVERED_SHARE


def rarity_of(familiarity: float) -> int:
    """Return 1 for the commonest band, 1 more for each ten of band, and 10 for a word that is not bundled."""
    return 1 + round((90 - familiarity) / 10)


def young_clues() -> dict[str, str]:
    """Return the words that a child of six to eight knows, each with a clue in such words."""
    rows = (line.partition("\t") for line in ENGLISH.read("words", "young").splitlines())
    return {word: clue for word, _, clue in rows}


def young_forms() -> dict[str, tuple[str, str]]:
    """Return the regular forms that such a child meets, each with its stem and clue. A plural has no clue."""
    rows = (f"{line}\t".split("\t") for line in ENGLISH.read("words", "forms").splitlines())
    return {form: (stem, clue) for form, stem, clue, *_ in rows}


def phonics_rows(table: str) -> list[str]:
    """Return the lines of one of the phonics tables."""
    return ENGLISH.read("phonics", table).splitlines()


class BundledLexicon(Lexicon):
    """One of the bundled lists, without the words that carry one of some tags.

    The list of another language has nested parts, named as the English lists are. ``part`` chooses one.
    """

    is_bundled = True

    def __init__(
        self,
        name: str = DEFAULT_LIST,
        spelling: Spelling | None = None,
        without: tuple[str, ...] = (MILD,),
        part: str = NESTED[-1],
    ) -> None:
        if name not in LISTS:
            raise BadRequest(f"{quoted(str(name))} is not a bundled list; they are {', '.join(LISTS)}")
        spelling = spelling or Spelling()
        self._data = data_folder(name if name in LANGUAGES else "en", spelling)
        super().__init__(name, self._data.spelling if name in LANGUAGES else spelling)
        self._largest = part if name in LANGUAGES else name
        self._without = without
        self._prefix = f"{ENABLE}-" if name == ENABLE else ""
        self.is_a_to_z = name not in LANGUAGES

    @property
    def title(self) -> str:
        return f"the bundled list '{self.name}'"

    def identity(self) -> dict[str, str]:
        """Return the name and the fingerprint. Folded words are another list, which a file must ask for."""
        name = self.name
        if self._data is not ENGLISH and self.spelling.fold_accents:
            name += " with accents folded"
            if self.spelling.keep_letters:
                name += f", but for {''.join(self.spelling.keep_letters)}"
        return {"name": name, "fingerprint": self.fingerprint}

    def data(self) -> DataFolder:
        return self._data

    def nested_lists(self) -> list[Lexicon]:
        if self.name not in NESTED:
            return [self]
        return [self if name == self.name else BundledLexicon(name, self.spelling) for name in NESTED]

    def puzzle_words(self) -> Lexicon:
        return puzzle_words_of(self._data)

    def reading(self) -> dict[str, object]:
        return {"form": "bundled", "encoding": "utf-8", "counts": 0, "definitions": 0, "left_out": []}

    def lengths(self) -> list[int]:
        return self._data.lengths("words", self._prefix)

    def unpack(self, length: int) -> list[str]:
        return self._lines(length).split()

    def by_familiarity(self, length: int) -> dict[float, set[str]]:
        if self._largest != NESTED[-1]:
            return super().by_familiarity(length)
        groups: dict[float, set[str]] = {}
        for section in self._data.sections(length):
            groups.setdefault(section.familiarity, set()).update(section.lines.split())
        return groups

    def rough_size(self, length: int) -> int:
        return len(self._lines(length)) // (length + 1)

    def _lines(self, length: int) -> str:
        """Return this list's words of one length, a line each."""
        included = LISTS[: LISTS.index(self._largest) + 1]
        return "".join(
            section.lines
            for section in self._data.sections(length, self._prefix)
            if section.list_name in included and not any(tag in self._without for tag in section.tags)
        )

    def accepted(self) -> Lexicon:
        return BundledLexicon(self.name, self.spelling, (), self._largest) if self._without else self

    def may_be_end(self, word: str) -> bool:
        return self._data.section_of(word) is not None or (self.name == ENABLE and word in _WHOLE_ENABLE)

    def familiarity(self, word: str) -> float:
        return self._data.familiarity(word)

    def rarity(self, word: str) -> int:
        return rarity_of(self.familiarity(word))

    def rare_below(self) -> float:
        return EVERYDAY

    def clue(self, word: str) -> str | None:
        return self._data.clue(word)

    def definition(self, word: str) -> str | None:
        return self._data.definition(word)

    def described(self) -> set[str]:
        return self._data.described()


def puzzle_words_of(data: DataFolder) -> Lexicon:
    """Return the words of a language that a puzzle may need."""
    return _part_of(data, "basic", without=(MILD, NO_PUZZLE))


def school_words_of(data: DataFolder) -> Lexicon:
    """Return the words of a language that were read with a school in mind, the unfit ones among them."""
    return _part_of(data, GAME_LIST, without=(MILD,))


def _part_of(data: DataFolder, part: str, without: tuple[str, ...]) -> Lexicon:
    return BundledLexicon(part if data is ENGLISH else data.language, data.spelling, without, part)


_WHOLE_ENABLE = BundledLexicon(ENABLE, without=())
