"""Puzzles as text and as CSV, and audits as text."""

import csv
from collections.abc import Sequence

from doublets.errors import counted
from doublets.puzzles.audit import Finding
from doublets.puzzles.puzzle import Kind, Puzzle
from doublets.text.catalogue import say
from doublets.text.columns import aligned_lines
from doublets.text.spreadsheet import csv_text

_CSV_COLUMNS = ["id", "date", "start", "end", "par", "count", "difficulty", "ladder"]


def goal_text(puzzle: Puzzle) -> str:
    """Return the steps to aim for, and how few they can be with rarer words."""
    if puzzle.goal <= puzzle.par:
        return say("word.steps", count=puzzle.goal)
    key = "game.goal_rare" if puzzle.everyday_par is None else "game.goal_everyday"
    return say(key, count=puzzle.goal, par=puzzle.par)


def puzzle_lines(puzzles: Sequence[Puzzle]) -> list[str]:
    """Return a table with a row for each puzzle, and its texts below that. An empty column is left out."""
    needs_steps = any(puzzle.goal not in (puzzle.par, puzzle.everyday_par) for puzzle in puzzles)
    rows = [
        {
            "date": puzzle.date,
            "start": puzzle.start,
            "end": puzzle.end,
            "par": puzzle.par,
            "everyday": puzzle.everyday_par,
            "steps": puzzle.goal if needs_steps else None,
            "ladders": puzzle.count,
            "difficulty": puzzle.difficulty,
            "solution": " ".join(puzzle.ladder),
        }
        for puzzle in puzzles
    ]
    columns = [name for name in rows[0] if any(row[name] for row in rows)]
    header, *aligned = aligned_lines(columns, [[row[name] for name in columns] for row in rows])
    lines = [header]
    for line, puzzle in zip(aligned, puzzles, strict=True):
        lines += [line, *_text_lines(puzzle)]
    return lines


def _text_lines(puzzle: Puzzle) -> list[str]:
    """Return a puzzle's riddle or caption, and its clues in the order in which they are shown."""
    order = puzzle.order or range(len(puzzle.clues))
    clues = [f"{puzzle.ladder[at]}: {puzzle.clues[at]}" for at in order if puzzle.clues[at]]
    return [f"  {text}" for text in (puzzle.riddle or puzzle.caption, *clues) if text]


def audit_lines(checked: int, findings: Sequence[Finding]) -> list[str]:
    """Return a line for each finding, and a tally."""
    lines = []
    for finding in findings:
        puzzle = finding.puzzle
        name = f"{puzzle.date} {puzzle.id}" if puzzle.date else puzzle.id
        lines.append(f"{name}: {'; '.join(finding.changes.values())}")
    return [*lines, f"{counted(checked, 'puzzle')} checked, {len(findings) or 'none'} changed."]


def puzzles_csv(puzzles: Sequence[Puzzle]) -> str:
    """Return the puzzles as CSV. Only a set that needs them has the columns of chosen ends, and of clues."""
    header = list(_CSV_COLUMNS)
    if any(puzzle.chosen or puzzle.caption for puzzle in puzzles):
        header += ["everyday_par", "theme", "caption"]
    if any(puzzle.kind is Kind.JUMBLED for puzzle in puzzles):
        header += ["order", "riddle"]
    most_clues = max((len(puzzle.clues) for puzzle in puzzles), default=0)
    header += [f"clue_{number}" for number in range(1, most_clues + 1)]
    return csv_text(header, (map(_csv_cells(puzzle).get, header) for puzzle in puzzles))


def _csv_cells(puzzle: Puzzle) -> dict[str, object]:
    cells = puzzle.to_dict()
    cells["ladder"] = " ".join(puzzle.ladder)
    cells["order"] = " ".join(map(str, puzzle.order))
    return cells | {f"clue_{number}": clue for number, clue in enumerate(puzzle.clues, 1)}


def clues_in_csv(text: str) -> set[str]:
    """Return the cells of the clue columns, if a text has those that `puzzles_csv` writes."""
    if not text.startswith(",".join(_CSV_COLUMNS)):
        return set()
    try:
        rows = list(csv.DictReader(text.splitlines()))
    except csv.Error:
        return set()
    return {cell for row in rows for name, cell in row.items() if cell and str(name).startswith("clue_")}


def dates_in_csv(content: bytes) -> list[str] | None:
    """Return the cells of the date column, if a file begins with the columns that `puzzles_csv` writes."""
    try:
        header, *rows = csv.reader(content.decode("utf-8-sig", "replace").splitlines())
    except csv.Error:
        return None
    if header[: len(_CSV_COLUMNS)] != _CSV_COLUMNS:
        return None
    return [row[1] for row in rows if len(row) > 1]
