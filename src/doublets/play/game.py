"""A game for a program to play, a move at a time."""

from copy import copy
from dataclasses import replace
from functools import cache

from doublets.errors import BadRequest, as_choice
from doublets.notices import Notice
from doublets.play.ladder_game import HINT_GRADES, LadderGame
from doublets.puzzles.pool import Pool, PoolOwner, pool_of
from doublets.puzzles.puzzle import Kind, Puzzle
from doublets.puzzles.vocabulary import read_vocabulary
from doublets.solver.search.hint import Hint


@cache
def _usual_pool() -> Pool:
    return Pool(read_vocabulary(None, {}))


class Game:
    """One puzzle, on the words of the ``setter`` that dealt it. A move returns the next state.

    >>> import doublets
    >>> start = Game(doublets.generate(pairs=["cat dog"])[0])
    >>> end = start.play("cot").play("dot").play("dog")
    >>> start.words, end.won
    (('cat',), True)
    """

    def __init__(self, puzzle: Puzzle, setter: PoolOwner | None = None) -> None:
        if not isinstance(puzzle, Puzzle):
            raise BadRequest(f"a game needs a Puzzle, not {type(puzzle).__name__}")
        if puzzle.leaps:
            raise BadRequest(Notice("leaps_in_game", puzzle=puzzle.id))
        if puzzle.kind is Kind.JUMBLED:
            raise BadRequest(Notice("jumbled_in_game", puzzle=puzzle.id))
        self._state = LadderGame(_usual_pool() if setter is None else pool_of(setter), puzzle)

    def __repr__(self) -> str:
        return f"<Game {self.puzzle.id}: {' '.join(self.words)}>"

    @property
    def puzzle(self) -> Puzzle:
        return self._state.puzzle

    @property
    def words(self) -> tuple[str, ...]:
        """The start, and the words played."""
        return self._state.words

    @property
    def won(self) -> bool:
        return self._state.won

    def play(self, word: str) -> "Game":
        """Return the game after a move. Raises IllegalLadder, which says what is wrong."""
        return self._with_state(self._state.play(str(word)))

    def undo(self) -> "Game":
        """Return the game before the last move. Raises IllegalLadder if there was none."""
        return self._with_state(self._state.undo())

    def hint(self, reveal: str = "word") -> Hint | None:
        """Return what `Solver.hint` would, but on familiar words. None if the game is won, or a dead end."""
        grade = HINT_GRADES.index(as_choice("reveal", reveal, HINT_GRADES))
        if self.won:
            return None
        _, _, hint = replace(self._state, grade=grade).hint()
        return hint

    def _with_state(self, state: LadderGame) -> "Game":
        other = copy(self)
        other._state = state
        return other
