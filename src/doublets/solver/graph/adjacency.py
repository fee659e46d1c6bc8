"""Words as numbers in alphabetical order, with every link worked out, for bulk work."""

from __future__ import annotations

from doublets.errors import BadRequest, NoLadder
from doublets.solver.graph import kernels
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.letters import split_letters, word_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from doublets.wordlists.moves import Moves

MAX_LINKS = 100_000_000


class Adjacency:
    """``words[n]`` is word number n. ``graph`` runs the kernels on those numbers."""

    def __init__(self, words: list[str], offsets: bytes, targets: bytes) -> None:
        self.words = words
        self.graph = kernels.Graph(offsets, targets)
        self.offsets = memoryview(offsets).cast("I")
        self.targets = memoryview(targets).cast("I")
        self._numbers: dict[str, int] | None = None
        self._has_answered = False

    @property
    def numbers(self) -> dict[str, int]:
        """Each word's number."""
        if self._numbers is None:
            self._numbers = dict(zip(self.words, range(len(self.words)), strict=True))
        return self._numbers

    def neighbors(self, number: int) -> Sequence[int]:
        """Return the numbers of the words one step on, in order."""
        return self.targets[self.offsets[number] : self.offsets[number + 1]]

    def edges(self) -> Iterator[tuple[str, str]]:
        """Yield each edge once, in alphabetical order. Every move must have its reverse."""
        for number, word in enumerate(self.words):
            for other in self.neighbors(number):
                if other > number:
                    yield word, self.words[other]

    def ladder(self, start: str, end: str) -> Ladder | None:
        """Return the alphabetically first shortest ladder, or None if a word is not here. Raises NoLadder.

        Every move must have its reverse.
        """
        numbers = self._numbers or self._numbers_for(start, end)
        if start not in numbers or end not in numbers:
            return None
        path = self.graph.ladder(numbers[start], numbers[end])
        if path is None:
            raise NoLadder(start, end)
        return Ladder(map(self.words.__getitem__, path))

    def layers(self, start: str, end: str) -> list[set[str]] | None:
        """Return the words of all shortest ladders, a set for each step. Otherwise like `ladder`."""
        if start not in self.numbers or end not in self.numbers:
            return None
        first = self.numbers[start]
        to_end = self.graph.distances(self.numbers[end])
        if to_end[first] < 0:
            raise NoLadder(start, end)
        layers = [{first}]
        for steps in reversed(range(to_end[first])):
            layers.append({n for before in layers[-1] for n in self.neighbors(before) if to_end[n] == steps})
        return [set(self.words_of(layer)) for layer in layers]

    def words_of(self, numbers: Iterable[int]) -> Iterator[str]:
        """Yield the words that have these numbers."""
        return map(self.words.__getitem__, numbers)

    def words_beside(self, word: str) -> set[str]:
        """Return the words one step on from a word."""
        return set(self.words_of(self.neighbors(self.numbers[word])))

    def _numbers_for(self, *ends: str) -> dict[str, int]:
        """Return the numbers of at least these words. For one ladder, scanning costs less than `numbers`."""
        if self._has_answered:
            return self.numbers
        self._has_answered = True
        return {word: self.words.index(word) for word in ends if word in self.words}

    def island(self, word: str) -> tuple[list[str], list[int]]:
        """Return the words that a word can reach, nearest first, and the steps to each."""
        steps = self.graph.distances(self.words.index(word))
        reached = [number for number, distance in enumerate(steps) if distance >= 0]
        reached.sort(key=steps.__getitem__)
        return list(self.words_of(reached)), [steps[number] for number in reached]


def link_words(words: list[str], moves: Moves, max_links: int) -> Adjacency | None:
    """Return the adjacency of distinct, sorted words, or None if it has more than ``max_links``."""
    bits = sum(kernels.MOVE_BITS[move] for move in moves)
    linked = kernels.link(_pack(words), bits, min(max_links, MAX_LINKS))
    return None if linked is None else Adjacency(words, *linked)


def build_adjacency(words: list[str], moves: Moves) -> Adjacency:
    """Return the adjacency of distinct, sorted words, for work that cannot do without it."""
    adjacency = link_words(words, moves, MAX_LINKS)
    if adjacency is None:
        raise BadRequest(f"the list is too dense: the limit is {MAX_LINKS // 2:,} edges in one graph")
    return adjacency


def _pack(words: list[str]) -> str:
    """Return the words a line each, with one character for each letter."""
    text = "\n".join([*words, ""])
    if text.isascii() or text.replace("\n", "").isalpha():
        return word_key(text)
    # A letter with marks is several characters, so each distinct letter gets a character to stand for it.
    codes = {"\n": "\n"}
    return "".join(codes.setdefault(letter, chr(len(codes) + 32)) for letter in split_letters(text))
