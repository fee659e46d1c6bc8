"""What goes on a worksheet: each ladder with its clues, and what to do about other right answers."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from itertools import islice

from doublets.errors import BadRequest, NoLadder
from doublets.puzzles.clues import Clues
from doublets.puzzles.making import routes_between
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle
from doublets.solver.search.hint import concealed
from doublets.solver.search.routes import Routes
from doublets.wordlists.letters import split_letters, word_length
from doublets.wordlists.moves import move_between, new_positions

MAX_STEPS, MAX_LENGTH = 24, 20  # what fits on one page with boxes that a pencil can fill
_OTHERS_SHOWN, _OTHERS_TRIED = 5, 2000

FILL = "fill"
OTHERS = (FILL, "list")  # given letters leave one answer, or the key lists the others

Box = tuple[int, int]  # (step, position)


@dataclass(frozen=True)
class Exercise:
    """A puzzle as a pupil gets it."""

    puzzle: Puzzle
    clues: tuple[str, ...]  # one for each word; empty for a given end, and where there is none
    hides_end: bool = False  # whether the last word is to be found too
    given: frozenset[Box] = frozenset()  # the boxes that are filled in
    others: tuple[tuple[str, ...], ...] = ()  # other right answers
    unlisted: int = 0  # how many more there are

    @property
    def hidden_steps(self) -> range:
        """The steps whose words the pupil must find."""
        return range(1, len(self.clues) if self.hides_end else len(self.clues) - 1)

    @property
    def missing_clues(self) -> int:
        return sum(not self.clues[step] for step in self.hidden_steps)


def exercise(pool: Pool, puzzle: Puzzle, others: str | None) -> Exercise:
    """Return the exercise that suits a puzzle's kind. ``others`` is one of `OTHERS`, or None."""
    if puzzle.kind is Kind.WALK:
        return guided_exercise(pool, puzzle, hides_end=False)
    clued = _clued_exercise(pool.clues, puzzle, hides_end=False)
    if puzzle.kind is Kind.JUMBLED or others is None:
        return clued
    return _with_other_answers(pool, clued, others)


def guided_exercise(pool: Pool, puzzle: Puzzle, *, hides_end: bool) -> Exercise:
    """Return a ladder in which children's clues tell the way. A rung that has none shows its new letters."""
    clued = _clued_exercise(pool.clues.for_children(), puzzle, hides_end=hides_end)
    given = {
        (step, at)
        for step in clued.hidden_steps
        if not clued.clues[step]
        for at in _telling_positions(puzzle.ladder[step - 1], puzzle.ladder[step])
    }
    return replace(clued, given=frozenset(given))


def with_capital_clues(clues: Clues, clued: Exercise) -> Exercise:
    """Return an exercise whose plain clues begin as crossword clues do. A setter's stay as written."""

    def printed(word: str, clue: str) -> str:
        is_plain = clue == concealed(word, clues.clue(word)) and not clues.is_own(word)
        return clue[:1].upper() + clue[1:] if is_plain else clue

    return replace(clued, clues=tuple(map(printed, clued.puzzle.ladder, clued.clues)))


def _clued_exercise(clues: Clues, puzzle: Puzzle, *, hides_end: bool) -> Exercise:
    """Return a puzzle with a clue for each hidden word: its own, or else the usual one."""
    ladder = puzzle.ladder
    if ladder.steps > MAX_STEPS or max(map(word_length, ladder)) > MAX_LENGTH:
        raise BadRequest(
            f"{puzzle.start} to {puzzle.end} does not fit a page: the limit is {MAX_STEPS} steps "
            f"and {MAX_LENGTH} letters"
        )
    own = puzzle.clues or (None,) * len(ladder)
    texts = [concealed(word, clue or clues.clue(word)) or "" for word, clue in zip(ladder, own, strict=True)]
    texts[0] = ""
    if not hides_end:
        texts[-1] = ""
    return Exercise(puzzle, tuple(texts), hides_end)


def _telling_positions(before: str, word: str) -> list[int]:
    """Return the positions whose letters settle a step: the new ones, or all if it has none."""
    new = new_positions(before, word) if move_between(before, word) else []
    return new or list(range(word_length(word)))


def _with_other_answers(pool: Pool, clued: Exercise, others: str) -> Exercise:
    """Return the exercise with letters that rule the other answers out, or with a list of them."""
    puzzle, ladder = clued.puzzle, clued.puzzle.ladder
    # Ladders longer than par are countless among all words, so those of puzzle words must do.
    index = pool.everyday if ladder.steps > puzzle.par else pool.accepted
    try:
        routes = routes_between(index, puzzle.start, puzzle.end, puzzle.moves)
    except NoLadder:
        return clued
    if routes.steps != ladder.steps or not _lies_in(routes.layers, ladder):
        return clued  # the setter's own longer ladder, or one from another list
    # The boxes show each rung's length, which may already rule some ladders out.
    layers = [
        {word for word in layer if word_length(word) == word_length(answer)}
        for layer, answer in zip(routes.layers, ladder, strict=True)
    ]
    if others == FILL:
        return replace(clued, given=_letters_to_give(routes, layers, ladder))
    fitting = (other for other in islice(routes, _OTHERS_TRIED) if _lies_in(layers, other))
    showable = (tuple(other) for other in fitting if other != ladder and pool.is_fair(other))
    shown = tuple(islice(showable, _OTHERS_SHOWN))
    return replace(clued, others=shown, unlisted=routes.count(within=layers) - 1 - len(shown))


def _lies_in(layers: Sequence[Set[str]], ladder: Sequence[str]) -> bool:
    return all(word in layer for layer, word in zip(layers, ladder, strict=True))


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
