"""A lexicon with the indexes that questions have needed so far, and the policy of when to build one."""

from __future__ import annotations

from doublets.solver.graph import kernels
from doublets.solver.graph.adjacency import Adjacency, link_words
from doublets.solver.graph.shelf import Shelf
from doublets.wordlists.moves import CLASSIC, RESIZING, Moves, reverse_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from doublets.wordlists.ladder import Ladder
    from doublets.wordlists.lexicon import Lexicon

# Python kernels, or all lengths at once, cost about this many on-demand solves.
_SOLVES_BEFORE_LINKING = 16
# Past this many links a word, adjacency is nearly quadratic and the on-demand search is faster.
_DENSE = 200
# In a key, the length of an adjacency that has the words of every length.
_ALL_LENGTHS = 0
# A walk of fewer words is over before a kernel could list its result.
_SHORT_WALK = 100
# The C kernel links about this many words in the time that one word's neighbours take on demand.
_LINKED_FOR_ONE = 200
# The C kernel walks about this many words in the time of one search on demand.
_WALKED_WHOLE = 30_000


class WordIndex:
    """A word list with its indexes.

    Each is built whole and then stored, so threads need no lock; at worst two build the same.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._shelves: dict[int, Shelf] = {}
        self._linked: dict[tuple[int, Moves], Adjacency | None] = {}
        self._solves: dict[tuple[int, Moves], int] = {}
        self._accepted: WordIndex | None = None
        self._widened: tuple[frozenset[str], WordIndex] = (frozenset(), self)

    def __reduce__(self) -> tuple[object, ...]:
        return WordIndex, (self.lexicon,)  # the indexes hold C objects, and are built again on need

    def shelf(self, length: int) -> Shelf:
        """Return the words of one length, ready for look-ups."""
        shelf = self._shelves.get(length)
        if shelf is None:
            words = self.lexicon.of_length(length)
            shelf = self._shelves[length] = Shelf(words, length, a_to_z=self.lexicon.is_a_to_z)
        return shelf

    def accepted(self) -> WordIndex:
        """Return the index of the accepted words, on which par is measured."""
        if self._accepted is None:
            lexicon = self.lexicon.accepted()
            self._accepted = self if lexicon is self.lexicon else WordIndex(lexicon)
        return self._accepted

    def with_words(self, words: frozenset[str]) -> WordIndex:
        """Return an index that also has these words. The last one is cached, for a player who asks again."""
        from doublets.wordlists.views import Widened

        cached_words, index = self._widened
        if cached_words != words:
            index = WordIndex(Widened(self.lexicon, words))
            self._widened = (words, index)
        return index

    def known_ladder(self, start: str, end: str) -> Ladder | None:
        """Return the classic ladder if both words are, as typed, in an adjacency that is already built."""
        adjacency = self._linked.get((len(start), CLASSIC))
        return None if adjacency is None else adjacency.ladder(start, end)

    def adjacency_for_solve(self, length: int, moves: Moves) -> Adjacency | None:
        """Return the adjacency that a solve from a word of this length can use, if it pays to have one."""
        key = _key(length, moves)
        if key in self._linked:
            return self._linked[key]
        solves = self._solves[key] = self._solves.get(key, 0) + 1
        cheap = moves.isdisjoint(RESIZING) and kernels.ENGINE == "C"
        return self._link(length, moves) if cheap or solves > _SOLVES_BEFORE_LINKING else None

    def adjacency_for_routes(self, length: int, moves: Moves) -> Adjacency | None:
        """Return the adjacency for finding all shortest ladders, once a small graph had many questions."""
        key = _key(length, moves)
        solves = self._solves[key] = self._solves.get(key, 0) + 1
        if solves <= _SOLVES_BEFORE_LINKING or moves & RESIZING or kernels.ENGINE != "C":
            return None
        is_small = len(self.lexicon.of_length(length)) <= _WALKED_WHOLE
        return self.adjacency_for_solve(length, moves) if is_small else None

    def adjacency_for_walk(self, length: int, moves: Moves, reached: int) -> Adjacency | None:
        """Return the adjacency for a walk that has reached so many words on demand, once that pays."""
        key = _key(length, moves)
        if reached < _SHORT_WALK:
            return None
        if key in self._linked or kernels.ENGINE != "C":
            return self._linked.get(key)
        lengths = self.lexicon.lengths() if moves & RESIZING else [length]
        size = sum(map(self.lexicon.rough_size, lengths))
        return self._link(length, moves) if reached * _LINKED_FOR_ONE > size else None

    def _link(self, length: int, moves: Moves) -> Adjacency | None:
        """Build, cache and return an adjacency, or None if the graph is one-way or too dense."""
        if reverse_moves(moves) != moves:
            return None
        key = _key(length, moves)
        words = self.lexicon.ordered(None if moves & RESIZING else [length])
        self._linked[key] = link_words(words, moves, max_links=_DENSE * len(words))
        return self._linked[key]


def _key(length: int, moves: Moves) -> tuple[int, Moves]:
    """Return the key under which an adjacency is cached."""
    return (length if moves.isdisjoint(RESIZING) else _ALL_LENGTHS, moves)
