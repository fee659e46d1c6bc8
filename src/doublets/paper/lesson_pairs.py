"""The puzzles of dealt lessons: between related pairs or end words, or through words to practise.

`engine/classroom.js` is the twin.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, combinations, islice

from doublets.options import given_names
from doublets.puzzles.class_links import ClassLinks
from doublets.puzzles.covering import WEEK, Coverer
from doublets.puzzles.dice import Dice
from doublets.puzzles.easy import UNCLUED, YOUNG, EasyWords
from doublets.puzzles.focus import CLASHES
from doublets.puzzles.making import walk_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request
from doublets.puzzles.related_pairs import ANY_RELATED, may_meet, pairs_for
from doublets.puzzles.sources.deal_options import request_of
from doublets.puzzles.sources.dealer import Dealer
from doublets.puzzles.walks import Links, Walk, Wanderer
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.moves import CHANGE, CLASSIC, RESIZING

_USUAL = replace(ANY_RELATED, steps=range(7, 11), moves=CLASSIC | RESIZING)
_OPTIONS_ON_ENDS = {"related", "theme", "to", "length"}
_WORDS_A_WEEK = 15  # that the ladders are made to pass through
_MOST_ENDS = 20  # that are paired with each other
_VAIN_WEEKS = 3  # in a row without a new ladder, after which the words count as spent


def lesson_walks(dealer: Dealer, number: int, usual_steps: range = _USUAL.steps) -> list[Puzzle]:
    """Return up to ``number`` walks. Options that speak of shortest ladders or other ends get none."""
    pool = dealer.pool
    request = request_of(dealer.options, pool, replace(_USUAL, steps=usual_steps))
    names_ends = not _OPTIONS_ON_ENDS.isdisjoint(given_names(dealer.options))
    if request.jumbled or request.unique or request.difficulty or (pool.has_end_words and names_ends):
        return []
    easy, dice = EasyWords(pool), Dice(dealer.seed)
    practised = [word for word in sorted(pool.rule.focus.practice_words) if easy.cost(word)]
    if names_ends:
        walks = _between_pairs(dealer, easy, request, dice)
    elif pool.has_end_words:
        walks = _between_end_words(easy, pool.ends(dealer.request.lengths), request, dice)
    elif practised or pool.rule.focus.is_required:
        walks = _through_words(easy, practised, request, dice)
    else:
        words = easy.by_cost().get(YOUNG, [])
        walks = chain(_between_pairs(dealer, easy, request, dice), _through_words(easy, words, request, dice))
    unskipped = (walk for walk in walks if walk not in dealer.skipped)
    found = list(islice(unskipped, number))
    if pool.has_end_words and len(found) < number:
        return []  # fair ladders can also lead to them from other words
    return [_captioned(pool, walk_puzzle(pool, Ladder(walk), request.moves)) for walk in found]


def _between_pairs(dealer: Dealer, easy: EasyWords, request: Request, dice: Dice) -> Iterator[Walk]:
    """Yield a walk for each related pair that has one. Those of one week share no word."""
    focus = easy.pool.rule.focus
    extra_costs = focus.extra_costs(())
    entries = pairs_for(easy.pool)
    pairs = dice.shuffled(ends for ends in easy.pairs() if may_meet(request, ends, entries[ends]))
    mixed = CHANGE in request.moves and RESIZING.issubset(request.moves) and request.steps.start > 3

    def cost_within(most: int, word: str) -> int | None:
        cost = easy.cost(word)
        return cost + extra_costs.get(word, 0) if cost is not None and cost <= most else None

    walks: list[Walk] = []
    for most_cost in (YOUNG, UNCLUED):  # forms and plurals come in only when the plain words run out
        cost = partial(cost_within, most_cost)
        wanderer = Wanderer(Links(easy.candidates(), request.moves, cost), dice.chance)
        for ends in list(pairs):
            used = {word for walk in walks[1 - WEEK :] for word in walk}
            if ends in dealer.skipped or not used.isdisjoint(ends) or not all(map(cost, ends)):
                continue
            walk = wanderer.between(*ends, request.steps, used, mixed=mixed)
            if walk and focus.is_met_by(walk[1:]):
                pairs.remove(ends)
                walks.append(walk)
                yield walk


def _between_end_words(easy: EasyWords, words: list[str], request: Request, dice: Dice) -> Iterator[Walk]:
    """Yield walks between different pairs of words. A week's share no rung, and as few ends as can be."""
    focus = easy.pool.rule.focus
    words = dice.shuffled(words)
    walks: list[Walk] = []
    vain_weeks = 0
    for at in range(0, len(words), _MOST_ENDS):
        ends = words[at : at + _MOST_ENDS]
        extra_costs = focus.extra_costs(ends)
        barred = {*ends, *(word for word, extra in extra_costs.items() if extra >= CLASHES)}
        links = ClassLinks(easy, set(ends), request.moves, extra_costs, leaps=False)
        wanderer = Wanderer(links, dice.chance)
        pairs = [(start, end) for start, end in combinations(ends, 2) if end not in links.after(start)]
        vain_weeks += 1
        while pairs:
            times = Counter(word for walk in walks for word in (walk[0], walk[-1]))
            start, end = min(pairs, key=lambda pair: times[pair[0]] + times[pair[1]])
            pairs.remove((start, end))
            used = barred.union(*walks[1 - WEEK :]) - {start, end}
            walk = wanderer.between(start, end, request.steps, used, mixed=False)
            if walk and focus.is_met_by(walk[1:]):
                walks.append(walk)
                vain_weeks = 0
                yield walk
        if vain_weeks == _VAIN_WEEKS:
            return


def _through_words(easy: EasyWords, words: list[str], request: Request, dice: Dice) -> Iterator[Walk]:
    """Yield walks with different ends, a week at a time, each week through some of the words."""
    seen: set[frozenset[str]] = set()
    extra_costs = easy.pool.rule.focus.extra_costs(())
    vain_weeks = 0
    while words and vain_weeks < _VAIN_WEEKS:
        links = ClassLinks(
            easy, set(dice.shuffled(words)[:_WORDS_A_WEEK]), request.moves, extra_costs, leaps=False
        )
        vain_weeks += 1
        for walk in Coverer(links, request.steps, dice.chance, for_lessons=True).ladders(WEEK, set()):
            if (ends := frozenset([walk[0], walk[-1]])) not in seen:
                seen.add(ends)
                vain_weeks = 0
                yield walk


def _captioned(pool: Pool, puzzle: Puzzle) -> Puzzle:
    related = pairs_for(pool).get((puzzle.start, puzzle.end))
    return replace(puzzle, **related._asdict()) if related else puzzle
