"""Where a player stands, and what each move did for them. The web game's guide.js is its twin."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from doublets.errors import NoLadder
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.solver.graph.index import WordIndex
from doublets.solver.search.question import Question
from doublets.wordlists.ladder import Ladder

CLOSER, LEVEL, FURTHER = "closer", "level", "further"


@dataclass(frozen=True)
class Guidance:
    """What can be done from the last word played.

    ``way`` is the ladder that hints follow, and ``fewest`` the steps that any accepted words would take.
    Going back to ``undo_to`` gives a better score, ``undo_total``. If ``must_undo``, no way leads forward.
    """

    way: Ladder | None
    fewest: int | None
    undo_to: str | None = None
    undo_total: int = 0
    must_undo: bool = False


def guidance(pool: Pool, puzzle: Puzzle, words: Sequence[str]) -> Guidance:
    """Return the way on from the last of some words, and whether going back to an earlier one is better."""
    ways = [_way(pool, puzzle, words[: played + 1]) for played in range(len(words))]
    way = ways[-1]
    fewest = _steps(pool.accepted, puzzle, words[-1])
    totals = {played: played + each.steps for played, each in enumerate(ways) if each}
    last = len(words) - 1
    best = min(reversed(totals), key=lambda played: totals[played], default=last)  # of equals, the latest
    if best == last:
        return Guidance(way, fewest)
    leads_back = way is None or not set(words).isdisjoint(way[1:])
    return Guidance(way, fewest, undo_to=words[best], undo_total=totals[best], must_undo=leads_back)


def _way(pool: Pool, puzzle: Puzzle, words: Sequence[str]) -> Ladder | None:
    """Return the best way on in puzzle words, or else in any that are offered. Played words may be rungs."""
    ways = []
    if words[-1] in puzzle.ladder and not any(map(pool.audience.hides, puzzle.ladder[1:-1])):
        ways.append(Ladder(puzzle.ladder[puzzle.ladder.index(words[-1]) :]))
    for index in (pool.everyday, pool.offered):
        with suppress(NoLadder):
            rest = Question(index, words[-1], puzzle.end, moves=puzzle.moves, any_ends=True, played=words)
            ways.append(rest.routes().most_familiar(pool.appeal))
            break
    return min(ways, key=len, default=None)


def marks(pool: Pool, puzzle: Puzzle, words: Sequence[str]) -> list[str]:
    """Return, for each move, whether it led closer to the end: by any words, or by everyday ones."""
    indexes = (pool.accepted, pool.everyday) if puzzle.goal > puzzle.par else (pool.accepted,)
    distances = [[_steps(index, puzzle, word) for index in indexes] for word in words]
    found = []
    for before, after in pairwise(distances):
        both = zip(before, after, strict=True)
        least = min((new - old for old, new in both if old is not None and new is not None), default=1)
        if least < 0:
            found.append(CLOSER)
        else:
            found.append(FURTHER if least > 0 else LEVEL)
    return found


def lost_goal_at(pool: Pool, puzzle: Puzzle, words: Sequence[str]) -> int | None:
    """Return the first step after which no words could reach the end within the puzzle's goal."""
    for played, word in enumerate(words):
        steps = _steps(pool.accepted, puzzle, word)
        if steps is None or played + steps > puzzle.goal:
            return played
    return None


def _steps(index: WordIndex, puzzle: Puzzle, word: str) -> int | None:
    """Return the fewest steps from a word to the puzzle's end, or None if no ladder leads there."""
    try:
        return Question(index, word, puzzle.end, moves=puzzle.moves, any_ends=True).ladder().steps
    except NoLadder:
        return None
