"""Make phonics chains to dictate: one sound changes at each step, and every spelling has been taught.

examples:
  doublets chain --spellings s,a,t,p,i,n
  doublets chain --spellings s,a,t,p,i,n,m,d,o,c,h,sh --practice sh --number 5
  doublets chain --stage phase-5 --practice a-e,i-e
  doublets chain --stage digraphs --practice -ank,-ink
  doublets chain --stage digraphs --spellings 'ee,ow(snow)' --accent us
  doublets chain --chains mine.txt --stage phase-3 --out week9.pdf
  doublets chain --spellings s,a,t,p,i,n,m,d --moves change --no-blends --steps 6
  doublets chain --spellings s,a,t,p,i,n --number 3 --out week1.pdf
"""

import argparse

from doublets.cli.flags import add_json, add_options, values_of
from doublets.cli.parser import note_idle
from doublets.cli.terminal import DONE, print_json, print_lines, tell, tell_all, tell_seed
from doublets.errors import NotEnoughPuzzles, counted
from doublets.paper.scale import ROOMS
from doublets.phonics.chain import chain_lines
from doublets.phonics.chains import ChainOptions, chains
from doublets.phonics.decodable import SpellingsOption
from doublets.phonics.sheet import chain_sheet
from doublets.puzzles.dice import fresh_seed


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser, SpellingsOption)
    add_options(parser, ChainOptions)
    add = parser.add_argument
    add("--out", metavar="FILE", help="write the pupil's boxes and the script to an .html or .pdf file")
    add("--title", metavar="TEXT", help="that file's heading")
    add("--paper", type=str.lower, choices=ROOMS, default="a4", help="its paper (default: a4)")
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    if options.chains is None:
        seed, inputs = options.seed or fresh_seed(), []
        note_idle(options, "--encoding", "without --chains")
    else:
        seed, inputs = None, [options.chains]
        note_idle(options, "--steps --number --seed --moves --practice", "with --chains")
    keywords = values_of(options, ChainOptions)
    keywords["seed"] = seed
    try:
        dealt = chains(options.spellings, **keywords)
    except NotEnoughPuzzles as shortage:
        if options.json:
            print_json({"seed": seed, "available": shortage.available, "chains": []})
        raise
    if options.out is None:
        note_idle(options, "--title --paper", "without --out")
    else:
        sheet = chain_sheet(dealt, title=options.title, paper=options.paper, inputs=tuple(inputs), seed=seed)
        sheet.save(options.out)
        tell(f"wrote {counted(len(dealt), 'chain')} and the teacher's script to {options.out}")
    if options.json:
        print_json({"seed": seed, "chains": [chain.to_dict() for chain in dealt]})
    elif options.out is None:
        print_lines(chain_lines(dealt))
    tell_all(dict.fromkeys(notice for chain in dealt for notice in chain.notices))
    tell_seed(seed, options.seed)
    return DONE
