"""What a dealer deals for paper. A teacher would rather have a sheet than a refusal, so the request bends."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, zip_longest
from typing import TYPE_CHECKING

from doublets.errors import NotEnoughPuzzles
from doublets.notices import Notice
from doublets.paper.book.contents import require_book_size
from doublets.paper.exercise import MAX_LENGTH
from doublets.paper.lesson_pairs import lessons
from doublets.puzzles.dice import Dice
from doublets.puzzles.fair.generate import require
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.repeats import Seen, words_but
from doublets.puzzles.sources.source import Needs
from doublets.words.letters import lengths_like

if TYPE_CHECKING:
    from doublets.puzzles.sources.dealer import Dealer

_SHORT_STEPS = range(3, 6)
_MOST_TARGETS = 40
_MOST_UNALIKE, _CHOICES = 20, 8  # ladders on a sheet, and how many are looked at for each
_MOST_NAMED = 30  # unused end words; a longer list is one to choose from


def ways_to_fill(dealer: Dealer, asked: int | None, needs: Needs) -> Iterator[Callable[[], list[Puzzle]]]:
    """Yield the ways to fill a sheet, the best first. One that cannot do it gives no puzzles, or raises.

    None has a grim word. The size of the ladders matters most, then their clues, then having no word twice.
    """
    number = asked or needs.number
    is_open = dealer.options.get("steps") is None and not dealer.request.difficulty
    if needs.lesson:
        yield partial(lessons, dealer.pool, dealer.options, dealer.skipped, dealer.seed, number)
    dealer = dealer.with_pool(dealer.pool.with_rule(no_grim_words=True))
    if needs.graded:
        yield partial(_graded, dealer, number, needs, exactly=asked is not None)
        return
    kinds = [(dealer, _SHORT_STEPS if is_open else dealer.request.steps)]
    if needs.smallest and is_open:
        kinds.insert(0, (smallest := _smallest(dealer), smallest.request.steps))
    for kind, steps in kinds:
        if needs.clues:
            yield partial(_with_no_word_twice, _clued(kind).with_request(steps=steps), number)
            yield partial(_if_clued, kind, number, steps)
            yield partial(_any, _clued(kind), number, steps)
        yield partial(_with_no_word_twice, kind.with_request(steps=steps), number)
        yield partial(_any, kind, number, steps)


def unused_end_words(pool: Pool, puzzles: list[Puzzle]) -> list[Notice]:
    """Return a notice of the end words that no puzzle begins or ends with, if they are few."""
    if not pool.has_end_words:
        return []
    ends = {word for puzzle in puzzles for word in (puzzle.start, puzzle.end)}
    unused = [word for word in pool.ends(range(MAX_LENGTH + 1)) if word not in ends]
    return [Notice("end_words_unused", words=unused)] if 0 < len(unused) <= _MOST_NAMED else []


def _graded(dealer: Dealer, number: int, needs: Needs, *, exactly: bool) -> list[Puzzle]:
    require_book_size(number)
    puzzles = (_clued(dealer) if needs.clues and not dealer.pool.vocabulary.has_own_words else dealer).graded(
        number
    )
    require(number if exactly or not puzzles else 0, len(puzzles), dealer.request)
    return puzzles


def _smallest(dealer: Dealer) -> Dealer:
    request = dealer.request
    if request.related:
        return dealer.with_request(steps=range(3, 5))  # a theme has too few pairs of three steps
    is_open = dealer.options.get("length") is None and not (request.target or dealer.pool.has_end_words)
    return dealer.with_request(steps=range(3, 4), lengths=range(3, 4) if is_open else request.lengths)


def _clued(dealer: Dealer) -> Dealer:
    return dealer.with_pool(dealer.pool.with_rule(only_clued_rungs=True))


def _if_clued(dealer: Dealer, number: int, steps: range) -> list[Puzzle]:
    puzzles = _any(dealer, number, steps)
    return (
        puzzles if all(dealer.pool.clues.clue(word) for each in puzzles for word in each.ladder[1:-1]) else []
    )


def _with_no_word_twice(dealer: Dealer, number: int) -> list[Puzzle]:
    """Return puzzles that give away no word of another, or none. End words leave too little choice."""
    if number > _MOST_UNALIKE or dealer.pool.has_end_words:
        return []
    unalike = filter(Seen(words_but(dealer.request.target)).admit, dealer.up_to(number * _CHOICES))
    puzzles = list(islice(unalike, number))
    return puzzles if len(puzzles) == number else []


def _any(dealer: Dealer, number: int, steps: range) -> list[Puzzle]:
    """End words that make too few pairs serve as targets."""
    request, preferred = dealer.request, dealer.with_request(steps=steps)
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
    pool, seed, used = dealer.pool, dealer.seed, {word for p in taken for word in (p.start, p.end)}
    targets = sorted(Dice(seed).shuffled(pool.ends(dealer.request.lengths)), key=used.__contains__)
    wider, choices = dealer.with_pool(pool.with_rule(ignore_end_words=True)), []
    for target in targets[:_MOST_TARGETS]:
        found = (
            wider.with_seed(f"{seed} {target}")
            .with_request(target=target, lengths=lengths_like(target))
            .up_to(number)
        )
        choices.append([puzzle for puzzle in found if puzzle.start not in targets])
        if sum(map(bool, choices)) == number:
            break
    return list(islice((puzzle for turn in zip_longest(*choices) for puzzle in turn if puzzle), number))
