"""The fair pairs that have not been dealt yet: each in one direction only, and none that is taken."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from doublets.puzzles.fair.candidates import Candidates, Partners
from doublets.puzzles.fair.end_sets import Ends, EndSet
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Pair, Request
from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import reverse_moves

BLOCK_SIZE = 4096


class Block(NamedTuple):
    """Some of the end words, and their pairs. The dealer takes pairs out of ``partners``."""

    ends: Ends
    partners: Partners


class Stock:
    """The ends are searched a block at a time and on first need, so a few puzzles cost one block."""

    def __init__(self, pool: Pool, request: Request, starts: list[str], taken: Iterable[Pair]) -> None:
        self._request = request
        self._candidates = Candidates(pool, request, starts)
        self._ends = starts if request.target is None else [request.target]
        self._place = {word: place for place, word in enumerate(starts)}
        self._taken: dict[str, list[str]] = defaultdict(list)
        for start, end in taken:
            self._taken[start].append(end)
            self._taken[end].append(start)
        self._blocks: dict[int, Block] = {}

    def blocks(self) -> Iterator[Block]:
        """Yield the blocks, in the order of their ends."""
        for first in range(0, len(self._ends), BLOCK_SIZE):
            if first not in self._blocks:
                self._blocks[first] = self._search(first)
            yield self._blocks[first]

    def size(self) -> int:
        """Return how many pairs are left."""
        sets = (ends for block in self.blocks() for pars in block.partners.values() for ends in pars.values())
        return sum(ends.bit_count() for ends in sets)

    def _search(self, first: int) -> Block:
        ends = Ends(self._ends[first : first + BLOCK_SIZE])
        partners = self._candidates.partners(ends)
        for start, pars in partners.items():
            unwanted = ends.set_of(self._taken[start]) | self._turned_round(start, ends, first)
            for par in pars:
                pars[par] &= ~unwanted
        return Block(ends, partners)

    def _turned_round(self, start: str, ends: Ends, first: int) -> EndSet:
        """Return the ends whose pair with ``start`` is kept the other way: with the later word first."""
        if self._request.target is not None:
            return 0
        later = ends.from_place(self._place[start] - first)
        moves = self._request.moves
        # Where add or remove stands alone, only ladders between words of one length can be turned round.
        return later if reverse_moves(moves) == moves else later & ends.of_length(word_length(start))
