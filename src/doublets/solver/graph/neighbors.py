"""The word graph, never built: neighbours are worked out when a search asks for them."""

from __future__ import annotations

from doublets.solver.graph.shelf import with_blank, with_gap, without_letter
from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import ADD, ANAGRAM, CHANGE, REMOVE, Moves, move_between, reverse_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Set

    from doublets.solver.graph.adjacency import Adjacency
    from doublets.solver.graph.index import WordIndex


class WordGraph:
    """A list's words under some moves, plus the ``ends``, which the list may lack, less ``avoid``."""

    def __init__(
        self, index: WordIndex, moves: Moves, ends: Iterable[str] = (), avoid: Set[str] = frozenset()
    ) -> None:
        self._index = index
        self._moves = moves
        self._avoid = avoid
        outside = {word for word in ends if word not in index.lexicon}
        # No shelf has an outside end, so each remembers the words that lead to it.
        self._ways_in = {
            end: self._listed_neighbors({end}, reverse_moves(moves))
            | {other for other in outside if move_between(other, end) in moves}
            for end in outside
        }

    def reversed(self) -> WordGraph:
        """Return the graph with every step turned round. It differs only if add or remove stands alone."""
        undoing = reverse_moves(self._moves)
        return self if undoing == self._moves else WordGraph(self._index, undoing, self._ways_in, self._avoid)

    def neighbors(self, words: Set[str]) -> set[str]:
        """Return the other words that lie one step from any of these.

        Taking a whole level of a search at once means that a pattern shared by thousands of words is looked
        up once, which keeps a dense list from being quadratic.
        """
        found = self._listed_neighbors(words, self._moves)
        found.update(end for end, ways_in in self._ways_in.items() if not ways_in.isdisjoint(words))
        return found.difference(words, self._avoid)

    def adjacency_for_walk(self, word: str, reached: int) -> Adjacency | None:
        """Return this graph as an adjacency, if that is the quicker way to finish a walk from the word."""
        if self._avoid or self._ways_in:
            return None
        return self._index.adjacency_for_walk(word_length(word), self._moves, reached)

    def _listed_neighbors(self, words: Set[str], moves: Moves) -> set[str]:
        """Return the list's words that these moves lead to from any of the words, and perhaps themselves."""
        by_length: dict[int, list[str]] = {}
        for word in words:
            by_length.setdefault(word_length(word), []).append(word)
        shelf = self._index.shelf
        found: set[str] = set()
        for length, group in by_length.items():
            if CHANGE in moves:
                found |= shelf(length).matching({p for word in group for p in with_blank(word)})
            if ADD in moves:
                found |= shelf(length + 1).matching({p for word in group for p in with_gap(word)})
            if REMOVE in moves:
                found |= shelf(length - 1).with_keys(less for word in group for less in without_letter(word))
            if ANAGRAM in moves:
                found |= shelf(length).anagrams(group)
        return found
