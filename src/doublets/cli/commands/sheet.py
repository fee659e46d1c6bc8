"""Write a worksheet, with its answer key on a page of its own.

examples:
  doublets sheet --out sheet.html --clues                 six four-letter ladders
  doublets sheet --out sheet.pdf --paper letter --length 3 --difficulty easy
  doublets sheet --out week5.html --end-words class.txt   between words of a class list
  doublets sheet --out mine.html --pairs pairs.txt        your own pairs or ladders
  doublets sheet --out days.html --puzzles year.json
"""

import argparse

from doublets.cli import options as shared
from doublets.cli import puzzle_options
from doublets.cli.terminal import DONE, tell, tell_all
from doublets.errors import BadRequest, NoLadder, NotEnoughPuzzles, UnknownWord, counted
from doublets.files import write_atomically
from doublets.puzzles.classroom import classroom_puzzles
from doublets.puzzles.dice import fresh_seed
from doublets.puzzles.pairs import read_pairs
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.worksheet import exercise, own_puzzle
from doublets.render.sheet import PAPERS, sheet_html, sheet_pdf

_NUMBER = 6


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", required=True, metavar="FILE", help="the .html or .pdf file to write")
    add("--title", default="Word ladders", metavar="TEXT", help="the heading")
    add("--paper", type=str.lower, choices=PAPERS, default=PAPERS[0], help="the paper size (default: a4)")
    add("--clues", action="store_true", help="print a clue beside each rung")
    add(
        "--others",
        choices=("fill", "list"),
        default="fill",
        help="where several ladders fit: fill in letters that leave one (default), or list them in the key",
    )
    source = parser.add_mutually_exclusive_group().add_argument
    source("--puzzles", metavar="FILE", help="take the puzzles of a puzzle file")
    source(
        "--pairs", metavar="FILE", help="take your own puzzles: two words, or a whole ladder, on each line"
    )
    puzzle_options.add_number(parser, _NUMBER)
    parser.set_defaults(number=None)
    puzzle_options.add_request_options(parser, "3-5")
    shared.add_any_ends(parser)
    puzzle_options.add_pool_options(parser)


def run(options: argparse.Namespace) -> int:
    as_pdf = options.out.lower().endswith(".pdf")
    if not as_pdf and not options.out.lower().endswith((".html", ".htm")):
        raise BadRequest("--out needs a name that ends in .html or .pdf")
    puzzle_options.protect_inputs(options)
    pool = puzzle_options.chosen_pool(options)
    puzzles = _puzzles(options, pool)[: options.number]
    exercises = [exercise(pool, puzzle, fill=options.others == "fill") for puzzle in puzzles]
    spelling = pool.offered.lexicon.spelling
    html = sheet_html(exercises, spelling, title=options.title, paper=options.paper, clues=options.clues)
    write_atomically(options.out, sheet_pdf(html) if as_pdf else html)
    tell(f"wrote {counted(len(exercises), 'ladder')} and the answer key to {options.out}")
    missing = sum(not clue for item in exercises for clue in item.clues[1:-1])
    if options.clues and missing:
        tell(f"no clue for {counted(missing, 'rung')}; in an .html sheet you can type your own")
    return DONE


def _puzzles(options: argparse.Namespace, pool: Pool) -> list[Puzzle]:
    if options.puzzles is not None:
        return puzzle_options.stored_puzzles(options, pool).puzzles
    if options.pairs is not None:
        return _own_puzzles(options, pool)
    request = puzzle_options.chosen_request(options, pool)
    number, seed = options.number or _NUMBER, options.seed or fresh_seed()
    try:
        return classroom_puzzles(
            pool, request, number, seed, prefer_short=not (options.steps or options.difficulty)
        )
    except NotEnoughPuzzles as error:
        raise NotEnoughPuzzles(puzzle_options.shortage_message(error, pool)) from error


def _own_puzzles(options: argparse.Namespace, pool: Pool) -> list[Puzzle]:
    notices: list[str] = []
    puzzles = []
    for place, words in read_pairs(options.pairs, options.encoding, notices):
        try:
            puzzle = own_puzzle(pool, words, options.moves, any_ends=options.any_ends)
        except (BadRequest, UnknownWord) as error:
            raise BadRequest(f"{place}: {error}") from error
        except NoLadder as error:
            raise NotEnoughPuzzles(f"{place}: {error}") from error
        if len(words) == 2 and (
            rare := [word for word in puzzle.ladder[1:-1] if not pool.is_puzzle_word(word)]
        ):
            notices.append(
                f"{place}: the shortest answer needs {', '.join(rare)}; write a whole ladder to use another"
            )
        puzzles.append(puzzle)
    tell_all(notices)
    return puzzles
