"""Puzzles as a caller holds them: dealing, opening, saving, extending and auditing."""

import copy
import datetime
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, overload

from doublets.arguments import as_path
from doublets.errors import BadRequest, WordListError, as_choice
from doublets.files import FilePath, is_same_file, update_file, write_output
from doublets.grading.tasks import are_tasks, tasks_text
from doublets.notices import Notice
from doublets.puzzles import audit as auditing
from doublets.puzzles.calendars.dates import dated, last_day
from doublets.puzzles.clues import CROSSWORD, PLAIN, Clues
from doublets.puzzles.file import (
    Json,
    days_apart,
    document_text,
    parse_puzzle_file,
    read_puzzle_file,
    with_puzzles,
)
from doublets.puzzles.opening import Opened, Origin, open_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.sources import continuing
from doublets.puzzles.sources.source import Dealt, Source
from doublets.puzzles.sources.styling import Styling
from doublets.puzzles.text import dates_in_csv, puzzles_csv
from doublets.puzzles.vocabulary import SETTINGS, Vocabulary
from doublets.solver.search.hint import concealed
from doublets.text.catalogue import TRANSLATED, bundled_catalogue, speaking
from doublets.text.spreadsheet import csv_file
from doublets.wordlists.bundled import LANGUAGES, LISTS, BundledLexicon
from doublets.wordlists.reading.options import ReadOptions
from doublets.wordlists.reading.reader import read_list

_FORMATS = {"json": ".json", "csv": ".csv", "tasks": ".jsonl"}


@dataclass(frozen=True, repr=False)
class Puzzles(Sequence[Puzzle]):
    """A sequence of puzzles with the settings that dealt them: the content of a puzzle file."""

    _puzzles: tuple[Puzzle, ...]
    _document: Json = field(compare=False)
    _inputs: tuple[str, ...] = field(default=(), compare=False)
    notices: tuple[Notice, ...] = field(default=(), compare=False)
    _earlier: int = field(default=0, compare=False)  # how many were there before an extension
    _pool: Pool | None = field(default=None, compare=False)  # the words that they were dealt from
    seed: str | None = field(default=None, compare=False)  # that dealt the new ones, if chance did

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
                return tasks_text(self, self._document, self._pool or _pool_in(self._document))
        return puzzles_csv(self) if format == "csv" else document_text(self._document)

    def save(self, path: FilePath, *, format: str | None = None) -> tuple[Notice, ...]:
        """Write `text`, in the format that .csv or .jsonl says, and return further notices.

        Only undated puzzles are replaced, and their file is kept under a numbered name.
        """
        path = as_path(path)
        format = _format_for(path, format)
        text = self.text(format)
        content = csv_file(text) if format == "csv" else text.encode()
        return write_output(path, content, _why_not_replace, self._inputs, keep=True)


def _why_not_replace(content: bytes) -> str | None:
    """Return the code of a reason to leave a file: its days may be public, or it holds no puzzles of ours."""
    if are_tasks(content):
        return None
    dates = dates_in_csv(content)
    if dates is None:
        try:
            dates = [str(each.date or "") for each in parse_puzzle_file(content, "").puzzles]
        except BadRequest:
            return "is_not_ours"
    return "is_calendar" if any(dates) else None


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
    """Return the content of some puzzles, or the path of their file."""
    return puzzles.to_dict() if isinstance(puzzles, Puzzles) else as_path(puzzles)


def open_puzzles(path: FilePath) -> Puzzles:
    """Return the puzzles of a file, as it has them. `Setter.audit` says whether they still hold."""
    notices: list[Notice] = []
    file = read_puzzle_file(as_path(path), notices=notices)
    language_list = file.list_name if file.list_name in LANGUAGES else None
    puzzles = tuple(replace(puzzle, _list=language_list) for puzzle in file.puzzles)
    return Puzzles(puzzles, file.document, notices=tuple(notices))


class Dates(NamedTuple):
    """What the user asked of new puzzles' dates: the ``first``, and the days from each to the next."""

    first: datetime.date | None
    every: int | None


def deal(source: Source, number: int | None, dates: Dates, *, clues: bool) -> Puzzles:
    """Return a new set of puzzles, dated if a first day is given."""
    document = source.document(None)
    if clues:
        document["clues"] = True
    return _with_more(Puzzles((), document), source, number, dates)


def extend(path: str, longer: Callable[[], Puzzles], out: str | None, format: str | None) -> Puzzles:
    """Return the ``longer`` puzzles, written over their file or to ``out``. Standard input is not written."""
    if out is None and path == "-":
        return longer()
    if out is not None and not (is_same_file(out, path) and _format_for(out, format) == "json"):
        puzzles = longer()
        further = puzzles.save(out, format=format)
        return replace(puzzles, notices=(*puzzles.notices, *further))

    def rewritten(_old: bytes | None) -> tuple[bytes, Puzzles]:
        puzzles = longer()
        return puzzles.text().encode(), puzzles

    return update_file(path, rewritten)


def audit(pool: Pool, origin: Origin) -> Audit:
    opened = open_puzzle_file(origin, pool)
    findings = tuple(auditing.audit(opened))
    identity = opened.pool.lexicon.identity()
    return Audit(len(opened.file.puzzles), findings, identity, tuple(opened.notices))


def extended(source: Source, path: str, number: int | None, dates: Dates, *, clues: bool) -> Puzzles:
    """Return the puzzles of a file, with more after them. The file is not changed."""
    opened = open_puzzle_file(path, source.pool, may_be_empty=True)
    _require_word_files(opened)
    if (last := last_day(opened.file.puzzles)) and dates.first and dates.first <= last:
        raise BadRequest(Notice("already_dated", last=str(last)))
    source = continuing(source, opened)
    document = source.document(opened.file)
    if clues:
        document["clues"] = True
    earlier = Puzzles(tuple(opened.file.puzzles), document, (path,), (*opened.notices,))
    return _with_more(earlier, source, number, dates)


def _with_more(earlier: Puzzles, source: Source, number: int | None, dates: Dates) -> Puzzles:
    """Return the ``earlier`` puzzles with newly dealt ones after them."""
    document, last = earlier._document, last_day(list(earlier))
    if dates.every:
        if not (dates.first or last):
            raise BadRequest(Notice("option_needs", name="every", other="from_date"))
        document = document | {"every": dates.every}
    styling = Styling(source, CROSSWORD if source.is_jumbled else None)
    document = document | _clue_settings(styling)
    # A later volume may become a book, whose rungs need the crossword clues that are left.
    dealing = replace(styling, usual=CROSSWORD) if "spent_clues" in document else styling
    dealt = dealing.styled_source().deal(number, earlier)
    notices = [*earlier.notices, *source.skipped.notices, *dealt.notices]
    notices += dealt.pool.vocabulary.language_notices()
    if document.get("clues") is True:
        clued = [_with_clues(puzzle, dealt.pool.clues.clue) for puzzle in dealt.puzzles]
        if lacking := sum(puzzle.clues[1:-1].count(None) for puzzle in clued):
            notices.append(Notice("null_clues", count=lacking))
    else:
        clued = [_with_own_clues(puzzle, dealt.pool.clues) for puzzle in dealt.puzzles]
    new = _with_dates(clued, dates.first, last, days_apart(document))
    if moved := [old for old, now in zip(clued, new, strict=True) if old.date not in (None, now.date)]:
        notices.append(Notice("dates_replaced", count=len(moved), example=moved[0].id))
    styled = styling.clued(Dealt(dealt.pool, new), earlier, is_calendar=True)
    new = styled.puzzles
    notices += styled.notices
    return Puzzles(
        (*earlier, *new),
        with_puzzles(document, new),
        _inputs=(*earlier._inputs, *source.input_paths()),
        notices=tuple(notices),
        _earlier=len(earlier),
        _pool=dealt.pool,
        seed=source.used_seed,
    )


def _clue_settings(styling: Styling) -> Json:
    """Return what a file records of its clues, for its extensions and for a book printed from it."""
    settings: Json = {}
    if style := styling.source.clue_style:
        settings |= {"clues": True, "clue_style": style}
    if styling.style(styling.source.pool) != PLAIN and styling.spent:
        settings["spent_clues"] = sorted(styling.spent)
    return settings


def _with_clues(puzzle: Puzzle, clue_of: Callable[[str], str | None]) -> Puzzle:
    """Return a puzzle with a clue or None for each word, unless it has clues already."""
    if puzzle.clues:
        return puzzle
    return replace(puzzle, clues=tuple(concealed(word, clue_of(word)) for word in puzzle.ladder))


def _with_own_clues(puzzle: Puzzle, clues: Clues) -> Puzzle:
    """Return a puzzle with the clues that its setter wrote, if any, so that its file keeps them."""
    clued = _with_clues(puzzle, clues.own_clue)
    return clued if any(clued.clues) else puzzle


def _with_dates(
    puzzles: list[Puzzle], first: datetime.date | None, last: datetime.date | None, every: int
) -> list[Puzzle]:
    """Return puzzles dated from ``first``, or else after a calendar's ``last`` day unless all are already."""
    if first:
        return dated(puzzles, first, every=every)
    if last and not all(puzzle.date and puzzle.date > last for puzzle in puzzles):
        return dated(puzzles, last, every=every, skip=1)
    return puzzles


def _require_word_files(opened: Opened) -> None:
    """Refuse to go on without a file of words that the puzzles had, or with one that blocks less."""
    lacking = opened.missing_settings()
    recorded, given = str(opened.file.document.get("block")), opened.pool.vocabulary.files.get("block")
    if given and os.path.isfile(recorded) and not is_same_file(recorded, given.path or ""):
        with suppress(WordListError):
            blocked = read_list(recorded, ReadOptions().for_role("block")).ordered()
            if not all(given.spelling.word(word) in given for word in blocked):
                lacking["block"] = recorded
    if lacking:
        name = next(iter(lacking))
        raise BadRequest(Notice("words_needed", name=name, source=lacking[name]))


def _pool_in(document: Json) -> Pool | None:
    """Return the words of a puzzle file, if the file itself tells them all."""
    file = parse_puzzle_file(document_text(document), "")
    if file.list_name not in LISTS or any(document.get(key) for key in SETTINGS):
        return None
    return Pool(
        Vocabulary(BundledLexicon(file.list_name), school=file.is_for_school, accept=frozenset(file.accepted))
    )


def _format_for(path: str, format: str | None) -> str:
    """Return the format that is asked for, or else the one that a file's name says."""
    return format or next(
        (name for name, suffix in _FORMATS.items() if path.lower().endswith(suffix)), "json"
    )
