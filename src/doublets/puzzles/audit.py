"""Whether puzzles that were dealt earlier still hold on today's list."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from doublets.errors import NoLadder
from doublets.notices import Notice
from doublets.puzzles.calendars.dates import sharing_a_day
from doublets.puzzles.jumbling import Jumbler
from doublets.puzzles.making import ladder_puzzle, leaping_puzzle, pair_puzzle, shortest_puzzle, walk_puzzle
from doublets.puzzles.opening import Opened
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle, clues_for, ends_of
from doublets.wordlists.moves import is_leap, move_between


@dataclass(frozen=True)
class Finding:
    """What has become of a stored puzzle.

    ``changes`` has some of the keys words, par, everyday_par, fairness, uniqueness, ladder and date.
    """

    puzzle: Puzzle
    changes: dict[str, Notice]
    today: Puzzle | None  # the same ends on today's list, if that can be shown

    @property
    def mended(self) -> Puzzle | None:
        """Today's puzzle, if that can take the old one's place."""
        return None if "fairness" in self.changes else self.today

    def to_dict(self) -> dict[str, Any]:
        return self.puzzle.to_dict() | {
            "changes": {kind: str(change) for kind, change in self.changes.items()},
            "facts": {kind: change.to_dict() for kind, change in self.changes.items()},
            "today": self.today.to_dict() if self.today else None,
        }


def audit(opened: Opened) -> list[Finding]:
    """Return a finding for each puzzle that is not what its file says, or whose date is taken."""
    findings = examined(opened, opened.file.puzzles)
    for at, other in sharing_a_day(opened.file.puzzles).items():
        findings[at].changes["date"] = Notice("date_shared", other=other.id)
    return [finding for finding in findings if finding.changes]


def examined(opened: Opened, puzzles: list[Puzzle]) -> list[Finding]:
    """Return a finding for each of some puzzles of a file, with no changes if it still holds."""
    # A setter may choose any word as a target. And ends cannot be judged without the words they came from.
    exempt = opened.file.targets()
    if opened.missing_settings().keys() - {"block"}:
        ends = (word for puzzle in opened.file.puzzles for word in ends_of(puzzle))
        exempt.update(filter(opened.pool.audience.offers, ends))
    return [examine(opened.pool, puzzle, exempt, any_ends=opened.file.any_ends) for puzzle in puzzles]


def examine(pool: Pool, puzzle: Puzzle, exempt: set[str], *, any_ends: bool = False) -> Finding:
    """Return what has changed about a puzzle on today's words. ``exempt`` ends need be no puzzle words.

    Our choice among the words of a user's dictionary steers new deals, and costs no stored puzzle its place.
    """
    finding = _examine(pool, puzzle, exempt, any_ends=any_ends)
    if not (finding.changes and pool.vocabulary.dictionary_data):
        return finding
    on_all_words = _examine(pool.on_whole_dictionary, puzzle, exempt, any_ends=any_ends)
    return min(finding, on_all_words, key=lambda each: (each.mended is None, len(each.changes)))


def _examine(pool: Pool, puzzle: Puzzle, exempt: set[str], *, any_ends: bool) -> Finding:
    lexicon = pool.accepted.lexicon
    is_own = puzzle.chosen and puzzle.theme is None  # a setter's pair need not be fair
    gone = [word for word in ends_of(puzzle) if word not in lexicon and not lexicon.may_be_end(word)]
    if gone and not (is_own and any_ends):
        return Finding(puzzle, {"words": Notice("ends_gone", words=gone)}, None)
    if puzzle.kind is Kind.JUMBLED and (unplayable := Jumbler(pool).fault(puzzle)):
        return Finding(puzzle, {"fairness": unplayable}, None)
    try:
        today = _today(pool, puzzle)
    except NoLadder:
        return Finding(puzzle, {"par": Notice("ladder_gone", was=puzzle.par)}, None)

    changes = {}
    if today.par != puzzle.par:
        changes["par"] = Notice("par_changed", was=puzzle.par, now=today.par)
    if puzzle.everyday_par not in (None, today.everyday_par):
        code = "everyday_par_gone" if today.everyday_par is None else "everyday_par_changed"
        changes["everyday_par"] = Notice(code, was=puzzle.everyday_par, now=today.everyday_par)
    if blocked := [word for word in ends_of(puzzle) if pool.audience.hides(word)]:
        changes["fairness"] = Notice("ends_blocked", words=blocked)
    elif not is_own and (unfairness := _unfairness(pool, today, exempt)):
        changes["fairness"] = unfairness
    if (today.count == 1) != (puzzle.count == 1):
        changes["uniqueness"] = Notice("uniqueness_changed", was=puzzle.count, now=today.count)
    if not changes and (fault := _ladder_fault(pool, puzzle, today)):
        changes["ladder"] = fault
    if "fairness" in changes and not all(map(pool.audience.offers, today.ladder)):
        return Finding(puzzle, changes, None)
    return Finding(puzzle, changes, today)


def _today(pool: Pool, puzzle: Puzzle) -> Puzzle:
    """Return the same ends on today's words. An answer that was the setter's choice stays while it can."""
    if puzzle.kind is Kind.JUMBLED:
        shortest = shortest_puzzle(pool, puzzle.start, puzzle.end, puzzle.moves)
        return replace(puzzle, par=shortest.par, count=shortest.count)
    if not puzzle.chosen:
        today = shortest_puzzle(pool, puzzle.start, puzzle.end, puzzle.moves)
    elif puzzle.everyday_par is not None or not _is_legal(puzzle) or _lost_rungs(pool, puzzle):
        today = pair_puzzle(pool, puzzle.start, puzzle.end, puzzle.moves)
    elif puzzle.kind is Kind.WALK:
        today = walk_puzzle(pool, puzzle.ladder, puzzle.moves)
    elif puzzle.leaps:
        today = leaping_puzzle(pool, puzzle.ladder, puzzle.moves)
    else:
        today = ladder_puzzle(pool, puzzle.ladder, puzzle.moves)
    return replace(today, caption=puzzle.caption, theme=puzzle.theme, clues=clues_for(puzzle, today.ladder))


def _unfairness(pool: Pool, today: Puzzle, exempt: set[str]) -> Notice | None:
    """Return why today's puzzle is not fair, if it is not."""
    if unfit := [word for word in ends_of(today) if word not in exempt and not pool.is_puzzle_word(word)]:
        return Notice("ends_unfit", words=unfit)
    return None if pool.is_fair(today.ladder) else Notice("rungs_unfit", par=today.goal)


def _ladder_fault(pool: Pool, puzzle: Puzzle, today: Puzzle) -> Notice | None:
    """Return what is wrong with the stored answer, if anything."""
    if lost := _lost_rungs(pool, puzzle):
        return Notice("ladder_needs", words=lost, ladder=today.ladder)
    holds = _is_legal(puzzle) and puzzle.ladder.steps == today.goal
    return None if holds else Notice("ladder_wrong", ladder=today.ladder)


def _lost_rungs(pool: Pool, puzzle: Puzzle) -> list[str]:
    """Return the rungs that the answer may no longer have. A setter's own need only be accepted."""
    rungs = puzzle.ladder[1:-1]
    if puzzle.chosen and puzzle.everyday_par is None:
        return [word for word in rungs if word not in pool.accepted.lexicon or pool.audience.hides(word)]
    return [word for word in rungs if not pool.is_puzzle_word(word)]


def _is_legal(puzzle: Puzzle) -> bool:
    ladder = puzzle.ladder
    joins_ends = (ladder[0], ladder[-1]) == (puzzle.start, puzzle.end)
    others = (step for step in pairwise(ladder) if move_between(*step) not in puzzle.moves)
    return joins_ends and all(puzzle.leaps and is_leap(*step) for step in others)
