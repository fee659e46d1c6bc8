"""The puzzle file: one JSON object with a format version. docs/setter.md describes it."""

import json
import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from doublets.errors import BadRequest, WordListError, printable, quoted
from doublets.notices import Notice
from doublets.puzzles.calendars.dates import as_day
from doublets.puzzles.clues import STYLES
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import DIFFICULTIES, Kind, Puzzle, Request
from doublets.text.input_files import read_json_text, source_name
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.letters import MAX_LETTERS, Spelling, is_word, word_length
from doublets.wordlists.moves import CLASSIC, Moves, parse_moves

FORMAT = 1

Json = dict[str, Any]


@dataclass(frozen=True)
class PuzzleFile:
    """A file that has been read. ``document`` is all its JSON, so a rewrite keeps a user's own keys."""

    name: str
    document: Json
    puzzles: list[Puzzle]
    request: Request | None

    @property
    def list_name(self) -> str:
        return str(self.document["list"].get("name", ""))

    @property
    def fingerprint(self) -> str:
        return str(self.document["list"].get("fingerprint", ""))

    @property
    def any_ends(self) -> bool:
        """Whether the setter's own pairs may have ends that the list lacks."""
        return self.document.get("any_ends") is True

    @property
    def is_for_school(self) -> bool:
        return self.document.get("school") is True

    @property
    def accepted(self) -> list[str]:
        """The words that its setter accepted. Any other value may be under a key that a user added."""
        words = self.document.get("accept")
        if isinstance(words, list) and all(isinstance(each, str) and is_word(each) for each in words):
            return list(words)
        return []

    @property
    def language(self) -> str | None:
        """The language that it was made for. Any other value may be under a key that a user added."""
        lang = self.document.get("lang")
        return lang if isinstance(lang, str) and re.fullmatch("[a-z]{2,3}", lang) else None

    @property
    def every(self) -> int:
        return days_apart(self.document)

    @property
    def clue_style(self) -> str | None:
        """The style that its setter asked for. Any other value may be under a key that a user added."""
        return next((style for style in STYLES if style == self.document.get("clue_style")), None)

    @property
    def spent_clues(self) -> frozenset[str]:
        """The clues of the volumes that it skipped. Any other value may be under a key that a user added."""
        clues = self.document.get("spent_clues")
        return (
            frozenset(each for each in clues if isinstance(each, str))
            if isinstance(clues, list)
            else frozenset()
        )

    def targets(self) -> set[str]:
        """Return the ends that the setter chose. Older files show a later choice only by a run of it."""
        runs = {first.end for first, second in pairwise(self.puzzles) if first.end == second.end}
        first = [self.request.target] if self.request and self.request.target else []
        return {*first, *self.document.get("targets", ()), *runs}


def days_apart(document: Json) -> int:
    """Return the days from one puzzle of a file to the next. Any other value may be a user's own key."""
    every = document.get("every")
    return every if type(every) is int and every > 0 else 1


def new_document(pool: Pool, request: Request | None = None, seed: str = "") -> Json:
    """Return a file that has settings, and no puzzles yet. A setter's own pairs have no request or seed."""
    dealing = {"request": request.to_dict(), "seed": seed} if request else {}
    return {"format": FORMAT, "list": {}, **dealing} | _words_used(pool)


def continued_document(file: PuzzleFile, pool: Pool, target: str | None = None) -> Json:
    """Return a file with its settings brought up to date for more puzzles."""
    document = file.document | _words_used(pool)
    if target is not None and target not in file.targets():
        document["targets"] = [*document.get("targets", ()), target]
    return document


def with_puzzles(document: Json, puzzles: list[Puzzle]) -> Json:
    return document | {"puzzles": [*document.get("puzzles", ()), *(puzzle.to_dict() for puzzle in puzzles)]}


def _words_used(pool: Pool) -> Json:
    return {"list": pool.lexicon.identity(), **pool.vocabulary.settings()}


def document_text(document: Json) -> str:
    """Return JSON with a puzzle a line, so that appending days adds lines and changes none of substance."""

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()

    settings = [
        f"  {compact(key)}: {compact(value)},\n" for key, value in document.items() if key != "puzzles"
    ]
    puzzles = ",\n".join(f"    {compact(puzzle)}" for puzzle in document["puzzles"])
    return "{\n" + "".join(settings) + f'  "puzzles": [\n{puzzles}\n  ]\n}}\n'


def read_puzzle_file(
    path: str, spelling: Spelling | None = None, notices: list[Notice] | None = None
) -> PuzzleFile:
    text = read_json_text(path, [] if notices is None else notices)
    return parse_puzzle_file(text, source_name(path), spelling)


def parse_puzzle_file(text: str | bytes, name: str, spelling: Spelling | None = None) -> PuzzleFile:
    """Return a file with its words in a list's spelling. Raises BadRequest, naming the faulty place."""
    spelling = spelling or Spelling()
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        is_rows = isinstance(text, str) and re.match(r'[^{\[<]{0,500}?\w"?[,;\t ]+"?\w', text)
        code = "pairs_not_puzzles" if is_rows else "not_json"
        raise BadRequest(Notice(code, source=name, cause=str(error))) from error
    if not isinstance(document, dict) or not isinstance(document.get("puzzles"), list):
        raise BadRequest(f'{name} is not a puzzle file: it has no "puzzles" array')
    if document.get("format") != FORMAT:
        found = quoted(str(document.get("format")))
        raise BadRequest(f"{name} has format {found}, and this version of doublets reads format {FORMAT}")
    if not isinstance(document.get("list"), dict):
        raise BadRequest(f'{name} is not a puzzle file: it has no "list" object')
    place = "its settings"
    try:
        request = _read_request(document["request"], spelling) if "request" in document else None
        if "targets" in document:
            for target in _field(document, "targets", list):
                _word(target, spelling)
        puzzles = []
        for number, entry in enumerate(document["puzzles"], 1):
            place = f"puzzle {number}"
            puzzles.append(_read_puzzle(entry, document, spelling))
    except (ValueError, WordListError) as error:
        raise BadRequest(f"{name}, {place}: {error}") from error
    return PuzzleFile(name, document, puzzles, request)


def _field(entry: object, key: str, kind: type) -> Any:
    value = entry.get(key) if isinstance(entry, dict) else None
    if type(value) is not kind:
        raise ValueError(f'"{key}" is missing or of the wrong type')
    return value


def _word(value: object, spelling: Spelling) -> str:
    word = spelling.word(value) if isinstance(value, str) else ""
    if not is_word(word) or word_length(word) > MAX_LETTERS:
        raise ValueError(f"{quoted(str(value))} is not a word")
    return word


def _moves(entry: Json) -> Moves:
    return parse_moves(_field(entry, "moves", list)) if "moves" in entry else CLASSIC


def _read_puzzle(entry: Json, document: Json, spelling: Spelling) -> Puzzle:
    """Return the puzzle of an entry. Raises ValueError, naming the faulty key."""
    start = _word(_field(entry, "start", str), spelling)
    end = _word(_field(entry, "end", str), spelling)
    ladder = Ladder(_word(word, spelling) for word in _field(entry, "ladder", list))
    if start == end or len(ladder) < 2:
        raise ValueError("it needs two different ends, and a ladder between them")
    kind = _kind(entry, document)
    has_our_clues = "clues" in entry and document.get("clues") is True
    puzzle = Puzzle(
        start=start,
        end=end,
        par=_field(entry, "par", int),
        ladder=ladder,
        count=_field(entry, "count", int),
        difficulty=printable(_field(entry, "difficulty", str)),
        moves=_moves(entry),
        date=as_day(entry["date"]) if "date" in entry else None,
        caption=_text(entry.get("caption")),
        chosen=kind is not Kind.SHORTEST,
        clues=_clues(entry, len(ladder), required=has_our_clues or kind is Kind.JUMBLED),
        kind=kind,
    )
    if "everyday_par" in entry and type(entry["everyday_par"]) in (int, type(None)):
        puzzle = replace(
            puzzle,
            theme=_text(entry.get("theme")),
            everyday_par=entry["everyday_par"],
            chosen=True,
            leaps=entry.get("leaps") is True,
        )
    if kind is Kind.JUMBLED:
        puzzle = replace(puzzle, order=_order(entry, ladder), riddle=_text(entry.get("riddle")))
    return puzzle


def _kind(entry: Json, document: Json) -> Kind:
    """Return the kind that an entry states, or else the one that its other keys show."""
    if entry.get("kind") in list(Kind):
        return Kind(entry["kind"])
    if entry.keys() >= {"clues", "order", "riddle"}:
        return Kind.JUMBLED
    # Only a file that was made through a class's words has a seed and no request.
    is_through = "seed" in document and "request" not in document
    if is_through and "everyday_par" in entry and entry["everyday_par"] is None and not entry.get("leaps"):
        return Kind.WALK
    return Kind.SHORTEST


def _clues(entry: Json, words: int, *, required: bool) -> tuple[str | None, ...]:
    """Return an entry's clues. Unless they are ``required``, any other value may be a user's own key."""
    clues = entry.get("clues")
    if isinstance(clues, list) and len(clues) == words:
        return tuple(map(_text, clues))
    if required:
        raise ValueError('"clues" needs a text or null for each word of the ladder')
    return ()


def _order(entry: Json, ladder: Ladder) -> tuple[int, ...]:
    order = _field(entry, "order", list)
    rungs = list(range(1, ladder.steps))
    if any(type(at) is not int for at in order) or sorted(order) != rungs:
        raise ValueError(f'"order" needs each number from 1 to {len(rungs)} once')
    return tuple(order)


def _text(value: object) -> str | None:
    """Return a text on one line, or None. Another type is no fault: it may be a key that a user added."""
    if not isinstance(value, str):
        return None
    return printable(" ".join(value.split())) or None


def _span(entry: Json, key: str) -> range:
    match _field(entry, key, list):
        case [int(first), int(last)] if 1 <= first <= last:
            return range(first, last + 1)
    raise ValueError(f'"{key}" is not a pair of numbers, the least and the most')


def _read_request(entry: Json, spelling: Spelling) -> Request:
    lengths, steps = _span(entry, "lengths"), _span(entry, "steps")
    target = None if entry.get("to") is None else _word(entry["to"], spelling)
    if entry.get("difficulty") not in (None, *DIFFICULTIES):
        raise ValueError(f'"difficulty" is not one of {", ".join(DIFFICULTIES)}')
    request = Request(
        lengths, steps, _moves(entry), target, bool(entry.get("unique")), entry.get("difficulty")
    )
    if entry.get("related") is not True:
        return request
    return replace(
        request, related=True, theme=_text(entry.get("theme")), jumbled=entry.get("jumbled") is True
    )
