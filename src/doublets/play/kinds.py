"""What differs between the games. Each kind of puzzle fills one table, so no other code asks for the kind."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from doublets.play import jumble_text, ladder_text, progress
from doublets.play.jumble_game import JumbleGame
from doublets.play.ladder_game import LadderGame
from doublets.play.walk_game import WalkGame
from doublets.puzzles.file import Json
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle

# Each has pool, puzzle, words, won, over and over_par, and can play, undo and peek.
State = LadderGame | JumbleGame
S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class GameKind(Generic[S]):
    daily_title: str  # the key of a message
    start: Callable[[Pool, Puzzle], S]
    turn: Callable[[S, str], tuple[S | None, list[str]]]  # for a typed line; the state is None to leave
    opening: Callable[[S, str], list[str]]  # given the title
    prompt: Callable[[S, bool], str]  # given whether to use colour
    position: Callable[[S], list[str]]  # what the prompt tells, for a chat, which has none
    ending: Callable[[S, bool], list[str]]  # given whether to use colour
    share: Callable[[S, str, bool], str]  # given the title, and whether the day was played before
    save: Callable[[S], Json]
    restore: Callable[[S, Json], S]  # given the first state


_LADDER = GameKind[LadderGame](
    daily_title="game.title_daily",
    start=LadderGame,
    turn=ladder_text.turn,
    opening=ladder_text.opening_lines,
    prompt=ladder_text.prompt,
    position=ladder_text.position_lines,
    ending=ladder_text.ending_lines,
    share=ladder_text.share_text,
    save=progress.of_ladder,
    restore=progress.restored_ladder,
)
_JUMBLE = GameKind[JumbleGame](
    daily_title="game.title_jumbled",
    start=JumbleGame.of,
    turn=jumble_text.turn,
    opening=jumble_text.opening_lines,
    prompt=lambda _game, _color: "> ",
    position=lambda _game: [],
    ending=jumble_text.ending_lines,
    share=jumble_text.share_text,
    save=progress.of_jumble,
    restore=progress.restored_jumble,
)
KINDS: dict[Kind, GameKind[Any]] = {
    Kind.SHORTEST: _LADDER,
    Kind.WALK: replace(_LADDER, start=WalkGame),
    Kind.JUMBLED: _JUMBLE,
}
