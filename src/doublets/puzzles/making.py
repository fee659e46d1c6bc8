"""Making a puzzle of two ends or of a whole ladder: its par, its answer and its grade.

Ends that were chosen for their meaning are often unfair, as a rare word gives a shortcut. Their answer is the
shortest ladder of puzzle words, and its length, the *everyday par*, is what a player aims for.

Use `shortest_puzzle` for ends that are known to be fair, `pair_puzzle` for any others, and `own_puzzle` for
words that a user wrote, which it checks. The other functions serve those three.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from doublets.errors import BadRequest, NoLadder
from doublets.notices import Notice
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle, difficulty
from doublets.solver.graph.index import WordIndex
from doublets.solver.search.check import check
from doublets.solver.search.question import Question
from doublets.solver.search.routes import Routes
from doublets.wordlists.endings import ending_step
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.moves import Moves, differences, is_leap, move_between

_UNFAIR, _NOT_OFFERED = -1e300, float("-inf")  # familiarities below that of any puzzle word


def routes_between(index: WordIndex, start: str, end: str, moves: Moves) -> Routes:
    """Return the shortest ladders on some words, which need not have the ends. Raises NoLadder."""
    return Question(index, start, end, moves=moves, any_ends=True).routes()


def shortest_puzzle(pool: Pool, start: str, end: str, moves: Moves) -> Puzzle:
    """Return the puzzle whose answer makes par, with puzzle words if it can. Raises NoLadder."""

    def preference(word: str) -> float:
        if pool.may_be_rung(word):
            return pool.accepted.lexicon.familiarity(word)
        return _UNFAIR if pool.audience.offers(word) else _NOT_OFFERED

    routes = routes_between(pool.accepted, start, end, moves)
    ladder = routes.most_familiar(preference)
    count = routes.count()
    return Puzzle(start, end, ladder.steps, ladder, count, _grade(pool, ladder, count), moves)


def everyday_puzzle(pool: Pool, start: str, end: str, moves: Moves) -> Puzzle:
    """Return the puzzle whose answer is a shortest ladder of puzzle words. Raises NoLadder."""
    routes = routes_between(pool.everyday, start, end, moves)
    ladder = routes.most_familiar(pool.appeal)
    grade = _grade(pool, ladder, routes.count())
    puzzle = shortest_puzzle(pool, start, end, moves)
    return replace(puzzle, ladder=ladder, difficulty=grade, everyday_par=ladder.steps, chosen=True)


def pair_puzzle(pool: Pool, start: str, end: str, moves: Moves) -> Puzzle:
    """Return the everyday puzzle, or else one that needs rarer words. Raises NoLadder."""
    try:
        return everyday_puzzle(pool, start, end, moves)
    except NoLadder:
        return rare_puzzle(pool, start, end, moves)


def rare_puzzle(pool: Pool, start: str, end: str, moves: Moves) -> Puzzle:
    """Return the puzzle whose answer may have any word that is offered. Raises NoLadder."""
    ladder = routes_between(pool.offered, start, end, moves).most_familiar(pool.appeal)
    return ladder_puzzle(pool, ladder, moves)


def ladder_puzzle(pool: Pool, ladder: Ladder, moves: Moves) -> Puzzle:
    """Return the puzzle that keeps this legal ladder. It has an everyday par only if the ladder makes it."""
    if pool.is_fair(ladder):
        best = everyday_puzzle(pool, ladder[0], ladder[-1], moves)
        if best.goal == ladder.steps:
            return replace(best, ladder=ladder)
    return _long_puzzle(pool, ladder, moves)


def walk_puzzle(pool: Pool, ladder: Ladder, moves: Moves) -> Puzzle:
    """Return the puzzle of a ladder that only its clues can tell."""
    has_leap = any(move_between(*step) not in moves for step in pairwise(ladder))
    return replace((leaping_puzzle if has_leap else _long_puzzle)(pool, ladder, moves), kind=Kind.WALK)


def leaping_puzzle(pool: Pool, ladder: Ladder, moves: Moves) -> Puzzle:
    """Return the puzzle of a ladder with leaps. No search says how short it may be, so it is its own par."""
    grade = _grade(pool, ladder, 1)
    return Puzzle(ladder[0], ladder[-1], ladder.steps, ladder, 1, grade, moves, chosen=True, leaps=True)


def own_puzzle(
    pool: Pool,
    words: list[str],
    moves: Moves | None,
    *,
    any_ends: bool = False,
    leaps: bool = False,
    endings: bool = False,
) -> Puzzle:
    """Return the puzzle of a setter's pair, or of a whole ladder, which brings its answer and moves.

    ``leaps`` allows any leap, and ``endings`` those that add, remove or swap an ending.
    """
    if len(words) < 2:
        raise BadRequest("a line needs a start word and an end word")
    question = Question(pool.offered, words[0], words[-1], moves=moves, any_ends=any_ends)
    start, end = question.stops
    if start == end:
        raise BadRequest("the start and the end are the same word")
    ladder = Ladder(map(pool.lexicon.spelling.word, words))
    pool.audience.require_shown(list(ladder))
    if len(words) == 2:
        return pair_puzzle(pool, start, end, question.moves)

    steps = list(pairwise(ladder))
    if moves is None:
        moves = question.moves | {move for step in steps if (move := move_between(*step))}
    leap_steps = {number for number, step in enumerate(steps, 1) if is_leap(*step)}
    for problem in check(pool.offered, words, moves=moves, any_ends=any_ends).problems:
        if problem.kind == "move" and problem.step in leap_steps:
            if not leaps and not (endings and ending_step(*steps[problem.step - 1])):
                raise BadRequest(Notice("try_leaps", cause=problem.reason))
        elif leaps and problem.code in ("several_letters", "several_moves"):
            raise BadRequest(Notice("too_far_to_leap", cause=problem.reason))
        else:
            raise BadRequest(problem.reason)
    return leaping_puzzle(pool, ladder, moves) if leap_steps else ladder_puzzle(pool, ladder, moves)


def expert_ladder(pool: Pool, puzzle: Puzzle) -> Ladder | None:
    """Return a ladder that beats the puzzle's answer, if one can be shown."""
    return _shortcut(pool, pool.offered, puzzle)


def known_shortcut(pool: Pool, puzzle: Puzzle) -> Ladder | None:
    """Return a ladder that beats the puzzle's answer in words that a reader may know, if there is one."""
    return _shortcut(pool, pool.known, puzzle) if puzzle.kind is Kind.SHORTEST else None


def _shortcut(pool: Pool, index: WordIndex, puzzle: Puzzle) -> Ladder | None:
    if puzzle.par < puzzle.goal:
        with suppress(NoLadder):
            routes = routes_between(index, puzzle.start, puzzle.end, puzzle.moves)
            if routes.steps < puzzle.goal:
                return routes.most_familiar(pool.appeal)
    return None


def _long_puzzle(pool: Pool, ladder: Ladder, moves: Moves) -> Puzzle:
    """Return the puzzle of a legal ladder that need not be shortest among any words."""
    start, end = ladder[0], ladder[-1]
    routes = routes_between(pool.accepted, start, end, moves)
    count = routes.count()
    return Puzzle(start, end, routes.steps, ladder, count, _grade(pool, ladder, count), moves, chosen=True)


def _grade(pool: Pool, answer: Ladder, count: int) -> str:
    """Return the difficulty of a puzzle that has ``count`` ladders as good as its answer."""
    differing = len(differences(answer[0], answer[-1]))
    has_rare_word = any(map(pool.is_rare, answer[1:-1]))
    return difficulty(answer.steps, differing, one_ladder=count == 1, rare_word=has_rare_word)
