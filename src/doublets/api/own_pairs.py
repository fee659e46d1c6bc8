"""A setter's own pairs and ladders, as puzzles."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from doublets.api.arguments import Names, as_path
from doublets.api.wish import Wish
from doublets.errors import BadRequest, NoLadder, NotEnoughPuzzles, UnknownWord, printable
from doublets.files import FilePath
from doublets.moves import parse_moves
from doublets.notices import Notice
from doublets.puzzles.chosen import own_puzzle, with_rarer_words
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, ends_of
from doublets.search.pasted import pasted_words
from doublets.wordlists.captions import captioned, cell_text
from doublets.wordlists.pairs import Line, read_pairs

Pairs = FilePath | Iterable[Names]  # a file of them, or such as [("head", "tail"), "Drive PIG into STY"]


@dataclass(frozen=True)
class OwnPuzzles:
    """``pool`` has the clues that came with the pairs. The ``written`` puzzles came as whole ladders."""

    pool: Pool
    puzzles: list[Puzzle]
    written: list[Puzzle]
    notices: list[Notice]
    paths: tuple[str, ...]


@dataclass(frozen=True)
class OwnPairs:
    """Pairs that have been read, once: they may come from standard input."""

    lines: list[Line]
    clues: dict[str, str]
    notices: list[Notice]
    paths: tuple[str, ...]
    any_ends: bool

    def puzzles(
        self,
        pool: Pool,
        wish: Wish,
        number: int | None,
        *,
        taken: Iterable[Puzzle] | None = None,
        most_steps: int | None = None,
    ) -> OwnPuzzles:
        """Return the first ``number`` or all. If ``taken`` is given, a pair that repeats is left out."""
        wish.refuse("option_conflict", but=("moves",), other="pairs")
        own = OwnPuzzles(pool.with_clues(self.clues), [], [], list(self.notices), self.paths)
        seen, repeats = set(map(ends_of, taken or ())), []
        for line in self.lines:
            if len(own.puzzles) == number:
                break
            puzzle = self._puzzle(own.pool, line, wish, most_steps)
            ends = ends_of(puzzle)
            if taken is not None and ends in seen:
                repeats.append(line.place)
                continue
            seen.add(ends)
            own.puzzles.append(puzzle)
            if len(line.words) > 2:
                own.written.append(puzzle)
            elif rare := [word for word in puzzle.ladder[1:-1] if not pool.is_puzzle_word(word)]:
                own.notices.append(Notice("rare_rungs", place=line.place, words=rare))
        if repeats:
            own.notices.append(Notice("pairs_repeated", count=len(repeats), place=repeats[0]))
        return own

    def _puzzle(self, pool: Pool, line: Line, wish: Wish, most_steps: int | None) -> Puzzle:
        moves = None if wish.moves is None else parse_moves(wish.moves)
        try:
            puzzle = own_puzzle(pool, line.words, moves, any_ends=self.any_ends)
            if most_steps and puzzle.goal > most_steps and len(line.words) == 2:
                puzzle = with_rarer_words(pool, puzzle.start, puzzle.end, puzzle.moves)
        except (BadRequest, UnknownWord) as error:
            raise BadRequest(f"{line.place}: {error}") from error
        except NoLadder as error:
            raise NotEnoughPuzzles(f"{line.place}: {error}") from error
        return replace(puzzle, caption=printable(line.caption) or None)


def own_pairs(pairs: Pairs | None, encoding: str | None, *, any_ends: bool) -> OwnPairs | None:
    if pairs is None:
        if any_ends:
            raise BadRequest(Notice("option_needs", name="any_ends", other="pairs"))
        return None
    if isinstance(pairs, str | os.PathLike) or not isinstance(pairs, Iterable):
        return OwnPairs(*read_pairs(as_path(pairs), encoding), (as_path(pairs),), bool(any_ends))
    lines = [_line(f"pair {number}", pair) for number, pair in enumerate(pairs, 1)]
    if not lines:
        raise BadRequest("at least one pair is needed")
    return OwnPairs(lines, {}, [], (), bool(any_ends))


def _line(place: str, pair: Names) -> Line:
    if isinstance(pair, Mapping):
        ends = pasted_words([pair.get("start", ""), pair.get("end", "")])
        return Line(place, ends, cell_text(str(pair.get("caption") or "")))
    if isinstance(pair, Iterable) and not isinstance(pair, str):
        pair = "\t".join(str(part) for part in pair if part is not None)
    words = pasted_words(pair)
    return Line(place, *(captioned(pair, words) or (words, "")))
