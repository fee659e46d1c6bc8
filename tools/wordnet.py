"""Read WordNet's database files: senses, their tag counts, and irregular forms."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
KEY_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}


class Synset(NamedTuple):
    """One line of a data file."""

    kind: str
    category: int  # the lexicographer file, such as 5 for animals
    spellings: tuple[tuple[str, int], ...]  # each as written, with its lex_id
    links: tuple[tuple[str, str, str], ...]  # symbol, part of speech, offset
    gloss: str


class Sense(NamedTuple):
    """One meaning of one lemma."""

    gloss: str
    tags: int  # how often the meaning occurs in WordNet's tagged texts
    is_name: bool  # written with a capital: a proper noun, an abbreviation or a symbol
    domains: frozenset[str]  # its marked usage and topic, such as "slang" or "law"


class WordNet:
    """The database in a folder; raises OSError if a file is missing. Parts of speech are keys of PARTS."""

    def __init__(self, folder: Path) -> None:
        self._synsets: dict[tuple[str, str], Synset] = {}
        self._offsets: dict[tuple[str, str], list[str]] = {}
        self.irregular: dict[tuple[str, str], list[str]] = defaultdict(list)  # (form, part) -> lemmas
        for part, name in PARTS.items():
            for line in _lines(folder / f"data.{name}"):
                self._synsets[part, line[:8]] = _synset(line)
            for fields in map(str.split, _lines(folder / f"index.{name}")):
                self._offsets[fields[0], part] = fields[-int(fields[2]) :]
            for form, *lemmas in map(str.split, _lines(folder / f"{name}.exc")):
                self.irregular[form, part] += lemmas
        self._tags = {key: int(tags) for key, _, tags in map(str.split, _lines(folder / "cntlist.rev"))}

    def has(self, lemma: str, part: str) -> bool:
        """Tell whether the lemma exists as this part of speech."""
        return (lemma, part) in self._offsets

    def senses(self, lemma: str, part: str) -> list[Sense]:
        """Return the lemma's senses in WordNet's order, which puts the commonest first."""
        return [self._sense(lemma, self._synsets[part, at]) for at in self._offsets.get((lemma, part), [])]

    def _sense(self, lemma: str, synset: Synset) -> Sense:
        linked = [(symbol, self._synsets[part, offset]) for symbol, part, offset in synset.links]
        head = ":"
        if synset.kind == "s":
            word, number = next(other for symbol, other in linked if symbol == "&").spellings[0]
            head = f"{word.lower()}:{number:02}"
        lex_id = next(number for word, number in synset.spellings if word.lower() == lemma)
        key = f"{lemma}%{KEY_TYPES[synset.kind]}:{synset.category:02}:{lex_id:02}:{head}"
        return Sense(
            gloss=synset.gloss,
            tags=self._tags.get(key, 0),
            is_name=all(word != lemma for word, _ in synset.spellings),
            domains=frozenset(other.spellings[0][0] for symbol, other in linked if symbol in (";u", ";c")),
        )


def _lines(path: Path) -> Iterator[str]:
    # The licence at the top of a file is indented.
    return (line for line in path.read_text("latin-1").splitlines() if line and not line.startswith(" "))


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition("|")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    # An adjective may carry its position, as in "galore(ip)".
    spellings = [(re.sub(r"\(\w+\)$", "", fields[i]), int(fields[i + 1], 16)) for i in range(4, end, 2)]
    links = [
        (fields[i], fields[i + 2].replace("s", "a"), fields[i + 1])
        for i in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    ]
    return Synset(fields[2], int(fields[1]), tuple(spellings), tuple(links), gloss.strip())
