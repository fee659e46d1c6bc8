"""Game: the public class that plays any kind of puzzle, for a program, a chat or the terminal."""

from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from doublets.arguments import as_tag
from doublets.errors import BadRequest, as_choice, printable
from doublets.notices import Notice
from doublets.play.kinds import KINDS, GameKind, State
from doublets.play.ladder_game import HINT_GRADES, Refused
from doublets.play.saving import Sitting, restored, saved
from doublets.play.starting import accepting_rungs, bundled_pool, first_state
from doublets.puzzles.pool import Pool, PoolOwner, pool_of
from doublets.puzzles.puzzle import Puzzle
from doublets.solver.search.hint import Hint
from doublets.text.catalogue import say, speaking
from doublets.text.translations import chosen_catalogue
from doublets.wordlists.bundled import GAME_LIST

TITLE = "Doublets"


class Game:
    """One puzzle, on the words of the ``setter`` that dealt it. It never changes: a move returns the next.

    Its texts are in ``lang``, by default that of the setter's list. ``title`` heads the opening and `share`.

    >>> import doublets
    >>> start = Game(doublets.generate(pairs=["cat dog"])[0])
    >>> end = start.play("cot").play("dot").play("dog")
    >>> start.words, end.won
    (('cat',), True)
    >>> start.reply("dog")[1]
    'Not a move: dog changes 3 letters at once.'
    """

    def __init__(
        self, puzzle: Puzzle, setter: PoolOwner | None = None, *, lang: str | None = None, title: str = TITLE
    ) -> None:
        if not isinstance(puzzle, Puzzle):
            raise BadRequest(f"a game needs a Puzzle, not {type(puzzle).__name__}")
        if not isinstance(title, str):
            raise BadRequest(f"a title is a string, not {type(title).__name__}")
        pool = bundled_pool(puzzle._list or GAME_LIST) if setter is None else pool_of(setter)
        self._sitting = _first_sitting(accepting_rungs(pool, puzzle), puzzle, lang, title)

    @classmethod
    def from_dict(cls, data: dict[str, Any], setter: PoolOwner | None = None) -> "Game":
        """Return the game that `to_dict` saved. Raises BadRequest if it is damaged or from a later version.

        Only a game on a plain bundled list can do without its ``setter``. One with other words is refused.
        """
        return _game_of(restored(data, None if setter is None else pool_of(setter)))

    def to_dict(self) -> dict[str, Any]:
        """Return the whole game as plain JSON. It has the answer, so keep it from the player."""
        return saved(self._sitting)

    def __repr__(self) -> str:
        return f"<Game {self.puzzle.id}: {' '.join(self.words)}>"

    @property
    def puzzle(self) -> Puzzle:
        return self._sitting.state.puzzle

    @property
    def words(self) -> tuple[str, ...]:
        """The start, and the words played. Of a jumbled ladder, the right answers so far."""
        return self._sitting.state.words

    @property
    def won(self) -> bool:
        return self._sitting.state.won

    @property
    def over(self) -> bool:
        """Whether the player has won, given up or quit."""
        return self._sitting.state.over or self._sitting.left

    def opening(self) -> str:
        """Return the text to show first: the task, the rules and what to type."""
        with spoken_in(self):
            return "\n".join(_kind(self).opening(state_of(self), printable(self._sitting.title)))

    def reply(self, text: str) -> tuple["Game", str]:
        """Return the game after any line that a player typed, and the plain text to show, never empty."""
        if not isinstance(text, str):
            raise BadRequest(f"a player's line is a string, not {type(text).__name__}")
        with spoken_in(self):
            if self.over:
                return self, say("terminal.over")
            game, lines = take_turn(self, text)
            if state_of(game).over:
                lines = closing_lines(game)
            elif not game.over and game.words != self.words:
                lines = [*_kind(game).position(state_of(game)), *lines]
            return game, "\n".join(lines).strip("\n")

    def share(self) -> str:
        """Return the result so far, with no word of the puzzle."""
        return _share(self, is_replay=False)

    def play(self, word: str) -> "Game":
        """Return the game after a move or a right answer. Raises IllegalLadder, which says what is wrong."""
        return self._with_state(self._unless_stopped().play(str(word)))

    def undo(self) -> "Game":
        """Return the game before the last move. Raises IllegalLadder if there is none to take back."""
        return self._with_state(self._unless_stopped().undo())

    def hint(self, reveal: str = "word") -> Hint | None:
        """Return what `Solver.hint` would, but on familiar words. None if the game is over, or a dead end.

        It is not counted, as one from `reply` is. A jumbled ladder has only those, and raises BadRequest.
        """
        as_choice("reveal", reveal, HINT_GRADES)
        hint = None if self.over else state_of(self).peek(reveal)
        return None if hint is None else replace(hint, _lang=self._sitting.lang)

    def _unless_stopped(self) -> State:
        """Return the state. Raises Refused if the player gave up or quit, which cannot be undone."""
        if self.over and not self.won:
            raise Refused(Notice("game_over"))
        return state_of(self)

    def _with_state(self, state: State) -> "Game":
        return _game_of(self._sitting._replace(state=state))


# The terminal also uses the functions below. It has a prompt, colours and a record, which a chat lacks.
# Those that return text are called within `spoken_in`.


def game_on(pool: Pool, puzzle: Puzzle, lang: str | None, title: str = TITLE) -> Game:
    """Return a new game on the words of a pool."""
    return _game_of(_first_sitting(pool, puzzle, lang, title))


def state_of(game: Game) -> State:
    return game._sitting.state


def spoken_in(game: Game) -> AbstractContextManager[None]:
    """Return a context in which `say` speaks a game's language."""
    return speaking(chosen_catalogue(game._sitting.lang, None, []))


def prompt(game: Game, *, color: bool) -> str:
    return _kind(game).prompt(state_of(game), color)


def take_turn(game: Game, typed: str) -> tuple[Game, list[str]]:
    """Return the game after a typed line, and what to show besides the next prompt or the closing lines."""
    state, lines = _kind(game).turn(state_of(game), typed)
    if state is None:
        return _game_of(game._sitting._replace(left=True)), [say("terminal.left")]
    return game._with_state(state), lines


def closing_lines(game: Game, *, color: bool = False, is_replay: bool = False) -> list[str]:
    """Return the outcome of a game that was won or given up, its answer, and the result to share."""
    return ["", *_kind(game).ending(state_of(game), color), "", _share(game, is_replay=is_replay), ""]


def _share(game: Game, *, is_replay: bool) -> str:
    return _kind(game).share(state_of(game), printable(game._sitting.title), is_replay)


def _kind(game: Game) -> GameKind[Any]:
    return KINDS[game.puzzle.kind]


def _first_sitting(pool: Pool, puzzle: Puzzle, lang: str | None, title: str) -> Sitting:
    lang = (pool.vocabulary.lang or "en") if lang is None else as_tag(lang)
    return Sitting(first_state(pool, puzzle, lang), title, lang)


def _game_of(sitting: Sitting) -> Game:
    game = Game.__new__(Game)
    game._sitting = sitting
    return game
