"""A setter's own pairs and ladders."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from doublets.arguments import as_path
from doublets.errors import BadRequest, NoLadder, NotEnoughPuzzles, UnknownWord, printable
from doublets.notices import Notice
from doublets.options import OptionValues
from doublets.paper.book.contents import require_book_size
from doublets.paper.exercise import MAX_STEPS
from doublets.puzzles.calendars.dates import day_taken_twice
from doublets.puzzles.file import Json, PuzzleFile
from doublets.puzzles.making import own_puzzle, rare_puzzle
from doublets.puzzles.pairs import pairs_of, read_pairs
from doublets.puzzles.pairs.captions import Line
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.repeats import Seen, pair
from doublets.puzzles.sources.jumbled import as_jumbles
from doublets.puzzles.sources.skipping import NOTHING_SKIPPED, Skipped
from doublets.puzzles.sources.source import Dealt, Needs, Source, fewer_given


class OwnPairs(Source):
    """The pairs are read once, since they may come from standard input."""

    OPTIONS = ("moves", "any_ends", "leaps", "jumbled")

    def __init__(self, pool: Pool, options: OptionValues, skipped: Skipped = NOTHING_SKIPPED) -> None:
        super().__init__(pool, options, skipped)
        pairs, self._any_ends = options["pairs"], bool(options.get("any_ends"))
        self._leaps = bool(options.get("leaps"))
        self._moves = options.get("moves")
        if isinstance(pairs, str | os.PathLike) or not isinstance(pairs, Iterable):
            self.paths = (as_path(pairs),)
            self._read = read_pairs(self.paths[0], pool.vocabulary.encoding, leaps=self._leaps)
        else:
            self._read = pairs_of(map(_row, pairs), leaps=self._leaps)
        if not self._read.lines:
            raise BadRequest("at least one pair is needed")

    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        return self._first(number, Seen(pair, taken), None)

    def for_print(self, number: int | None, needs: Needs) -> Dealt:
        """A teacher may set a pair twice, and an answer has to fit the page."""
        if needs.graded:
            spelled = self.pool.lexicon.spelling.word
            lines = (line.words for line in self._read.lines[:number])
            require_book_size(
                len({part for words in lines if words for part in pair([*map(spelled, words)])})
            )
        return self.with_pool(self.pool.with_rule(no_grim_words=True))._first(number, None, MAX_STEPS)

    def document(self, file: PuzzleFile | None) -> Json:
        return super().document(file) | ({"any_ends": True} if self._any_ends else {})

    def _first(self, number: int | None, seen: Seen | None, most_steps: int | None) -> Dealt:
        pool, notices = (
            self.pool.with_clues(self.pool.clues.with_written(self._read.clues)),
            list(self._read.notices),
        )
        puzzles, written, repeats = list[Puzzle](), list[Puzzle](), list[str]()
        for line in self._read.lines:
            if len(puzzles) == number:
                break
            answered = self._as_answered(pool, line, notices)
            puzzle = answered or self._puzzle(pool, line, most_steps)
            if puzzle.ladder in self.skipped or (seen and not seen.admit(puzzle)):
                repeats.append(line.place)
                continue
            puzzles.append(puzzle)
            if answered or len(line.words) > 2:
                written.append(puzzle)
            elif rare := [word for word in puzzle.ladder[1:-1] if not pool.is_puzzle_word(word)]:
                notices.append(Notice("rare_rungs", place=line.place, words=rare))
        if self.skipped.pairs and not puzzles:
            raise NotEnoughPuzzles(Notice("all_skipped"))
        if repeats:
            notices.append(Notice("pairs_repeated", count=len(repeats), place=repeats[0]))
        notices += day_taken_twice(puzzles, self._read.name)
        dealt = Dealt(pool, puzzles, notices + fewer_given(puzzles, number), written)
        return as_jumbles(dealt) if self.options.get("jumbled") else dealt

    def _as_answered(self, pool: Pool, line: Line, notices: list[Notice]) -> Puzzle | None:
        """Return the puzzle with the answer that stands beside its pair. The pair outlives a faulty one."""
        if not line.answer:
            return None
        try:
            return self._puzzle(pool, line._replace(words=[*line.answer]), None)
        except BadRequest as error:
            fields = {"answer": " ".join(line.answer), "cause": str(error.__cause__).partition("\n")[0]}
            notices.append(Notice("answer_left_out", place=line.place, **fields))
            return None

    def _puzzle(self, pool: Pool, line: Line, most_steps: int | None) -> Puzzle:
        moves = self._moves or frozenset(line.moves) or None
        try:
            puzzle = own_puzzle(pool, line.words, moves, any_ends=self._any_ends, leaps=self._leaps)
            if most_steps and puzzle.goal > most_steps and len(line.words) == 2:
                puzzle = rare_puzzle(pool, puzzle.start, puzzle.end, puzzle.moves)
        except (BadRequest, UnknownWord) as error:
            raise BadRequest(f"{line.place}: {error}") from error
        except NoLadder as error:
            raise NotEnoughPuzzles(f"{line.place}: {error}") from error
        return replace(puzzle, caption=printable(line.caption) or None, date=self._read.days.get(line.date))


def _row(given: object) -> str | dict[str, str]:
    if isinstance(given, Mapping):
        return {str(name): _cell(value) for name, value in given.items()}
    if not isinstance(given, Iterable):
        raise BadRequest(f"a ladder is a text or a list of words, not {type(given).__name__}")
    return given if isinstance(given, str) else "\t".join(filter(None, map(_cell, given)))


def _cell(value: object) -> str:
    """Return a value as text. A data frame has several ways to leave a cell empty."""
    if isinstance(value, list | tuple):
        return " ".join(map(str, value))
    return "" if not isinstance(value, str) and str(value) in ("None", "nan", "NaT", "<NA>") else str(value)
