"""Puzzles as a caller holds them: dealing, opening, saving, extending and auditing."""

import copy
import datetime
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, overload

from doublets.arguments import as_path
from doublets.errors import BadRequest, WordListError, as_choice
from doublets.files import FilePath, is_same_file, update_file, write_output
from doublets.notices import Notice
from doublets.puzzles import audit as auditing
from doublets.puzzles.calendar import dated, last_day
from doublets.puzzles.collection import has_own_texts, is_bundled_caption
from doublets.puzzles.file import (
    Json,
    document_text,
    parse_puzzle_file,
    read_puzzle_file,
    with_puzzles,
)
from doublets.puzzles.opening import Opened, Origin, open_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.render.catalogue import TRANSLATED, bundled_catalogue, speaking
from doublets.render.spreadsheet import captions_if_undated_csv, csv_file, puzzles_csv
from doublets.render.tasks import tasks_text
from doublets.sources import continuing
from doublets.sources.dealer import USUAL_NUMBER
from doublets.sources.source import Source, with_clues
from doublets.wordlists.options import ReadOptions
from doublets.wordlists.reader import read_list

__all__ = ["USUAL_NUMBER", "Audit", "PuzzleSet", "Puzzles", "document_text", "new_among", "open_puzzles"]

_FORMATS = {"json": ".json", "csv": ".csv", "tasks": ".jsonl"}
_CLUED: dict[bool, Json] = {True: {"clues": True}, False: {}}


@dataclass(frozen=True, repr=False)
class Puzzles(Sequence[Puzzle]):
    """A sequence of puzzles with the settings that dealt them: the content of a puzzle file."""

    _puzzles: tuple[Puzzle, ...]
    _document: Json = field(compare=False)
    _inputs: tuple[str, ...] = field(default=(), compare=False)
    notices: tuple[Notice, ...] = field(default=(), compare=False)
    _earlier: int = field(default=0, compare=False)  # how many were there before an extension

    def __len__(self) -> int:
        return len(self._puzzles)

    @overload
    def __getitem__(self, at: int) -> Puzzle: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[Puzzle, ...]: ...
    def __getitem__(self, at: int | slice) -> Puzzle | tuple[Puzzle, ...]:
        return self._puzzles[at]

    def __repr__(self) -> str:
        more = f" and {len(self) - 3:,} more" if len(self) > 3 else ""
        return f"<Puzzles {', '.join(puzzle.id for puzzle in self[:3])}{more}>"

    def to_dict(self) -> dict[str, Any]:
        return copy.deepcopy(self._document)

    def text(self, format: str = "json") -> str:
        """Return the puzzle file, a spreadsheet with ``"csv"``, or JSON Lines of prompts with ``"tasks"``."""
        if as_choice("format", format, tuple(_FORMATS)) == "tasks":
            language = self._document.get("lang")
            with speaking(bundled_catalogue(str(language) if language in TRANSLATED else "en")):
                return tasks_text(self, self._document)
        return puzzles_csv(self) if format == "csv" else document_text(self._document)

    def save(self, path: FilePath, *, format: str | None = None) -> None:
        """Write `text`, in the format that .csv or .jsonl says. Only undated puzzles of ours are replaced."""
        path = as_path(path)
        format = _format_for(path, format)
        text = self.text(format)
        write_output(
            path,
            csv_file(text) if format == "csv" else text.encode(),
            lambda old: None if old == text.encode() else self._why_keep(old),  # it lacks only the mark
            self._inputs,
        )

    def _why_keep(self, old: bytes) -> str | None:
        """Return the code of a reason to keep a file: its days may be public, or it has someone's work."""
        captions = captions_if_undated_csv(old)
        if captions is None:
            try:
                file = parse_puzzle_file(old, "")
            except BadRequest:
                return "is_not_ours"
            if last_day(file.puzzles) or file.has_own_keys():
                return "is_calendar" if last_day(file.puzzles) else "is_not_ours"
            if any(has_own_texts(puzzle) for puzzle in file.puzzles if puzzle not in self):
                return "is_not_ours"
            captions = [puzzle.caption or "" for puzzle in file.puzzles]
        lost = set(captions) - {"", *(puzzle.caption for puzzle in self)}
        return None if all(map(is_bundled_caption, lost)) else "has_own_caption"


def new_among(puzzles: Puzzles) -> tuple[Puzzle, ...]:
    """Return the puzzles that an extension added, or else all."""
    return puzzles[puzzles._earlier :]


@dataclass(frozen=True)
class Audit:
    """How many puzzles were ``checked``, and a finding for each that has ``changed``."""

    checked: int
    changed: tuple[auditing.Finding, ...]
    _list: dict[str, str] = field(repr=False)
    notices: tuple[Notice, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {
            "checked": self.checked,
            "changed": [f.to_dict() for f in self.changed],
            "list": {**self._list},
        }


PuzzleSet = FilePath | Puzzles


def as_origin(puzzles: PuzzleSet) -> Origin:
    return puzzles.to_dict() if isinstance(puzzles, Puzzles) else as_path(puzzles)


def open_puzzles(path: FilePath) -> Puzzles:
    """Return the puzzles of a file, as it has them. `Setter.audit` says whether they still hold."""
    notices: list[Notice] = []
    file = read_puzzle_file(as_path(path), notices=notices)
    return Puzzles(tuple(file.puzzles), file.document, notices=tuple(notices))


def deal(source: Source, number: int | None, first: datetime.date | None, *, clues: bool) -> Puzzles:
    return _with_more(Puzzles((), source.document(None) | _CLUED[clues]), source, number, first)


def extend(path: str, longer: Callable[[], Puzzles], out: str | None, format: str | None) -> Puzzles:
    """Put the ``longer`` file in the place of the old one, or at ``out``. Standard input has no place."""
    if out is None and path == "-":
        return longer()
    if out is not None and not (is_same_file(out, path) and _format_for(out, format) == "json"):
        puzzles = longer()
        puzzles.save(out, format=format)
        return puzzles

    def rewritten(_old: bytes | None) -> tuple[bytes, Puzzles]:
        puzzles = longer()
        return puzzles.text().encode(), puzzles

    return update_file(path, rewritten)


def audit(pool: Pool, origin: Origin) -> Audit:
    opened = open_puzzle_file(origin, pool)
    findings, identity = tuple(auditing.audit(opened)), opened.pool.lexicon.identity()
    return Audit(len(opened.file.puzzles), findings, identity, tuple(opened.notices))


def extended(
    source: Source, path: str, number: int | None, first: datetime.date | None, *, clues: bool
) -> Puzzles:
    opened = open_puzzle_file(path, source.pool, may_be_empty=True)
    _require_word_files(opened)
    if (last := last_day(opened.file.puzzles)) and first and first <= last:
        raise BadRequest(Notice("already_dated", last=str(last)))
    source = continuing(source, opened)
    document = source.document(opened.file) | _CLUED[clues]
    earlier = Puzzles(tuple(opened.file.puzzles), document, (path,), (*opened.notices,))
    return _with_more(earlier, source, number, first)


def _with_more(earlier: Puzzles, source: Source, number: int | None, first: datetime.date | None) -> Puzzles:
    """Return the puzzles with more after them. A calendar goes on from its last day, or has their own."""
    dealt = source.deal(number, earlier)
    dealt = with_clues(dealt) if earlier._document.get("clues") is True else dealt
    new, last = dealt.puzzles, last_day(list(earlier))
    if first or (last and not all(puzzle.date and puzzle.date > last for puzzle in new)):
        new = dated(new, first) if first else dated(new, last, skip=1)
    if moved := [
        old for old, now in zip(dealt.puzzles, new, strict=True) if old.date not in (None, now.date)
    ]:
        dealt.notices.append(Notice("dates_replaced", count=len(moved), example=moved[0].id))
    inputs = (*earlier._inputs, *source.pool.paths(), *source.paths)
    document, notices = with_puzzles(earlier._document, new), (*earlier.notices, *dealt.notices)
    return Puzzles((*earlier, *new), document, inputs, notices, len(earlier))


def _require_word_files(opened: Opened) -> None:
    """Refuse to go on without a file of words that the puzzles had, or with one that blocks less."""
    lacking = opened.missing_settings()
    recorded, given = str(opened.file.document.get("block")), opened.pool.files.get("block")
    if given and os.path.isfile(recorded) and not is_same_file(recorded, given.path or ""):
        with suppress(WordListError):
            blocked = read_list(recorded, ReadOptions().for_role("block")).ordered()
            if not all(given.spelling.word(word) in given for word in blocked):
                lacking["block"] = recorded
    for name, source in lacking.items():
        raise BadRequest(Notice("words_needed", name=name, source=source))


def _format_for(path: str, format: str | None) -> str:
    return format or next(
        (name for name, suffix in _FORMATS.items() if path.lower().endswith(suffix)), "json"
    )
