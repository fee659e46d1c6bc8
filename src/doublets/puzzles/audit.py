"""Whether puzzles that were dealt earlier still hold on today's list, and what to use where they do not."""

from dataclasses import dataclass, replace
from typing import Any

from doublets.errors import NoLadder, NotEnoughPuzzles
from doublets.moves import move_between
from doublets.notices import Notice
from doublets.puzzles.calendar import sharing_a_day
from doublets.puzzles.generate import generate
from doublets.puzzles.opening import Opened
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request


@dataclass(frozen=True)
class Finding:
    """``changes`` has some of the keys "words", "par", "fairness", "uniqueness", "ladder" and "date"."""

    puzzle: Puzzle
    changes: dict[str, Notice]
    today: Puzzle | None  # the same ends on today's list

    def to_dict(self) -> dict[str, Any]:
        return self.puzzle.to_dict() | {
            "changes": {kind: str(change) for kind, change in self.changes.items()},
            "facts": {kind: change.to_dict() for kind, change in self.changes.items()},
            "today": self.today and self.today.to_dict(),
        }


def audit(opened: Opened) -> list[Finding]:
    """Return a finding for each puzzle that is not what its file says, or whose date is taken."""
    findings = _examined(opened, opened.file.puzzles)
    for at, other in sharing_a_day(opened.file.puzzles).items():
        findings[at].changes["date"] = Notice("date_shared", other=other.id)
    return [finding for finding in findings if finding.changes]


def made_fair(opened: Opened, number: int | None = None) -> tuple[list[Puzzle], list[Notice]]:
    """Return the first ``number`` puzzles or all, each fair on today's list and on its own date.

    One that is still fair gets today's par and ladder. Any other gives way to a new one of the same kind.
    """
    file, pool, _ = opened
    puzzles = file.puzzles[:number]
    changed = {at: finding for at, finding in enumerate(_examined(opened, puzzles)) if finding.changes}
    mended = {at: f.today for at, f in changed.items() if f.today and "fairness" not in f.changes}
    lost = [at for at in changed if at not in mended]
    substitutes = {}
    if lost:
        request = file.request or Request(pool.usual_lengths())
        try:
            dealt = generate(pool, request, len(lost), "substitutes", file.pairs)
        except NotEnoughPuzzles as error:
            raise NotEnoughPuzzles(Notice("too_few_substitutes", puzzle=puzzles[lost[0]].id)) from error
        substitutes = dict(zip(lost, dealt, strict=True))
    notices = [
        Notice(code, count=len(new), example=puzzles[min(new)].id)
        for code, new in (("puzzles_mended", mended), ("puzzles_substituted", substitutes))
        if new
    ]
    todays = mended | substitutes
    return [replace(todays.get(at, old), date=old.date) for at, old in enumerate(puzzles)], notices


def _examined(opened: Opened, puzzles: list[Puzzle]) -> list[Finding]:
    # A setter may choose any word as a target. And ends cannot be judged without the words they came from.
    exempt = opened.file.targets()
    if opened.missing_settings().keys() - {"block"}:
        exempt = {word for pair in opened.file.pairs for word in pair}
    return [_examine(opened.pool, puzzle, exempt) for puzzle in puzzles]


def _examine(pool: Pool, puzzle: Puzzle, exempt: set[str]) -> Finding:
    lexicon = pool.accepted.lexicon
    ends = (puzzle.start, puzzle.end)
    if gone := [word for word in ends if word not in lexicon and not lexicon.may_be_end(word)]:
        return Finding(puzzle, {"words": Notice("ends_gone", words=gone)}, None)
    try:
        today = pool.puzzle(*ends, puzzle.moves)
    except NoLadder:
        return Finding(puzzle, {"par": Notice("ladder_gone", was=puzzle.par)}, None)

    changes = {}
    if today.par != puzzle.par:
        changes["par"] = Notice("par_changed", was=puzzle.par, now=today.par)
    if blocked := list(filter(pool.blocks, ends)):
        changes["fairness"] = Notice("ends_blocked", words=blocked)
    elif unfit := [word for word in ends if word not in exempt and not pool.is_puzzle_word(word)]:
        changes["fairness"] = Notice("ends_unfit", words=unfit)
    elif not pool.is_fair(today.ladder):
        changes["fairness"] = Notice("rungs_unfit", par=today.par)
    if (today.count == 1) != (puzzle.count == 1):
        changes["uniqueness"] = Notice("uniqueness_changed", was=puzzle.count, now=today.count)
    if not changes and (fault := _ladder_fault(pool, puzzle, today)):
        changes["ladder"] = fault
    return Finding(puzzle, changes, today)


def _ladder_fault(pool: Pool, puzzle: Puzzle, today: Puzzle) -> Notice | None:
    if lost := [word for word in puzzle.ladder[1:-1] if not pool.is_puzzle_word(word)]:
        return Notice("ladder_needs", words=lost, ladder=today.ladder)
    legal = set(map(move_between, puzzle.ladder, puzzle.ladder[1:])) <= puzzle.moves
    legal &= (puzzle.ladder[0], puzzle.ladder[-1]) == (puzzle.start, puzzle.end)
    return (
        None if legal and puzzle.ladder.steps == puzzle.par else Notice("ladder_wrong", ladder=today.ladder)
    )
