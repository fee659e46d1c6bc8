"""Whether puzzles that were dealt earlier still hold on today's list."""

from dataclasses import dataclass, replace

from doublets.errors import NoLadder, NotEnoughPuzzles, counted
from doublets.moves import move_between
from doublets.puzzles.file import PuzzleFile
from doublets.puzzles.generate import generate
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request


@dataclass(frozen=True)
class Finding:
    """``changes`` says what happened under the keys "words", "par", "fairness", "uniqueness" and "ladder"."""

    puzzle: Puzzle
    changes: dict[str, str]
    today: Puzzle | None  # the same ends on today's list


def audit(pool: Pool, puzzles: list[Puzzle]) -> list[Finding]:
    """Return a finding for each puzzle that no longer is what its file says."""
    return [finding for finding in (_examine(pool, puzzle) for puzzle in puzzles) if finding.changes]


def made_playable(pool: Pool, stored: PuzzleFile) -> tuple[list[Puzzle], int]:
    """Return a file's puzzles, each fair on today's list and on its own date, and how many had to change.

    One that is still fair gets today's par and ladder. Any other gives way to a new one of the same kind.
    """
    findings = {finding.puzzle: finding for finding in audit(pool, stored.puzzles)}
    todays = {old: f.today for old, f in findings.items() if f.today and "fairness" not in f.changes}
    if lost := [puzzle for puzzle in findings if puzzle not in todays]:
        request = stored.request or Request(pool.usual_lengths())
        taken = [(puzzle.start, puzzle.end) for puzzle in stored.puzzles]
        try:
            todays |= zip(lost, generate(pool, request, len(lost), "substitutes", taken), strict=True)
        except NotEnoughPuzzles as error:
            raise NotEnoughPuzzles(
                f"{lost[0].id} is no longer fair, and the list has too few substitutes"
            ) from error
    return [replace(todays.get(puzzle, puzzle), date=puzzle.date) for puzzle in stored.puzzles], len(findings)


def _examine(pool: Pool, puzzle: Puzzle) -> Finding:
    lexicon = pool.accepted.lexicon
    ends = (puzzle.start, puzzle.end)
    if gone := [word for word in ends if word not in lexicon and not lexicon.may_be_end(word)]:
        return Finding(puzzle, {"words": f"{' and '.join(gone)} left the list"}, None)
    try:
        today = pool.puzzle(*ends, puzzle.moves)
    except NoLadder:
        return Finding(puzzle, {"par": f"par was {puzzle.par}, and now there is no ladder"}, None)

    changes = {}
    if today.par != puzzle.par:
        changes["par"] = f"par was {puzzle.par} and is now {today.par}"
    if blocked := list(filter(pool.blocks, ends)):
        changes["fairness"] = f"{' and '.join(blocked)} may no longer be used"
    elif not pool.is_fair(today.ladder):
        changes["fairness"] = (
            f"no longer fair: no ladder of {counted(today.par, 'step')} has only puzzle words"
        )
    if (today.count == 1) != (puzzle.count == 1):
        changes["uniqueness"] = f"had {counted(puzzle.count, 'shortest ladder')} and now has {today.count:,}"
    if not changes and (fault := _ladder_fault(pool, puzzle)):
        changes["ladder"] = f"its stored ladder {fault}; use {' '.join(today.ladder)}"
    return Finding(puzzle, changes, today)


def _ladder_fault(pool: Pool, puzzle: Puzzle) -> str | None:
    if lost := [word for word in puzzle.ladder[1:-1] if not pool.is_puzzle_word(word)]:
        return f"needs {' and '.join(lost)}"
    legal = set(map(move_between, puzzle.ladder, puzzle.ladder[1:])) <= puzzle.moves
    return None if legal and len(puzzle.ladder) == puzzle.par + 1 else "is not a shortest ladder"
