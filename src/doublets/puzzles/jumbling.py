"""Jumbled ladders: seven words that can be sorted in one way, five clues out of order, and a riddle."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, permutations

from doublets.notices import Notice
from doublets.puzzles.clues import Clues, stems_in
from doublets.puzzles.making import shortest_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Pair, Puzzle, Request, ends_of, grade_of
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.hint import concealed
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import CHANGE, CLASSIC, first_difference, move_between

STEPS = 6
LENGTHS = range(4, 7)
ANY_JUMBLED = Request(LENGTHS, range(STEPS, STEPS + 1), related=True, jumbled=True)
# The orders in which the five rungs may first be shown: at most one pair of rows is right already.
ORDERS = [
    order for order in permutations(range(1, STEPS)) if sum(abs(a - b) == 1 for a, b in pairwise(order)) <= 1
]
# What makes a ladder worse, in points.
_RARE_WORD = 2
_INFLECTED_WORD = 3
_NO_CROSSWORD_CLUE = 4
_PLACE_OF_TWO_STEPS_AGO = 2
_PLACE_AGAIN = 1
_USES_FOR_A_POINT = 2

_MOST_INFLECTED = 2
_WALKS_TRIED = 4000
_MOST_EASY_POINTS, _MOST_MEDIUM_POINTS = 3, 5
_FORM_OF = re.compile(r"(?:plural|\w+ tense|\w+ participle|comparative|superlative) of (\w+)")


class Jumbler:
    """Makes and checks jumbled ladders. ``uses`` counts other puzzles' rungs, which it avoids."""

    def __init__(self, pool: Pool, uses: Mapping[str, int] | None = None) -> None:
        self.pool = pool
        self._uses = {} if uses is None else uses
        graph = WordGraph(pool.everyday, CLASSIC)
        self._lemma = cache(self._lemma_of)
        self._words_in_clue = cache(lambda word: self._stems(self._clue(word)))
        self._lacks_crossword_clue = cache(pool.clues.lacks_crossword_clue)
        self._neighbors = cache(lambda word: frozenset(graph.neighbors({word})))
        self._rungs_beside = cache(lambda word: sorted(filter(self._may_be_rung, self._neighbors(word))))

    def puzzle(self, ends: Pair, riddle: str) -> Puzzle | None:
        """Return the best jumbled ladder between two words, if there is one."""
        if word_length(ends[0]) not in LENGTHS or word_length(ends[0]) != word_length(ends[1]):
            return None
        ladder = self._best_ladder(*ends, barred=self._stems(riddle))
        return self.as_jumbled(ladder, riddle) if ladder else None

    def as_jumbled(self, ladder: Ladder, riddle: str) -> Puzzle:
        """Return the puzzle of seven words. Its grade goes by how rare the rungs are, and how long."""
        rungs = ladder[1:-1]
        points = sum(self.pool.accepted.lexicon.rarity(word) - 1 for word in rungs)
        points += 2 * (word_length(ladder[0]) - LENGTHS.start)
        return replace(
            shortest_puzzle(self.pool, ladder[0], ladder[-1], CLASSIC),
            kind=Kind.JUMBLED,
            ladder=ladder,
            difficulty=grade_of(points, _MOST_EASY_POINTS, _MOST_MEDIUM_POINTS),
            chosen=True,
            clues=self.plain_clues(ladder),
            order=ORDERS[sum(map(ord, "".join(ladder))) % len(ORDERS)],
            riddle=riddle,
        )

    def plain_clues(self, ladder: Ladder) -> tuple[str | None, ...]:
        """Return a clue or None for each word. The ends have the riddle instead."""
        return (None, *(self._clue(word) or None for word in ladder[1:-1]), None)

    def riddle(self, ends: Pair, caption: str | None) -> str | None:
        """Return a caption with its ends blanked, or else the clues of the two."""
        if caption:
            return blanked(ends, caption)
        clues = [blanked(ends, self._clue(end)) or "" for end in ends]
        return " / ".join(clues) if all(clues) else None

    def fault(self, puzzle: Puzzle) -> Notice | None:
        """Return why a jumbled ladder that was written or stored cannot be played, if it cannot."""
        ladder, audience = puzzle.ladder, self.pool.audience
        if (ladder[0], ladder[-1]) != ends_of(puzzle) or not _has_one_order(ladder):
            return Notice("not_one_order")
        accepted = self.pool.accepted.lexicon
        if lost := [word for word in ladder[1:-1] if word not in accepted or audience.hides(word)]:
            return Notice("rungs_lost", words=lost)
        if not all(map(audience.shown_text, [*puzzle.clues[1:-1], puzzle.riddle])):
            return Notice("clue_lacking")
        return None

    def _best_ladder(self, start: str, end: str, barred: frozenset[str]) -> Ladder | None:
        """Return the ladder with the fewest points that a bounded depth-first search finds, if any."""
        steps_to_end = self._distances_to(end)
        best, best_cost = None, float("inf")
        stack = [(0, [start])]
        for _ in range(_WALKS_TRIED):
            if not stack:
                break
            cost, walk = stack.pop()
            if cost >= best_cost:
                continue
            steps_left = STEPS - len(walk)  # after the next word
            if steps_left < 0:
                best, best_cost = Ladder(walk), cost
                continue
            if steps_left == 0:
                next_words = [end]
            else:
                next_words = [
                    word
                    for word in self._rungs_beside(walk[-1])
                    if 0 < steps_to_end.get(word, STEPS) <= steps_left
                    and word not in barred
                    and self._fits(walk, word, end)
                ]
            stack += sorted(
                ((cost + self._cost(walk, word), [*walk, word]) for word in next_words), reverse=True
            )
        return best

    def _distances_to(self, end: str) -> dict[str, int]:
        """Return the steps to the end from each word that is near enough to be a rung."""
        distances = {end: 0}
        level = {end}
        for steps in range(1, STEPS):
            level = {other for word in level for other in self._rungs_beside(word)} - distances.keys()
            distances |= dict.fromkeys(level, steps)
        return distances

    def _fits(self, walk: list[str], word: str, end: str) -> bool:
        """Return whether a word may be the next rung. Only neighbours may be a letter apart."""
        if any(word in self._neighbors(earlier) for earlier in walk[:-1]):
            return False
        if word in self._neighbors(end) and len(walk) < STEPS - 1:
            return False
        others = [*walk, end]
        if self._lemma(word) in map(self._lemma, others):
            return False
        gives_one_away = not self._words_in_clue(word).isdisjoint(others)
        if gives_one_away or any(word in self._words_in_clue(rung) for rung in walk[1:]):
            return False
        return sum(map(self.pool.is_inflected, [*walk[1:], word])) <= _MOST_INFLECTED

    def _cost(self, walk: list[str], word: str) -> int:
        """Return the points that a word adds to a walk."""
        *earlier_places, place = (first_difference(*step) for step in pairwise([*walk, word]))
        cost = _PLACE_AGAIN * earlier_places.count(place) + self._uses.get(word, 0) // _USES_FOR_A_POINT
        if len(earlier_places) >= 2 and earlier_places[-2] == place:
            cost += _PLACE_OF_TWO_STEPS_AGO
        if self.pool.is_rare(word):
            cost += _RARE_WORD
        if self.pool.is_inflected(word):
            cost += _INFLECTED_WORD
        if self._lacks_crossword_clue(word):
            cost += _NO_CROSSWORD_CLUE
        return cost

    def _may_be_rung(self, word: str) -> bool:
        return bool(self._clue(word)) and word not in self.pool.audience.grim

    def _clue(self, word: str) -> str:
        return concealed(word, self.pool.clues.clue(word)) or ""

    def _lemma_of(self, word: str) -> str:
        """Return the word that a form comes from, as its definition tells: SING for SANG."""
        form = _FORM_OF.match(self.pool.clues.definition(word) or "")
        return form[1] if form else word

    def _stems(self, text: str) -> frozenset[str]:
        return stems_in(text, self.pool.lexicon.spelling)


def blanked(ends: Pair, text: str | None) -> str | None:
    """Return a text with a blank for each of two words."""
    return concealed(ends[0], concealed(ends[1], text))


def hint_clues(clues: Clues, puzzle: Puzzle) -> list[str | None]:
    """Return each word's plain clue, which is its first hint, or None if that would tell nothing new."""
    hints = []
    for word, shown in zip(puzzle.ladder, puzzle.clues, strict=True):
        plain = concealed(word, clues.clue(word))
        is_new = plain and plain not in (shown or puzzle.riddle or "")
        hints.append(plain if is_new else None)
    return hints


def _has_one_order(ladder: Ladder) -> bool:
    """Return whether seven different words are one change from their neighbours, and from no others."""
    if len(ladder) != STEPS + 1 or len(set(ladder)) != len(ladder):
        return False
    linked = [words for words in combinations(ladder, 2) if move_between(*words) == CHANGE]
    return linked == list(pairwise(ladder))
