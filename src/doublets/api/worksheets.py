"""A worksheet: where its puzzles come from, and its file."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from doublets.api.arguments import Names, as_path
from doublets.api.wish import Wish, with_advice
from doublets.errors import BadRequest, NoLadder, NotEnoughPuzzles, UnknownWord
from doublets.files import FilePath, write_output
from doublets.moves import parse_moves
from doublets.notices import Notice
from doublets.puzzles.audit import made_fair
from doublets.puzzles.classroom import classroom_puzzles
from doublets.puzzles.opening import Source, open_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.worksheet import exercise, own_puzzle
from doublets.render.seal import is_unedited_sheet
from doublets.render.sheet import sheet_html, sheet_pdf
from doublets.search.pasted import pasted_words
from doublets.wordlists.pairs import read_pairs

Pairs = FilePath | Iterable[Names]  # a file of them, or such as [("head", "tail"), "cat cot dot"]

USUAL_NUMBER = 6


@dataclass(frozen=True)
class Worksheet:
    """Some ``puzzles`` as a page to print, with the answer key on another. ``html`` stands alone."""

    puzzles: tuple[Puzzle, ...]
    html: str = field(repr=False)
    notices: tuple[Notice, ...]
    _inputs: tuple[str, ...] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {"puzzles": [puzzle.to_dict() for puzzle in self.puzzles]}

    def save(self, path: FilePath) -> None:
        """Write an .html or a .pdf file. Only an unedited worksheet is replaced."""
        name = as_path(path)
        if not name.lower().endswith((".html", ".htm", ".pdf")):
            raise BadRequest("a worksheet needs a name that ends in .html or .pdf")
        content = sheet_pdf(self.html) if name.lower().endswith(".pdf") else self.html.encode()
        write_output(
            name, content, lambda old: None if is_unedited_sheet(old) else "is_not_ours", self._inputs
        )


@dataclass(frozen=True)
class Selection:
    """The puzzles for a sheet, the words that they stand on, and the file that they came from, if any."""

    pool: Pool
    puzzles: list[Puzzle]
    notices: list[Notice]
    paths: tuple[str, ...] = ()

    def worksheet(self, *, title: str, paper: str, clues: bool, fill: bool) -> Worksheet:
        exercises = [exercise(self.pool, puzzle, fill=fill) for puzzle in self.puzzles]
        found = [bool(clue) for item in exercises for clue in item.clues[1:-1]]
        notices, spelling = list(self.notices), self.pool.offered.lexicon.spelling
        if clues and not all(found):
            notices.append(
                Notice("missing_clues", count=found.count(False)) if any(found) else Notice("no_clues")
            )
        html = sheet_html(exercises, spelling, title=title, paper=paper, clues=clues and any(found))
        return Worksheet(tuple(self.puzzles), html, tuple(notices), (*self.pool.paths(), *self.paths))


def dealt_puzzles(pool: Pool, wish: Wish, number: int | None, *, clues: bool) -> Selection:
    request, prefer_short = wish.request(pool), wish.steps is None and wish.difficulty is None
    try:
        puzzles = classroom_puzzles(
            pool, request, number or USUAL_NUMBER, wish.seed_or(), prefer_short=prefer_short, clues=clues
        )
    except NotEnoughPuzzles as shortage:
        raise with_advice(shortage, pool) from None
    return Selection(pool, puzzles, [])


def stored_puzzles(pool: Pool, source: Source, wish: Wish, number: int | None) -> Selection:
    wish.refuse("option_conflict", other="puzzles")
    opened = open_puzzle_file(source, pool)
    puzzles, notices = made_fair(opened, number)
    paths = (source,) if isinstance(source, str) else ()
    return Selection(opened.pool, puzzles, opened.notices + notices + _fewer(puzzles, number), paths)


def own_puzzles(
    pool: Pool, pairs: Pairs, wish: Wish, number: int | None, encoding: str | None, *, any_ends: bool
) -> Selection:
    wish.refuse("option_conflict", but=("moves",), other="pairs")
    moves = None if wish.moves is None else parse_moves(wish.moves)
    notices: list[Notice] = []
    paths: tuple[str, ...]
    if isinstance(pairs, Iterable) and not isinstance(pairs, str | os.PathLike):
        paths, lines = (), [(f"pair {number}", pasted_words(pair)) for number, pair in enumerate(pairs, 1)]
    else:
        paths, (lines, clues, notices) = (as_path(pairs),), read_pairs(as_path(pairs), encoding)
        pool = pool.with_clues(clues)
    puzzles = []
    for place, words in lines[:number]:
        try:
            puzzle = own_puzzle(pool, words, moves, any_ends=any_ends)
        except (BadRequest, UnknownWord) as error:
            raise BadRequest(f"{place}: {error}") from error
        except NoLadder as error:
            raise NotEnoughPuzzles(f"{place}: {error}") from error
        if len(words) == 2 and (
            rare := [word for word in puzzle.ladder[1:-1] if not pool.is_puzzle_word(word)]
        ):
            notices.append(Notice("rare_rungs", place=place, words=rare))
        puzzles.append(puzzle)
    if not puzzles:
        raise BadRequest("a worksheet needs at least one pair")
    return Selection(pool, puzzles, notices + _fewer(puzzles, number), paths)


def _fewer(puzzles: list[Puzzle], number: int | None) -> list[Notice]:
    return [Notice("fewer_given", given=len(puzzles), asked=number)] if len(puzzles) < (number or 0) else []
