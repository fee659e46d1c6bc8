"""A puzzle, what makes one hard, and what may be asked of a dealer."""

import datetime
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from doublets.wordlists.audience import Audience
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.moves import CLASSIC, Moves, move_names

DIFFICULTIES = ("easy", "medium", "hard")
DEFAULT_STEPS = range(3, 8)
_MOST_EASY_POINTS, _MOST_MEDIUM_POINTS = 5, 8

Pair = tuple[str, str]


class Kind(StrEnum):
    SHORTEST = "shortest"  # the two ends are the task, and a short ladder is the aim
    WALK = "walk"  # a route that nobody could find without its clues
    JUMBLED = "jumbled"  # clues out of order, and a riddle for both ends


@dataclass(frozen=True)
class Puzzle:
    """One task and its answer. Its ``kind`` is "shortest", "walk" or "jumbled".

    ``par`` and ``count`` (of shortest ladders) are measured on all accepted words.

    ``ladder`` is the answer. That of a dealt puzzle makes par with puzzle words. Where the ends were
    ``chosen``, as a related pair or by you, it may be longer; if it is a shortest ladder of puzzle words,
    its steps are the ``everyday_par``. One with ``leaps``, steps of several letters, is its own par.

    ``clues`` has a text or None for each word, or is empty. A jumbled ladder also has the ``order`` in which
    its rungs are first shown, as indexes, and a ``riddle`` for both ends.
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
    kind: Kind = Kind.SHORTEST
    # The bundled German, French or Spanish list that it came from, for a `Game` that is given no setter.
    _list: str | None = field(default=None, repr=False, compare=False)

    @property
    def goal(self) -> int:
        """The steps that a player aims for: those of the answer."""
        return self.ladder.steps if self.chosen else self.par

    @property
    def id(self) -> str:
        """The task in short: ``cold-warm``, or ``dog-color.change.add.remove``."""
        ends = f"{self.start}-{self.end}"
        return ends if self.moves == CLASSIC else ".".join([ends, *move_names(self.moves)])

    def to_dict(self) -> dict[str, Any]:
        """Return its entry in a puzzle file. A key that does not apply is left out."""
        entry: dict[str, Any] = {"id": self.id, "kind": str(self.kind)}
        if self.date:
            entry["date"] = self.date.isoformat()
        entry |= {"start": self.start, "end": self.end}
        if self.caption or self.chosen:
            entry["caption"] = self.caption
        if self.theme:
            entry["theme"] = self.theme
        entry["par"] = self.par
        if self.chosen:
            entry["everyday_par"] = self.everyday_par
        entry |= {"count": self.count, "difficulty": self.difficulty, "moves": move_names(self.moves)}
        if self.leaps:
            entry["leaps"] = True
        entry["ladder"] = list(self.ladder)
        if self.clues:
            entry["clues"] = list(self.clues)
        if self.kind is Kind.JUMBLED:
            entry |= {"order": list(self.order), "riddle": self.riddle}
        return entry


@dataclass(frozen=True)
class Request:
    """The puzzles that a dealer is asked for. ``lengths`` are those of any end but a ``target``."""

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
        """Return its entry in a puzzle file."""
        entry = {
            "lengths": [self.lengths.start, self.lengths.stop - 1],
            "steps": [self.steps.start, self.steps.stop - 1],
            "moves": move_names(self.moves),
            "to": self.target,
            "unique": self.unique,
            "difficulty": self.difficulty,
        }
        if self.related:
            entry |= {"related": True, "theme": self.theme}
        if self.jumbled:
            entry["jumbled"] = True
        return entry


def ends_of(puzzle: Puzzle) -> Pair:
    return puzzle.start, puzzle.end


def clues_for(puzzle: Puzzle, ladder: Ladder) -> tuple[str | None, ...]:
    """Return the clues that another answer to a puzzle inherits: those of the words that it shares."""
    if not puzzle.clues:
        return ()
    by_word = dict(zip(puzzle.ladder, puzzle.clues, strict=True))
    return tuple(map(by_word.get, ladder))


def shown_puzzle(audience: Audience, puzzle: Puzzle) -> Puzzle:
    """Return a puzzle without the texts that have a hidden word. Raises BadRequest if its ladder has one.

    Every puzzle passes through here on its way to a file, a sheet, a game or a site.
    """
    if audience.language_list:
        puzzle = replace(puzzle, _list=audience.language_list)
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
    points = par + max(par - differing, 0)
    if one_ladder:
        points += 1
    if rare_word:
        points += 1
    return grade_of(points, _MOST_EASY_POINTS, _MOST_MEDIUM_POINTS)


def grade_of(points: int, most_easy: int, most_medium: int) -> str:
    """Return "easy", "medium" or "hard"."""
    if points <= most_easy:
        return "easy"
    return "medium" if points <= most_medium else "hard"
