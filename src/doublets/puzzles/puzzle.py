"""A puzzle, what makes one hard, and what may be asked of the generator."""

import datetime
from dataclasses import dataclass, replace
from typing import Any

from doublets.words.audience import Audience
from doublets.words.ladder import Ladder
from doublets.words.moves import CLASSIC, Moves, move_names

DIFFICULTIES = ("easy", "medium", "hard")
DEFAULT_STEPS = range(3, 8)
_MOST_EASY_POINTS, _MOST_MEDIUM_POINTS = 5, 8

Pair = tuple[str, str]


@dataclass(frozen=True)
class Puzzle:
    """``par`` and ``count`` (of shortest ladders) are measured on all accepted words.

    ``ladder`` is the answer. That of a dealt puzzle makes par with puzzle words. Where the ends were
    ``chosen``, as a related pair or by you, it may be longer; if it is a shortest ladder of puzzle words,
    its steps are the ``everyday_par``. One with ``leaps``, steps of several letters, is its own par.

    A jumbled ladder has ``clues``, one for each word or None; the ``order`` in which its rungs are first
    shown, as indexes; and a ``riddle`` for both ends.
    """

    start: str
    end: str
    par: int
    ladder: Ladder
    count: int
    difficulty: str
    moves: Moves = CLASSIC
    date: datetime.date | None = None
    caption: str | None = None
    theme: str | None = None
    everyday_par: int | None = None
    chosen: bool = False
    leaps: bool = False
    clues: tuple[str | None, ...] = ()
    order: tuple[int, ...] = ()
    riddle: str | None = None

    @property
    def goal(self) -> int:
        """The steps that a player aims for: those of the answer."""
        return self.ladder.steps if self.chosen else self.par

    @property
    def id(self) -> str:
        """The puzzle itself, in short: ``cold-warm``, or ``dog-color.change.add.remove``."""
        return ".".join(
            [f"{self.start}-{self.end}", *(() if self.moves == CLASSIC else move_names(self.moves))]
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            **({"date": self.date.isoformat()} if self.date else {}),
            "start": self.start,
            "end": self.end,
            **({"caption": self.caption} if self.caption or self.chosen else {}),
            **({"theme": self.theme} if self.theme else {}),
            "par": self.par,
            **({"everyday_par": self.everyday_par} if self.chosen else {}),
            "count": self.count,
            "difficulty": self.difficulty,
            "moves": move_names(self.moves),
            **({"leaps": True} if self.leaps else {}),
            "ladder": list(self.ladder),
            **({"clues": list(self.clues)} if self.clues else {}),
            **({"order": list(self.order), "riddle": self.riddle} if self.order else {}),
        }


@dataclass(frozen=True)
class Request:
    """The kind of puzzle wanted. ``lengths`` are those of the ends; a fixed ``target`` may have any."""

    lengths: range
    steps: range = DEFAULT_STEPS
    moves: Moves = CLASSIC
    target: str | None = None
    unique: bool = False
    difficulty: str | None = None
    related: bool = False
    theme: str | None = None
    jumbled: bool = False

    def to_dict(self) -> dict[str, Any]:
        return {
            "lengths": [self.lengths.start, self.lengths.stop - 1],
            "steps": [self.steps.start, self.steps.stop - 1],
            "moves": move_names(self.moves),
            "to": self.target,
            "unique": self.unique,
            "difficulty": self.difficulty,
            **({"related": True, "theme": self.theme} if self.related else {}),
            **({"jumbled": True} if self.jumbled else {}),
        }


def clues_for(puzzle: Puzzle, ladder: Ladder) -> tuple[str | None, ...]:
    """Return the clues that another answer to a puzzle inherits: those of the words that it shares."""
    by_word = dict(zip(puzzle.ladder, puzzle.clues, strict=False))
    return tuple(map(by_word.get, ladder)) if puzzle.clues else ()


def shown_puzzle(audience: Audience, puzzle: Puzzle) -> Puzzle:
    """Return a puzzle without the texts that have a hidden word. Raises BadRequest if its ladder has one.

    Every puzzle passes through here on its way to a file, a sheet, a game or a site.
    """
    if audience.hides_nothing:
        return puzzle
    audience.require_shown([puzzle.start, *puzzle.ladder, puzzle.end])
    return replace(
        puzzle,
        caption=audience.shown_text(puzzle.caption),
        riddle=audience.shown_text(puzzle.riddle),
        clues=tuple(map(audience.shown_text, puzzle.clues)),
    )


def difficulty(par: int, differing: int, *, one_ladder: bool, rare_word: bool) -> str:
    """Return a rule-of-thumb grade. It is not calibrated on players.

    A point each for: every step; every step of detour (par less the letters that differ); having only one
    shortest ladder; needing a rare word.

    >>> difficulty(4, 4, one_ladder=False, rare_word=False), difficulty(6, 3, one_ladder=True, rare_word=True)
    ('easy', 'hard')
    """
    points = par + max(par - differing, 0) + one_ladder + rare_word
    return DIFFICULTIES[(points > _MOST_EASY_POINTS) + (points > _MOST_MEDIUM_POINTS)]
