"""Dealing fair puzzles: no pair twice, end words spread out, plurals last."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice

from doublets.errors import BadRequest, NotEnoughPuzzles, counted, quoted
from doublets.letters import word_length
from doublets.moves import RESIZING, reverse_moves
from doublets.puzzles.candidates import Candidates, Partners
from doublets.puzzles.dice import Dice
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request

MAX_PUZZLES = 20_000
MIN_LENGTH = 3
_BLOCK = 4096
_PLURAL_COST = 2  # a plural is an end only when other words would be one for the third time

Pair = tuple[str, str]


def generate(
    pool: Pool, request: Request, number: int, seed: str, taken: Iterable[Pair] = ()
) -> list[Puzzle]:
    """Return ``number`` puzzles whose pairs are not ``taken``. Raises NotEnoughPuzzles."""
    dealer = _Dealer(pool, request, Dice(seed), list(taken))
    if number > MAX_PUZZLES:
        dealer.require(number)
        raise BadRequest(f"the limit is {MAX_PUZZLES:,} puzzles at a time")
    pairs = list(islice(dealer.deal(number), number))
    return [pool.puzzle(start, end, request.moves) for start, end in pairs]


def generate_up_to(pool: Pool, request: Request, number: int, seed: str) -> list[Puzzle]:
    """Return ``number`` puzzles, or as many as there are, in an order that does not end in plurals."""
    pairs = list(islice(_Dealer(pool, request, Dice(seed), []).deal(0), number))
    return [pool.puzzle(start, end, request.moves) for start, end in Dice(seed).shuffled(pairs)]


def looks_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


class _Dealer:
    def __init__(self, pool: Pool, request: Request, dice: Dice, taken: list[Pair]) -> None:
        target = request.target
        if request.lengths.start < MIN_LENGTH:
            raise BadRequest(f"puzzles have words of at least {MIN_LENGTH} letters")
        if target is not None and pool.blocks(target):
            raise BadRequest(f"the target {quoted(target)} is a blocked word")
        if (
            target is not None
            and request.moves.isdisjoint(RESIZING)
            and word_length(target) not in request.lengths
        ):
            raise BadRequest(
                f"{quoted(target)} has another length; give --moves change,add,remove to reach it"
            )
        self._request, self._dice, self._taken = request, dice, taken
        self._starts = dice.shuffled(pool.ends(request.lengths))
        self._rank = {word: rank for rank, word in enumerate(self._starts)}
        self._candidates = Candidates(pool, request, self._starts)
        ends = self._starts if target is None else [target]
        self._blocks = [ends[first : first + _BLOCK] for first in range(0, len(ends), _BLOCK)]
        self._partners: dict[int, Partners] = {}
        self._cost = Counter(word for pair in taken for word in pair)
        self._cost.update({word: _PLURAL_COST for word in self._starts if looks_plural(word)})
        self._dealt = 0

    def deal(self, needed: int) -> Iterator[Pair]:
        """Yield every pair, in rounds. A round takes the words that have been an end least often."""
        for ceiling in count():
            for block in range(len(self._blocks)):
                yield from self._deal_round(block, ceiling)
            if self.require(needed) == self._dealt:
                return

    def require(self, needed: int) -> int:
        """Return how many puzzles there are, dealt or not. Raises NotEnoughPuzzles below ``needed``."""
        available = self._dealt + self._left()
        if available < needed:
            kind = "unused fair puzzle" if self._taken else "fair puzzle"
            message = f"the list has {counted(available, kind)} of that kind, not the {needed:,} asked for"
            raise NotEnoughPuzzles(message, available)
        return available

    def _left(self) -> int:
        blocks = map(self._partners_in, range(len(self._blocks)))
        return sum(bits.bit_count() for block in blocks for pars in block.values() for bits in pars.values())

    def _deal_round(self, block: int, ceiling: int) -> Iterator[Pair]:
        ends, partners = self._blocks[block], self._partners_in(block)
        fixed = self._request.target is not None
        bit_of = {word: 1 << n for n, word in enumerate(ends)}
        free = sum(bit for word, bit in bit_of.items() if fixed or self._cost[word] <= ceiling)
        for start in reversed(self._starts):
            pars = [par for par, bits in partners.get(start, {}).items() if bits & free]
            if not pars or self._cost[start] > ceiling:
                continue
            # Par is drawn first, because long ladders far outnumber short ones.
            par = self._dice.pick(pars)
            bits = partners[start][par] & free
            end = ends[(bits & -bits).bit_length() - 1]  # the ends are shuffled, so the first is a random one
            partners[start][par] ^= bit_of[end]
            self._cost.update((start, end))
            if not fixed:
                free &= ~sum(bit_of.get(word, 0) for word in (start, end) if self._cost[word] > ceiling)
            self._dealt += 1
            yield start, end

    def _partners_in(self, block: int) -> Partners:
        """Return a block's pairs, each in one direction only, without those already taken."""
        if block in self._partners:
            return self._partners[block]
        ends, moves = self._blocks[block], self._request.moves
        partners = self._partners[block] = self._candidates.partners(ends)
        bit_of = {word: 1 << n for n, word in enumerate(ends)}
        unwanted: dict[str, int] = {}
        for pair in self._taken:
            for start, end in (pair, pair[::-1]):
                unwanted[start] = unwanted.get(start, 0) | bit_of.get(end, 0)
        # Where add or remove stands alone, only ladders between words of one length can be turned round.
        reversible = {
            length: sum(
                bit
                for word, bit in bit_of.items()
                if reverse_moves(moves) == moves or word_length(word) == length
            )
            for length in set(map(word_length, partners))
        }
        for start, pars in partners.items():
            mask = unwanted.get(start, 0)
            if self._request.target is None:
                mask |= reversible[word_length(start)] & -1 << max(self._rank[start] - block * _BLOCK, 0)
            for par in pars:
                pars[par] &= ~mask
        return partners
