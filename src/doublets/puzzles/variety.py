"""Choosing a set in which ends repeat little, and no answer gives away a run of another."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from heapq import heappop, heappush, heapreplace
from itertools import islice
from math import inf

from doublets.puzzles.making import routes_between
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Pair, Puzzle, clues_for
from doublets.puzzles.repeats import Seen, ends, runs
from doublets.wordlists.ladder import Ladder

MAX_BOOK = 1000  # puzzles
_ANSWERS_TRIED = 100

Shares = Mapping[str, int]  # by grade, the parts of a set that it should have


class _Selection:
    """The puzzles chosen so far, and what they and some ``earlier`` ones have used."""

    def __init__(self, pool: Pool, earlier: Sequence[Puzzle] = ()) -> None:
        self.puzzles: list[Puzzle] = []
        self.grades: Counter[str] = Counter()
        self._pool = pool
        self.ends = Seen(ends, earlier)
        self._runs = Seen(runs, earlier)
        self._rungs = Counter(word for puzzle in earlier for word in puzzle.ladder[1:-1])
        self._stock = cache(self._clues_in_stock)
        self._other_answers = cache(self._find_other_answers)
        # The `_shortfall` that an answer may have, from the best set to the worst.
        self.allowances = (0, 1, 2, 3, inf) if pool.clues.are_crossword else (inf,)

    def with_fresh_answer(self, puzzle: Puzzle, allowance: float) -> Puzzle | None:
        """Return the puzzle with an answer that shares no run with the set's and has clues left, if any."""

        def is_fresh(ladder: Ladder) -> bool:
            return (allowance == inf or self._shortfall(ladder) <= allowance) and ladder not in self._runs

        if is_fresh(puzzle.ladder):
            return puzzle
        fresh = filter(is_fresh, self._other_answers(puzzle))
        return next((replace(puzzle, ladder=other, clues=clues_for(puzzle, other)) for other in fresh), None)

    def has_enough(self, grade: str, number: int, shares: Shares | None) -> bool:
        """Return whether a grade has its share of a set of ``number`` puzzles."""
        return shares is not None and self.grades[grade] >= number * shares[grade] / sum(shares.values())

    def add(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        self.grades[puzzle.difficulty] += 1
        self.ends.add(puzzle)
        self._runs.add(puzzle)
        self._rungs.update(puzzle.ladder[1:-1])

    def _shortfall(self, ladder: Ladder) -> int:
        """Return 0 if each rung has a crossword clue left, else 1 more than the clues that would return."""
        short = [word for word in ladder[1:-1] if self._rungs[word] >= self._stock(word)]
        if not short:
            return 0
        clues = self._pool.clues
        return 1 + sum(
            self._rungs[word] > self._stock(word) or clues.clue(word) in clues.spent for word in short
        )

    def _clues_in_stock(self, word: str) -> float:
        """Return how many crossword clues a word has for this set. A setter's own serves every time."""
        clues = self._pool.clues
        if clues.is_own(word):
            return inf
        return len(clues.crossword(word).keys() - clues.spent)

    def _find_other_answers(self, puzzle: Puzzle) -> list[Ladder]:
        """Return the ladders that would do as well as the puzzle's own, the best first."""
        pool = self._pool
        if puzzle.chosen and puzzle.everyday_par is None:
            return []

        def appeal(ladder: Ladder) -> list[float]:
            return sorted(map(pool.appeal, ladder[1:-1]))

        ladders = islice(
            routes_between(pool.everyday, puzzle.start, puzzle.end, puzzle.moves), _ANSWERS_TRIED
        )
        least = min(appeal(puzzle.ladder)[0], 0)  # no grim or unclued rung is brought in
        return sorted((ladder for ladder in ladders if appeal(ladder)[0] >= least), key=appeal, reverse=True)


def varied(
    pool: Pool,
    pairs: Sequence[Pair],
    puzzle_of: Callable[[Pair], Puzzle | None],
    number: int,
    earlier: Sequence[Puzzle] = (),
    *,
    shares: Shares | None = None,
) -> list[Puzzle]:
    """Return up to ``number`` puzzles of some pairs, to follow the ``earlier`` ones.

    Mostly the first pairs that repeat nothing will do, and the others need no search.
    """
    puzzle_of = cache(puzzle_of)
    chosen = _Selection(pool, earlier)
    for pair in pairs:
        if len(chosen.puzzles) == number:
            return chosen.puzzles
        puzzle = None if pair in chosen.ends else puzzle_of(pair)
        if puzzle is None or chosen.has_enough(puzzle.difficulty, number, shares):
            continue
        if fresh := chosen.with_fresh_answer(puzzle, chosen.allowances[0]):
            chosen.add(fresh)
    if len(chosen.puzzles) == number:
        return chosen.puzzles
    puzzles = list(filter(None, map(puzzle_of, pairs)))
    return _least_repeating(_Selection(pool, earlier), puzzles, number, shares)


def _least_repeating(
    chosen: _Selection, puzzles: list[Puzzle], number: int, shares: Shares | None
) -> list[Puzzle]:
    """Return ``number`` puzzles, taking again and again the one whose ends have been used least.

    Of equals it takes the one whose ends the fewest others need. Those that repeat a run or clue come last.
    """
    demand = Seen(ends, puzzles)
    for allowance in chosen.allowances:
        waiting, puzzles = puzzles, []
        for puzzle in _cheapest_first(waiting, chosen, demand, shares):
            # Better clues are no reason for one grade to crowd out another.
            must_wait = allowance != inf and chosen.has_enough(puzzle.difficulty, number, shares)
            if not must_wait and (fresh := chosen.with_fresh_answer(puzzle, allowance)):
                chosen.add(fresh)
            else:
                puzzles.append(puzzle)
            if len(chosen.puzzles) == number:
                return chosen.puzzles
    for puzzle in islice(_cheapest_first(puzzles, chosen, demand, shares), number - len(chosen.puzzles)):
        chosen.add(puzzle)
    return chosen.puzzles


def _cheapest_first(
    puzzles: list[Puzzle], chosen: _Selection, demand: Seen, shares: Shares | None
) -> Iterator[Puzzle]:
    """Yield the puzzles, each time the one that suits ``chosen`` best as it is by then.

    Each grade has a heap. The use of an end only grows, so an entry is brought up to date when it is on top.
    """
    heaps: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for at, puzzle in enumerate(puzzles):
        heappush(heaps[puzzle.difficulty], (0, demand.times(puzzle.ladder), at))

    def cost_of_top(grade: str) -> tuple[int, float, int, int]:
        while True:
            noted_uses, needed, at = heaps[grade][0]
            uses = chosen.ends.times(puzzles[at].ladder)
            if uses == noted_uses:
                return uses, chosen.grades[grade] / shares[grade] if shares else 0, needed, at
            heapreplace(heaps[grade], (uses, needed, at))

    for _ in puzzles:
        grade = min((grade for grade in heaps if heaps[grade]), key=cost_of_top)
        yield puzzles[heappop(heaps[grade])[-1]]


def with_distinct_answers(pool: Pool, puzzles: list[Puzzle], fixed: Iterable[Puzzle] = ()) -> list[Puzzle]:
    """Return the same puzzles, with other answers where that avoids a shared run. ``fixed`` ones stay."""
    kept = set(fixed)
    chosen = _Selection(pool, list(kept))
    for puzzle in puzzles:
        if puzzle in kept:
            chosen.puzzles.append(puzzle)  # it has been counted
        else:
            answers = (chosen.with_fresh_answer(puzzle, allowance) for allowance in chosen.allowances)
            chosen.add(next(filter(None, answers), puzzle))
    return chosen.puzzles
