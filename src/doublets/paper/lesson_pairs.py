"""The puzzles of a lesson: the long way between a related pair, in the easiest words."""

from dataclasses import replace
from functools import partial

from doublets.options import given_names
from doublets.puzzles.dice import Dice
from doublets.puzzles.easy import RARE, USUAL, YOUNG, EasyWords
from doublets.puzzles.making import walk_puzzle
from doublets.puzzles.puzzle import Pair, Puzzle
from doublets.puzzles.related_pairs import ANY_RELATED, collection, may_meet
from doublets.puzzles.sources.deal_options import request_of
from doublets.puzzles.sources.dealer import Dealer
from doublets.puzzles.walks import Walk, Walker
from doublets.solver.graph.neighbors import WordGraph
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.moves import CHANGE, CLASSIC, RESIZING

_USUAL = replace(ANY_RELATED, steps=range(7, 11), moves=CLASSIC | RESIZING)
_PAIRS_TRIED = 400
_WEEK = 5  # lessons in a row, which share no word


def lesson_walks(dealer: Dealer, number: int) -> list[Puzzle]:
    """Return ``number`` walks, or none. Options that speak of shortest ladders or other ends get none."""
    pool = dealer.pool
    request = request_of(dealer.options, pool, _USUAL)
    if request.jumbled or request.unique or request.difficulty or pool.has_end_words:
        return []
    easy = EasyWords(pool)
    dice = Dice(dealer.seed)
    pairs = dice.shuffled(ends for ends in easy.pairs() if may_meet(request, ends))
    if pool.rule.only is not None and {"related", "theme", "to"}.isdisjoint(given_names(dealer.options)):
        pairs += _any_pairs(easy, dice)
    may_mix_moves = CHANGE in request.moves and RESIZING.issubset(request.moves) and request.steps.start > 3

    def cost_within(most: int, word: str) -> int | None:
        cost = easy.cost(word)
        return cost if cost is not None and cost <= most else None

    walks: dict[Pair, Walk] = {}
    for most_cost in (YOUNG, USUAL, RARE):  # harder words come in only when the easier ones run out
        cost = partial(cost_within, most_cost)
        walker = Walker(WordGraph(pool.everyday, request.moves), cost, dice.chance)
        for ends in pairs:
            recent = list(walks.values())[1 - _WEEK :]
            used = {word for walk in recent for word in walk}
            if (
                ends in walks
                or ends in dealer.skipped
                or not used.isdisjoint(ends)
                or not all(map(cost, ends))
            ):
                continue
            mixed = may_mix_moves and ends in collection()
            if walk := walker.between(*ends, request.steps, used, mixed=mixed):
                walks[ends] = walk
            if len(walks) == number:
                return [_captioned(walk_puzzle(pool, Ladder(walk), request.moves)) for walk in walks.values()]
    return []


def _any_pairs(easy: EasyWords, dice: Dice) -> list[Pair]:
    """Return random pairs of easy words. Few related pairs have two ends that a beginner can decode."""
    words = [word for cost, words in easy.by_cost().items() if cost <= USUAL for word in words]
    if not words:
        return []
    return [(dice.pick(words), dice.pick(words)) for _ in range(_PAIRS_TRIED)]


def _captioned(puzzle: Puzzle) -> Puzzle:
    related = collection().get((puzzle.start, puzzle.end))
    return replace(puzzle, **related._asdict()) if related else puzzle
