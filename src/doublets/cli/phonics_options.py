"""The options that say what a class has been taught, for `chain` and `sheet`."""

import argparse

from doublets.phonics.spellings import ACCENTS
from doublets.phonics.stages import STAGES
from doublets.phonics.taught import as_stage


def add_phonics(parser: argparse.ArgumentParser, purpose: str) -> None:
    add = parser.add_argument
    add("--stage", type=as_stage, choices=STAGES, metavar="NAME", help=f"{purpose}: {', '.join(STAGES)}")
    summary = "letters and spellings, such as sh, a-e and ow(cow), alone or on top of a stage"
    add("--spellings", nargs="+", action="extend", metavar="S,S", help=summary)
    add("--accent", type=str.lower, choices=ACCENTS, help="default: uk for a phase, and else us")
