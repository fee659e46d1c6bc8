"""Write a worksheet or a book, with the answers on pages of their own.

examples:
  doublets sheet --out sheet.html --clues                 six four-letter ladders
  doublets sheet --out sheet.pdf --paper letter --length 3 --difficulty easy
  doublets sheet --out week.pdf --layout lesson           a ladder a day, with clues
  doublets sheet --out week.pdf --layout lesson --through spellings.txt
  doublets sheet --out week5.html --end-words class.txt   between words of a class list
  doublets sheet --out mine.html --pairs pairs.txt        your own pairs or ladders
  doublets sheet --out days.html --puzzles year.json
  doublets sheet --out day1.pdf --level young --layout infant --instructions
  doublets sheet --out day2.pdf --stage phase-3           words that the class can decode
  doublets sheet --out pets.html --theme animals          ends that belong together
  doublets sheet --out book.pdf --related --layout book --paper 6x9 --press --author "A. Setter"
  doublets sheet --out today.pdf --related --layout card  a picture for a newsletter
"""

import argparse

from doublets.cli import options as shared
from doublets.cli import puzzle_options
from doublets.cli.local_list import local_list_remark
from doublets.cli.phonics_options import add_phonics
from doublets.cli.terminal import DONE, tell, tell_all, tell_seed
from doublets.errors import counted
from doublets.paper.exercise import OTHERS
from doublets.paper.layouts import LAYOUTS
from doublets.paper.worksheet import PAPERS, SheetOptions, as_paper


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", required=True, metavar="FILE", help="the .html or .pdf file to write")
    add("--title", metavar="TEXT", help="the heading")
    add(
        "--layout",
        choices=LAYOUTS,
        help="infant has large print; lesson one ladder a page; book is graded; card is cut to size",
    )
    add("--paper", type=as_paper, choices=PAPERS, help="default: a4; 6x9 inches is for books")
    add("--clues", action="store_true", help="print a clue beside each rung")
    summary = "say on each rung what to do, such as which letter to change"
    add("--instructions", action="store_true", help=summary)
    summary = "where several ladders fit: fill in letters (the default without clues), or list them"
    add("--others", choices=OTHERS, help=summary)
    add("--puzzles", metavar="FILE", help="take the puzzles of a puzzle file")
    add_phonics(parser, "only words that a class can decode")
    puzzle_options.add_pairs(parser)
    puzzle_options.add_language(parser)
    numbers = (f"{name} {layout.needs.number}" for name, layout in LAYOUTS.items())
    puzzle_options.add_number(parser, ", ".join(numbers))
    puzzle_options.add_kind_options(parser, "3-5")
    add = parser.add_argument_group("books").add_argument
    add("--author", metavar="TEXT", help="for the title page and the copyright")
    add("--subtitle", metavar="TEXT", help="the line below the title")
    add("--large-print", action="store_true", help="no type under 16 points")
    add("--press", action="store_true", help="for print on demand: enough pages, and no links or bookmarks")
    puzzle_options.add_pool_options(parser)


def run(options: argparse.Namespace) -> int:
    asked = shared.picked(options, SheetOptions.__annotations__)
    sheet = puzzle_options.chosen_setter(options).worksheet(options.number, puzzles=options.puzzles, **asked)
    further = sheet.save(options.out)
    tell_all([*further, *sheet.notices])
    tell_seed(sheet.seed, options.seed)
    origin = local_list_remark(options.words, options.list)
    tell(f"wrote {counted(len(sheet.puzzles), 'ladder')} and the answer key to {options.out}{origin}")
    return DONE
