"""A setter's own pairs and ladders."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from doublets.arguments import Names, as_path
from doublets.errors import BadRequest, NoLadder, NotEnoughPuzzles, UnknownWord, printable
from doublets.moves import parse_moves
from doublets.notices import Notice
from doublets.puzzles.chosen import own_puzzle, with_rarer_words
from doublets.puzzles.file import Json, PuzzleFile
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.repeats import Seen, pair
from doublets.puzzles.worksheet import MAX_STEPS
from doublets.search.pasted import pasted_words
from doublets.sources.options import Asked
from doublets.sources.source import Dealt, Needs, Source, fewer_given, fit_to_show
from doublets.wordlists.captions import captioned, cell_text
from doublets.wordlists.pairs import Line, Pairs, read_pairs


class OwnPairs(Source):
    """The pairs are read once, since they may come from standard input."""

    TAKES = ("moves", "any_ends")

    def __init__(self, pool: Pool, options: Asked, encoding: str | None = None) -> None:
        super().__init__(pool, options)
        pairs, self._any_ends = options["pairs"], bool(options.get("any_ends"))
        if isinstance(pairs, str | os.PathLike) or not isinstance(pairs, Iterable):
            self.paths = (as_path(pairs),)
            self._read = read_pairs(self.paths[0], encoding)
        else:
            self._read = Pairs([_line(f"pair {n}", each) for n, each in enumerate(pairs, 1)], {}, [])
        if not self._read.lines:
            raise BadRequest("at least one pair is needed")

    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        return self._first(number, Seen(pair, taken), None)

    def for_print(self, number: int | None, needs: Needs) -> Dealt:
        """A teacher may set a pair twice, and an answer has to fit the page."""
        return self.on(self.pool.for_paper())._first(number, None, MAX_STEPS)

    def document(self, file: PuzzleFile | None) -> Json:
        return super().document(file) | ({"any_ends": True} if self._any_ends else {})

    def _first(self, number: int | None, seen: Seen | None, most_steps: int | None) -> Dealt:
        dealt, repeats = Dealt(self.pool.with_clues(self._read.clues), [], list(self._read.notices)), []
        for line in self._read.lines:
            if len(dealt.puzzles) == number:
                break
            puzzle = self._puzzle(dealt.pool, line, most_steps)
            if seen and not seen.admit(puzzle):
                repeats.append(line.place)
                continue
            dealt.puzzles.append(puzzle)
            if len(line.words) > 2:
                dealt.written.append(puzzle)
            elif rare := [word for word in puzzle.ladder[1:-1] if not self.pool.is_puzzle_word(word)]:
                dealt.notices.append(Notice("rare_rungs", place=line.place, words=rare))
        if repeats:
            dealt.notices.append(Notice("pairs_repeated", count=len(repeats), place=repeats[0]))
        dealt.notices.extend(fewer_given(dealt.puzzles, number))
        return fit_to_show(dealt)

    def _puzzle(self, pool: Pool, line: Line, most_steps: int | None) -> Puzzle:
        moves = None if self.options.get("moves") is None else parse_moves(self.options["moves"])
        try:
            puzzle = own_puzzle(pool, line.words, moves, any_ends=self._any_ends)
            if most_steps and puzzle.goal > most_steps and len(line.words) == 2:
                puzzle = with_rarer_words(pool, puzzle.start, puzzle.end, puzzle.moves)
        except (BadRequest, UnknownWord) as error:
            raise BadRequest(f"{line.place}: {error}") from error
        except NoLadder as error:
            raise NotEnoughPuzzles(f"{line.place}: {error}") from error
        return replace(puzzle, caption=printable(line.caption) or None)


def _line(place: str, given: Names) -> Line:
    if isinstance(given, Mapping):
        ends = pasted_words([given.get("start", ""), given.get("end", "")])
        return Line(place, ends, cell_text(str(given.get("caption") or "")))
    if isinstance(given, Iterable) and not isinstance(given, str):
        given = "\t".join(str(part) for part in given if part is not None)
    words = pasted_words(given)
    return Line(place, *(captioned(given, words) or (words, "")))
