"""What goes on a worksheet: each ladder with its clues, and what to do about other right answers."""

from dataclasses import dataclass, replace
from itertools import islice

from doublets.errors import BadRequest, NoLadder
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle
from doublets.solver.search.hint import concealed
from doublets.solver.search.question import Question
from doublets.solver.search.routes import Routes
from doublets.words.letters import split_letters, word_length
from doublets.words.moves import move_between, new_positions

MAX_STEPS, MAX_LENGTH = 24, 20  # what fits on one page with boxes that a pencil can fill
_OTHERS_SHOWN, _OTHERS_TRIED = 5, 2000

FILL = "fill"
OTHERS = (FILL, "list")  # given letters leave one answer, or the key lists the others

Box = tuple[int, int]  # (step, position)


@dataclass(frozen=True)
class Exercise:
    puzzle: Puzzle
    clues: tuple[str, ...]  # one for each word; empty for a given end, and where there is none
    given: frozenset[Box] = frozenset()
    others: tuple[tuple[str, ...], ...] = ()
    unlisted: int = 0  # further right answers
    expert: tuple[str, ...] | None = None  # a shorter one, in rarer words


def guided_exercise(pool: Pool, puzzle: Puzzle, *, hides_end: bool) -> Exercise:
    """Return a ladder in which only the clues tell the way. A rung that has none shows its new letters."""
    ladder, clues = puzzle.ladder, exercise(pool, puzzle, None).clues
    if hides_end:
        clues = (*clues[:-1], _clue(pool, puzzle, ladder.steps))
    unclued = [step for step in range(1, ladder.steps + hides_end) if not clues[step]]
    return Exercise(
        puzzle, clues, frozenset((n, at) for n in unclued for at in _telling(*ladder[n - 1 : n + 1]))
    )


def _clue(pool: Pool, puzzle: Puzzle, step: int) -> str:
    """Return the clue of a step's word: the puzzle's own, else the pool's, else none."""
    word, own = puzzle.ladder[step], puzzle.clues[step] if puzzle.clues else None
    return concealed(word, own or pool.clues.clue(word)) or ""


def _telling(before: str, word: str) -> list[int]:
    """Return the positions whose letters settle a step: the new ones, or all if it has none."""
    return (move_between(before, word) and new_positions(before, word)) or list(range(word_length(word)))


def exercise(pool: Pool, puzzle: Puzzle, others: str | None) -> Exercise:
    """Return a puzzle as an exercise. ``others`` is one of `OTHERS`, or None to pass over other answers."""
    ladder = puzzle.ladder
    if len(ladder) - 1 > MAX_STEPS or max(map(word_length, ladder)) > MAX_LENGTH:
        raise BadRequest(
            f"{puzzle.start} to {puzzle.end} does not fit a page: the limit is {MAX_STEPS} steps "
            f"and {MAX_LENGTH} letters"
        )
    if puzzle.kind is Kind.JUMBLED:
        return Exercise(puzzle, tuple(clue or "" for clue in puzzle.clues))
    clued = Exercise(puzzle, ("", *(_clue(pool, puzzle, step) for step in range(1, ladder.steps)), ""))
    if others is None:
        return clued
    # Ladders longer than par are countless among all words, so those of puzzle words must do.
    index = pool.everyday if ladder.steps > puzzle.par else pool.accepted
    try:
        routes = Question(index, puzzle.start, puzzle.end, moves=puzzle.moves, any_ends=True).routes()
    except NoLadder:
        return clued
    if routes.steps != len(ladder) - 1 or not all(map(set.__contains__, routes.layers, ladder)):
        return clued  # the setter's own longer ladder, or one from another list
    # The boxes show each rung's length, which may already rule some ladders out.
    layers = [
        {word for word in layer if word_length(word) == word_length(answer)}
        for layer, answer in zip(routes.layers, ladder, strict=True)
    ]
    if others == FILL:
        return replace(clued, given=_letters_to_give(routes, layers, ladder))
    fitting = (other for other in islice(routes, _OTHERS_TRIED) if all(map(set.__contains__, layers, other)))
    showable = (tuple(other) for other in fitting if other != ladder and pool.is_fair(other))
    shown = tuple(islice(showable, _OTHERS_SHOWN))
    return replace(clued, others=shown, unlisted=routes.count(within=layers) - 1 - len(shown))


def _letters_to_give(routes: Routes, layers: list[set[str]], ladder: tuple[str, ...]) -> frozenset[Box]:
    """Return few boxes whose letters leave only this ladder: again and again, the one that rules out most."""

    def narrowed(box: Box) -> list[set[str]]:
        step, at = box
        kept = {word for word in layers[step] if split_letters(word)[at] == split_letters(ladder[step])[at]}
        return [*layers[:step], kept, *layers[step + 1 :]]

    given: set[Box] = set()
    boxes = [(step, at) for step in range(1, len(ladder) - 1) for at in range(word_length(ladder[step]))]
    while routes.count(within=layers) > 1:
        best = min(boxes, key=lambda box: routes.count(within=narrowed(box)))
        given.add(best)
        layers = narrowed(best)
    return frozenset(given)
