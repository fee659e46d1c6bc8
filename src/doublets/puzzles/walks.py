"""Ladders that need not be shortest: the steps that they may take, and the long way between two words.

`engine/walks.js` is the twin, draw for draw.
"""

from collections.abc import Callable, Iterable, Set
from functools import cache
from itertools import pairwise

from doublets.solver.graph.adjacency import build_adjacency
from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import Moves, both_ways, first_difference, move_between

Walk = list[str]
Chance = Callable[[], float]  # gives numbers from 0 to below 1
Steps = dict[str, int]  # the words that are one step away, in order, with what it costs to take each

_WALKS_TRIED = 40


class Links:
    """The steps among those of some words whose ``cost`` is not None."""

    def __init__(self, words: Set[str], moves: Moves, cost: Callable[[str], int | None]) -> None:
        self._adjacency = build_adjacency(sorted(words), both_ways(moves))
        self._one_way_moves = None if both_ways(moves) == moves else moves
        self._cost = cache(cost)
        self._near = cache(self._neighbors)
        self.after = cache(self._after)
        self.before = cache(self._before)

    def cost(self, word: str) -> int:
        return self._cost(word) or 0

    def cost_of(self, walk: Walk) -> float:
        """Return the cost of a walk's words and steps, which is endless if it has a step that is none."""
        steps = (self.after(before).get(word, float("inf")) for before, word in pairwise(walk))
        return self.cost(walk[0]) + sum(steps)

    def leaps(self, word: str) -> Iterable[str]:
        """Return the words that are a step away in either direction, although no move leads there."""
        return ()

    def step_cost(self, before: str, word: str) -> int:
        """Return what a step costs, on top of its word."""
        return 0

    def _after(self, word: str) -> Steps:
        near = (other for other in self._near(word) if self._allows(word, other))
        return {other: self.cost(other) + self.step_cost(word, other) for other in near}

    def _before(self, word: str) -> Steps:
        near = (other for other in self._near(word) if self._allows(other, word))
        return {other: self.cost(other) + self.step_cost(other, word) for other in near}

    def _neighbors(self, word: str) -> list[str]:
        near = self._adjacency.words_beside(word).union(self.leaps(word))
        return sorted(other for other in near if self._cost(other) is not None)

    def _allows(self, before: str, word: str) -> bool:
        """Return whether a step between neighbours may be taken this way round."""
        return self._one_way_moves is None or move_between(before, word) in (None, *self._one_way_moves)


class Wanderer:
    """Finds the long way between two words, as the best of some random walks."""

    def __init__(self, links: Links, chance: Chance) -> None:
        self._links = links
        self._chance = chance

    def between(self, start: str, end: str, steps: range, used: Set[str], *, mixed: bool) -> Walk | None:
        """Return a ladder with little monotony, if one is found. A ``mixed`` one changes its length."""
        steps_to_end = {end: 0}
        level = {end}
        for distance in range(1, steps.stop):
            level = (
                {other for word in level for other in self._links.before(word)} - steps_to_end.keys() - used
            )
            steps_to_end |= dict.fromkeys(level, distance)
        if start not in steps_to_end:
            return None
        fewest = max(steps.start, steps_to_end[start])
        size = fewest + int(self._chance() * (steps.stop - fewest))

        def badness(walk: Walk) -> int:
            penalties = sum(self._penalty(walk[:at], walk[at]) for at in range(1, size + 1))
            return penalties - min(_resizings(walk), size // 2)

        tries = [self._wander(start, end, size, steps_to_end) for _ in range(_WALKS_TRIED)]
        walks = [walk for walk in tries if walk and (not mixed or 0 < _resizings(walk) < size)]
        return min(walks, key=badness, default=None)

    def _wander(self, start: str, end: str, size: int, steps_to_end: dict[str, int]) -> Walk | None:
        """Return one walk of ``size`` steps, each cheap but for some chance, or None at a dead end."""
        walk = [start]
        for steps_left in reversed(range(size)):
            priced = []
            for word in self._links.after(walk[-1]):
                is_too_early = word == end and steps_left > 0
                if steps_to_end.get(word, size) <= steps_left and word not in walk and not is_too_early:
                    priced.append((self._penalty(walk, word) + 4 * self._chance(), word))
            if not priced:
                return None
            walk.append(min(priced)[1])
        return walk

    def _penalty(self, walk: Walk, word: str) -> int:
        """Return how bad a next word is. One that could have come earlier goes round in circles."""
        circles = sum(word in self._links.after(earlier) for earlier in walk[:-1])
        return self._links.cost(word) + 2 * circles + monotony([*walk[-2:], word])


def monotony(walk: Iterable[str]) -> int:
    """Return how many steps touch the same place as the one before."""
    return sum(a == b for a, b in pairwise(first_difference(*step) for step in pairwise(walk)))


def _resizings(walk: Walk) -> int:
    """Return how many steps change the length of the word."""
    return sum(word_length(before) != word_length(after) for before, after in pairwise(walk))
