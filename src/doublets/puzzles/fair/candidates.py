"""Every pair of words that makes a fair puzzle of the kind requested.

One breadth-first search runs backward from many end words at once. Each word of a level carries the set of
the ends that lie exactly that far from it, and the set of those to which it has a fair ladder. With the ends
DOG and BAG, where COG and DOT are no puzzle words:

    1 step    bog {dog bag}   cog {dog}   dot {dog}   bat {bag}
    2 steps   cot {dog}, fair to none     cat {bag}, fair to {bag}     ...

So finding all the puzzles costs little more than finding one, and a request that cannot be met is answered
with an exact number instead of a search that never ends.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, product
from typing import NamedTuple

from doublets.puzzles.fair.end_sets import Ends, EndSet
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Request, difficulty
from doublets.solver.graph.adjacency import build_adjacency
from doublets.solver.graph.kernels import SWEEP_SOURCES
from doublets.wordlists.moves import RESIZING, reverse_moves

_LONG = 12  # steps


class Reach(NamedTuple):
    """The ends that lie a certain number of steps from a word, and the kinds of ladder that lead to them."""

    ends: EndSet
    several: EndSet  # more than one shortest ladder
    fair: EndSet  # a shortest ladder of puzzle words
    familiar: EndSet  # a fair one with no rare word


Level = dict[int, Reach]  # by word number
Partners = dict[str, dict[int, EndSet]]  # start word -> par -> the ends that make a puzzle with it


class Candidates:
    """The graph of the accepted words, with every step turned round, and the words that may be starts."""

    def __init__(self, pool: Pool, request: Request, starts: list[str]) -> None:
        self._request = request
        words = pool.accepted.lexicon.ordered(request.lengths if request.moves.isdisjoint(RESIZING) else None)
        if request.target is not None and request.target not in words:
            words = sorted([*words, request.target])
        self._backward = build_adjacency(words, reverse_moves(request.moves))
        self._starts = {self._backward.numbers[word] for word in starts}
        self._rungs = bytes(map(pool.may_be_rung, words))
        self._rare = {n for n in compress(range(len(words)), self._rungs) if pool.is_rare(words[n])}

    def partners(self, ends: Ends) -> Partners:
        """Return, for each start word and par, the ends that make a puzzle of the kind requested."""
        partners: Partners = {}
        for par, level in enumerate(self._levels(ends), 1):
            if par not in self._request.steps:
                continue
            for number in self._starts.intersection(level):
                start = self._backward.words[number]
                if wanted := self._wanted(start, par, level[number], ends):
                    partners.setdefault(start, {})[par] = wanted
        return partners

    def _levels(self, ends: Ends) -> Iterator[Level]:
        """Yield the words one step before an end, then two, for as long as a ladder can be fair."""
        level = self._first_level(ends)
        seen = {word: reach.ends for word, reach in level.items()}
        for steps in range(1, self._request.steps.stop):
            arriving: dict[int, list[Reach]] = defaultdict(list)
            for word, reach in level.items():
                onward = reach if steps == 1 else self._through(word, reach)
                for before in self._backward.neighbors(word):
                    arriving[before].append(onward)
            level = {}
            for word, reaches in arriving.items():
                nearer = seen.get(word, 0)
                if reach_here := _merged(reaches, nearer):
                    level[word], seen[word] = reach_here, nearer | reach_here.ends
            if not any(reach.fair for reach in level.values()):
                return  # every longer ladder would end in one of these
            yield level

    def _first_level(self, ends: Ends) -> Level:
        """Return the ends themselves. For long puzzles a kernel drops those with no long fair ladder."""
        numbers = [self._backward.numbers[end] for end in ends.words]
        fewest, moves, graph = self._request.steps.start, self._request.moves, self._backward.graph
        if fewest > _LONG and reverse_moves(moves) == moves:
            blocks = (numbers[at : at + SWEEP_SOURCES] for at in range(0, len(numbers), SWEEP_SOURCES))
            farthest = [steps for block in blocks for steps in graph.reach(block, self._rungs)]
            numbers = list(compress(numbers, (steps >= fewest for steps in farthest)))
        bits = {number: ends.set_of([self._backward.words[number]]) for number in numbers}
        return {number: Reach(bit, several=0, fair=bit, familiar=bit) for number, bit in bits.items()}

    def _through(self, rung: int, reach: Reach) -> Reach:
        """Return what is left of a word's reach for a ladder that has it as a rung."""
        if not self._rungs[rung]:
            return Reach(reach.ends, reach.several, fair=0, familiar=0)
        return Reach(reach.ends, reach.several, reach.fair, familiar=0) if rung in self._rare else reach

    def _wanted(self, start: str, par: int, reach: Reach, ends: Ends) -> EndSet:
        """Return the ends whose puzzle is fair, and as unique and as hard as was asked."""
        wanted = reach.fair & ~reach.several if self._request.unique else reach.fair
        if not wanted or self._request.difficulty is None:
            return wanted
        kinds = product(
            ends.by_differences(start).items(),
            ((True, ~reach.several), (False, reach.several)),
            ((True, ~reach.familiar), (False, reach.familiar)),
        )
        graded = 0
        for (differing, so_different), (one, so_many), (rare, so_rare) in kinds:
            if difficulty(par, differing, one_ladder=one, rare_word=rare) == self._request.difficulty:
                graded |= so_different & so_many & so_rare
        return wanted & graded


def _merged(reaches: list[Reach], nearer: EndSet) -> Reach | None:
    """Return a word's reach from those of its next words, without the ends that are ``nearer`` to it."""
    ends = several = fair = familiar = 0
    for next_ends, next_several, next_fair, next_familiar in reaches:
        several |= next_several | ends & next_ends  # an end that two next words lead to has two ladders
        ends |= next_ends
        fair |= next_fair
        familiar |= next_familiar
    new = ends & ~nearer
    return Reach(new, several & new, fair & new, familiar & new) if new else None
