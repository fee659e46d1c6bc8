"""A request for a ladder, checked against the list, and the choice of how to answer it."""

from __future__ import annotations

from itertools import pairwise

from doublets.errors import BadRequest, NoLadder, quoted
from doublets.notices import Notice
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.shortest import first_ladder, shortest_layers
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.letters import MAX_LETTERS, is_word, word_length
from doublets.wordlists.moves import default_moves, parse_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from doublets.solver.graph.index import WordIndex
    from doublets.solver.search.routes import Routes

ALPHABETICAL = "alphabetical"
FAMILIAR = "familiar"
PREFERENCES = (ALPHABETICAL, FAMILIAR)
COSTS = ("alphabet", "rarity")
REVEALS = ("distance", "position", "letter", "clue", "word")  # what a hint may tell


def known_end(index: WordIndex, typed: str) -> str:
    """Return a typed word as the list spells it. Raises UnknownWord unless it may begin or end a ladder."""
    word = _spelled(index, typed)
    if _may_be_end(index, word, any_ends=False):
        return word
    from doublets.solver.search.unknown import unknown_word

    raise unknown_word(index, word, None)


def given_end(index: WordIndex, typed: str, *, any_ends: bool) -> str:
    """Return what `known_end` does, for a user who has the option ``any_ends``. The error suggests it."""
    word = _spelled(index, typed)
    if _may_be_end(index, word, any_ends=any_ends):
        return word
    from doublets.solver.search.unknown import unknown_word

    raise unknown_word(index, word, Notice("try_any_ends"))


def _spelled(index: WordIndex, typed: str) -> str:
    if not isinstance(typed, str):
        raise BadRequest(f"a word is a string, not {type(typed).__name__}")
    return index.lexicon.spelling.word(typed)


def _may_be_end(index: WordIndex, word: str, *, any_ends: bool) -> bool:
    if word in index.lexicon:
        return True
    if not is_word(word) or word_length(word) > MAX_LETTERS:
        return False
    return any_ends or index.lexicon.may_be_end(word)


def word_list(words: str | Iterable[str]) -> list[str]:
    """Return the values of ``"cot,cog"`` or of an iterable."""
    if isinstance(words, str):
        return words.replace(",", " ").split()
    if not hasattr(words, "__iter__") or isinstance(words, bytes):
        raise BadRequest(f"words are given as a text or a list, not as {type(words).__name__}")
    return list(words)


def _option_words(index: WordIndex, words: str | Iterable[str], option: str) -> frozenset[str]:
    """Return an option's words as the list would spell them. A value that can be no word is an error."""
    spelled = set()
    for typed in word_list(words):
        word = index.lexicon.spelling.word(typed) if isinstance(typed, str) else ""
        if not is_word(word):
            raise BadRequest(Notice("no_word_given", name=option, value=str(typed)))
        spelled.add(word)
    return frozenset(spelled)


def accepting(index: WordIndex, accept: str | Iterable[str], avoid: str | Iterable[str] = ()) -> WordIndex:
    """Return the index with the words of ``accept`` added. None of them may also be in ``avoid``."""
    if not accept:
        return index
    from collections.abc import Collection

    accepted = _option_words(index, accept, "accept")
    if isinstance(avoid, Collection):  # an iterator must not be used up
        both = accepted & _option_words(index, avoid, "avoid")
        if both:
            raise BadRequest(Notice("accepted_and_avoided", word=min(both)))
    return index.with_words(accepted)


class Question:
    """A request for a ladder. Its ``stops`` are the start, the ``via`` words in order, and the end.

    Words already ``played`` may be rungs, even if the list does not offer them.
    """

    __slots__ = ("avoid", "index", "moves", "played", "stops")

    def __init__(
        self,
        index: WordIndex,
        start: str,
        end: str,
        *,
        moves: str | Iterable[str] | None = None,
        avoid: str | Iterable[str] = (),
        via: str | Iterable[str] = (),
        any_ends: bool = False,
        accept: str | Iterable[str] = (),
        played: Iterable[str] = (),
    ) -> None:
        index = accepting(index, accept, avoid)
        self.index = index
        self.played = [word for word in played if word not in index.lexicon]
        typed = (start, *word_list(via), end) if via else (start, end)
        self.stops = [given_end(index, word, any_ends=any_ends) for word in typed]
        self.moves = default_moves(self.stops) if moves is None else parse_moves(moves)
        self.avoid: frozenset[str] = frozenset()
        if avoid:
            self.avoid = _option_words(index, avoid, "avoid")
            for word in self.stops:
                if word in self.avoid:
                    raise BadRequest(Notice("cannot_be_avoided", word=word))

    def graph(self) -> WordGraph:
        """Return the graph that this question is about."""
        return WordGraph(self.index, self.moves, [*self.stops, *self.played], self.avoid)

    def ladder(self, prefer: str = ALPHABETICAL, cost: str | None = None) -> Ladder:
        """Return the preferred shortest ladder, or with a ``cost`` the cheapest ladder. Raises NoLadder."""
        if cost is not None:
            if prefer != ALPHABETICAL:
                raise BadRequest(Notice("option_conflict", name="prefer", other="cost"))
            from doublets.solver.search.cheapest import cheapest

            return cheapest(self, cost)
        if prefer == FAMILIAR:
            return self.routes().most_familiar(self.index.lexicon.familiarity)
        if prefer != ALPHABETICAL:
            raise BadRequest(f"prefer is {' or '.join(PREFERENCES)}, not {quoted(str(prefer))}")
        if ladder := self._ladder_by_kernel():
            return ladder
        graph = self.graph()
        return Ladder(first_ladder(graph, self._layers(graph)))

    def routes(self) -> Routes:
        """Return all the shortest ladders."""
        from doublets.solver.search.routes import Routes

        if self._is_plain():
            start, end = self.stops
            adjacency = self.index.adjacency_for_routes(word_length(start), self.moves)
            if adjacency and (layers := adjacency.layers(start, end)):
                return Routes(layers, adjacency.words_beside)
        graph = self.graph()
        return Routes(self._layers(graph), lambda word: graph.neighbors({word}))

    def _is_plain(self) -> bool:
        """Return whether the question is just two ends on the list as it is, as a kernel needs."""
        return len(self.stops) == 2 and not self.avoid and not self.played

    def _layers(self, graph: WordGraph) -> list[set[str]]:
        """Return the words of all shortest ladders through the stops, a set a step. Raises NoLadder."""
        layers = [{self.stops[0]}]
        for start, end in pairwise(self.stops):
            leg = shortest_layers(graph, start, end)
            if leg is None:
                raise NoLadder(start, end)
            layers += leg[1:]
        return layers

    def _ladder_by_kernel(self) -> Ladder | None:
        """Return the same ladder as the search in `shortest`, or None if no adjacency fits the question."""
        if not self._is_plain():
            return None
        start, end = self.stops
        adjacency = self.index.adjacency_for_solve(word_length(start), self.moves)
        return None if adjacency is None else adjacency.ladder(start, end)
