"""Giving puzzles their crossword clues, so that each suits its day or its grade and none comes back soon.

A clue is *bundled* if it is a word's plain one or is in the bank. Any other is the setter's, and stays.
"""

import datetime
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from zlib import crc32

from doublets.puzzles.clues import CROSSWORD, PLAIN, Clues, stems_in, style_of
from doublets.puzzles.puzzle import DIFFICULTIES, Kind, Puzzle
from doublets.solver.search.hint import concealed

DAYS_APART = 180  # a calendar's clue returns only after more days than this
# How hard a clue is, or should be.
LEVELS = {"easy": 0, "medium": 3, "hard": 6}
WEEKDAY_LEVELS = (0, 1, 3, 4, 5, 6, 2)  # from Monday
_PLAIN_LEVEL = -4  # so an easy puzzle takes a plain clue before a hard one

Rung = tuple[int, int]  # the index of a puzzle, and of the word in its ladder


class _Uses:
    """The days on which each clue has come. In a book, or without dates, all uses are on one day."""

    def __init__(self, puzzles: Sequence[Puzzle], spent: Collection[str], *, is_calendar: bool) -> None:
        dates = [puzzle.date for puzzle in puzzles if puzzle.date]
        self.has_days = is_calendar and bool(dates) and len(dates) == len(puzzles)
        self._cycle = (max(dates) - min(dates)).days + 1 if self.has_days else 0
        self._spent = spent
        self._days: dict[str, list[datetime.date | None]] = defaultdict(list)

    def add(self, clue: str, puzzle: Puzzle) -> None:
        self._days[clue].append(puzzle.date if self.has_days else None)

    def add_all(self, puzzle: Puzzle) -> None:
        for clue in filter(None, puzzle.clues[1:-1]):
            self.add(clue, puzzle)

    def times(self, clue: str) -> int:
        return len(self._days[clue])

    def staleness(self, clue: str, puzzle: Puzzle) -> int:
        """Return 0 if a puzzle may have a clue, and else more the nearer and the more often it has come."""
        too_near = sum(max(DAYS_APART + 1 - self._apart(day, puzzle.date), 0) for day in self._days[clue])
        return too_near + 1 if clue in self._spent else too_near

    def _apart(self, one: datetime.date | None, other: datetime.date | None) -> int:
        """Return the days between two uses. A calendar begins again after its last day."""
        if one is None or other is None:
            return 0
        days = abs((one - other).days)
        return min(days, self._cycle - days)


def with_crossword_clues(
    clues: Clues,
    puzzles: Sequence[Puzzle],
    earlier: Sequence[Puzzle] = (),
    *,
    kept: Collection[str] = (),
    is_calendar: bool = False,
) -> tuple[list[Puzzle], int]:
    """Return the puzzles with a clue for each rung that can have one, and how many clues had to return.

    The bundled clues of the styles that are ``kept`` stay, except for crossword clues that would return.
    The order of the puzzles changes nothing, so the clues of a book can be worked out again from its file.
    """
    uses = _Uses([*earlier, *puzzles], clues.spent, is_calendar=is_calendar)
    for puzzle in earlier:
        uses.add_all(puzzle)
    levels = _levels([*earlier, *puzzles], by_weekday=uses.has_days)[len(earlier) :]
    texts = [list(puzzle.clues or [None] * len(puzzle.ladder)) for puzzle in puzzles]

    def turn(at: int) -> tuple[object, ...]:
        """The easiest and the hardest puzzles choose first, since fewer clues suit them."""
        return -abs(levels[at] - LEVELS["medium"]), str(puzzles[at].date), puzzles[at].id

    open_rungs: list[Rung] = []
    for at in sorted(range(len(puzzles)), key=turn):
        puzzle = puzzles[at]
        for step in range(1, puzzle.ladder.steps):
            clue = texts[at][step]
            if clue and _stays(clues, puzzle.ladder[step], clue, kept, uses.staleness(clue, puzzle)):
                uses.add(clue, puzzle)
            else:
                open_rungs.append((at, step))

    returns = 0
    for at, step in open_rungs:
        puzzle = puzzles[at]
        clue = _best_clue(clues, puzzle, puzzle.ladder[step], levels[at], uses) or texts[at][step]
        texts[at][step] = clue
        if clue:
            if uses.staleness(clue, puzzle) and style_of(puzzle.ladder[step], clue):
                returns += 1
            uses.add(clue, puzzle)
    clued = zip(puzzles, texts, strict=True)
    return [replace(puzzle, clues=tuple(own)) if any(own) else puzzle for puzzle, own in clued], returns


def with_plain_clues(clues: Clues, puzzle: Puzzle, *, only_hidden: bool = False) -> Puzzle:
    """Return a puzzle with plain clues for its crossword ones, or for those that have a hidden word.

    A jumbled ladder needs every clue, so where there is no plain one it takes any from the bank.
    """

    def plain(word: str, clue: str | None) -> str | None:
        if style_of(word, clue) != CROSSWORD or (only_hidden and clues.vocabulary.audience.shown_text(clue)):
            return clue
        stand_in = next(iter(clues.crossword(word)), None) if puzzle.kind is Kind.JUMBLED else None
        return concealed(word, clues.clue(word)) or stand_in

    return replace(puzzle, clues=tuple(map(plain, puzzle.ladder, puzzle.clues)))


def _levels(puzzles: Sequence[Puzzle], *, by_weekday: bool) -> list[int]:
    """Return how hard each puzzle's clues should be. A weekly column, or one of one grade, goes by grade."""
    weekdays = [puzzle.date.weekday() for puzzle in puzzles if puzzle.date]
    grades = [puzzle.difficulty if puzzle.difficulty in DIFFICULTIES else "medium" for puzzle in puzzles]
    if by_weekday and len(set(weekdays)) > 1 and len(set(grades)) > 1:
        return [WEEKDAY_LEVELS[weekday] for weekday in weekdays]
    return [LEVELS[grade] for grade in grades]


def _stays(clues: Clues, word: str, clue: str, kept: Collection[str], staleness: int) -> bool:
    """Return whether a rung keeps the clue that it came with."""
    style = style_of(word, clue)
    if style == CROSSWORD:
        return CROSSWORD in kept and not staleness and clue in clues.crossword(word)
    is_plain = style == PLAIN or clue == clues.clue(word)  # which may be a young word's
    return PLAIN in kept or not is_plain


def _best_clue(clues: Clues, puzzle: Puzzle, word: str, level: int, uses: _Uses) -> str | None:
    """Return the freshest clue that names no other word of the ladder, and of those the nearest in level."""
    choices = {
        clue: LEVELS[grade]
        for clue, grade in clues.crossword(word).items()
        if stems_in(clue, clues.vocabulary.lexicon.spelling).isdisjoint(puzzle.ladder)
    }
    if plain := concealed(word, clues.clue(word)):
        choices.setdefault(plain, _PLAIN_LEVEL)

    def cost(clue: str) -> tuple[int, ...]:
        chance = crc32(f"{puzzle.id} {clue}".encode())
        return uses.staleness(clue, puzzle), abs(choices[clue] - level), uses.times(clue), chance

    return min(choices, key=cost, default=None)
