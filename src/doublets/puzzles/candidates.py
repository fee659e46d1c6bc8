"""Every pair of words that makes a fair puzzle of the kind requested.

One breadth-first search runs backward from a block of end words at once, with a bit for each in a big
integer. So finding all the puzzles costs little more than finding one, and a request that cannot be met is
answered with an exact number instead of a search that never ends.
"""

from collections.abc import Iterator
from itertools import compress, product

from doublets.graph.adjacency import build_adjacency
from doublets.graph.kernels import SWEEP_SOURCES
from doublets.letters import split_letters
from doublets.moves import RESIZING, reverse_moves
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Request, difficulty

_LONG = 12  # steps

Partners = dict[str, dict[int, int]]  # start word -> par -> a bit for each end word

# The bits of the ends that a word reaches in the current number of steps: at all; by several shortest
# ladders; by one of puzzle words; by one of puzzle words that are not rare.
Reach = list[int]


class Candidates:
    def __init__(self, pool: Pool, request: Request, starts: list[str]) -> None:
        self._request = request
        lengths = request.lengths if request.moves.isdisjoint(RESIZING) else None
        words = pool.accepted.lexicon.ordered(lengths)
        if request.target is not None and request.target not in words:
            words = sorted([*words, request.target])
        self._backward = build_adjacency(words, reverse_moves(request.moves))
        self._starts = {self._backward.numbers[word] for word in starts}
        self._allowed = list(map(pool.allows, words))
        self._plain = [
            allowed and not pool.is_rare(w) for w, allowed in zip(words, self._allowed, strict=True)
        ]

    def partners(self, ends: list[str]) -> Partners:
        """Return, for each start word, the ends that make a puzzle with it. Bit n stands for ``ends[n]``."""
        letters = _LetterBits(ends)
        partners: Partners = {}
        for par, level in self._levels(ends):
            for number in self._starts.intersection(level) if par in self._request.steps else ():
                start = self._backward.words[number]
                _, several, fair, plain = level[number]
                wanted = fair & ~several if self._request.unique else fair
                if wanted and self._request.difficulty:
                    wanted &= self._graded(par, letters.by_differences(start), several, plain)
                if wanted:
                    partners.setdefault(start, {})[par] = wanted
        return partners

    def _promising(self, numbers: list[int]) -> list[bool]:
        """Return whether each end may have a long enough ladder. A kernel rules most out in a moment."""
        fewest, moves = self._request.steps.start, self._request.moves
        if fewest <= _LONG or reverse_moves(moves) != moves:
            return [True] * len(numbers)
        blocks = (numbers[at : at + SWEEP_SOURCES] for at in range(0, len(numbers), SWEEP_SOURCES))
        return [steps >= fewest for block in blocks for steps in self._backward.graph.sweep(block)[0]]

    def _levels(self, ends: list[str]) -> Iterator[tuple[int, dict[int, Reach]]]:
        numbers = [self._backward.numbers[end] for end in ends]
        sources = compress(enumerate(numbers), self._promising(numbers))
        level = {number: [1 << n, 0, 1 << n, 1 << n] for n, number in sources}
        seen = {number: reach[0] for number, reach in level.items()}
        for par in range(1, self._request.steps.stop):
            arriving: dict[int, Reach] = {}
            for number, (reached, several, fair, plain) in level.items():
                if par > 1:  # the word is a rung of whatever comes before it
                    fair, plain = fair if self._allowed[number] else 0, plain if self._plain[number] else 0
                for before in self._backward.neighbors(number):
                    if reach := arriving.get(before):
                        reach[1] |= several | reach[0] & reached
                        reach[0] |= reached
                        reach[2] |= fair
                        reach[3] |= plain
                    else:
                        arriving[before] = [reached, several, fair, plain]
            level = {}
            for number, reach in arriving.items():
                if new := reach[0] & ~seen.get(number, 0):
                    seen[number] = seen.get(number, 0) | new
                    level[number] = [bits & new for bits in reach]
            # Where no ladder of this length is fair, no longer one is.
            if not any(reach[2] for reach in level.values()):
                return
            yield par, level

    def _graded(self, par: int, by_differences: dict[int, int], several: int, plain: int) -> int:
        """Return the bits of the ends whose puzzle has the difficulty requested."""
        graded = 0
        for (differing, bits), one, rare in product(by_differences.items(), (False, True), (False, True)):
            if difficulty(par, differing, one_ladder=one, rare_word=rare) == self._request.difficulty:
                graded |= bits & (~several if one else several) & (~plain if rare else plain)
        return graded


class _LetterBits:
    """Which end words have which letter in which place."""

    def __init__(self, ends: list[str]) -> None:
        self._by_length: dict[int, int] = {}
        self._by_letter: dict[tuple[int, str], int] = {}
        for n, letters in enumerate(map(split_letters, ends)):
            self._by_length[len(letters)] = self._by_length.get(len(letters), 0) | 1 << n
            for key in enumerate(letters):
                self._by_letter[key] = self._by_letter.get(key, 0) | 1 << n

    def by_differences(self, word: str) -> dict[int, int]:
        """Return the bits of the ends by the number of places in which they differ from the word."""
        letters = split_letters(word)
        by_matches = [-1]
        for key in enumerate(letters):
            same = self._by_letter.get(key, 0)
            staying, gaining = [*by_matches, 0], [0, *by_matches]
            by_matches = [stay & ~same | gain & same for stay, gain in zip(staying, gaining, strict=True)]
        result: dict[int, int] = {}
        for (length, of_length), (matches, bits) in product(self._by_length.items(), enumerate(by_matches)):
            if bits & of_length:
                differing = max(length, len(letters)) - matches
                result[differing] = result.get(differing, 0) | bits & of_length
        return result
