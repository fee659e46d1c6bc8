"""Puzzles and audits as text."""

from collections.abc import Sequence

from doublets.errors import counted
from doublets.puzzles.audit import Finding
from doublets.puzzles.puzzle import Puzzle
from doublets.text.catalogue import say
from doublets.text.columns import aligned_lines


def goal_text(puzzle: Puzzle) -> str:
    """Return the steps to aim for, and how few they can be with rarer words."""
    shortcut = "game.goal_rare" if puzzle.everyday_par is None else "game.goal_everyday"
    return say(shortcut if puzzle.par < puzzle.goal else "word.steps", count=puzzle.goal, par=puzzle.par)


def puzzle_lines(puzzles: Sequence[Puzzle]) -> list[str]:
    columns: dict[str, list[object]] = {
        "date": [p.date for p in puzzles],
        "start": [p.start for p in puzzles],
        "end": [p.end for p in puzzles],
        "par": [p.par for p in puzzles],
        "everyday": [p.everyday_par for p in puzzles],
        "steps": [p.goal for p in puzzles]
        if any(p.goal not in (p.par, p.everyday_par) for p in puzzles)
        else [],
        "ladders": [p.count for p in puzzles],
        "difficulty": [p.difficulty for p in puzzles],
        "solution": [" ".join(p.ladder) for p in puzzles],
    }
    filled = {name: cells for name, cells in columns.items() if any(cells)}
    header, *rows = aligned_lines(list(filled), list(zip(*filled.values(), strict=True)))
    return [header, *(line for row, p in zip(rows, puzzles, strict=True) for line in (row, *_texts(p)))]


def _texts(puzzle: Puzzle) -> list[str]:
    clues = [
        f"{puzzle.ladder[at]}: {puzzle.clues[at]}"
        for at in puzzle.order or range(len(puzzle.clues))
        if puzzle.clues[at]
    ]
    return [f"  {text}" for text in (puzzle.riddle or puzzle.caption, *clues) if text]


def audit_lines(checked: int, findings: Sequence[Finding]) -> list[str]:
    lines = [
        f"{f.puzzle.date or ''} {f.puzzle.id}: {'; '.join(f.changes.values())}".lstrip() for f in findings
    ]
    return [*lines, f"{counted(checked, 'puzzle')} checked, {len(findings) or 'none'} changed."]
