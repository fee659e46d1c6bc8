"""The figures of one word graph, and of several that share no edge."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import nsmallest
from itertools import accumulate, chain, islice, pairwise
from operator import sub

from doublets.solver.analysis.all_pairs import Progress, all_pairs
from doublets.solver.graph.adjacency import Adjacency, build_adjacency
from doublets.wordlists.moves import Moves, both_ways

HUBS = 10
MAX_EXTREME_PAIRS = 10_000


@dataclass(frozen=True)
class Figures:
    """The fields are the keys of ``stats --json``. Those about distances are None or empty if skipped.

    The diameter is of the whole graph. Radius, centre, mean and histogram are of the largest island.
    """

    words: int
    edges: int
    components: int
    largest_component: int
    isolated: int
    max_degree: int
    cut_words: int
    bridges: int
    island_sizes: list[tuple[int, int]]  # (words, how many islands have that many), largest first
    hubs: list[tuple[str, int]]  # (word, neighbours)
    isolated_words: list[str]
    cut_word_list: list[str]
    bridge_list: list[tuple[str, str]]
    largest_first_word: str | None
    diameter: int | None = None
    extreme_pair_count: int = 0
    extreme_pairs: tuple[tuple[str, str], ...] = ()  # the first MAX_EXTREME_PAIRS
    longest_ladder: tuple[str, ...] = ()
    radius: int | None = None
    center: tuple[str, ...] = ()
    mean_distance: float | None = None
    histogram: tuple[tuple[int, int], ...] = ()  # (steps, pairs of words)


def measure(
    words: list[str], moves: Moves, *, distances: bool = True, progress: Progress = lambda _: None
) -> Figures:
    """Return the figures of the graph of some distinct, sorted words."""
    adjacency = build_adjacency(words, both_ways(moves))
    degrees = list(map(sub, adjacency.offsets[1:], adjacency.offsets))  # in C: there may be a million words
    structure = Structure(adjacency)
    with_degree = Counter(degrees)
    figures = Figures(
        words=len(words),
        edges=len(adjacency.targets) // 2,
        components=len(structure.sizes),
        largest_component=max(structure.sizes, default=0),
        isolated=with_degree[0],
        max_degree=max(with_degree, default=0),
        cut_words=len(structure.cut_words),
        bridges=len(structure.bridges),
        island_sizes=sorted(Counter(structure.sizes).items(), reverse=True),
        hubs=list(islice(_by_degree(words, degrees, with_degree), HUBS)),
        isolated_words=[word for word, degree in zip(words, degrees, strict=True) if degree == 0],
        cut_word_list=structure.cut_words,
        bridge_list=structure.bridges,
        largest_first_word=words[structure.first_of_largest()] if words else None,
    )
    if distances and words:
        return _with_distances(figures, adjacency, structure.islands(), progress)
    progress(len(words))
    return figures


def _by_degree(words: list[str], degrees: list[int], with_degree: Counter[int]) -> Iterator[tuple[str, int]]:
    """Yield the words that have neighbours, those with most first. The first few need no sort of them all."""
    for degree in sorted(with_degree.keys() - {0}, reverse=True):
        number = -1
        for _ in range(with_degree[degree]):
            number = degrees.index(degree, number + 1)
            yield words[number], degree


def _with_distances(
    figures: Figures, adjacency: Adjacency, islands: list[list[int]], progress: Progress
) -> Figures:
    """Return the figures with those about distances filled in. The largest of the islands comes first."""
    words = adjacency.words
    largest = islands[0]
    main = all_pairs(adjacency, largest, progress)
    # An island of n words has no ladder of n steps, so most are too small to hold a longest one.
    rivals = [word for island in islands[1:] if len(island) > max(len(main.pairs), 1) for word in island]
    rest = all_pairs(adjacency, rivals, progress)
    progress(len(words) - len(largest) - len(rivals))

    radius = min(main.farthest)
    center = [word for word, steps in zip(largest, main.farthest, strict=True) if steps == radius]
    histogram = tuple(enumerate(main.pairs, 1))
    diameter = max(len(main.pairs), len(rest.pairs))
    figures = replace(
        figures,
        diameter=diameter,
        radius=radius,
        center=tuple(adjacency.words_of(center)),
        mean_distance=sum(steps * number for steps, number in histogram) / max(sum(main.pairs), 1),
        histogram=histogram,
    )
    if diameter == 0:
        return figures
    farthest = zip(largest + rivals, main.farthest + rest.farthest, strict=True)
    extremes = sorted(word for word, steps in farthest if steps == diameter)
    pairs = tuple(islice(_pairs_apart(adjacency, extremes, diameter), MAX_EXTREME_PAIRS))
    return replace(
        figures,
        extreme_pair_count=sum(part.pairs[-1] for part in (main, rest) if len(part.pairs) == diameter),
        extreme_pairs=pairs,
        longest_ladder=tuple(adjacency.ladder(*pairs[0]) or ()),
    )


def _pairs_apart(adjacency: Adjacency, numbers: list[int], steps: int) -> Iterator[tuple[str, str]]:
    """Yield the pairs of these words that are exactly so many steps apart."""
    for at, start in enumerate(numbers):
        distances = adjacency.graph.distances(start)
        for end in numbers[at + 1 :]:
            if distances[end] == steps:
                yield adjacency.words[start], adjacency.words[end]


def combine(parts: list[Figures]) -> Figures:
    """Return the figures of the union of graphs that share no edge, such as those of each word length."""
    main = min(parts, key=lambda part: (-part.largest_component, part.largest_first_word or ""))
    diameter = max((part.diameter for part in parts if part.diameter is not None), default=None)
    longest = sorted(
        (part for part in parts if part.diameter == diameter), key=lambda part: part.extreme_pairs
    )
    sizes: Counter[int] = Counter()
    for part in parts:
        sizes.update(dict(part.island_sizes))
    return replace(
        main,
        words=sum(part.words for part in parts),
        edges=sum(part.edges for part in parts),
        components=sum(part.components for part in parts),
        isolated=sum(part.isolated for part in parts),
        max_degree=max(part.max_degree for part in parts),
        cut_words=sum(part.cut_words for part in parts),
        bridges=sum(part.bridges for part in parts),
        island_sizes=sorted(sizes.items(), reverse=True),
        hubs=nsmallest(HUBS, (hub for part in parts for hub in part.hubs), key=lambda hub: (-hub[1], hub[0])),
        isolated_words=sorted(chain.from_iterable(part.isolated_words for part in parts)),
        cut_word_list=sorted(chain.from_iterable(part.cut_word_list for part in parts)),
        bridge_list=sorted(chain.from_iterable(part.bridge_list for part in parts)),
        diameter=diameter,
        extreme_pair_count=sum(part.extreme_pair_count for part in longest),
        extreme_pairs=tuple(
            sorted(pair for part in longest for pair in part.extreme_pairs)[:MAX_EXTREME_PAIRS]
        ),
        longest_ladder=longest[0].longest_ladder,
    )


class Structure:
    """The islands of a graph, and its cut words and bridges: those whose loss splits an island."""

    def __init__(self, adjacency: Adjacency) -> None:
        sizes, self._members, cuts, ends = (
            memoryview(part).cast("I") for part in adjacency.graph.structure()
        )
        self.sizes = sizes.tolist()
        self.cut_words = list(adjacency.words_of(cuts))
        self.bridges = list(zip(adjacency.words_of(ends[::2]), adjacency.words_of(ends[1::2]), strict=True))

    def islands(self) -> list[list[int]]:
        """Return each island's word numbers in order; the largest island first, ties alphabetically."""
        spans = pairwise(accumulate(self.sizes, initial=0))
        return sorted((self._members[first:last].tolist() for first, last in spans), key=len, reverse=True)

    def first_of_largest(self) -> int:
        """Return the number of the largest island's first word, without listing the islands."""
        largest = self.sizes.index(max(self.sizes))
        return self._members[sum(self.sizes[:largest])]
