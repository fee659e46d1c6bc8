"""Ladders that need not be shortest: through given words, or the long way between two.

Both are greedy walks that are tried several times. `engine/walks.js` is the twin, draw for draw.
"""

from collections.abc import Callable, Iterable, Sequence, Set
from functools import cache
from itertools import pairwise
from math import ceil

from doublets.solver.graph.neighbors import WordGraph
from doublets.words.letters import word_length
from doublets.words.moves import first_difference

Walk = list[str]
Beside = Callable[[str], list[str]]

_MOST_ATTEMPTS, _FEWEST_ATTEMPTS, _WORDS_IN_ALL_ATTEMPTS = 27, 3, 400
_BRIDGES = (6, 9, 12)  # what the words between two wanted ones may cost, attempt by attempt
_LONG_BRIDGE = 30  # from a word that found no room before
_SHARES = (11, 8, 6)  # and how many wanted words a ladder may take
_LADDER_COST, _WANTED_AS_PADDING, _PADDINGS_TRIED = 4, 10, 300
_WALKS_TRIED = 40
_LONGER_STEPS = (7, 5)  # the fewest, at the first try and the second


class Walker:
    """Walks on the words that have a ``cost``. ``chance`` gives numbers from 0 to below 1."""

    def __init__(
        self, graph: WordGraph, cost: Callable[[str], int | None], chance: Callable[[], float]
    ) -> None:
        known = cache(cost)

        def beside(graph: WordGraph) -> Beside:
            return cache(lambda word: [n for n in sorted(graph.neighbors({word})) if known(n) is not None])

        self._ahead, self._chance = beside(graph), chance
        self._behind = self._ahead if graph.reversed() is graph else beside(graph.reversed())
        self._cost: Callable[[str], int] = lambda word: known(word) or 0

    def has_neighbor(self, word: str) -> bool:
        return bool(self._ahead(word) or self._behind(word))

    def through(self, words: Sequence[str], steps: range, number: int | None, taken: Set[str]) -> list[Walk]:
        """Return ``number`` ladders or enough, with many of the words, few others, and none twice."""
        order = [word for word in sorted(words) if word not in taken and self.has_neighbor(word)]
        order.sort(key=lambda word: len(self._ahead(word)) + len(self._behind(word)))
        attempts = min(max(_WORDS_IN_ALL_ATTEMPTS // (len(order) or 1), _FEWEST_ATTEMPTS), _MOST_ATTEMPTS)
        found, missed = [], set[str]()
        for attempt in range(attempts):
            aim = number or ceil(len(order) / _SHARES[attempt // 3 % 3])
            bridges = {word: _LONG_BRIDGE if word in missed else _BRIDGES[attempt % 3] for word in order}
            ladders = self._cover(bridges, steps, aim, number, set(taken))
            placed = {word for ladder in ladders for word in ladder}
            cost = sum(_LADDER_COST + sum(map(self._cost, each)) + _monotony(each) / 4 for each in ladders)
            found.append(
                ((number or len(ladders)) - len(ladders), len(set(order) - placed), cost, attempt, ladders)
            )
            order.sort(key=placed.__contains__)  # a word that found no room goes first next time
            missed.update(word for word in order if word not in placed and not number)
        return min(found)[-1]

    def longer_through(
        self, words: Sequence[str], steps: range, number: int | None, taken: Set[str]
    ) -> list[Walk]:
        """Return longer ladders than `through` does, if that loses no word and half of theirs are wanted."""

        def placed(walks: list[Walk]) -> int:
            return len(set(words).intersection(word for walk in walks for word in walk))

        shortest = self.through(words, steps, number, taken)
        for fewest in filter(steps.__contains__, _LONGER_STEPS):
            longer = self.through(words, range(fewest, steps.stop), number, taken)
            if placed(longer) >= max(placed(shortest), sum(map(len, longer)) / 2) and len(longer) >= (
                number or 0
            ):
                return longer
        return shortest

    def _cover(
        self, bridges: dict[str, int], steps: range, aim: int, most: int | None, used: set[str]
    ) -> list[Walk]:
        ladders, wanted = list[Walk](), set(bridges)
        for first, bridge in bridges.items():
            if first not in wanted or len(ladders) == most:
                continue
            share, walk = ceil(len(wanted) / max(aim - len(ladders), 1)), [first]
            for beside in (self._ahead, self._behind):
                while len(wanted.intersection(walk)) < share and (
                    way := self._to_next(walk, beside, wanted, used, steps.stop - len(walk), bridge)
                ):
                    walk += way
                walk.reverse()
            ladder = self._padded(walk, steps.start + 1, wanted, used) or self._padded(
                [first], steps.start + 1, wanted, used
            )
            if ladder:
                ladders.append(ladder)
                used.update(ladder)
                wanted.difference_update(ladder)
        return ladders

    def _to_next(
        self, walk: Walk, beside: Beside, wanted: Set[str], used: Set[str], room: int, bridge: int
    ) -> Walk:
        """Return the way on to a nearest wanted word: the cheapest, to one that has few others beside it."""
        seen, ways = set(walk), {walk[-1]: (0, list[str]())}
        for _ in range(room):
            arrivals, onward = [], dict[str, tuple[int, Walk]]()
            for word, (cost, way) in ways.items():
                for after in beside(word):
                    if after in seen or after in used:
                        continue
                    if after in wanted:
                        others = sum(other in wanted and other not in seen for other in beside(after))
                        dullness = _monotony([*walk[-2:], *way, after])
                        arrivals.append(
                            (cost + min(others, 4) / 2 + dullness + 2 * self._chance(), [*way, after])
                        )
                    elif (total := cost + self._cost(after)) <= bridge and (
                        after not in onward or total < onward[after][0]
                    ):
                        onward[after] = total, [*way, after]
            if arrivals:
                return min(arrivals)[1]
            ways = onward
            seen.update(onward)
        return []

    def _padded(self, walk: Walk, size: int, wanted: Set[str], used: Set[str]) -> Walk | None:
        """Return the walk with cheap words at either end, until it has ``size`` words."""
        waiting = [walk]
        for _ in range(_PADDINGS_TRIED):
            if not waiting:
                break
            if len(walk := waiting.pop()) >= size:
                return walk
            longer = [(word, [word, *walk]) for word in self._behind(walk[0])]
            longer += [(word, [*walk, word]) for word in self._ahead(walk[-1])]
            priced = [
                (
                    (_WANTED_AS_PADDING if word in wanted else self._cost(word))
                    + _monotony(each) / 2
                    + self._chance(),
                    each,
                )
                for word, each in longer
                if word not in used and word not in walk
            ]
            waiting += [each for _, each in sorted(priced, reverse=True)]
        return None

    def between(self, start: str, end: str, steps: range, used: Set[str], *, mixed: bool) -> Walk | None:
        """Return a ladder with little monotony, if one is found. A ``mixed`` one changes its length."""
        left, level = {end: 0}, [end]
        for far in range(1, steps.stop):
            level = list(
                dict.fromkeys(
                    n for word in level for n in self._behind(word) if n not in left and n not in used
                )
            )
            left |= dict.fromkeys(level, far)
        if start not in left:
            return None
        fewest = max(steps.start, left[start])
        size = fewest + int(self._chance() * (steps.stop - fewest))
        walks = filter(None, [self._wander(start, end, size, left) for _ in range(_WALKS_TRIED)])
        fit = [walk for walk in walks if not mixed or 0 < _resizings(walk) < size]
        return min(
            fit,
            default=None,
            key=lambda walk: (
                sum(self._fault(walk[:at], walk[at]) for at in range(1, size + 1))
                - min(_resizings(walk), size // 2)
            ),
        )

    def _wander(self, start: str, end: str, size: int, left: dict[str, int]) -> Walk | None:
        walk = [start]
        for to_go in reversed(range(size)):
            onward = (
                word for word in self._ahead(walk[-1]) if left.get(word, size) <= to_go and word not in walk
            )
            priced = [
                (self._fault(walk, word) + 4 * self._chance(), word)
                for word in onward
                if word != end or not to_go
            ]
            if not priced:
                return None
            walk.append(min(priced)[1])
        return walk

    def _fault(self, walk: Walk, word: str) -> int:
        """A word that could as well have followed an earlier one makes the ladder go round in circles."""
        circles = sum(word in self._ahead(earlier) for earlier in walk[:-1])
        return self._cost(word) + 2 * circles + _monotony([*walk[-2:], word])


def _monotony(walk: Iterable[str]) -> int:
    """Return how many steps touch the same place as the one before."""
    return sum(a == b for a, b in pairwise(first_difference(*step) for step in pairwise(walk)))


def _resizings(walk: Walk) -> int:
    return sum(word_length(before) != word_length(after) for before, after in pairwise(walk))
