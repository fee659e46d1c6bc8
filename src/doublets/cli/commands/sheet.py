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
  doublets sheet --out today.pdf --related --layout card --size 90x120
"""

import argparse

from doublets.cli.flags import add_options, values_of
from doublets.cli.plain import local_list_remark
from doublets.cli.progress import progress_bar
from doublets.cli.puzzle_flags import add_number, add_setter_options, chosen_setter
from doublets.cli.terminal import DONE, tell, tell_all, tell_seed
from doublets.errors import counted
from doublets.paper.layouts import LAYOUTS
from doublets.setter import WorksheetOptions


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, metavar="FILE", help="the .html or .pdf file to write")
    parser.add_argument("--puzzles", metavar="FILE", help="take the puzzles of a puzzle file")
    add_number(parser, ", ".join(f"{name} {layout.number}" for name, layout in LAYOUTS.items()))
    add_options(parser, WorksheetOptions)
    add_setter_options(parser)


def run(options: argparse.Namespace) -> int:
    keywords = values_of(options, WorksheetOptions)
    setter = chosen_setter(options)
    with progress_bar("Dealing"):
        sheet = setter.worksheet(options.number, puzzles=options.puzzles, **keywords)
    with progress_bar("Setting the pages") as progress:
        further = sheet.save(options.out, progress=progress)
    tell_all([*further, *sheet.notices])
    tell_seed(sheet.seed, options.seed)
    origin = local_list_remark(options.words, options.bundled)
    tell(f"wrote {counted(len(sheet.puzzles), 'ladder')} and the answer key to {options.out}{origin}")
    return DONE
