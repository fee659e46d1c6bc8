"""Puzzles whose ends were chosen for their meaning, and not dealt because they are fair.

Many such pairs are unfair, as a rare word gives a shortcut. So the answer is the shortest ladder of puzzle
words, and its length, the *everyday par*, is what a player aims for.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, starmap

from doublets.errors import BadRequest, NoLadder
from doublets.notices import Notice
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.solver.search.check import check
from doublets.solver.search.question import Question
from doublets.solver.search.routes import Routes
from doublets.words.ladder import Ladder
from doublets.words.moves import Moves, is_leap, move_between


def everyday_routes(pool: Pool, start: str, end: str, moves: Moves) -> Routes:
    """Return the shortest ladders of puzzle words between any two ends. Raises NoLadder."""
    return Question(pool.everyday, start, end, moves=moves, any_ends=True).routes()


def everyday_puzzle(pool: Pool, start: str, end: str, moves: Moves) -> Puzzle:
    """Return the puzzle whose answer is a shortest ladder of puzzle words. Raises NoLadder."""
    routes = everyday_routes(pool, start, end, moves)
    ladder = routes.most_familiar(pool.appeal)
    grade = pool.grade(ladder, routes.count())
    puzzle = pool.puzzle(start, end, moves)
    return replace(puzzle, ladder=ladder, difficulty=grade, everyday_par=ladder.steps, chosen=True)


def pair_puzzle(pool: Pool, start: str, end: str, moves: Moves) -> Puzzle:
    """Return the everyday puzzle, or else one that needs rarer words. Raises NoLadder."""
    with suppress(NoLadder):
        return everyday_puzzle(pool, start, end, moves)
    return with_rarer_words(pool, start, end, moves)


def with_rarer_words(pool: Pool, start: str, end: str, moves: Moves) -> Puzzle:
    """Return the puzzle whose answer may have any word that is offered."""
    question = Question(pool.offered, start, end, moves=moves, any_ends=True)
    return with_answer(pool, question.routes().most_familiar(pool.appeal), moves)


def expert_ladder(pool: Pool, puzzle: Puzzle) -> Ladder | None:
    """Return a ladder that beats the puzzle's answer, if one can be shown."""
    if puzzle.par >= puzzle.goal:
        return None
    question = Question(pool.offered, puzzle.start, puzzle.end, moves=puzzle.moves, any_ends=True)
    with suppress(NoLadder):
        if (routes := question.routes()).steps < puzzle.goal:
            return routes.most_familiar(pool.appeal)
    return None


def with_answer(pool: Pool, ladder: Ladder, moves: Moves) -> Puzzle:
    """Return the puzzle that keeps this legal ladder. It has an everyday par only if the ladder makes it."""
    start, end = ladder[0], ladder[-1]
    if pool.is_fair(ladder) and (best := everyday_puzzle(pool, start, end, moves)).goal == ladder.steps:
        return replace(best, ladder=ladder)
    return as_walked(pool, ladder, moves)


def as_walked(pool: Pool, ladder: Ladder, moves: Moves) -> Puzzle:
    """Return the puzzle of a legal ladder that was not meant to be short."""
    puzzle = pool.puzzle(ladder[0], ladder[-1], moves)
    return replace(puzzle, ladder=ladder, difficulty=pool.grade(ladder, puzzle.count), chosen=True)


def with_leaps(pool: Pool, ladder: Ladder, moves: Moves) -> Puzzle:
    """No search could say how short a ladder of leaps may be, so it is its own par."""
    return Puzzle(
        ladder[0], ladder[-1], ladder.steps, ladder, 1, pool.grade(ladder, 1), moves, chosen=True, leaps=True
    )


def own_puzzle(
    pool: Pool, words: list[str], moves: Moves | None, *, any_ends: bool = False, leaps: bool = False
) -> Puzzle:
    """Return the puzzle of a setter's pair, or of a whole ladder, which brings its answer and moves."""
    if len(words) < 2:
        raise BadRequest("a line needs a start word and an end word")
    question = Question(pool.offered, words[0], words[-1], moves=moves, any_ends=any_ends)
    start, end = question.stops
    if start == end:
        raise BadRequest("the start and the end are the same word")
    spelled = list(map(pool.offered.lexicon.spelling.word, words))
    pool.audience.require_shown(spelled)
    if len(words) == 2:
        return pair_puzzle(pool, start, end, question.moves)
    moves = moves or question.moves.union(filter(None, starmap(move_between, pairwise(spelled))))
    ladder = Ladder(spelled)
    leaping = {step for step in range(1, len(ladder)) if is_leap(ladder[step - 1], ladder[step])}
    for problem in check(pool.offered, words, moves=moves, any_ends=any_ends).problems:
        if problem.kind != "move" or problem.step not in leaping:
            is_far = leaps and problem.code in ("several_letters", "several_moves")
            raise BadRequest(Notice("too_far_to_leap", cause=problem.reason) if is_far else problem.reason)
        if not leaps:
            raise BadRequest(Notice("try_leaps", cause=problem.reason))
    return (with_leaps if leaping else with_answer)(pool, ladder, moves)
