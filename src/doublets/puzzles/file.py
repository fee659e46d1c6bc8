"""The puzzle file: one JSON object with a format version. docs/puzzles.md describes it."""

import datetime
import json
from dataclasses import dataclass
from typing import Any

from doublets.errors import BadRequest, WordListError, quoted
from doublets.letters import MAX_LETTERS, is_word
from doublets.moves import CLASSIC, Moves, move_names, parse_moves
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle, Request
from doublets.wordlists.reader import read_text, source_name

FORMAT = 1

Json = dict[str, Any]


@dataclass(frozen=True)
class PuzzleFile:
    """``document`` is the file as it was read, so that rewriting it keeps keys that others have added."""

    document: Json
    puzzles: list[Puzzle]
    request: Request | None

    @property
    def list_name(self) -> str:
        return str(self.document["list"].get("name", ""))

    @property
    def fingerprint(self) -> str:
        return str(self.document["list"].get("fingerprint", ""))


def puzzle_json(puzzle: Puzzle) -> Json:
    return {
        "id": puzzle.id,
        **({"date": puzzle.date.isoformat()} if puzzle.date else {}),
        "start": puzzle.start,
        "end": puzzle.end,
        "par": puzzle.par,
        "count": puzzle.count,
        "difficulty": puzzle.difficulty,
        "moves": move_names(puzzle.moves),
        "ladder": list(puzzle.ladder),
    }


def request_json(request: Request) -> Json:
    return {
        "lengths": [request.lengths.start, request.lengths.stop - 1],
        "steps": [request.steps.start, request.steps.stop - 1],
        "moves": move_names(request.moves),
        "to": request.target,
        "unique": request.unique,
        "difficulty": request.difficulty,
    }


def new_document(identity: dict[str, str], request: Request, seed: str, puzzles: list[Puzzle]) -> Json:
    settings = {"format": FORMAT, "list": identity, "request": request_json(request), "seed": seed}
    return {**settings, "puzzles": list(map(puzzle_json, puzzles))}


def document_text(document: Json) -> str:
    """Return JSON with a puzzle a line, so that appending days adds lines and changes none of substance."""

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()

    settings = [
        f"  {compact(key)}: {compact(value)},\n" for key, value in document.items() if key != "puzzles"
    ]
    puzzles = ",\n".join(f"    {compact(puzzle)}" for puzzle in document["puzzles"])
    return "{\n" + "".join(settings) + f'  "puzzles": [\n{puzzles}\n  ]\n}}\n'


def read_puzzle_file(path: str) -> PuzzleFile:
    name = source_name(path)
    try:
        document = json.loads(read_text(path, None, [])[0])
    except WordListError as error:
        raise BadRequest(str(error)) from error
    except (ValueError, RecursionError) as error:
        raise BadRequest(f"{name} is not a puzzle file: it is not JSON ({error})") from error
    if not isinstance(document, dict) or not isinstance(document.get("puzzles"), list):
        raise BadRequest(f'{name} is not a puzzle file: it has no "puzzles" array')
    if document.get("format") != FORMAT:
        found = quoted(str(document.get("format")))
        raise BadRequest(f"{name} has format {found}, and this version of doublets reads format {FORMAT}")
    if not isinstance(document.get("list"), dict):
        raise BadRequest(f'{name} is not a puzzle file: it has no "list" object')
    place = "the request"
    try:
        request = _read_request(document["request"]) if "request" in document else None
        puzzles = []
        for number, entry in enumerate(document["puzzles"], 1):
            place = f"puzzle {number}"
            puzzles.append(_read_puzzle(entry))
    except ValueError as error:
        raise BadRequest(f"{name}, {place}: {error}") from error
    return PuzzleFile(document, puzzles, request)


def _field(entry: object, key: str, kind: type) -> Any:
    value = entry.get(key) if isinstance(entry, dict) else None
    if type(value) is not kind:
        raise ValueError(f'"{key}" is missing or of the wrong type')
    return value


def _word(value: object) -> str:
    if not isinstance(value, str) or not is_word(value) or len(value) > MAX_LETTERS:
        raise ValueError(f"{quoted(str(value))} is not a word")
    return value


def _moves(entry: Json) -> Moves:
    return parse_moves(map(str, _field(entry, "moves", list))) if "moves" in entry else CLASSIC


def _read_puzzle(entry: Json) -> Puzzle:
    start, end = _word(_field(entry, "start", str)), _word(_field(entry, "end", str))
    ladder = tuple(map(_word, _field(entry, "ladder", list)))
    if len(ladder) < 2 or (ladder[0], ladder[-1]) != (start, end):
        raise ValueError(f"its ladder does not lead from {start} to {end}")
    date = datetime.date.fromisoformat(_field(entry, "date", str)) if "date" in entry else None
    par, count, grade = (
        _field(entry, "par", int),
        _field(entry, "count", int),
        _field(entry, "difficulty", str),
    )
    return Puzzle(start, end, par, ladder, count, grade, _moves(entry), date)


def _span(entry: Json, key: str) -> range:
    match _field(entry, key, list):
        case [int(first), int(last)] if 1 <= first <= last:
            return range(first, last + 1)
    raise ValueError(f'"{key}" is not a pair of numbers, the least and the most')


def _read_request(entry: Json) -> Request:
    lengths, steps = _span(entry, "lengths"), _span(entry, "steps")
    target = None if entry.get("to") is None else _word(entry["to"])
    if entry.get("difficulty") not in (None, *DIFFICULTIES):
        raise ValueError(f'"difficulty" is not one of {", ".join(DIFFICULTIES)}')
    return Request(lengths, steps, _moves(entry), target, bool(entry.get("unique")), entry.get("difficulty"))
