"""Make phonics chains to dictate: one sound changes at each step, and every spelling has been taught.

examples:
  doublets chain --spellings s,a,t,p,i,n
  doublets chain --spellings s,a,t,p,i,n,m,d,o,c,h,sh --practice sh --number 5
  doublets chain --stage phase-5 --practice a-e
  doublets chain --stage digraphs --spellings 'ee,ow(snow)' --accent us
  doublets chain --chains mine.txt --stage phase-3 --out week9.pdf
  doublets chain --spellings s,a,t,p,i,n,m,d --moves change --no-blends --steps 6
  doublets chain --spellings s,a,t,p,i,n --number 3 --out week1.pdf
"""

import argparse

from doublets.cli import options as shared
from doublets.cli.parser import note_idle
from doublets.cli.phonics_options import add_phonics
from doublets.cli.terminal import DONE, print_json, print_lines, tell, tell_all, tell_seed
from doublets.errors import NotEnoughPuzzles, counted
from doublets.phonics.chains import MAX_STEPS, PAPERS, chain_sheet, chains
from doublets.phonics.lesson import MAX_CHAINS, USUAL_STEPS
from doublets.phonics.script import chain_lines
from doublets.puzzles.sources.deal_options import seed_of


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_phonics(parser, "what has been taught")
    add("--chains", metavar="FILE", help="split your own chains, one a line, and deal none")
    add("--encoding", metavar="NAME", help="that file's encoding, such as cp1252")
    summary = f"steps in a chain, up to {MAX_STEPS} (default: {USUAL_STEPS})"
    add("--steps", type=shared.positive, default=USUAL_STEPS, metavar="N", help=summary)
    summary = f"how many chains, up to {MAX_CHAINS} (default: 1)"
    add("--number", type=shared.positive, default=1, metavar="N", help=summary)
    add("--seed", metavar="S", help="the same seed gives the same chains (default: a random one)")
    add("--moves", metavar="M,M", help="any of change, add, remove (default: all three)")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--practice", metavar="SPELLING", help="a spelling or blend for most steps to use")
    either("--practise", dest="practice", metavar="SPELLING", help="the same as --practice")
    add("--no-blends", action="store_true", help="no blends, such as st, but those that you name")
    add("--out", metavar="FILE", help="write the pupil's boxes and the script to an .html or .pdf file")
    add("--title", metavar="TEXT", help="that file's heading")
    add("--paper", type=str.lower, choices=PAPERS, default=PAPERS[0], help="its paper (default: a4)")
    shared.add_json(parser)


def run(options: argparse.Namespace) -> int:
    seed, is_own = seed_of(options.seed), options.chains is not None
    used_seed = None if is_own else seed
    if is_own:
        note_idle(options, "--steps --number --seed --moves --practice --practise", "with --chains")
    else:
        note_idle(options, "--encoding", "without --chains")
    try:
        dealt = chains(
            options.spellings,
            steps=options.steps,
            number=options.number,
            seed=seed,
            moves=options.moves,
            practice=options.practice,
            blends=not options.no_blends,
            stage=options.stage,
            accent=options.accent,
            chains=options.chains,
            encoding=options.encoding,
        )
    except NotEnoughPuzzles as shortage:
        if options.json:
            print_json({"seed": seed, "available": shortage.available, "chains": []})
        raise
    if options.out is None:
        note_idle(options, "--title --paper", "without --out")
    else:
        inputs = (options.chains,) * is_own
        chain_sheet(dealt, title=options.title, paper=options.paper, inputs=inputs, seed=used_seed).save(
            options.out
        )
        tell(f"wrote {counted(len(dealt), 'chain')} and the teacher's script to {options.out}")
    if options.json:
        print_json({"seed": used_seed, "chains": [chain.to_dict() for chain in dealt]})
    elif options.out is None:
        print_lines(chain_lines(dealt))
    tell_all(dict.fromkeys(notice for chain in dealt for notice in chain.notices))
    tell_seed(used_seed, options.seed)
    return DONE
