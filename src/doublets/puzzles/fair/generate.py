"""Dealing fair puzzles: no pair twice, end words spread out, plurals last.

A word's *wear* is how often it has been an end. Pairs are dealt in rounds: round 0 takes only words with no
wear, round 1 those with at most 1, and so on until the stock is empty. A plural begins with some wear.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import count, islice

from doublets.errors import BadRequest, NotEnoughPuzzles, quoted
from doublets.notices import Notice
from doublets.puzzles.dice import Dice
from doublets.puzzles.fair.stock import Block, Stock
from doublets.puzzles.inflections import looks_plural
from doublets.puzzles.making import shortest_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Pair, Puzzle, Request
from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import RESIZING

MAX_PUZZLES = 20_000
MIN_LENGTH = 3
_PLURAL_WEAR = 2


def generate(
    pool: Pool, request: Request, number: int, seed: str, taken: Collection[Pair] = ()
) -> list[Puzzle]:
    """Return ``number`` puzzles whose pairs are not ``taken``. Raises NotEnoughPuzzles."""
    rounds = _Rounds(pool, request, Dice(seed), taken)
    if number > MAX_PUZZLES:
        rounds.require(number)
        raise BadRequest(f"the limit is {MAX_PUZZLES:,} puzzles at a time")
    pairs = list(islice(rounds.pairs(needed=number), number))
    return [shortest_puzzle(pool, start, end, request.moves) for start, end in pairs]


def generate_up_to(
    pool: Pool, request: Request, number: int, seed: str, taken: Collection[Pair] = ()
) -> list[Puzzle]:
    """Return ``number`` puzzles, or as many as there are, in an order that does not end in plurals."""
    pairs = islice(_Rounds(pool, request, Dice(seed), taken).pairs(needed=0), number)
    return [shortest_puzzle(pool, start, end, request.moves) for start, end in Dice(seed).shuffled(pairs)]


def fair_pairs(pool: Pool, request: Request) -> list[Pair]:
    """Return the ends of every puzzle of the kind requested, in alphabetical order."""
    return sorted(_Rounds(pool, request, Dice(""), []).pairs(needed=0))


def require(needed: int, available: int, request: Request, *, any_taken: bool = False) -> None:
    """Raise NotEnoughPuzzles if fewer are available than needed."""
    if available >= needed:
        return
    if request.related:
        code = "too_few_unused_related" if any_taken else "too_few_related"
    else:
        code = "too_few_unused_puzzles" if any_taken else "too_few_puzzles"
    raise NotEnoughPuzzles(Notice(code, available=available, needed=needed), available)


def _refuse_impossible(pool: Pool, request: Request) -> None:
    target = request.target
    if request.lengths.start < MIN_LENGTH:
        raise BadRequest(f"puzzles have words of at least {MIN_LENGTH} letters")
    if target is None:
        return
    if pool.audience.hides(target):
        raise BadRequest(f"the target {quoted(target)} is a blocked word")
    if request.moves.isdisjoint(RESIZING) and word_length(target) not in request.lengths:
        raise BadRequest(Notice("target_of_other_length", target=target))


class _Rounds:
    """The fair pairs of a request, in the order in which they are dealt."""

    def __init__(self, pool: Pool, request: Request, dice: Dice, taken: Collection[Pair]) -> None:
        _refuse_impossible(pool, request)
        self._request = request
        self._dice = dice
        self._any_taken = bool(taken)
        self._starts = dice.shuffled(pool.ends(request.lengths))
        self._stock = Stock(pool, request, self._starts, taken)
        self._wear = Counter(word for pair in taken for word in pair)
        self._wear.update({word: _PLURAL_WEAR for word in self._starts if looks_plural(word)})
        self._dealt = 0

    def pairs(self, *, needed: int) -> Iterator[Pair]:
        """Yield every pair. Raises NotEnoughPuzzles after the first round if there are under ``needed``."""
        for most_wear in count():
            for block in self._stock.blocks():
                yield from self._round(block, most_wear)
            if self.require(needed) == self._dealt:
                return

    def require(self, needed: int) -> int:
        """Return how many puzzles there are, dealt or not. Raises NotEnoughPuzzles below ``needed``."""
        available = self._dealt + self._stock.size()
        require(needed, available, self._request, any_taken=self._any_taken)
        return available

    def _round(self, block: Block, most_wear: int) -> Iterator[Pair]:
        """Yield at most one pair for each start, of words that are not too worn. A target never wears."""
        ends, partners = block

        def is_worn(word: str) -> bool:
            return self._wear[word] > most_wear and word != self._request.target

        fresh = ~ends.set_of(filter(is_worn, ends.words))
        for start in reversed(self._starts):
            pars = [par for par, choices in partners.get(start, {}).items() if choices & fresh]
            if not pars or is_worn(start):
                continue
            # Par is drawn first, because long ladders far outnumber short ones.
            par = self._dice.pick(pars)
            end = ends.first(partners[start][par] & fresh)  # the ends are shuffled, so this is a random one
            partners[start][par] &= ~ends.set_of([end])
            self._wear.update((start, end))
            fresh &= ~ends.set_of(filter(is_worn, (start, end)))
            self._dealt += 1
            yield start, end
