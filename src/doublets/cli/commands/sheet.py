"""Write a worksheet, with its answer key on a page of its own.

examples:
  doublets sheet --out sheet.html --clues                 six four-letter ladders
  doublets sheet --out sheet.pdf --paper letter --length 3 --difficulty easy
  doublets sheet --out week5.html --end-words class.txt   between words of a class list
  doublets sheet --out mine.html --pairs pairs.txt        your own pairs or ladders
  doublets sheet --out days.html --puzzles year.json
"""

import argparse

from doublets.api.setter import OTHERS, PAPERS
from doublets.api.worksheets import USUAL_NUMBER
from doublets.cli import options as shared
from doublets.cli import puzzle_options
from doublets.cli.terminal import DONE, tell, tell_all
from doublets.errors import counted


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", required=True, metavar="FILE", help="the .html or .pdf file to write")
    add("--title", default="Word ladders", metavar="TEXT", help="the heading")
    add("--paper", type=str.lower, choices=PAPERS, default=PAPERS[0], help="the paper size (default: a4)")
    add("--clues", action="store_true", help="print a clue beside each rung")
    add(
        "--others",
        choices=OTHERS,
        default=OTHERS[0],
        help="where several ladders fit: fill in letters that leave one (default), or list them in the key",
    )
    source = parser.add_mutually_exclusive_group().add_argument
    source("--puzzles", metavar="FILE", help="take the puzzles of a puzzle file")
    source(
        "--pairs", metavar="FILE", help="take your own puzzles: two words, or a whole ladder, on each line"
    )
    puzzle_options.add_number(parser, USUAL_NUMBER)
    parser.set_defaults(number=None)
    puzzle_options.add_kind_options(parser, "3-5")
    shared.add_any_ends(parser)
    puzzle_options.add_pool_options(parser)


def run(options: argparse.Namespace) -> int:
    sheet = puzzle_options.chosen_setter(options).worksheet(
        options.number,
        puzzles=options.puzzles,
        pairs=options.pairs,
        any_ends=options.any_ends,
        title=options.title,
        paper=options.paper,
        clues=options.clues,
        others=options.others,
        **puzzle_options.chosen_kind(options),
    )
    sheet.save(options.out)
    tell(f"wrote {counted(len(sheet.puzzles), 'ladder')} and the answer key to {options.out}")
    tell_all(sheet.notices)
    return DONE
