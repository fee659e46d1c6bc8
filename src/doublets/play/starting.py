"""The first state of a game: on which words it is played, and whether its puzzle can be played at all."""

from functools import cache, lru_cache
from itertools import pairwise

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.play.kinds import KINDS, State
from doublets.puzzles.crossword import with_plain_clues
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, shown_puzzle
from doublets.puzzles.vocabulary import read_vocabulary
from doublets.solver.search.check import why_illegal


@cache
def bundled_pool(name: str) -> Pool:
    return Pool(read_vocabulary(None, {"bundled": name}))


@lru_cache(maxsize=32)
def pool_with(
    pool: Pool, *, lang: str | None = None, school: bool = False, accept: tuple[str, ...] = ()
) -> Pool:
    """Return `Pool.with_options`, cached: a bot restores a game for each line, and indexes take time."""
    return pool.with_options(lang=lang, school=school, accept=accept)


def first_state(pool: Pool, puzzle: Puzzle, lang: str) -> State:
    """Return the game of a puzzle, as the pool's audience may see it. Raises BadRequest."""
    if puzzle.leaps:  # no rule would tell a player which steps may leap
        raise BadRequest(Notice("leaps_in_game", puzzle=puzzle.id))
    pool = pool_with(pool, lang=lang)  # the language tells which words are rude
    if fault := _fault_in(pool, puzzle):
        raise BadRequest(Notice("game_unplayable", puzzle=puzzle.id, reason=fault))
    shown = shown_puzzle(pool.audience, with_plain_clues(pool.clues, puzzle, only_hidden=True))
    state: State = KINDS[puzzle.kind].start(pool, shown)
    return state


def accepting_rungs(pool: Pool, puzzle: Puzzle) -> Pool:
    """Return the pool with a puzzle's rungs accepted, as its setter may have had them.

    If the list lacks most of the puzzle's words, it is the wrong list, and `first_state` will say so.
    """
    unknown = [word for word in puzzle.ladder if word not in pool.accepted.lexicon]
    if 2 * len(unknown) > len(puzzle.ladder) and puzzle.start in unknown:
        return pool
    return pool_with(pool, accept=_unlisted_rungs(pool, puzzle))


def _unlisted_rungs(pool: Pool, puzzle: Puzzle) -> tuple[str, ...]:
    """Return the rungs of a puzzle's answer that a player could not type."""
    return tuple(word for word in puzzle.ladder[1:-1] if word not in pool.accepted.lexicon)


def _fault_in(pool: Pool, puzzle: Puzzle) -> str | None:
    """Return why a puzzle's own answer would not win, as may happen to one from an edited file."""
    ladder = puzzle.ladder
    if (ladder[0], ladder[-1]) != (puzzle.start, puzzle.end):
        return "its ladder does not lead from its start to its end"
    if not 1 <= puzzle.par <= ladder.steps:
        return "its par does not fit its ladder"
    if unlisted := _unlisted_rungs(pool, puzzle):
        return Notice("game_unlisted_rung", word=unlisted[0], list=pool.lexicon.title)
    return next(filter(None, (why_illegal(*step, puzzle.moves) for step in pairwise(ladder))), None)
