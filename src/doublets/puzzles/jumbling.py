"""Jumbled ladders: seven words that can be sorted in one way, five clues out of order, and a riddle."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, permutations

from doublets.notices import Notice
from doublets.puzzles.fair.generate import looks_plural
from doublets.puzzles.making import shortest_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Pair, Puzzle, Request, grade_of
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.hint import concealed
from doublets.words.ladder import Ladder
from doublets.words.letters import word_length
from doublets.words.moves import CHANGE, CLASSIC, first_difference, move_between

STEPS, LENGTHS = 6, range(4, 7)
ANY_JUMBLED = Request(LENGTHS, range(STEPS, STEPS + 1), related=True, jumbled=True)
# The ways to show the rungs in which at most two neighbours stand together.
ORDERS = [
    order for order in permutations(range(1, STEPS)) if sum(abs(a - b) == 1 for a, b in pairwise(order)) < 2
]
_RARE, _INFLECTED, _SAME_PLACE, _PLACE_AGAIN = 2, 3, 2, 1  # what a ladder pays for these
_MOST_INFLECTED, _USES_A_POINT, _WALKS_TRIED = 2, 2, 4000
_MOST_EASY_POINTS, _MOST_MEDIUM_POINTS = 3, 5
_FORM_OF = re.compile(r"(?:plural|\w+ tense|\w+ participle|comparative|superlative) of (\w+)")


class Jumbler:
    """``uses`` counts the rungs of other puzzles, which a new one had better not repeat."""

    def __init__(self, pool: Pool, uses: Mapping[str, int] | None = None) -> None:
        self._uses = {} if uses is None else uses
        self.pool, graph = pool, WordGraph(pool.everyday, CLASSIC)
        self._lemma, self._hinted = cache(self._lemma_of), cache(lambda word: self._stems(self._clue(word)))
        self._near = cache(lambda word: frozenset(graph.neighbors({word})))
        self._rungs_near = cache(lambda word: sorted(filter(self._may_be_rung, self._near(word))))

    def puzzle(self, ends: Pair, riddle: str) -> Puzzle | None:
        """Return the best jumbled ladder between two words, if there is one."""
        if word_length(ends[0]) not in LENGTHS or word_length(ends[0]) != word_length(ends[1]):
            return None
        ladder = self._best(*ends, self._stems(riddle))
        return self.as_jumbled(ladder, riddle) if ladder else None

    def as_jumbled(self, ladder: Ladder, riddle: str) -> Puzzle:
        puzzle = shortest_puzzle(self.pool, ladder[0], ladder[-1], CLASSIC)
        points = sum(map(self.pool.accepted.lexicon.rarity, ladder[1:-1])) - (STEPS - 1)
        points += 2 * (word_length(ladder[0]) - LENGTHS.start)
        return replace(
            puzzle,
            ladder=ladder,
            difficulty=grade_of(points, _MOST_EASY_POINTS, _MOST_MEDIUM_POINTS),
            chosen=True,
            clues=(None, *(self._clue(word) or None for word in ladder[1:-1]), None),
            order=ORDERS[sum(map(ord, "".join(ladder))) % len(ORDERS)],
            riddle=riddle,
            kind=Kind.JUMBLED,
        )

    def riddle(self, ends: Pair, caption: str | None) -> str | None:
        """Return a caption with its ends blanked, or else the clues of the two."""
        if caption:
            return blanked(ends, caption)
        clues = [blanked(ends, self._clue(end)) or "" for end in ends]
        return " / ".join(clues) if all(clues) else None

    def fault(self, puzzle: Puzzle) -> Notice | None:
        """Return why a jumbled ladder that was written or stored cannot be played."""
        ladder, texts = puzzle.ladder, [*puzzle.clues[1:-1], puzzle.riddle]
        joined = [at + 1 == on for (at, a), (on, b) in combinations(enumerate(ladder), 2) if _is_step(a, b)]
        if (
            len({*ladder}) != STEPS + 1
            or joined != [True] * STEPS
            or (ladder[0], ladder[-1]) != (puzzle.start, puzzle.end)
        ):
            return Notice("not_one_order")
        if lost := [
            word
            for word in ladder[1:-1]
            if word not in self.pool.accepted.lexicon or self.pool.audience.hides(word)
        ]:
            return Notice("rungs_lost", words=lost)
        return None if all(map(self.pool.audience.shown_text, texts)) else Notice("clue_lacking")

    def _best(self, start: str, end: str, unsaid: frozenset[str]) -> Ladder | None:
        left, level = {end: 0}, {end}
        for far in range(1, STEPS):
            level = {after for word in level for after in self._rungs_near(word)} - left.keys()
            left |= dict.fromkeys(level, far)
        best: tuple[float, list[str] | None] = float("inf"), None
        waiting = [(0, [start])]
        for _ in range(_WALKS_TRIED):
            if not waiting:
                break
            cost, walk = waiting.pop()
            if cost < best[0] and len(walk) > STEPS:
                best = cost, walk
            elif cost < best[0]:
                near = [
                    word
                    for word in self._rungs_near(walk[-1])
                    if 0 < left.get(word, STEPS) <= STEPS - len(walk)
                ]
                onward = [end] if len(walk) == STEPS else [word for word in near if word not in unsaid]
                fitting = (word for word in onward if self._fits(walk, word, end))
                waiting += sorted(((cost + self._cost(walk, w), [*walk, w]) for w in fitting), reverse=True)
        return Ladder(best[1]) if best[1] else None

    def _fits(self, walk: list[str], word: str, end: str) -> bool:
        """Only neighbours may be a letter apart, so no place can change twice in a row."""
        others = [*walk, end]
        return word == end or not (
            any(word in self._near(earlier) for earlier in walk[:-1])
            or (word in self._near(end) and len(walk) < STEPS - 1)
            or self._lemma(word) in map(self._lemma, others)
            or not self._hinted(word).isdisjoint(others)
            or any(word in self._hinted(rung) for rung in walk[1:])
            or sum(map(self._is_inflected, [*walk[1:], word])) > _MOST_INFLECTED
        )

    def _cost(self, walk: list[str], word: str) -> int:
        *earlier, place = (first_difference(*step) for step in pairwise([*walk, word]))
        cost = _SAME_PLACE * (earlier[-2:-1] == [place]) + _PLACE_AGAIN * earlier.count(place)
        cost += self._uses.get(word, 0) // _USES_A_POINT
        return cost + _RARE * self.pool.is_rare(word) + _INFLECTED * self._is_inflected(word)

    def _may_be_rung(self, word: str) -> bool:
        return bool(self._clue(word)) and word not in self.pool.audience.grim

    def _clue(self, word: str) -> str:
        return concealed(word, self.pool.clues.clue(word)) or ""

    def _lemma_of(self, word: str) -> str:
        """The definition of SANG names SING."""
        form = _FORM_OF.match(self.pool.clues.definition(word) or "")
        return form[1] if form else word

    def _is_inflected(self, word: str) -> bool:
        is_english = self.pool.lexicon.is_english()
        return is_english and (looks_plural(word) or (word.endswith("ed") and self._lemma(word) != word))

    def _stems(self, text: str) -> frozenset[str]:
        """Return the words of a text, also without their endings."""
        words = map(self.pool.lexicon.spelling.word, re.findall(r"[^\W\d_]+", text))
        endings = ("", "s", "es", "d", "ed", "ing", "y", "er")
        return frozenset(word.removesuffix(ending) for word in words for ending in endings)


def blanked(ends: Pair, text: str | None) -> str | None:
    return concealed(ends[0], concealed(ends[1], text))


def _is_step(before: str, after: str) -> bool:
    return move_between(before, after) == CHANGE
