"""Deal fair puzzles: par is measured on all accepted words, and can be made with puzzle words alone.

examples:
  doublets generate --length 4 --steps 4-6 --number 5
  doublets generate --number 365 --from-date 2027-01-01 --seed 1 --out year.json
  doublets generate --extend year.json --number 30
  doublets generate --number 52 --from-date 2027-01-02 --every 7 --out weekly.json
  doublets generate --related --theme food
  doublets generate --pairs mine.txt --from-date 2027-01-01 --out mine.json
  doublets generate --through spellings.txt
  doublets generate --to poop --unique --format csv
  doublets generate --format tasks --number 100 --skip train.jsonl
"""

import argparse

from doublets.cli.flags import add_format, add_options, values_of
from doublets.cli.plain import local_list_remark
from doublets.cli.progress import progress_bar
from doublets.cli.puzzle_flags import add_number, add_setter_options, chosen_setter
from doublets.cli.terminal import DONE, print_csv, print_lines, tell, tell_all, tell_seed
from doublets.errors import NotEnoughPuzzles, counted
from doublets.puzzle_set import Puzzles, new_among
from doublets.puzzles.file import document_text
from doublets.puzzles.sources.dealer import USUAL_NUMBER
from doublets.puzzles.text import puzzle_lines
from doublets.setter import GenerateOptions


def configure(parser: argparse.ArgumentParser) -> None:
    add_number(parser, f"{USUAL_NUMBER}, or all that your pairs or words give")
    add_options(parser, GenerateOptions)
    parser.add_argument(
        "--extend", metavar="FILE", help="append to a puzzle file, by its own settings unless you give others"
    )
    parser.add_argument(
        "--out",
        metavar="FILE",
        help="write the puzzle file here; CSV or tasks if the name ends in .csv or .jsonl",
    )
    add_format(parser, ("text", "csv", "tasks"))
    add_setter_options(parser)


def run(options: argparse.Namespace) -> int:
    try:
        puzzles = _deal_and_save(options)
    except NotEnoughPuzzles as shortage:
        if options.format == "json":
            print(document_text(shortage.to_dict()), end="")
        raise
    tell_all(puzzles.notices)
    if options.extend is None or options.through is not None:  # an extension goes by its file's seed
        tell_seed(puzzles.seed, options.seed)
    new = new_among(puzzles)
    path = options.out or (options.extend if options.extend != "-" else None)
    if path:
        verb = "added" if len(puzzles) > len(new) else "wrote"
        until = f", up to {puzzles[-1].date}" if puzzles[-1].date else ""
        origin = local_list_remark(options.words, options.bundled)
        tell(f"{verb} {counted(len(new), 'puzzle')} to {path}{until}{origin}")
    if options.format == "json":
        print(puzzles.text(), end="")
    elif options.format == "csv" and not options.out:
        print_csv(puzzles.text("csv"))
    elif options.format == "tasks" and not options.out:
        print(puzzles.text("tasks"), end="")
    elif new and (options.format == "text" or not path):
        print_lines(puzzle_lines(new))
    return DONE


def _deal_and_save(options: argparse.Namespace) -> Puzzles:
    """Return the puzzles, having written them to the file of --out or --extend, if there is one."""
    setter = chosen_setter(options)
    keywords = values_of(options, GenerateOptions)
    file_format = options.format if options.out and options.format in ("csv", "tasks") else None
    with progress_bar("Dealing"):
        if options.extend is not None:
            return setter.extend(
                options.extend, options.number, out=options.out, format=file_format, **keywords
            )
        puzzles = setter.generate(options.number, **keywords)
    if options.out is not None:
        tell_all(puzzles.save(options.out, format=file_format))
    return puzzles
