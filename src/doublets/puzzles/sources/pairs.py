"""A setter's own pairs and ladders."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from doublets.arguments import as_path
from doublets.errors import BadRequest, NoLadder, NotEnoughPuzzles, UnknownWord, printable
from doublets.notices import Notice
from doublets.options import OptionValues
from doublets.puzzles.calendars.dates import day_taken_twice
from doublets.puzzles.file import Json, PuzzleFile
from doublets.puzzles.making import own_puzzle, rare_puzzle
from doublets.puzzles.pairs import pairs_of, read_pairs, rules_for
from doublets.puzzles.pairs.shapes import Line
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.repeats import Seen, pair
from doublets.puzzles.sources.jumbled import as_jumbles
from doublets.puzzles.sources.skipping import NOTHING_SKIPPED, Skipped
from doublets.puzzles.sources.source import Dealt, Source, fewer_given
from doublets.wordlists.days_and_months import names_among


class OwnPairs(Source):
    """The pairs are read once, since they may come from standard input."""

    OPTIONS = ("moves", "any_ends", "leaps", "jumbled")

    def __init__(self, pool: Pool, options: OptionValues, skipped: Skipped = NOTHING_SKIPPED) -> None:
        super().__init__(pool, options, skipped)
        pairs = options["pairs"]
        self._any_ends = options.get("any_ends", False)
        self._leaps = options.get("leaps", False)
        rules = rules_for(pool.accepted.lexicon, any_ends=self._any_ends)
        if isinstance(pairs, str | os.PathLike) or not isinstance(pairs, Iterable):
            self.paths = (as_path(pairs),)
            self._read = read_pairs(self.paths[0], pool.vocabulary.encoding, rules)
        else:
            self._read = pairs_of(pairs, rules)
        if not self._read.lines:
            raise BadRequest("at least one pair is needed")
        lines = (map(pool.lexicon.spelling.word, line.words) for line in self._read.lines)
        self._accept_names({name for words in lines for name in names_among(words)})

    def most_pairs(self, number: int | None) -> int:
        spelled = self.pool.lexicon.spelling.word
        lines = [line.words for line in self._read.lines[:number] if line.words]
        return len({frozenset([spelled(words[0]), spelled(words[-1])]) for words in lines})

    def document(self, file: PuzzleFile | None) -> Json:
        document = super().document(file)
        return document | {"any_ends": True} if self._any_ends else document

    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        """Return the first ``number`` puzzles, or all. A pair that came before is left out.

        So is one for young readers that needs a harder word.
        """
        pool = self.pool.with_clues(self.pool.clues.with_written(self._read.clues))
        if self.preferences.no_grim_answers:
            pool = pool.with_rule(no_grim_words=True)
        notices = list(self._read.notices)
        seen = Seen(pair, taken)
        puzzles: list[Puzzle] = []
        written: list[Puzzle] = []
        repeats: list[str] = []
        too_hard: list[Notice] = []
        for line in self._read.lines:
            if len(puzzles) == number:
                break
            answered = self._with_given_answer(pool, line, notices)
            puzzle = answered or self._puzzle(pool, line)
            is_unwanted_repeat = not self.preferences.allow_repeats and puzzle.ladder in seen
            if is_unwanted_repeat or puzzle.ladder in self.skipped:
                repeats.append(line.place)
                continue
            if answered or len(line.words) > 2:
                written.append(puzzle)
            elif rare := _rare_rungs(pool, puzzle):
                if pool.rule.only_young:
                    too_hard.append(Notice("pair_too_hard", place=line.place, words=rare))
                    continue
                notices.append(Notice("rare_rungs", place=line.place, words=rare))
            seen.add(puzzle)
            puzzles.append(puzzle)
        if too_hard and not puzzles:
            raise NotEnoughPuzzles(too_hard[0])
        notices += too_hard
        if self.skipped.pairs and not puzzles:
            raise NotEnoughPuzzles(Notice("all_skipped"))
        if repeats:
            notices.append(Notice("pairs_repeated", count=len(repeats), place=repeats[0]))
        notices += day_taken_twice(puzzles, self._read.name)
        notices += fewer_given(puzzles, number)
        dealt = Dealt(pool, puzzles, notices, fixed=written)
        return as_jumbles(dealt) if self.options.get("jumbled") else dealt

    def _with_given_answer(self, pool: Pool, line: Line, notices: list[Notice]) -> Puzzle | None:
        """Return the puzzle with the answer beside its pair, or None if that is absent or faulty."""
        if not line.answer:
            return None
        try:
            return self._puzzle(pool, line._replace(words=[*line.answer]))
        except BadRequest as error:
            cause = str(error.__cause__).partition("\n")[0]
            notices.append(
                Notice("answer_left_out", place=line.place, answer=" ".join(line.answer), cause=cause)
            )
            return None

    def _puzzle(self, pool: Pool, line: Line) -> Puzzle:
        """Return a line's puzzle. An error names the line."""
        moves = self.options.get("moves") or frozenset(line.moves) or None
        most_steps = self.preferences.most_steps
        endings = self.preferences.endings and pool.lexicon.is_english()
        try:
            puzzle = own_puzzle(
                pool, line.words, moves, any_ends=self._any_ends, leaps=self._leaps, endings=endings
            )
            if most_steps and puzzle.goal > most_steps and len(line.words) == 2:
                puzzle = rare_puzzle(pool, puzzle.start, puzzle.end, puzzle.moves)
        except (BadRequest, UnknownWord) as error:
            raise BadRequest(f"{line.place}: {error}") from error
        except NoLadder as error:
            raise NotEnoughPuzzles(f"{line.place}: {error}") from error
        return replace(puzzle, caption=printable(line.caption) or None, date=self._read.days.get(line.date))


def _rare_rungs(pool: Pool, puzzle: Puzzle) -> list[str]:
    """Return the rungs that are no puzzle words. Young readers know the forms of their words too."""
    forms = pool.clues.forms if pool.rule.only_young else {}
    return [word for word in puzzle.ladder[1:-1] if not pool.is_puzzle_word(word) and word not in forms]
