"""Islands, and the words and edges that hold them together."""

from itertools import accumulate, pairwise

from doublets.solver.graph.adjacency import Adjacency


class Structure:
    """The islands of a graph, and its cut words and bridges: those whose loss splits an island."""

    def __init__(self, adjacency: Adjacency) -> None:
        sizes, self._members, cuts, ends = (
            memoryview(part).cast("I") for part in adjacency.graph.structure()
        )
        word = adjacency.words.__getitem__
        self.sizes = sizes.tolist()
        self.cut_words = list(map(word, cuts))
        self.bridges = list(zip(map(word, ends[::2]), map(word, ends[1::2]), strict=True))

    def islands(self) -> list[list[int]]:
        """Return each island's word numbers in order; the largest island first, ties alphabetically."""
        spans = pairwise(accumulate(self.sizes, initial=0))
        return sorted((self._members[first:last].tolist() for first, last in spans), key=len, reverse=True)

    def first_of_largest(self) -> int:
        """Return the first number of `islands`, without making them."""
        return self._members[sum(self.sizes[: self.sizes.index(max(self.sizes))])]
