"""Puzzles as a caller holds them: dealing, opening, saving, extending and auditing."""

import copy
import datetime
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, overload

from doublets.api.arguments import as_path
from doublets.api.own_pairs import OwnPairs
from doublets.api.wish import Wish, with_advice
from doublets.errors import BadRequest, NotEnoughPuzzles, WordListError, as_choice
from doublets.files import FilePath, is_same_file, update_file, write_output
from doublets.notices import Notice
from doublets.puzzles import audit as auditing
from doublets.puzzles.calendar import dated, last_day
from doublets.puzzles.collection import is_bundled_caption
from doublets.puzzles.file import (
    Json,
    continued_document,
    document_for_pairs,
    document_text,
    new_document,
    parse_puzzle_file,
    read_puzzle_file,
    with_puzzles,
)
from doublets.puzzles.generate import generate
from doublets.puzzles.opening import Opened, Source, open_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request
from doublets.render.spreadsheet import captions_if_undated_csv, csv_file, puzzles_csv
from doublets.wordlists.options import ReadOptions
from doublets.wordlists.reader import read_list

__all__ = [
    "Audit",
    "Order",
    "Puzzles",
    "as_source",
    "audit",
    "deal",
    "document_text",
    "extend",
    "open_puzzles",
]

USUAL_NUMBER = 10
_FORMATS = ("json", "csv")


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
        """Return the puzzle file, or with ``"csv"`` the puzzles as a spreadsheet."""
        as_csv = as_choice("format", format, _FORMATS) == "csv"
        return puzzles_csv(self) if as_csv else document_text(self._document)

    def save(self, path: FilePath, *, format: str | None = None) -> None:
        """Write `text`, as CSV if the name ends in .csv. Only undated puzzles of ours are replaced."""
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
            captions = [puzzle.caption or "" for puzzle in file.puzzles]
        lost = set(captions) - {"", *(puzzle.caption for puzzle in self)}
        return None if all(map(is_bundled_caption, lost)) else "has_own_caption"


def new_among(puzzles: Puzzles) -> tuple[Puzzle, ...]:
    """Return the puzzles that an extension added, or else all."""
    return puzzles[puzzles._earlier :]


@dataclass(frozen=True)
class Order:
    """What to put into a file: puzzles of a kind or the setter's ``pairs``, dated from ``first``."""

    wish: Wish
    number: int | None
    first: datetime.date | None
    pairs: OwnPairs | None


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


def as_source(puzzles: FilePath | Puzzles) -> Source:
    return puzzles.to_dict() if isinstance(puzzles, Puzzles) else as_path(puzzles)


def open_puzzles(path: FilePath) -> Puzzles:
    """Return the puzzles of a file, as it has them. `Setter.audit` says whether they still hold."""
    notices: list[Notice] = []
    file = read_puzzle_file(as_path(path), notices=notices)
    return Puzzles(tuple(file.puzzles), file.document, notices=tuple(notices))


def deal(pool: Pool, order: Order) -> Puzzles:
    if order.pairs:
        return _with_pairs(
            Puzzles((), document_for_pairs(pool), tuple(pool.paths())), pool, order, order.pairs
        )
    request, seed = order.wish.request(pool), order.wish.seed_or()
    empty = Puzzles((), new_document(pool, request, seed), tuple(pool.paths()))
    return _with(empty, _dealt(pool, request, order.number, seed, []), order.first)


def extend(pool: Pool, path: str, order: Order, out: str | None, format: str | None) -> Puzzles:
    """Append to a file in place, or write the longer one to ``out``. Standard input has no place."""
    if out is None and path == "-":
        return _extended(pool, path, order)
    if out is not None and not (is_same_file(out, path) and _format_for(out, format) == "json"):
        puzzles = _extended(pool, path, order)
        puzzles.save(out, format=format)
        return puzzles

    def longer(_old: bytes | None) -> tuple[bytes, Puzzles]:
        puzzles = _extended(pool, path, order)
        return puzzles.text().encode(), puzzles

    return update_file(path, longer)


def audit(pool: Pool, source: Source) -> Audit:
    opened = open_puzzle_file(source, pool)
    findings, identity = tuple(auditing.audit(opened)), opened.pool.offered.lexicon.identity()
    return Audit(len(opened.file.puzzles), findings, identity, tuple(opened.notices))


def _extended(pool: Pool, path: str, order: Order) -> Puzzles:
    file, pool, notices = opened = open_puzzle_file(path, pool, may_be_empty=True)
    _require_word_files(opened)
    last, wish = last_day(file.puzzles), order.wish
    if last and order.first and order.first <= last:
        raise BadRequest(Notice("already_dated", last=str(last)))
    if not order.pairs and file.request is None and wish == Wish() and any(p.chosen for p in file.puzzles):
        raise BadRequest(Notice("extend_with_what", source=file.name))
    request = wish.request(pool, file.request)
    document = continued_document(file, pool, request.target)
    earlier = Puzzles(tuple(file.puzzles), document, (*pool.paths(), path), tuple(notices))
    if order.pairs:
        return _with_pairs(earlier, pool, order, order.pairs)
    seed = wish.seed_or(str(file.document.get("seed", "")))
    return _with(earlier, _dealt(pool, request, order.number, seed, file.puzzles), order.first)


def _with_pairs(earlier: Puzzles, pool: Pool, order: Order, pairs: OwnPairs) -> Puzzles:
    own = pairs.puzzles(pool, order.wish, order.number, taken=earlier)
    notices = (*earlier.notices, *own.notices, *fewer_given(own.puzzles, order.number))
    document = earlier._document | ({"any_ends": True} if pairs.any_ends else {})
    return _with(
        Puzzles(earlier[:], document, (*earlier._inputs, *own.paths), notices), own.puzzles, order.first
    )


def _with(earlier: Puzzles, new: list[Puzzle], first: datetime.date | None) -> Puzzles:
    """Return the puzzles with more after them. A calendar goes on from its last day."""
    new = dated(new, first) if first else dated(new, last_day(list(earlier)), skip=1)
    document = with_puzzles(earlier._document, new)
    return replace(earlier, _puzzles=(*earlier, *new), _document=document, _earlier=len(earlier))


def fewer_given(puzzles: list[Puzzle], number: int | None) -> list[Notice]:
    return [Notice("fewer_given", given=len(puzzles), asked=number)] if len(puzzles) < (number or 0) else []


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


def _dealt(pool: Pool, request: Request, number: int | None, seed: str, taken: list[Puzzle]) -> list[Puzzle]:
    try:
        return generate(pool, request, number or USUAL_NUMBER, seed, taken)
    except NotEnoughPuzzles as shortage:
        raise with_advice(shortage, pool, request, new_document(pool, request, seed)) from None


def _format_for(path: str, format: str | None) -> str:
    return format or ("csv" if path.lower().endswith(".csv") else "json")
