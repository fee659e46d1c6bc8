"""The kind of puzzle that a caller asks for, and what to suggest when the list has too few."""

import datetime
from dataclasses import dataclass, replace
from typing import TypedDict

from doublets.api.arguments import Names, Span, as_span
from doublets.errors import BadRequest, NotEnoughPuzzles, as_choice
from doublets.letters import lengths_like
from doublets.moves import parse_moves
from doublets.notices import Notice
from doublets.puzzles.calendar import as_day
from doublets.puzzles.collection import ANY_RELATED, THEMES
from doublets.puzzles.dice import fresh_seed
from doublets.puzzles.file import Json
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import DIFFICULTIES, Request
from doublets.search.question import known_end

__all__ = ["Day", "Kind", "Wish", "as_day", "with_advice"]

Day = datetime.date | str  # "2027-01-01"

_SHORT_LIST = 500  # words of three to five letters


class Kind(TypedDict, total=False):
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


@dataclass(frozen=True)
class Wish:
    length: Span | None = None
    steps: Span | None = None
    to: str | None = None
    unique: bool = False
    difficulty: str | None = None
    moves: Names | None = None
    seed: str | int | None = None
    related: bool = False
    theme: str | None = None

    def request(self, pool: Pool, base: Request | None = None) -> Request:
        """Return what is asked for. What is left open is taken from ``base``, or is the default."""
        request = base or Request(pool.usual_lengths())
        if self.related or self.theme is not None:
            request = replace(request, theme=None) if request.related else ANY_RELATED
        if self.theme is not None:
            request = replace(request, theme=as_choice("theme", str(self.theme).lower(), THEMES))
        if self.to is not None:
            target = known_end(pool.offered, self.to)
            request = replace(request, target=target, lengths=lengths_like(target))
        if self.length is not None:
            request = replace(request, lengths=as_span(self.length))
        if self.steps is not None:
            request = replace(request, steps=as_span(self.steps))
        if self.moves is not None:
            request = replace(request, moves=parse_moves(self.moves))
        if self.difficulty is not None:
            request = replace(request, difficulty=as_choice("difficulty", self.difficulty, DIFFICULTIES))
        return replace(request, unique=True) if self.unique else request

    def seed_or(self, default: str | None = None) -> str:
        """Return the seed; else the default; else a random one."""
        if self.seed is not None and self.seed != "":
            return str(self.seed)
        return fresh_seed() if default is None else default

    def refuse(self, code: str, *, but: tuple[str, ...] = (), **fields: object) -> None:
        """Refuse whatever is asked for, ``but`` for some options, where it could not be honoured."""
        for name, value in vars(self).items():
            if value is not None and value is not False and name not in but:
                raise BadRequest(Notice(code, name=name, **fields))


def with_advice(
    shortage: NotEnoughPuzzles, pool: Pool, request: Request, settings: Json | None = None
) -> NotEnoughPuzzles:
    """Return the error with what may be loosened."""
    lexicon = pool.offered.lexicon
    told = [str(shortage), Notice("ask_for_fewer" if shortage.available else "ask_for_wider")]
    if request.related:
        is_foreign = not (shortage.available or lexicon.is_english())
        told[1] = (
            Notice("no_related_pairs", list=lexicon.title) if is_foreign else Notice("ask_for_other_related")
        )
    elif pool.has_end_words:
        told.append(Notice("more_end_words"))
    elif lexicon.is_english() and len(lexicon.ordered(range(3, 6))) < _SHORT_LIST:
        told.append(Notice("try_end_words"))
    return NotEnoughPuzzles("\n".join(told), shortage.available, settings)
