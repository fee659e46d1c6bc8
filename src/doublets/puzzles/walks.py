"""Ladders that need not be shortest: through given words, or the long way between two.

Both are greedy walks that are tried several times. `engine/walks.js` is the twin, draw for draw.
"""

from collections.abc import Callable, Iterable, Sequence, Set
from functools import cache
from itertools import pairwise
from math import ceil

from doublets.solver.graph.neighbors import WordGraph
from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import first_difference

Walk = list[str]
Neighbors = Callable[[str], list[str]]

# Attempts at some wanted words. A long list gets fewer, and each attempt has other limits.
_MOST_ATTEMPTS, _FEWEST_ATTEMPTS = 27, 3
_WORDS_IN_ALL_ATTEMPTS = 400
_BRIDGE_COSTS = (6, 9, 12)  # the most that the words between two wanted ones may cost
_LONG_BRIDGE_COST = 30  # from a word that found no room before
_SHARES = (11, 8, 6)  # how many wanted words a ladder may take

_LADDER_COST = 4
_WANTED_AS_PADDING_COST = 10
_PADDINGS_TRIED = 300
_WALKS_TRIED = 40
_LONGER_STEPS = (7, 5)  # the fewest, at the first try and the second


class Walker:
    """Finds walks on the words whose ``cost`` is not None. ``chance`` gives numbers from 0 to below 1."""

    def __init__(
        self, graph: WordGraph, cost: Callable[[str], int | None], chance: Callable[[], float]
    ) -> None:
        cost = cache(cost)

        def neighbors_in(graph: WordGraph) -> Neighbors:
            return cache(lambda word: [n for n in sorted(graph.neighbors({word})) if cost(n) is not None])

        self._after = neighbors_in(graph)
        self._before = self._after if graph.reversed() is graph else neighbors_in(graph.reversed())
        self._cost: Callable[[str], int] = lambda word: cost(word) or 0
        self._chance = chance

    def has_neighbor(self, word: str) -> bool:
        return bool(self._after(word) or self._before(word))

    def through(self, words: Sequence[str], steps: range, number: int | None, taken: Set[str]) -> list[Walk]:
        """Return ``number`` ladders or enough, with many of the words, few others, and none twice."""
        order = [word for word in sorted(words) if word not in taken and self.has_neighbor(word)]
        order.sort(key=lambda word: len(self._after(word)) + len(self._before(word)))
        attempts = min(max(_WORDS_IN_ALL_ATTEMPTS // (len(order) or 1), _FEWEST_ATTEMPTS), _MOST_ATTEMPTS)
        results = []
        missed: set[str] = set()
        for attempt in range(attempts):
            aim = number or ceil(len(order) / _SHARES[attempt // 3 % 3])
            usual_bridge = _BRIDGE_COSTS[attempt % 3]
            bridges = {word: _LONG_BRIDGE_COST if word in missed else usual_bridge for word in order}
            ladders = self._cover(bridges, steps, aim, number, set(taken))

            unplaced = set(order).difference(*ladders)
            lacking_ladders = number - len(ladders) if number else 0
            cost = sum(_LADDER_COST + sum(map(self._cost, each)) + _monotony(each) / 4 for each in ladders)
            results.append(((lacking_ladders, len(unplaced), cost), ladders))
            # A word that found no room goes first next time.
            order = [word for word in order if word in unplaced] + [
                word for word in order if word not in unplaced
            ]
            if not number:
                missed |= unplaced
        return min(results, key=lambda result: result[0])[1]

    def longer_through(
        self, words: Sequence[str], steps: range, number: int | None, taken: Set[str]
    ) -> list[Walk]:
        """Return longer ladders than `through` does, if that loses no word and half of theirs are wanted."""

        def placed(walks: list[Walk]) -> int:
            return len(set(words).intersection(word for walk in walks for word in walk))

        usual = self.through(words, steps, number, taken)
        for fewest in _LONGER_STEPS:
            if fewest in steps:
                longer = self.through(words, range(fewest, steps.stop), number, taken)
                half_of_its_words = sum(map(len, longer)) / 2
                are_enough = number is None or len(longer) >= number
                if are_enough and placed(longer) >= max(placed(usual), half_of_its_words):
                    return longer
        return usual

    def between(self, start: str, end: str, steps: range, used: Set[str], *, mixed: bool) -> Walk | None:
        """Return a ladder with little monotony, if one is found. A ``mixed`` one changes its length."""
        steps_to_end = {end: 0}
        level = {end}
        for distance in range(1, steps.stop):
            level = {other for word in level for other in self._before(word)} - steps_to_end.keys() - used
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

    def _cover(
        self, bridges: dict[str, int], steps: range, aim: int, most: int | None, used: set[str]
    ) -> list[Walk]:
        """Return up to ``most`` ladders, each grown from the next wanted word in both directions.

        ``bridges`` has each wanted word with the most that its ladder may pay to reach another. The words are
        shared out among ``aim`` ladders.
        """
        ladders: list[Walk] = []
        wanted = set(bridges)
        for first, bridge in bridges.items():
            if first not in wanted or len(ladders) == most:
                continue
            share = ceil(len(wanted) / max(aim - len(ladders), 1))
            walk = [first]
            for neighbors in (self._after, self._before):
                while len(wanted.intersection(walk)) < share:
                    way = self._way_to_next(walk, neighbors, wanted, used, steps.stop - len(walk), bridge)
                    if not way:
                        break
                    walk += way
                walk.reverse()
            size = steps.start + 1
            if ladder := self._padded(walk, size, wanted, used) or self._padded([first], size, wanted, used):
                ladders.append(ladder)
                used.update(ladder)
                wanted.difference_update(ladder)
        return ladders

    def _way_to_next(
        self, walk: Walk, neighbors: Neighbors, wanted: Set[str], used: Set[str], room: int, bridge: int
    ) -> Walk:
        """Return the way on to a nearest wanted word: the cheapest, to one that has few others beside it."""
        seen = set(walk)
        level: dict[str, tuple[int, Walk]] = {walk[-1]: (0, [])}  # each word's cost, and the way to it
        for _ in range(room):
            arrivals = []
            next_level: dict[str, tuple[int, Walk]] = {}
            for word, (cost, way) in level.items():
                for after in neighbors(word):
                    if after in seen or after in used:
                        continue
                    if after in wanted:
                        others = sum(other in wanted and other not in seen for other in neighbors(after))
                        monotony = _monotony([*walk[-2:], *way, after])
                        arrivals.append(
                            (cost + min(others, 4) / 2 + monotony + 2 * self._chance(), [*way, after])
                        )
                        continue
                    total = cost + self._cost(after)
                    if total <= bridge and (after not in next_level or total < next_level[after][0]):
                        next_level[after] = total, [*way, after]
            if arrivals:
                return min(arrivals)[1]
            level = next_level
            seen.update(level)
        return []

    def _padded(self, walk: Walk, size: int, wanted: Set[str], used: Set[str]) -> Walk | None:
        """Return the walk with cheap words at either end until it has ``size`` words, or None."""

        def price(word: str, longer: Walk) -> float:
            cost = _WANTED_AS_PADDING_COST if word in wanted else self._cost(word)
            return cost + _monotony(longer) / 2 + self._chance()

        stack = [walk]
        for _ in range(_PADDINGS_TRIED):
            if not stack:
                break
            walk = stack.pop()
            if len(walk) >= size:
                return walk
            choices = [(word, [word, *walk]) for word in self._before(walk[0])]
            choices += [(word, [*walk, word]) for word in self._after(walk[-1])]
            priced = [
                (price(word, longer), longer)
                for word, longer in choices
                if word not in used and word not in walk
            ]
            stack += [longer for _, longer in sorted(priced, reverse=True)]
        return None

    def _wander(self, start: str, end: str, size: int, steps_to_end: dict[str, int]) -> Walk | None:
        """Return one walk of ``size`` steps, each cheap but for some chance, or None at a dead end."""
        walk = [start]
        for steps_left in reversed(range(size)):
            priced = []
            for word in self._after(walk[-1]):
                is_too_early = word == end and steps_left > 0
                if steps_to_end.get(word, size) <= steps_left and word not in walk and not is_too_early:
                    priced.append((self._penalty(walk, word) + 4 * self._chance(), word))
            if not priced:
                return None
            walk.append(min(priced)[1])
        return walk

    def _penalty(self, walk: Walk, word: str) -> int:
        """Return how bad a next word is. One that could have come earlier goes round in circles."""
        circles = sum(word in self._after(earlier) for earlier in walk[:-1])
        return self._cost(word) + 2 * circles + _monotony([*walk[-2:], word])


def _monotony(walk: Iterable[str]) -> int:
    """Return how many steps touch the same place as the one before."""
    return sum(a == b for a, b in pairwise(first_difference(*step) for step in pairwise(walk)))


def _resizings(walk: Walk) -> int:
    """Return how many steps change the length of the word."""
    return sum(word_length(before) != word_length(after) for before, after in pairwise(walk))
