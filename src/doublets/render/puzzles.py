"""Puzzles and audits as text."""

from collections.abc import Sequence

from doublets.errors import counted
from doublets.puzzles.audit import Finding
from doublets.puzzles.puzzle import Puzzle
from doublets.render.columns import aligned_lines


def puzzle_lines(puzzles: Sequence[Puzzle]) -> list[str]:
    header = ("date", "start", "end", "par", "ladders", "difficulty", "solution")
    rows = [(p.date, p.start, p.end, p.par, p.count, p.difficulty, " ".join(p.ladder)) for p in puzzles]
    first = 0 if puzzles[0].date else 1
    return aligned_lines(header[first:], [row[first:] for row in rows])


def audit_lines(checked: int, findings: Sequence[Finding]) -> list[str]:
    lines = [
        f"{f.puzzle.date or ''} {f.puzzle.id}: {'; '.join(f.changes.values())}".lstrip() for f in findings
    ]
    return [*lines, f"{counted(checked, 'puzzle')} checked, {len(findings) or 'none'} changed."]
