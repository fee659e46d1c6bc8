"""The options of the commands that deal, check or play puzzles."""

import argparse
import datetime
from dataclasses import replace

from doublets.cli.lists import LOCAL_LIST, open_list
from doublets.cli.options import add_list_options, add_moves, chosen_lexicon, positive, span
from doublets.cli.terminal import tell
from doublets.errors import BadRequest, EmptyList, NotEnoughPuzzles, counted, quoted
from doublets.files import is_same_file
from doublets.letters import lengths_like
from doublets.lexicon import Lexicon
from doublets.puzzles.audit import made_playable
from doublets.puzzles.file import PuzzleFile, read_puzzle_file
from doublets.puzzles.pool import GAME_LIST, Pool
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle, Request
from doublets.search.question import known_end
from doublets.wordlists.bundled import LISTS
from doublets.wordlists.options import ReadOptions

POOL_FILES = ("puzzle_words", "end_words", "block")
_SHORT_LIST = 500


def iso_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date in the form YYYY-MM-DD") from error


def add_pool_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("puzzle words").add_argument
    add(
        "--puzzle-words",
        metavar="FILE",
        help="the words that a solution may need (default: basic, or your list)",
    )
    add("--end-words", metavar="FILE", help="the words to begin and end with, such as a class list")
    add("--block", metavar="FILE", help="words that no puzzle may need")
    add_list_options(parser, GAME_LIST)


def add_request_options(parser: argparse.ArgumentParser, steps: str = "3-7") -> None:
    add = parser.add_argument
    add("--length", type=span, metavar="N|A-B", help="letters in the start and end words (default: 4)")
    add("--steps", type=span, metavar="N|A-B", help=f"par (default: {steps})")
    add("--to", metavar="WORD", help="one target for every puzzle")
    add("--unique", action="store_true", help="only puzzles with exactly one shortest ladder")
    add("--difficulty", choices=DIFFICULTIES, help="only puzzles of this grade (a rule of thumb)")
    add("--seed", metavar="S", help="the same seed gives the same puzzles (default: a random one)")
    add_moves(parser)


def add_number(parser: argparse.ArgumentParser, default: int) -> None:
    parser.add_argument(
        "--number", type=positive, metavar="N", default=default, help=f"how many puzzles (default: {default})"
    )


def protect_inputs(options: argparse.Namespace) -> None:
    """Refuse an ``--out`` that is one of the files being read."""
    inputs = {key: getattr(options, key, None) for key in ("words", "puzzles", "pairs", *POOL_FILES)}
    inputs["words"] = options.words or (None if options.list else LOCAL_LIST)
    for path in filter(None, inputs.values()):
        if is_same_file(options.out, path):
            raise BadRequest(f"--out would overwrite {path}, which is an input; choose another name")


def chosen_pool(options: argparse.Namespace) -> Pool:
    lexicon = chosen_lexicon(options)
    # --form, --column and --header describe the main list's file; a blocked name must still block.
    reading = ReadOptions(
        encoding=options.encoding, fold_accents=options.fold_accents, turkish=options.turkish
    )
    blocking = ReadOptions(
        encoding=options.encoding, fold_accents=options.fold_accents, turkish=options.turkish, names="keep"
    )

    def wanted(path: str | None) -> Lexicon | None:
        if path is None:
            return None
        words, accepted = open_list(path, reading), lexicon.accepted()
        if outside := [word for word in words.ordered() if word not in accepted]:
            ignored = counted(len(outside), "word")
            tell(f"{words.name}: ignored {ignored} not in {lexicon.title}, such as {outside[0]}")
        return words

    block = None if options.block is None else _block_list(options.block, blocking)
    return Pool(lexicon, wanted(options.puzzle_words), block, wanted(options.end_words))


def _block_list(path: str, options: ReadOptions) -> Lexicon | None:
    try:
        return open_list(path, options)
    except EmptyList:
        tell(f"{path} has no words, so none is blocked")
        return None


def chosen_request(options: argparse.Namespace, pool: Pool, base: Request | None = None) -> Request:
    """Return what the options ask for. What they leave open is taken from ``base``, or is the default."""
    base = base or Request(pool.usual_lengths())
    target = base.target if options.to is None else known_end(pool.offered, options.to)
    if options.to is not None and target is not None:
        base = replace(base, lengths=lengths_like(target))
    return Request(
        lengths=options.length or base.lengths,
        steps=options.steps or base.steps,
        moves=options.moves or base.moves,
        target=target,
        unique=options.unique or base.unique,
        difficulty=options.difficulty or base.difficulty,
    )


def stored_puzzles(options: argparse.Namespace, pool: Pool) -> PuzzleFile:
    """Return the ``--puzzles`` file."""
    stored = read_puzzle_file(options.puzzles)
    if not stored.puzzles:
        raise BadRequest(f"{options.puzzles} has no puzzles")
    note_other_lists(options, pool, stored)
    return stored


def stored_calendar(options: argparse.Namespace, pool: Pool) -> list[Puzzle]:
    """Return the puzzles of the ``--puzzles`` file as they can be played on today's list."""
    stored = stored_puzzles(options, pool)
    require_same_list(options, pool, stored)
    puzzles, changed = made_playable(pool, stored)
    if changed:
        tell(
            f"for play, {counted(changed, 'puzzle')} got today's par or a fair substitute; see doublets audit"
        )
    return puzzles


def require_same_list(options: argparse.Namespace, pool: Pool, stored: PuzzleFile) -> None:
    """Refuse to fall back on the bundled list for puzzles that were made from another."""
    lexicon = pool.offered.lexicon
    if lexicon.is_bundled and options.list is None and stored.list_name != lexicon.name:
        option = "--list" if stored.list_name in LISTS else "--words"
        raise BadRequest(
            f"the puzzles were made from {quoted(stored.list_name)}; name today's list with {option}"
        )


def note_other_lists(options: argparse.Namespace, pool: Pool, stored: PuzzleFile) -> None:
    """Say so if a puzzle file was made from other words than those now given."""
    lexicon = pool.offered.lexicon
    if stored.fingerprint != lexicon.fingerprint and stored.list_name == lexicon.name:
        tell(f"{lexicon.title} has changed since the puzzles were made")
    elif stored.fingerprint != lexicon.fingerprint:
        tell(f"the puzzles were made from {quoted(stored.list_name)}, and {lexicon.title} has other words")
    for key in POOL_FILES:
        if key in stored.document and getattr(options, key) is None:
            option = "--" + key.replace("_", "-")
            path = quoted(str(stored.document[key]))
            tell(f"the puzzles were made with {option} {path}, which is not given now")


def shortage_message(error: NotEnoughPuzzles, pool: Pool) -> str:
    """Return the error with what may be loosened."""
    advice = f"Ask for {'fewer, or for ' if error.available else ''}a wider range of --steps or --length."
    if pool.has_end_words:
        advice += "\nA pair is fair only if no rarer word gives it a shortcut; more --end-words would help."
    elif len(pool.offered.lexicon.ordered(range(3, 6))) < _SHORT_LIST:
        advice += "\nA short English list works better as --end-words: the rungs are then bundled words."
    return f"{error}\n{advice}"
