"""The pairs that have been used already: those of some puzzles, a puzzle file, tasks or a list of pairs."""

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from doublets.arguments import as_path
from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.puzzles.file import parse_puzzle_file
from doublets.puzzles.pairs import pairs_in, rules_for
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Pair, Puzzle
from doublets.puzzles.text import clues_in_csv
from doublets.puzzles.vocabulary import Vocabulary
from doublets.puzzles.volumes import Volume
from doublets.text.input_files import read_text, source_name


@dataclass(frozen=True)
class Skipped:
    """The ``pairs`` that are not to be dealt, either way round, and the ``paths`` of their files."""

    pairs: frozenset[Pair] = frozenset()
    paths: tuple[str, ...] = ()
    notices: tuple[Notice, ...] = ()  # of their lines that name no pair
    volumes: tuple[Volume, ...] = ()
    spent: frozenset[str] = frozenset()  # clues besides those of the volumes

    def clues(self, pool: Pool) -> frozenset[str]:
        """Return the clues that these puzzles have had."""
        return self.spent.union(*(volume.bundled_clues(pool) for volume in self.volumes))

    def __contains__(self, ladder: Sequence[str]) -> bool:
        return (ladder[0], ladder[-1]) in self.pairs or (ladder[-1], ladder[0]) in self.pairs


NOTHING_SKIPPED = Skipped()


def as_skip_list(value: object) -> list[str | Puzzle]:
    """Return the paths and the puzzles in a value, which may be one of them or any collection."""
    if isinstance(value, Puzzle):
        return [value]
    if isinstance(value, str | bytes | os.PathLike) or not isinstance(value, Iterable):
        return [as_path(value)]
    return [item for part in value for item in as_skip_list(part)]


def read_skipped(items: Sequence[str | Puzzle], vocabulary: Vocabulary) -> Skipped:
    """Return the pairs of some files and puzzles, in a list's spelling."""
    paths = tuple(item for item in items if isinstance(item, str))
    puzzles = [item for item in items if isinstance(item, Puzzle)]
    pairs = [(puzzle.start, puzzle.end) for puzzle in puzzles]
    volumes = [Volume(puzzles)] if puzzles else []
    printed: set[str] = set()
    notices: list[Notice] = []
    for path in paths:
        of_this_file: list[Notice] = []
        text = read_text(path, vocabulary.encoding, of_this_file)[0]
        pairs += _pairs_in_file(text, source_name(path), vocabulary, of_this_file)
        with suppress(BadRequest):  # tasks and lists of pairs have no clues
            file = parse_puzzle_file(text, path, vocabulary.lexicon.spelling)
            volumes.append(Volume(file.puzzles, file.spent_clues))
        printed |= clues_in_csv(text)
        notices += of_this_file
    spelled = vocabulary.lexicon.spelling.word
    ends = frozenset((spelled(start), spelled(end)) for start, end in pairs)
    return Skipped(ends, paths, tuple(notices), tuple(volumes), frozenset(printed))


def _pairs_in_file(text: str, name: str, vocabulary: Vocabulary, notices: list[Notice]) -> list[Pair]:
    """Return a file's pairs. A missed one would be dealt again unseen, so each other line is named."""
    if not text.strip():  # as a failed export leaves it
        raise BadRequest(Notice("no_words", source=name))
    if not text.lstrip().startswith("{"):
        read = pairs_in(text, name, rules_for(vocabulary.accepted.lexicon), notices)
        notices += [
            notice for notice in read.notices if notice.code in ("no_shape", "more_without_shape", "no_pair")
        ]
        if lone := [line for line in read.lines if len(line.words) < 2]:
            raise BadRequest(f"{lone[0].place}: a line needs a start word and an end word")
        return [(line.words[0], line.words[-1]) for line in read.lines]
    match _parsed(text):
        case {"puzzles": list(entries)}:
            return [_pair(entry, f"{name}, puzzle {number}") for number, entry in enumerate(entries, 1)]
    lines = enumerate(text.split("\n"), 1)
    return [_pair(_parsed(line), f"{name}, line {number}") for number, line in lines if line.strip()]


def _parsed(text: str) -> object:
    """Return the value of some JSON, or None if it is faulty."""
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


def _pair(entry: object, place: str) -> Pair:
    match entry:
        case {"start": str(start), "end": str(end)}:
            return start, end
    raise BadRequest(Notice("nothing_to_skip", place=place))
