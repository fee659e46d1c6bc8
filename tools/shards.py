"""Read and write the bundled data, which is one file per word length."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

DATA = Path(__file__).resolve().parent.parent / "src" / "doublets" / "wordlists" / "data"
Name = TypeVar("Name", int, str)  # of a file, which is mostly a length


class Entry(NamedTuple):
    """The smallest list that has a word, and its tag, which may be empty."""

    list: str
    tag: str


def read_words(folder: Path) -> dict[str, Entry]:
    """Return the entry of every word of the four nested lists in a folder of word shards."""
    entries: dict[str, Entry] = {}
    for path in sorted(folder.glob("[0-9]*.txt")):
        for section in path.read_text("ascii").split("# ")[1:]:
            header, *words = section.splitlines()
            name, _band, *tag = header.split()
            entries.update(dict.fromkeys(words, Entry(name, "".join(tag))))
    return entries


def in_sections(rows: Iterable[tuple[int, str, str]]) -> dict[int, list[str]]:
    """Return each length's lines, from each word's rank and section header."""
    sections: dict[tuple[int, int, str], list[str]] = defaultdict(list)
    for rank, header, word in rows:
        sections[len(word), rank, header].append(word)
    lines: dict[int, list[str]] = defaultdict(list)
    for (length, _, header), words in sorted(sections.items()):
        lines[length] += [f"# {header}", *sorted(words)]
    return lines


def write_shards(folder: Path, lines_by_length: Mapping[Name, Sequence[str]], prefix: str = "") -> None:
    """Write each length's lines to N.txt, after the prefix."""
    folder.mkdir(parents=True, exist_ok=True)
    for length, lines in lines_by_length.items():
        # Bytes, so that line ends are LF on every platform.
        (folder / f"{prefix}{length}.txt").write_bytes("".join(f"{line}\n" for line in lines).encode())
