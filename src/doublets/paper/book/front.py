"""A book's front pages: its copyright and credits, and the worked example."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress

from doublets import __version__
from doublets.errors import BadRequest, printable
from doublets.paper.ladders import usual_moves
from doublets.paper.layout import Sheet
from doublets.puzzles.clues import style_of
from doublets.puzzles.fair.generate import generate_up_to
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Request
from doublets.puzzles.related_pairs import CARROLLS_THEME, is_bundled_caption
from doublets.puzzles.repeats import Seen, pair, runs
from doublets.text.catalogue import say
from doublets.wordlists.bundled import ENGLISH, young_clues
from doublets.wordlists.credits import book_credits
from doublets.wordlists.moves import CHANGE, Moves

_EXAMPLES = (
    ("cold", "cord", "card", "ward", "warm"),
    ("less", "loss", "lose", "lore", "more"),
    ("cat", "cot", "dot", "dog"),
    ("hand", "band", "bend", "bent"),
)
_EXAMPLES_TRIED = 50


def model_texts(sheet: Sheet) -> tuple[str, ...]:
    """Return the kinds of text in a book that a model wrote."""
    kinds = []
    if any(is_bundled_caption(sheet.pool.lexicon, each.puzzle.caption) for each in sheet.exercises):
        kinds.append("captions")
    if sheet.clues and _has_bundled_clues(sheet):
        kinds.append("clues")
    return (*kinds, "instructions")


def copyright_lines(sheet: Sheet) -> list[str]:
    """Return the lines of the page behind the title."""
    lines = []
    if author := sheet.options.get("author"):
        lines.append(say("book.copyright", year=str(datetime.date.today().year), author=author))
    lines.append(say("book.carroll"))
    numbered = enumerate(sheet.exercises, 1)
    if carrolls := [str(number) for number, each in numbered if each.puzzle.theme == CARROLLS_THEME]:
        lines[-1] += " " + (say("book.carrolls", count=len(carrolls), numbers=", ".join(carrolls)))
    kinds = model_texts(sheet)
    lines.append(say("book.model_written", texts=", ".join(say(f"book.text_{kind}") for kind in kinds)))
    colophon = say("book.colophon", version=__version__)
    lines.append(f"{colophon} {say('book.seed', seed=printable(sheet.seed))}" if sheet.seed else colophon)
    return [*lines, *book_credits(sheet.pool.lexicon, has_clues="clues" in kinds)]


def example_ladder(sheet: Sheet) -> tuple[str, ...] | None:
    """Return a ladder that obeys the book's rule and gives none of its answers away, if any does."""
    puzzles = [exercise.puzzle for exercise in sheet.exercises]
    answers, pairs = Seen(runs, puzzles), Seen(pair, puzzles)
    ladders = _possible_examples(sheet.pool, usual_moves(sheet))
    return next((each for each in ladders if each not in answers and each not in pairs), None)


def _possible_examples(pool: Pool, moves: Moves) -> Iterator[tuple[str, ...]]:
    """Yield some well-known ladders where they suit the list, and then dealt ones."""
    if CHANGE in moves and pool.lexicon.is_english():
        yield from (ladder for ladder in _EXAMPLES if not any(map(pool.audience.hides, ladder)))
    elif CHANGE in moves and all(map(pool.is_puzzle_word, specimen := _specimen(pool))):
        yield specimen
    request = Request(pool.usual_lengths(), range(3, 4), moves)
    with suppress(BadRequest):
        puzzles = generate_up_to(pool.with_rule(no_grim_words=True), request, _EXAMPLES_TRIED, "example")
        yield from (puzzle.ladder for puzzle in puzzles)


def _specimen(pool: Pool) -> tuple[str, ...]:
    """Return the worked ladder of the book's language, in the list's spelling."""
    return tuple(map(pool.lexicon.spelling.word, re.sub("<.*?>", "", say("about.specimen")).split("→")))


def _has_bundled_clues(sheet: Sheet) -> bool:
    young, data = young_clues(), sheet.pool.lexicon.data() or ENGLISH
    return any(
        clue and (style_of(word, clue) or clue in (young.get(word), data.clue(word)))
        for each in sheet.exercises
        for word, clue in zip(each.puzzle.ladder, each.clues, strict=True)
    )
