"""Choosing the chains that teach best: of some walks made by chance, the one with the fewest faults."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from doublets.errors import NotEnoughPuzzles
from doublets.notices import Notice
from doublets.phonics.chain import Chain, changed_at
from doublets.phonics.lesson import Lesson
from doublets.phonics.spellings import NAMES, TICKS
from doublets.phonics.table import Word
from doublets.phonics.taught import Taught
from doublets.puzzles.dice import Dice

Walk = tuple[Word, ...]
Cost = Callable[[Walk, Word], float]  # of going on to a word; the cheapest is tried first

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


_WALKS_FROM_A_START, _WALKS_IN_ALL = 120, 3000
_MORE_THAN_ANY_LINKS = 100


def walks_from(start: Word, lesson: Lesson, cost: Cost) -> Iterator[Walk]:
    """Yield the lesson's walks and their beginnings, depth first.

    No two words of a walk sound alike, since a child could not tell them apart.
    """
    practiced = lesson.practice_words
    stack: list[tuple[Walk, int]] = [((start,), lesson.steps - lesson.practice_steps)]
    for _ in range(_WALKS_FROM_A_START):
        if not stack:
            return
        walk, spare = stack.pop()  # `spare` steps may still go without practice
        yield walk
        if len(walk) <= lesson.steps:
            heard = {word.sounds for word in walk}
            onward = [word for word in lesson.links[walk[-1]] if word.sounds not in heard]
            onward.sort(key=lambda word: cost(walk, word))
            for word in reversed(onward):
                left = spare - (word not in practiced and walk[-1] not in practiced)
                if left >= 0:
                    stack.append(((*walk, word), left))


def practice_distance(lesson: Lesson, walk: Walk, word: Word) -> int:
    """Return 0 for a practice word, 1 for a word that leads to one that the walk lacks, and else 2."""
    if word in lesson.practice_words:
        return 0
    near = lesson.practice_near[word]
    return 1 if near and any(other not in walk for other in near) else 2


def starts_of(lesson: Lesson) -> list[Word]:
    """Return the words to begin with: with practice, those that have it or are a step from one that has."""
    return [
        word
        for word, onward in lesson.links.items()
        if onward and (not lesson.practice or practice_distance(lesson, (), word) < 2)
    ]


def sure_walks(lesson: Lesson) -> list[Walk]:
    """Return up to ``lesson.number`` whole walks with different words, found without chance.

    This alone decides whether a lesson can be met, so that a seed never does.
    """
    links = lesson.links
    if len(links) <= lesson.steps or 2 * len(lesson.practice_words) < lesson.practice_steps:
        return []

    def cost(walk: Walk, word: Word) -> float:
        # Head for practice, and take words with few ways on while they can still be reached.
        return practice_distance(lesson, walk, word) * _MORE_THAN_ANY_LINKS + len(links[word])

    starts = sorted(starts_of(lesson), key=lambda word: len(links[word]))
    found: dict[frozenset[Word], Walk] = {}
    for walk in islice((walk for start in starts for walk in walks_from(start, lesson, cost)), _WALKS_IN_ALL):
        if len(walk) > lesson.steps:
            found.setdefault(frozenset(walk), walk)
            if len(found) == lesson.number:
                break
    return list(found.values())


def shortage_notice(lesson: Lesson) -> Notice:
    number, steps = lesson.number, lesson.steps
    if lesson.practice:
        cause = Notice("too_few_to_practice", practice=lesson.practice, number=number, steps=steps)
    else:
        cause = Notice("too_few_spellings", number=number, steps=steps)
    return Notice("with_advice", cause=cause, advice=_advice(lesson))


def helpful_spellings(lesson: Lesson) -> list[str]:
    """Return the first spelling in teaching order that is enough; else a few that are together; else none."""
    untaught = [name for name in TICKS if not lesson.taught.parts.issuperset(NAMES[name])]

    def enough(more: Sequence[str]) -> bool:
        return _can_be_met(lesson.with_spellings(*more))

    for spelling in untaught:
        if enough([spelling]):
            return [spelling]
    beginnings = (untaught[:count] for count in (4, 8, 16, 32, len(untaught)))
    needed = next(filter(enough, beginnings), [])
    for spelling in reversed(needed):
        if enough(rest := [other for other in needed if other != spelling]):
            needed = rest
    return needed


def _advice(lesson: Lesson) -> Notice:
    match helpful_spellings(lesson):
        case [spelling]:
            return Notice("add_spelling", spelling=spelling)
        case [spelling, *others]:
            return Notice("add_spellings", spelling=spelling, others=others)
    works, fails = 0, lesson.steps
    while works + 1 < fails:
        steps = (works + fails) // 2
        works, fails = (steps, fails) if _can_be_met(replace(lesson, steps=steps)) else (works, steps)
    return Notice("ask_for_shorter", steps=works) if works else Notice("ask_for_other_chains")


def _can_be_met(lesson: Lesson) -> bool:
    return len(sure_walks(lesson)) == lesson.number
