"""Dealing chains: searching for walks through a lesson's words, choosing the best, and advising if none.

Long paths are hard to find in general, so the search tries a limited number. `sheet/chains.js` has the twin
of `sure_walks`, which must find the same: both name the spelling that helps.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from doublets.errors import NotEnoughPuzzles
from doublets.notices import Notice
from doublets.phonics.chain import Chain
from doublets.phonics.costs import Costs
from doublets.phonics.lesson import Lesson, Walk
from doublets.phonics.spellings import NAMES, TICKS
from doublets.phonics.table import Word
from doublets.puzzles.dice import Dice

Cost = Callable[[Walk, Word], float]  # of going on to a word; the cheapest is tried first

_WALKS_FROM_A_START = 120
_WALKS_IN_ALL = 3000
_MORE_THAN_ANY_LINKS = 100
_TRIES = 12  # random walks, of which the best becomes a chain
_NOISE = [tenths / 10 for tenths in range(25)]


def deal_chains(lesson: Lesson, seed: str) -> list[Chain]:
    """Return the lesson's chains, no two with the same words. Each is the cheapest of some random walks."""
    sure = sure_walks(lesson)
    if len(sure) < lesson.number:
        raise NotEnoughPuzzles(_shortage_notice(lesson), len(sure))
    dice = Dice(seed)
    starts = _starts_of(lesson)
    dealt: dict[frozenset[Word], Walk] = {}
    costs = Costs(lesson)

    def noisy_cost(walk: Walk, word: Word) -> float:
        return costs.of_step(walk, word) + dice.pick(_NOISE)

    def random_walk() -> Walk | None:
        walks = _walks_from(dice.pick(starts), lesson, noisy_cost)
        return next((walk for walk in walks if len(walk) > lesson.steps), None)

    for _ in range(lesson.number):
        tries = [random_walk() for _ in range(_TRIES)]
        best = min(_not_dealt(tries, dealt) or _not_dealt(sure, dealt), key=costs.of_walk)
        dealt[frozenset(best)] = best
        costs.note_dealt(best)
    return [
        Chain(
            tuple(word.text for word in walk),
            tuple(word.units for word in walk),
            _sounds=tuple(word.sounds for word in walk),
        )
        for walk in dealt.values()
    ]


def _not_dealt(walks: Iterable[Walk | None], dealt: Container[frozenset[Word]]) -> list[Walk]:
    return [walk for walk in walks if walk and frozenset(walk) not in dealt]


def _walks_from(start: Word, lesson: Lesson, cost: Cost) -> Iterator[Walk]:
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
                if word in practiced or walk[-1] in practiced:
                    stack.append(((*walk, word), spare))
                elif spare > 0:
                    stack.append(((*walk, word), spare - 1))


def _starts_of(lesson: Lesson) -> list[Word]:
    """Return the words to begin with: with practice, those that have it or are a step from one that has."""
    return [
        word
        for word, onward in lesson.links.items()
        if onward and (not lesson.practice or lesson.practice_distance((), word) < 2)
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
        return lesson.practice_distance(walk, word) * _MORE_THAN_ANY_LINKS + len(links[word])

    starts = sorted(_starts_of(lesson), key=lambda word: len(links[word]))
    found: dict[frozenset[Word], Walk] = {}
    walks = (walk for start in starts for walk in _walks_from(start, lesson, cost))
    for walk in islice(walks, _WALKS_IN_ALL):
        if len(walk) > lesson.steps:
            found.setdefault(frozenset(walk), walk)
            if len(found) == lesson.number:
                break
    return list(found.values())


def _shortage_notice(lesson: Lesson) -> Notice:
    """Return why a lesson cannot be met, with advice that has been tried."""
    size = {"number": lesson.number, "steps": lesson.steps}
    if lesson.practice:
        cause = Notice("too_few_to_practice", practice=lesson.practice, **size)
    else:
        cause = Notice("too_few_spellings", **size)
    return Notice("with_advice", cause=cause, advice=_advice(lesson))


def _helpful_spellings(lesson: Lesson) -> list[str]:
    """Return the first spelling in teaching order that is enough; else a few that are together; else none."""
    untaught = [name for name in TICKS if not lesson.taught.parts.issuperset(NAMES[name])]

    def are_enough(more: Sequence[str]) -> bool:
        return _can_be_met(lesson.with_spellings(*more))

    for spelling in untaught:
        if are_enough([spelling]):
            return [spelling]
    # Take ever more of them until they are enough, then drop each one that can be spared.
    beginnings = (untaught[:count] for count in (4, 8, 16, 32, len(untaught)))
    needed = next((beginning for beginning in beginnings if are_enough(beginning)), [])
    for spelling in reversed(needed):
        rest = [other for other in needed if other != spelling]
        if are_enough(rest):
            needed = rest
    return needed


def _advice(lesson: Lesson) -> Notice:
    match _helpful_spellings(lesson):
        case [spelling]:
            return Notice("add_spelling", spelling=spelling)
        case [spelling, *others]:
            return Notice("add_spellings", spelling=spelling, others=others)
    steps = _most_steps(lesson)
    return Notice("ask_for_shorter", steps=steps) if steps else Notice("ask_for_other_chains")


def _most_steps(lesson: Lesson) -> int:
    """Return, by binary search, the most steps with which a lesson that asks too many can be met, or 0."""
    works = 0
    fails = lesson.steps
    while works + 1 < fails:
        steps = (works + fails) // 2
        if _can_be_met(replace(lesson, steps=steps)):
            works = steps
        else:
            fails = steps
    return works


def _can_be_met(lesson: Lesson) -> bool:
    return len(sure_walks(lesson)) == lesson.number
