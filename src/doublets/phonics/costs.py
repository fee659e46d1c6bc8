"""Which of a lesson's chains teach most: those of the cheapest steps. `sheet/chain-costs.js` is the twin."""

from collections import Counter
from functools import cache
from itertools import pairwise

from doublets.phonics.chain import changed_at
from doublets.phonics.lesson import Lesson, Walk
from doublets.phonics.table import Word

_PRACTICE_SHARE = 0.6  # of a chain's words, to be shared out among what is practised
_ENOUGH_CONTRASTS = 3
_MISSED = 100  # the cost of a practised name that a chain lacks
_FAR = 4  # steps; no further distance is told apart


class Costs:
    """The costs of one lesson's steps."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._uses: Counter[Word] = Counter()
        self._name_uses: Counter[str] = Counter()
        self._most_name_uses = 1
        self._distances = {name: _distances_to(name, lesson) for name in lesson.practice}
        self._partners = {word: self._partners_of(word) for word in lesson.links}

    def note_dealt(self, walk: Walk) -> None:
        """Make a chain's words dearer for the next. So are a stage's spellings, lest a_e fill every chain."""
        self._uses.update(walk)
        if not self._lesson.practice:
            self._name_uses.update(name for word in walk for name in self._lesson.favoured[word])
            self._most_name_uses = max(self._name_uses.values(), default=1)

    def of_walk(self, walk: Walk) -> float:
        had = {name for word in walk for name in self._lesson.favoured[word]}
        missed = set(self._lesson.practice) - had
        return _MISSED * len(missed) + sum(self.of_step(walk[:at], word) for at, word in enumerate(walk))

    def of_step(self, walk: Walk, word: Word) -> float:
        return (
            2.5 * self._lesson.practice_distance(walk, word)
            + 4 * self._distance_to_neglected(walk, word)
            + self._word_cost(word)
            + self._contrast_cost(walk, word)
            + _same_place_cost(walk, word)
            + min(self._uses[word], 2)
        )

    def _word_cost(self, word: Word) -> float:
        """Return a cost that favours what is practised or new, and named blends. Other blends are harder."""
        if names := self._lesson.favoured[word]:
            return -3 + 0.5 * len(word.blends) + max(self._name_uses[n] for n in names) / self._most_name_uses
        if self._lesson.taught.has_unnamed(word.blends):
            return 1
        return -1 if word.blends else 0

    def _distance_to_neglected(self, walk: Walk, word: Word) -> int:
        """Return the steps from a word to any practised name of which the walk has less than its share."""
        lesson = self._lesson
        if len(lesson.practice) < 2:
            return 0
        share = max(1, int(_PRACTICE_SHARE * (lesson.steps + 1) / len(lesson.practice)))
        had = Counter(name for earlier in walk for name in lesson.favoured[earlier])
        neglected = [name for name in lesson.practice if had[name] < share]
        return min((self._distances[name].get(word, _FAR) for name in neglected), default=0)

    def _partners_of(self, word: Word) -> list[Word]:
        """Return the words that differ from it only by the e of a favoured split digraph: TAP and TAPE."""
        favoured = self._lesson.favoured
        return [
            other
            for other in self._lesson.links[word]
            for short, long in ((word, other), (other, word))
            if long.text == f"{short.text}e" and any("_" in name for name in favoured[long])
        ]

    def _contrast_cost(self, walk: Walk, word: Word) -> float:
        """Return a reward for a step such as TAP to TAPE, or for heading for one, until there are enough."""
        if not self._partners[word]:
            return 0
        if sum(after in self._partners[before] for before, after in pairwise(walk)) >= _ENOUGH_CONTRASTS:
            return 0
        reward = 3
        if walk and self._partners[walk[-1]]:  # it is there already
            reward = 12 if word in self._partners[walk[-1]] else 0
        return -reward if self._lesson.practice else -reward / 4  # a stage has other spellings to show


def _distances_to(name: str, lesson: Lesson) -> dict[Word, int]:
    """Return the steps from each word to the nearest that has a name, if they are fewer than `_FAR`."""
    distances = {word: 0 for word in lesson.links if name in lesson.favoured[word]}
    for distance in range(1, _FAR):
        distances |= {
            word: distance
            for word, onward in lesson.links.items()
            if word not in distances and any(after in distances for after in onward)
        }
    return distances


def _same_place_cost(walk: Walk, word: Word) -> float:
    """Return a cost for changing the same place as lately, lest a child change one box without listening."""
    if len(walk) < 2:
        return 0
    place = _changed_place(walk[-1], word)
    cost = 0
    if place == _changed_place(walk[-2], walk[-1]):
        cost += 3
    if len(walk) > 2 and place == _changed_place(walk[-3], walk[-2]):
        cost += 1
    return cost


@cache
def _changed_place(before: Word, after: Word) -> str:
    at = changed_at(before.units, after.units)
    if at == 0:
        return "first"
    return "last" if at == max(len(before.units), len(after.units)) - 1 else "middle"
