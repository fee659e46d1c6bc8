"""Deal fair puzzles: par is measured on all accepted words, and can be made with puzzle words alone.

examples:
  doublets generate --length 4 --steps 4-6 --number 5
  doublets generate --number 365 --from-date 2027-01-01 --seed 1 --out year.json
  doublets generate --extend year.json --number 30
  doublets generate --to poop --unique --format csv
"""

import argparse
import os
from collections.abc import Iterator

from doublets.cli import options as shared
from doublets.cli import puzzle_options
from doublets.cli.progress import progress_bar
from doublets.cli.terminal import DONE, NO, print_lines, tell
from doublets.errors import BadRequest, NotEnoughPuzzles, counted
from doublets.files import is_same_file, write_atomically
from doublets.puzzles.calendar import dated, last_day
from doublets.puzzles.dice import fresh_seed
from doublets.puzzles.file import Json, PuzzleFile, document_text, new_document, puzzle_json, read_puzzle_file
from doublets.puzzles.generate import generate
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.render.columns import aligned_lines
from doublets.render.spreadsheet import puzzles_csv


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    puzzle_options.add_number(parser, 10)
    puzzle_options.add_request_options(parser)
    add(
        "--from-date",
        type=puzzle_options.iso_date,
        metavar="YYYY-MM-DD",
        help="make a calendar from this day",
    )
    add(
        "--extend", metavar="FILE", help="append to a puzzle file, by its own settings unless you give others"
    )
    add("--out", metavar="FILE", help="write the puzzle file here; CSV if the name ends in .csv")
    shared.add_format(parser, ("text", "csv"))
    puzzle_options.add_pool_options(parser)


def run(options: argparse.Namespace) -> int:
    puzzle_options.protect_inputs(options)
    pool = puzzle_options.chosen_pool(options)
    stored = None if options.extend is None else _file_to_extend(options, pool)
    earlier = stored.puzzles if stored else []
    request = puzzle_options.chosen_request(options, pool, stored.request if stored else None)
    seed = options.seed or (str(stored.document.get("seed", "")) if stored else fresh_seed())
    document = new_document(pool.offered.lexicon.identity(), request, seed, [])
    document |= {key: path for key in puzzle_options.POOL_FILES if (path := getattr(options, key))}
    try:
        with progress_bar("Dealing", None):
            puzzles = generate(pool, request, options.number, seed, [(p.start, p.end) for p in earlier])
    except NotEnoughPuzzles as error:
        if options.format == "json":
            print(document_text(document | {"available": error.available}), end="")
        tell(puzzle_options.shortage_message(error, pool))
        return NO
    puzzles = (
        dated(puzzles, options.from_date) if options.from_date else dated(puzzles, last_day(earlier), skip=1)
    )
    if stored:
        document = stored.document | {"list": document["list"]}
    document["puzzles"] = [*document["puzzles"], *map(puzzle_json, puzzles)]
    _deliver(document, earlier, puzzles, options)
    return DONE


def _file_to_extend(options: argparse.Namespace, pool: Pool) -> PuzzleFile:
    stored = read_puzzle_file(options.extend)
    last = last_day(stored.puzzles)
    if last and options.from_date and options.from_date <= last:
        raise BadRequest(f"the calendar already runs to {last}; leave --from-date out to go on from there")
    puzzle_options.require_same_list(options, pool, stored)
    puzzle_options.note_other_lists(options, pool, stored)
    return stored


def _deliver(document: Json, earlier: list[Puzzle], new: list[Puzzle], options: argparse.Namespace) -> None:
    path = options.out or (options.extend if options.extend != "-" else None)
    if path:
        as_csv = options.out is not None and (options.format == "csv" or path.lower().endswith(".csv"))
        text = puzzles_csv(earlier + new) if as_csv else document_text(document)
        if as_csv or not is_same_file(path, options.extend):
            _protect_calendar(path, text)
        write_atomically(path, text)
        until = f", up to {new[-1].date}" if new[-1].date else ""
        tell(f"{'added' if earlier else 'wrote'} {counted(len(new), 'puzzle')} to {path}{until}")
    if options.format == "json":
        print(document_text(document), end="")
    elif options.format == "csv" and not options.out:
        print(puzzles_csv(earlier + new), end="")
    elif not path:
        print_lines(_text_lines(new))


def _protect_calendar(path: str, text: str) -> None:
    """Refuse to replace days that may have been published."""
    try:
        stored = read_puzzle_file(path) if os.path.isfile(path) else None
    except BadRequest:
        return
    if stored and last_day(stored.puzzles) and document_text(stored.document) != text:
        raise BadRequest(f"{path} is a calendar already; add to it with --extend, or delete it first")


def _text_lines(puzzles: list[Puzzle]) -> Iterator[str]:
    header = ("date", "start", "end", "par", "ladders", "difficulty", "solution")
    rows = [(p.date, p.start, p.end, p.par, p.count, p.difficulty, " ".join(p.ladder)) for p in puzzles]
    first = 0 if puzzles[0].date else 1
    yield from aligned_lines(header[first:], [row[first:] for row in rows])
