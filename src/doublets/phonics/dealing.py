"""Choosing the chains that teach best: of some walks made by chance, the one with the fewest faults."""

from collections import Counter
from collections.abc import Container, Iterable
from functools import cache

from doublets.errors import NotEnoughPuzzles
from doublets.phonics.chain import Chain, changed_at
from doublets.phonics.lesson import Lesson
from doublets.phonics.shortage import shortage_notice
from doublets.phonics.table import Word
from doublets.phonics.taught import Taught
from doublets.phonics.walks import Walk, practice_distance, starts_of, sure_walks, walks_from
from doublets.puzzles.dice import Dice

_TRIES = 12
_NOISE = [tenths / 10 for tenths in range(25)]


def deal_chains(lesson: Lesson, seed: str) -> list[Chain]:
    """Return the lesson's chains, no two with the same words."""
    sure = sure_walks(lesson)
    if len(sure) < lesson.number:
        raise NotEnoughPuzzles(shortage_notice(lesson), len(sure))
    dice, starts = Dice(seed), starts_of(lesson)
    dealt: dict[frozenset[Word], Walk] = {}
    uses: Counter[Word] = Counter()
    word_faults = {word: _word_fault(lesson.taught, word) for word in lesson.links}

    def cost(walk: Walk, word: Word) -> float:
        unpracticed = 2.5 * practice_distance(lesson, walk, word)
        return unpracticed + word_faults[word] + _step_fault(walk, word) + min(uses[word], 2)

    def chancy(walk: Walk, word: Word) -> float:
        return cost(walk, word) + dice.pick(_NOISE)

    def attempt() -> Walk | None:
        walks = walks_from(dice.pick(starts), lesson, chancy)
        return next((walk for walk in walks if len(walk) > lesson.steps), None)

    def faults(walk: Walk) -> float:
        return sum(cost(walk[:at], word) for at, word in enumerate(walk))

    for _ in range(lesson.number):
        best = min(_new((attempt() for _ in range(_TRIES)), dealt) or _new(sure, dealt), key=faults)
        dealt[frozenset(best)] = best
        uses.update(best)
    return [
        Chain(tuple(word.text for word in walk), tuple(word.units for word in walk))
        for walk in dealt.values()
    ]


def _new(walks: Iterable[Walk | None], dealt: Container[frozenset[Word]]) -> list[Walk]:
    return [walk for walk in walks if walk and frozenset(walk) not in dealt]


def _word_fault(taught: Taught, word: Word) -> float:
    """Favour what the stage adds, and the blends that are named. Any other blend makes a word harder."""
    if taught.is_news(word.parts):
        return -2 + 0.5 * len(word.blends)
    return 1 if taught.has_unnamed(word.blends) else -1 if word.blends else 0


def _step_fault(walk: Walk, word: Word) -> float:
    """Count against a step a return to the last two places, lest a child change one box without listening."""
    if len(walk) < 2:
        return 0
    place = _place(walk[-1], word)
    return 3 * (place == _place(walk[-2], walk[-1])) + (len(walk) > 2 and place == _place(walk[-3], walk[-2]))


@cache
def _place(before: Word, after: Word) -> str:
    at = changed_at(before.units, after.units)
    return "first" if at == 0 else "last" if at == max(len(before.units), len(after.units)) - 1 else "middle"
