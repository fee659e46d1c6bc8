"""Ladders that pass through as many of a class's words as they can: the best of several greedy attempts.

`engine/covering.js` is the twin, draw for draw.
"""

from collections.abc import Callable, Set
from math import ceil, inf
from typing import NamedTuple

from doublets.puzzles.class_links import ClassLinks
from doublets.puzzles.walks import Chance, Steps, Walk, monotony

WEEK = 5  # lessons
_MOST_IN_A_WEEK = 20  # class words; more get as many lessons as they need
_LESSON_STEPS = 7  # a lesson should have at least so many

# A long list gets fewer attempts, and each attempt has other limits.
_MOST_ATTEMPTS, _FEWEST_ATTEMPTS = 27, 2
_WORDS_IN_ALL_ATTEMPTS = 400
_BRIDGE_COSTS = (9, 12, 6)  # the most that the way between two class words may cost
_LESSON_BRIDGE_COSTS = (18, 27, 12)  # a lesson needs more words in any case
_LONG_BRIDGE_COST = 30  # from a word that found no room before, or to a word to begin with
_TOPIC_BRIDGE_COST = 16  # to another word with the week's sound or ending
_SMALL_GAIN = 3  # a way is not searched on for less
_SHARES = (11, 8, 6)  # how many class words a ladder may take

_LADDER_COST = 4
_CLASS_WORD_AS_PADDING_COST = 10
_PADDINGS_TRIED = 300


class _Goal(NamedTuple):
    """Where a way may end, the most that it may cost, and the words that it must avoid."""

    test: Callable[[str], bool]
    limit: int
    barred: Set[str]


class Coverer:
    """Makes ladders of so many ``steps``. Those for lessons are long, and begin with none of the class's."""

    def __init__(self, links: ClassLinks, steps: range, chance: Chance, *, for_lessons: bool) -> None:
        self._links = links
        self._steps = steps
        self._chance = chance
        self._for_lessons = for_lessons
        self._most_words = steps.stop
        fewest = max(steps.start, min(_LESSON_STEPS, steps[-1])) if for_lessons else steps.start
        self._enough_words = fewest + 1
        self._never_first: Set[str] = links.words if for_lessons else links.forms.keys()
        self._wanted: set[str] = set()  # in this attempt: the class words that have no ladder yet
        self._used: set[str] = set()  # and the words of its ladders

    def has_neighbor(self, word: str) -> bool:
        return bool(self._links.after(word) or self._links.before(word))

    def can_place(self, word: str) -> bool:
        """Return whether a word could have a ladder on a sheet of its own."""
        self._wanted, self._used = set(), set()
        return self._padded([word], self._steps.start + 1) is not None

    def ladders(self, number: int | None, taken: Set[str]) -> list[Walk]:
        """Return ``number`` ladders, or a week of lessons, or enough. No word is repeated or ``taken``."""
        links = self._links
        order = [word for word in sorted(links.words) if word not in taken and self.has_neighbor(word)]
        order.sort(key=lambda word: len(links.after(word)) + len(links.before(word)))
        if number is None and self._for_lessons and len(order) <= _MOST_IN_A_WEEK:
            number = WEEK
        attempts = min(max(_WORDS_IN_ALL_ATTEMPTS // (len(order) or 1), _FEWEST_ATTEMPTS), _MOST_ATTEMPTS)
        results = []
        missed: set[str] = set()
        for attempt in range(attempts):
            aim = self._aim(number, len(order), attempt // 3 % 3)
            usual = (_LESSON_BRIDGE_COSTS if self._for_lessons else _BRIDGE_COSTS)[attempt % 3]
            self._wanted, self._used = set(order), set(taken)
            bridges = {word: _LONG_BRIDGE_COST if word in missed else usual for word in order}
            ladders = self._attempt(bridges, aim, number)
            results.append((self._faults(ladders, number), ladders))
            # A word that found no room goes first next time.
            order.sort(key=lambda word: word not in self._wanted)
            if self._for_lessons or not number:
                missed |= self._wanted
        return min(results, key=lambda result: result[0])[1]

    def _aim(self, number: int | None, words: int, turn: int) -> int:
        """Return among how many ladders an attempt shares out the words. A later ``turn`` tries otherwise."""
        if number:
            return number - turn if self._for_lessons else number
        return max(ceil(words / _SHARES[turn]), WEEK if self._for_lessons else 0)

    def _faults(self, ladders: list[Walk], number: int | None) -> tuple[int, float]:
        """Return what is wrong with an attempt, and then its cost."""
        lacking = number - len(ladders) if number else 0
        short = sum(len(ladder) < self._enough_words for ladder in ladders)
        given_away = sum(ladder[0] in self._never_first for ladder in ladders)
        cost = sum(_LADDER_COST + self._links.cost_of(ladder) + monotony(ladder) / 4 for ladder in ladders)
        return 4 * len(self._wanted) + 3 * given_away + 3 * short + 2 * lacking, cost

    def _attempt(self, bridges: dict[str, int], aim: int, most: int | None) -> list[Walk]:
        """Return up to ``most`` ladders, with the wanted words shared out among ``aim`` of them.

        ``bridges`` has each wanted word with the most that its ladder may pay to reach another.
        """
        ladders: list[Walk] = []
        # A short lesson takes a place only if no long one wants it.
        for fewest_words in dict.fromkeys([self._enough_words, self._steps.start + 1]):
            for first, bridge in bridges.items():
                if first not in self._wanted or len(ladders) == most:
                    continue
                share = ceil(len(self._wanted) / max(aim - len(ladders), 1))
                walk = self._grown(first, share, bridge)
                if ladder := self._padded(walk, fewest_words) or self._padded([first], fewest_words):
                    ladders.append(self._taken(self._best_way_round(ladder)))
        return [self._taken(self._with_leftovers(ladder)) for ladder in ladders] if most else ladders

    def _taken(self, ladder: Walk) -> Walk:
        """Return a ladder, whose words no other may have from now on."""
        self._used.update(ladder)
        self._wanted.difference_update(ladder)
        return ladder

    def _with_leftovers(self, ladder: Walk) -> Walk:
        """Return a ladder with any words that found no other, as far as it has room for them."""
        goal = _Goal(self._wanted.__contains__, _LONG_BRIDGE_COST, self._used)
        longer = self._extended(ladder, self._wanted.issubset, goal)
        return ladder if self._links.is_dull(longer) else longer

    def _grown(self, first: str, share: int, bridge: int) -> Walk:
        """Return a walk through up to ``share`` wanted words, and through others like them if it is short."""
        wanted = self._wanted
        walk = self._extended(
            self._led_in([first]) or [first],
            lambda walk: len(wanted.intersection(walk)) >= share,
            _Goal(wanted.__contains__, bridge, self._used),
        )
        if self._links.forms and not self._for_lessons:
            return walk  # its few spare steps would go on rhymes, not on stems
        return self._extended(
            walk,
            lambda walk: len(walk) >= self._enough_words,
            _Goal(self._links.is_on_topic, _TOPIC_BRIDGE_COST, self._used | wanted),
        )

    def _extended(self, walk: Walk, is_done: Callable[[Walk], bool], goal: _Goal) -> Walk:
        """Return the walk with one way to a goal after another: first at its end, and then at its start."""
        while not is_done(walk) and (way := self._way(walk, self._links.after, goal)):
            walk = [*walk, *way]
        while not is_done(walk) and (way := self._way(walk[::-1], self._links.before, goal)):
            longer = self._led_in([*way[::-1], *walk])
            if longer is None:
                break
            walk = longer
        return walk

    def _led_in(self, walk: Walk) -> Walk | None:
        """Return the walk so that it begins with a word that may be given, or None if there is no way."""
        if walk[0] not in self._never_first:
            return walk
        goal = _Goal(lambda word: word not in self._never_first, _LONG_BRIDGE_COST, self._used)
        way = self._way(walk[::-1], self._links.before, goal)
        return [*way[::-1], *walk] if way else None

    def _way(self, walk: Walk, steps: Callable[[str], Steps], goal: _Goal) -> Walk:
        """Return the cheapest way on to a goal, or none. One with few wanted words beside it is best."""
        is_goal, limit, barred = goal
        best_price, best_way = inf, []
        costs = dict.fromkeys(walk, 0)
        level: dict[str, tuple[int, Walk]] = {walk[-1]: (0, [])}  # each word's cost, and the way to it
        for _ in range(self._most_words - len(walk)):
            next_level = {}
            for word, (cost, way) in level.items():
                if cost + _SMALL_GAIN >= best_price:
                    continue
                for other, step in steps(word).items():
                    total = cost + step
                    if total > limit or total >= costs.get(other, best_price) or other in barred:
                        continue
                    if not is_goal(other):
                        costs[other] = total
                        next_level[other] = total, [*way, other]
                        continue
                    beside = len(self._wanted.intersection(steps(other)).difference(walk))
                    sameness = monotony([*walk[-2:], *way, other])
                    price = total + min(beside, 4) / 2 + sameness + 2 * self._chance()
                    if price < best_price:
                        best_price, best_way = price, [*way, other]
            level = next_level
        return best_way

    def _padded(self, walk: Walk, fewest_words: int) -> Walk | None:
        """Return the walk with enough cheap words at its ends, or all there are. None if it stays short."""
        size = self._enough_words
        longest: Walk = []
        stack = [walk]
        for _ in range(_PADDINGS_TRIED):
            if not stack or len(longest) >= size:
                break
            walk = stack.pop()
            if len(walk) > len(longest) and not self._links.is_dull(walk):
                longest = walk
            if len(walk) < size:
                stack += self._longer(walk)
        return longest if len(longest) >= fewest_words else None

    def _longer(self, walk: Walk) -> list[Walk]:
        """Return the walk with each word that could be added at an end, the cheapest last."""
        before = self._links.before(walk[0]).items()
        choices = [(word, cost, [word, *walk]) for word, cost in before if word not in self._never_first]
        choices += [(word, cost, [*walk, word]) for word, cost in self._links.after(walk[-1]).items()]
        priced = []
        for word, cost, longer in choices:
            if word not in self._used and word not in walk:
                spent = _CLASS_WORD_AS_PADDING_COST if word in self._wanted else 0
                end = longer[:3] if longer[0] == word else longer[-3:]
                priced.append((cost + spent + monotony(end) + self._chance(), longer))
        return [longer for _, longer in sorted(priced, reverse=True)]

    def _best_way_round(self, walk: Walk) -> Walk:
        """Return a walk's reverse if that saves a class word from being given, and costs no more."""
        words, cost_of = self._links.words, self._links.cost_of
        is_better = walk[0] in words and walk[-1] not in words and cost_of(walk[::-1]) <= cost_of(walk)
        return walk[::-1] if is_better else walk
