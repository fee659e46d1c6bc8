"""The options that choose puzzles, as a caller gives them, and the `Request` that they make of a list."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypedDict

from doublets.arguments import Names, Span, as_span
from doublets.errors import BadRequest, as_choice
from doublets.files import FilePath
from doublets.notices import Notice
from doublets.puzzles.dice import fresh_seed
from doublets.puzzles.jumbling import ANY_JUMBLED
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle, Request
from doublets.puzzles.related_pairs import ANY_RELATED, THEMES
from doublets.solver.search.question import known_end
from doublets.words.letters import lengths_like
from doublets.words.moves import parse_moves


class Options(TypedDict, total=False):
    """The command's options of the same names. What is left out has the command's default."""

    length: Span | None
    steps: Span | None
    to: str | None
    unique: bool
    difficulty: str | None
    moves: Names | None
    seed: str | int | None
    related: bool
    theme: str | None
    pairs: FilePath | Iterable[Names] | None  # a file, or such as [("head", "tail"), "Drive PIG into STY"]
    any_ends: bool
    accept: Names
    through: FilePath | Iterable[str] | None  # a class's words
    leaps: bool
    jumbled: bool
    lang: str | None  # de, fr and es keep their rude words out, and a sheet speaks them
    skip: FilePath | Iterable[FilePath] | Iterable[Puzzle] | None  # files of puzzles or tasks, or `Puzzles`


Asked = Mapping[str, Any]  # `Options`, and perhaps a file of "puzzles"


def given(options: Asked) -> list[str]:
    return [name for name, value in options.items() if value is not None and value is not False]


def refuse(options: Asked, code: str, *, but: tuple[str, ...] = (), **fields: object) -> None:
    """Refuse whatever is asked for, ``but`` for some options, where it could not be honoured."""
    for name in given(options):
        if name not in but:
            raise BadRequest(Notice(code, name=name, **fields))


def request_of(options: Asked, pool: Pool, base: Request | None = None) -> Request:
    """Return what is asked for. What is left open is taken from ``base``, or is the default."""
    request, theme = base or Request(pool.usual_lengths()), options.get("theme")
    if options.get("jumbled") and not request.jumbled:
        request = ANY_JUMBLED
    if options.get("related") or theme is not None:
        request = replace(request, theme=None) if request.related else ANY_RELATED
    if theme is not None:
        request = replace(request, theme=as_choice("theme", str(theme).lower(), THEMES))
    if options.get("to") is not None:
        target = known_end(pool.offered, options["to"])
        request = replace(request, target=target, lengths=lengths_like(target))
    if options.get("length") is not None:
        request = replace(request, lengths=as_span(options["length"]))
    if options.get("steps") is not None:
        request = replace(request, steps=as_span(options["steps"]))
    if options.get("moves") is not None:
        request = replace(request, moves=parse_moves(options["moves"]))
    if options.get("difficulty") is not None:
        request = replace(request, difficulty=as_choice("difficulty", options["difficulty"], DIFFICULTIES))
    return replace(request, unique=True) if options.get("unique") else request


def seed_of(seed: object, default: str | None = None) -> str:
    """Return the seed; else the default; else a random one."""
    if seed is not None and seed != "":
        return str(seed)
    return fresh_seed() if default is None else default
