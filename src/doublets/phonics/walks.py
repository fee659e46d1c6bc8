"""The search for chains. Long paths are hard to find in general, so it tries a limited number.

`sheet/chains.js` has the twin of `sure_walks`, which must find the same: both name the spelling that helps.
"""

from collections.abc import Callable, Iterator
from itertools import islice

from doublets.phonics.lesson import Lesson
from doublets.phonics.table import Word

Walk = tuple[Word, ...]
Cost = Callable[[Walk, Word], float]  # of going on to a word; the cheapest is tried first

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
