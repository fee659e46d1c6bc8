"""What a dealer deals for a lesson: the long way between a related pair, in the easiest words."""

from dataclasses import replace
from functools import partial

from doublets.options import OptionValues, given_names
from doublets.puzzles.dice import Dice
from doublets.puzzles.easy import RARE, USUAL, YOUNG, EasyWords
from doublets.puzzles.making import walk_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Pair, Puzzle
from doublets.puzzles.related_pairs import ANY_RELATED, collection, may_meet
from doublets.puzzles.sources.deal_options import request_of
from doublets.puzzles.sources.skipping import Skipped
from doublets.puzzles.walks import Walker
from doublets.solver.graph.neighbors import WordGraph
from doublets.words.ladder import Ladder
from doublets.words.moves import CHANGE, CLASSIC, RESIZING

_USUAL = replace(ANY_RELATED, steps=range(7, 11), moves=CLASSIC | RESIZING)
_PAIRS_TRIED = 400
_WEEK = 5  # lessons in a row, which share no word


def lessons(pool: Pool, options: OptionValues, skipped: Skipped, seed: str, number: int) -> list[Puzzle]:
    """Return ``number`` puzzles, or none. Options that speak of shortest ladders or other ends get none."""
    request, easy, dice = request_of(options, pool, _USUAL), EasyWords(pool), Dice(seed)
    if request.jumbled or request.unique or request.difficulty or pool.has_end_words:
        return []
    pairs = dice.shuffled(ends for ends in easy.pairs() if may_meet(request, ends))
    if pool.rule.only is not None and not {"related", "theme", "to"}.intersection(given_names(options)):
        pairs += _any_pairs(easy, dice)
    is_mixed = CHANGE in request.moves and request.moves >= RESIZING and request.steps.start > 3

    def cost(most: int, word: str) -> int | None:
        return found if (found := easy.cost(word)) and found <= most else None

    found: dict[tuple[str, str], list[str]] = {}
    for most in (YOUNG, USUAL, RARE):
        walker = Walker(WordGraph(pool.everyday, request.moves), partial(cost, most), dice.chance)
        for ends in pairs:
            used = {word for walk in [*found.values()][1 - _WEEK :] for word in walk}
            is_free = (
                ends not in found
                and ends not in skipped
                and all(cost(most, word) and word not in used for word in ends)
            )
            mixed = is_mixed and ends in collection()
            if is_free and (walk := walker.between(*ends, request.steps, used, mixed=mixed)):
                found[ends] = walk
            if len(found) == number:
                return [_captioned(walk_puzzle(pool, Ladder(walk), request.moves)) for walk in found.values()]
    return []


def _any_pairs(easy: EasyWords, dice: Dice) -> list[Pair]:
    """Few related pairs have two ends that a beginner can decode."""
    words = [word for cost, words in easy.by_cost().items() if cost <= USUAL for word in words]
    return [(dice.pick(words), dice.pick(words)) for _ in range(_PAIRS_TRIED if words else 0)]


def _captioned(puzzle: Puzzle) -> Puzzle:
    related = collection().get((puzzle.start, puzzle.end))
    return replace(puzzle, **related._asdict()) if related else puzzle
