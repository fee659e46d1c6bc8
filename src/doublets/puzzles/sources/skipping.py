"""The pairs that have been used already: those of a puzzle file, of tasks, or of a list of pairs."""

import json
from contextlib import suppress

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.puzzles.opening import Origin
from doublets.puzzles.pairs import pairs_in
from doublets.puzzles.puzzle import Pair
from doublets.words.reading.reader import read_text, source_name


def used_pairs(origin: Origin, encoding: str | None) -> list[Pair]:
    """A pair that was missed would be dealt again unseen, so any faulty line is an error."""
    if not isinstance(origin, str):
        return [(entry["start"], entry["end"]) for entry in origin["puzzles"]]
    text, name = read_text(origin, encoding, [])[0], source_name(origin)
    if not text.lstrip().startswith("{"):
        if not text.strip():  # as a failed export leaves it
            raise BadRequest(Notice("no_words", source=name))
        return [(line.words[0], line.words[-1]) for line in pairs_in(text, name).lines if line.words]
    match _parsed(text):
        case {"puzzles": list(entries)}:
            return [_pair(entry, f"{name}, puzzle {n}") for n, entry in enumerate(entries, 1)]
    return [
        _pair(_parsed(line), f"{name}, line {n}")
        for n, line in enumerate(text.split("\n"), 1)
        if line.strip()
    ]


def _parsed(line: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(line, strict=False)
    return None


def _pair(entry: object, place: str) -> Pair:
    match entry:
        case {"start": str(start), "end": str(end)}:
            return start, end
    raise BadRequest(Notice("nothing_to_skip", place=place))
