"""Filling a sheet from a dealer. A teacher would rather have a sheet than a refusal, so the request bends."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, zip_longest

from doublets.errors import NotEnoughPuzzles
from doublets.notices import Notice
from doublets.paper.exercise import MAX_LENGTH
from doublets.paper.lesson_pairs import lesson_walks
from doublets.paper.practising import practising_puzzles
from doublets.puzzles.dice import Dice
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, ends_of
from doublets.puzzles.repeats import Seen, pair, runs, words_but
from doublets.puzzles.sources.dealer import Dealer
from doublets.wordlists.letters import lengths_like

_MOST_SHORT_STEPS = 5
_MOST_TARGETS = 40
_MOST_WITHOUT_REPEATS = 20  # ladders on a sheet
_CHOICES = 8  # ladders that are looked at for each one on such a sheet
_MOST_NAMED = 30  # unused end words; a longer list is one to choose from


def fill_sheet(dealer: Dealer, number: int, *, clues: bool) -> list[Puzzle]:
    """Return ``number`` puzzles by the best way that gives so many. Raises NotEnoughPuzzles."""
    pool = dealer.pool
    if pool.clues.are_for_children and not pool.rule.only_young:  # only young words have young clues
        with suppress(NotEnoughPuzzles):
            puzzles = _filled(dealer.with_pool(pool.with_young_words()), number, clues=clues)
            if len(puzzles) == number:
                return puzzles
    return _filled(dealer, number, clues=clues)


def _filled(dealer: Dealer, number: int, *, clues: bool) -> list[Puzzle]:
    steps = dealer.request.steps
    if steps_are_open(dealer):
        steps = range(steps.start, min(steps.stop, _MOST_SHORT_STEPS + 1)) or steps
    focus = dealer.pool.rule.focus
    if focus.practice_words or focus.is_required:
        return _with_practice(dealer, number, steps, clues=clues)
    return _best_puzzles(dealer, number, steps, clues=clues)


def _with_practice(dealer: Dealer, number: int, steps: range, *, clues: bool) -> list[Puzzle]:
    """Return puzzles with practice words: perhaps fewer if those are required, or else with others."""
    puzzles = practising_puzzles(dealer.with_rule(only_clued_rungs=clues).with_request(steps=steps), number)
    if dealer.pool.rule.focus.is_required:
        if len(puzzles) < number:  # NIGHT and its kin are too close for fair ladders, but make walks
            puzzles += lesson_walks(dealer, number - len(puzzles), steps)
        if not puzzles:
            raise NotEnoughPuzzles(Notice("no_practice_ladder"))
        return puzzles
    if len(puzzles) < number:
        others = _best_puzzles(dealer, number, steps, clues=clues)
        puzzles += filter(Seen(words_but(dealer.request.target), puzzles).admit, others)
        puzzles += filter(Seen(pair, puzzles).admit, others)
    return puzzles[:number]


def _best_puzzles(dealer: Dealer, number: int, steps: range, *, clues: bool) -> list[Puzzle]:
    for way in _stricter_ways(dealer, number, steps, clues=clues):
        with suppress(NotEnoughPuzzles):
            if puzzles := way():
                return puzzles
    return _any_puzzles(dealer, number, steps)


def steps_are_open(dealer: Dealer) -> bool:
    """Return whether the user has left the size of the ladders to us."""
    return "steps" not in dealer.options and not dealer.request.difficulty


def unused_end_words(pool: Pool, puzzles: list[Puzzle]) -> list[Notice]:
    """Return a notice of the end words that no puzzle begins or ends with, if they are few."""
    if not pool.has_end_words:
        return []
    used = {word for puzzle in puzzles for word in ends_of(puzzle)}
    unused = [word for word in pool.ends(range(MAX_LENGTH + 1)) if word not in used]
    return [Notice("end_words_unused", words=unused)] if 0 < len(unused) <= _MOST_NAMED else []


def _stricter_ways(
    dealer: Dealer, number: int, steps: range, *, clues: bool
) -> Iterator[Callable[[], list[Puzzle]]]:
    """Yield ways to fill a sheet, the best first: clues matter more than having no word twice.

    A way that cannot do it gives no puzzles, or raises NotEnoughPuzzles.
    """
    if clues:
        clued = dealer.with_rule(only_clued_rungs=True)
        yield partial(_with_no_word_twice, clued.with_request(steps=steps), number)
        yield partial(_if_all_have_clues, dealer, number, steps)
        yield partial(_any_puzzles, clued, number, steps)
    yield partial(_with_no_word_twice, dealer.with_request(steps=steps), number)


def _if_all_have_clues(dealer: Dealer, number: int, steps: range) -> list[Puzzle]:
    """Return the usual puzzles if every rung happens to have a clue, and else none."""
    puzzles = _any_puzzles(dealer, number, steps)
    rungs = (word for puzzle in puzzles for word in puzzle.ladder[1:-1])
    return puzzles if all(map(dealer.pool.clues.clue, rungs)) else []


def _with_no_word_twice(dealer: Dealer, number: int) -> list[Puzzle]:
    """Return puzzles that give away no word of another, or none.

    End words leave less choice, so their puzzles need only be no near-copies of each other.
    """
    if number > _MOST_WITHOUT_REPEATS:
        return []
    request, has_end_words = dealer.request, dealer.pool.has_end_words
    seen = Seen(runs if has_end_words else words_but(request.target))
    puzzles = list(islice(filter(seen.admit, dealer.up_to(number * _CHOICES)), number))
    if len(puzzles) < number and has_end_words and request.target is None and not request.related:
        puzzles += filter(seen.admit, _to_end_words(dealer, number * _CHOICES, puzzles))
    return puzzles[:number] if len(puzzles) >= number else []


def _any_puzzles(dealer: Dealer, number: int, steps: range) -> list[Puzzle]:
    """Return ``number`` puzzles, of these steps if possible. Raises NotEnoughPuzzles.

    End words that make too few pairs among themselves serve as targets.
    """
    request = dealer.request
    preferred = dealer.with_request(steps=steps)
    if steps != request.steps:
        with suppress(NotEnoughPuzzles):
            return preferred.exactly(number)
    try:
        return dealer.exactly(number)
    except NotEnoughPuzzles:
        if not dealer.pool.has_end_words or request.target is not None or request.related:
            raise
        puzzles = preferred.up_to(number)
        puzzles += _to_end_words(preferred, number - len(puzzles), puzzles)
        if len(puzzles) < number:
            raise
        return puzzles


def _to_end_words(dealer: Dealer, number: int, taken: list[Puzzle]) -> list[Puzzle]:
    """Return puzzles from other words to the end words, each in turn, those not yet used first."""
    used = {word for puzzle in taken for word in ends_of(puzzle)}
    targets = Dice(dealer.seed).shuffled(dealer.pool.ends(dealer.request.lengths))
    targets.sort(key=lambda word: word in used)
    wider = dealer.with_rule(ignore_end_words=True)
    by_target = []
    for target in targets[:_MOST_TARGETS]:
        to_target = wider.with_request(target=target, lengths=lengths_like(target))
        found = to_target.with_seed(f"{dealer.seed} {target}").up_to(number)
        if puzzles := [puzzle for puzzle in found if puzzle.start not in targets]:
            by_target.append(puzzles)
        if len(by_target) == number:
            break
    in_turn = (puzzle for turn in zip_longest(*by_target) for puzzle in turn if puzzle)
    return list(islice(in_turn, number))
