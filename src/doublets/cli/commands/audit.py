"""Check a puzzle file against today's list, and name each puzzle that has changed.

examples:
  doublets audit --puzzles year.json
  doublets audit --puzzles year.json --words edited.txt --json
"""

import argparse

from doublets.cli import options as shared
from doublets.cli import puzzle_options
from doublets.cli.terminal import DONE, NO, print_json
from doublets.errors import counted
from doublets.puzzles.audit import audit
from doublets.puzzles.file import puzzle_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--puzzles", required=True, metavar="FILE", help="a file written by doublets generate"
    )
    shared.add_json(parser)
    puzzle_options.add_pool_options(parser)


def run(options: argparse.Namespace) -> int:
    pool = puzzle_options.chosen_pool(options)
    puzzles = puzzle_options.stored_puzzles(options, pool).puzzles
    findings = audit(pool, puzzles)
    if options.json:
        changed = [
            {**puzzle_json(f.puzzle), "changes": f.changes, "today": f.today and puzzle_json(f.today)}
            for f in findings
        ]
        print_json({"checked": len(puzzles), "changed": changed, "list": pool.offered.lexicon.identity()})
    else:
        for finding in findings:
            day = f"{finding.puzzle.date} " if finding.puzzle.date else ""
            print(f"{day}{finding.puzzle.id}: {'; '.join(finding.changes.values())}")
        print(f"{counted(len(puzzles), 'puzzle')} checked, {len(findings) or 'none'} changed.")
    return NO if findings else DONE
