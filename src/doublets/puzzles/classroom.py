"""The puzzles for a worksheet. A teacher would rather have a sheet than a refusal, so the request bends."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice, zip_longest

from doublets.errors import NotEnoughPuzzles
from doublets.letters import lengths_like
from doublets.puzzles.dice import Dice
from doublets.puzzles.generate import generate, generate_up_to
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request

_SHORT_STEPS = range(3, 6)
_MOST_TARGETS = 40
_MOST_UNALIKE, _CHOICES = 20, 8  # ladders on a sheet, and how many are looked at for each


def classroom_puzzles(
    pool: Pool, request: Request, number: int, seed: str, *, prefer_short: bool, clues: bool
) -> list[Puzzle]:
    """Return puzzles, the shortest first. For ``clues`` every rung has one, if the list allows it."""
    # What a seed deals from a user's own list must stay, and end words leave little choice.
    if number <= _MOST_UNALIKE and not (pool.has_own_words or pool.has_end_words):
        steps = _SHORT_STEPS if prefer_short else request.steps
        choices = generate_up_to(
            pool.with_clued_rungs() if clues else pool, replace(request, steps=steps), number * _CHOICES, seed
        )
        if len(unalike := _with_no_word_twice(choices, request.target)) >= number:
            return _by_par(unalike[:number])
    puzzles = _puzzles(pool, request, number, seed, prefer_short)
    if clues and not all(pool.clue(word) for puzzle in puzzles for word in puzzle.ladder[1:-1]):
        with suppress(NotEnoughPuzzles):
            return _puzzles(pool.with_clued_rungs(), request, number, seed, prefer_short)
    return puzzles


def infant_puzzles(pool: Pool, request: Request, number: int, seed: str, *, any_length: bool) -> list[Puzzle]:
    """Return the smallest puzzles that there are enough of, with a clue for every rung."""
    steps = range(3, 5 if request.related else 4)  # a theme has too few pairs of three steps
    is_open = any_length and request.target is None and not (pool.has_end_words or request.related)
    smallest = replace(request, steps=steps, lengths=range(3, 4) if is_open else request.lengths)
    with suppress(NotEnoughPuzzles):
        return classroom_puzzles(pool, smallest, number, seed, prefer_short=False, clues=True)
    return classroom_puzzles(pool, request, number, seed, prefer_short=True, clues=True)


def _with_no_word_twice(puzzles: list[Puzzle], target: str | None) -> list[Puzzle]:
    """Return the puzzles that give away no word of an earlier one."""
    used, kept = set[str](), []
    for puzzle in puzzles:
        if used.isdisjoint(puzzle.ladder):
            used |= set(puzzle.ladder) - {target}
            kept.append(puzzle)
    return kept


def _puzzles(pool: Pool, request: Request, number: int, seed: str, prefer_short: bool) -> list[Puzzle]:
    """End words that make too few pairs serve as targets."""
    short = replace(request, steps=_SHORT_STEPS) if prefer_short else request
    if short != request:
        with suppress(NotEnoughPuzzles):
            return _by_par(generate(pool, short, number, seed))
    try:
        return _by_par(generate(pool, request, number, seed))
    except NotEnoughPuzzles:
        if not pool.has_end_words or request.target is not None or request.related:
            raise
        puzzles = generate_up_to(pool, short, number, seed)
        puzzles += _to_end_words(pool, short, number - len(puzzles), seed, puzzles)
        if len(puzzles) < number:
            raise
        return _by_par(puzzles)


def _by_par(puzzles: list[Puzzle]) -> list[Puzzle]:
    return sorted(puzzles, key=lambda puzzle: puzzle.goal)


def _to_end_words(pool: Pool, request: Request, number: int, seed: str, taken: list[Puzzle]) -> list[Puzzle]:
    """Return puzzles from other words to the end words, each in turn, those not yet used first."""
    used = {word for puzzle in taken for word in (puzzle.start, puzzle.end)}
    targets = sorted(Dice(seed).shuffled(pool.ends(request.lengths)), key=used.__contains__)
    wider, choices = pool.without_end_words(), []
    for target in targets[:_MOST_TARGETS]:
        one_target = replace(request, target=target, lengths=lengths_like(target))
        found = generate_up_to(wider, one_target, number, f"{seed} {target}")
        choices.append([puzzle for puzzle in found if puzzle.start not in targets])
        if sum(map(bool, choices)) == number:
            break
    return list(islice((puzzle for turn in zip_longest(*choices) for puzzle in turn if puzzle), number))
