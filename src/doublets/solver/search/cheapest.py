"""The cheapest ladder, where steps have costs. It may be longer than par, which knows nothing of this.

Dijkstra's search runs backward from the end, so each word learns its cheapest way on: the least cost, then
the fewest steps, then the first next word. Following those from the start gives the ladder.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import pairwise

from doublets.errors import BadRequest, NoLadder, quoted
from doublets.notices import Notice
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.question import COSTS, Question
from doublets.wordlists.ladder import CostedLadder
from doublets.wordlists.letters import Spelling, split_letters
from doublets.wordlists.moves import CLASSIC, first_difference

StepCost = Callable[[str, str], int]

_unaccented = Spelling(fold_accents=True).word


def cheapest(question: Question, cost: str) -> CostedLadder:
    """Return the cheapest ladder through the question's stops. Raises NoLadder."""
    step_cost = _step_cost(question, cost)
    backward = question.graph().reversed()
    words = question.stops[:1]
    for start, end in pairwise(question.stops):
        onward = _ways_to(end, start, backward, step_cost)
        while words[-1] != end:
            words.append(onward[words[-1]])
    ladder = CostedLadder(words)
    ladder.cost = sum(step_cost(before, after) for before, after in pairwise(words))
    return ladder


def _ways_to(end: str, start: str, backward: WordGraph, step_cost: StepCost) -> dict[str, str]:
    """Return the next word on the way to the end, for the start and every word that is cheaper."""
    onward: dict[str, str] = {}
    waiting = [(0, 0, end, end)]  # cost, steps, next word, word
    while waiting and start not in onward:
        cost, steps, following, word = heappop(waiting)
        if word not in onward:
            onward[word] = following
            for before in backward.neighbors({word}).difference(onward):
                heappush(waiting, (cost + step_cost(before, word), steps + 1, word, before))
    if start not in onward:
        raise NoLadder(start, end)
    return onward


def _step_cost(question: Question, cost: str) -> StepCost:
    """Return the function that prices a step. Raises BadRequest if the cost does not suit the question."""
    lexicon = question.index.lexicon
    if cost not in COSTS:
        raise BadRequest(f"cost is {' or '.join(COSTS)}, not {quoted(str(cost))}")
    if cost == "alphabet" and question.moves != CLASSIC:
        raise BadRequest(Notice("alphabet_needs_change"))
    if cost == "rarity" and not lexicon.knows_frequencies():
        raise BadRequest(Notice("needs_frequencies", name="cost", list=lexicon.title))
    if cost == "alphabet":
        return alphabet_distance
    return lambda _before, after: lexicon.rarity(after)


def alphabet_distance(before: str, after: str) -> int:
    """Return how far the changed letter moves, by code point and without its accent; at least 1.

    >>> alphabet_distance("cat", "cot"), alphabet_distance("côte", "cote")
    (14, 1)
    """
    at = first_difference(before, after)
    old = split_letters(_unaccented(before))[at]
    new = split_letters(_unaccented(after))[at]
    return max(abs(ord(old[0]) - ord(new[0])), 1)
