"""The game of a jumbled ladder, as immutable states. `game/jumble.js` is the twin."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NoReturn, Self

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.play.ladder_game import Refused
from doublets.puzzles.jumbling import STEPS, hint_clues
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.solver.search.hint import concealed
from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import CHANGE, move_between


@dataclass(frozen=True)
class JumbleGame:
    """One state of the game. A word is known by its index in the ladder.

    ``rows`` has the rungs as they stand, from the top.
    """

    pool: Pool = field(repr=False)
    puzzle: Puzzle
    rows: tuple[int, ...]
    given: tuple[int, ...]  # how many letters of each word hints have shown
    played: tuple[str, ...] = ()  # the right answers so far
    missed: frozenset[str] = frozenset()  # a wrong word counts once
    explained: frozenset[int] = frozenset()  # the words whose plain clue a hint has shown
    hints: int = 0
    gave_up: bool = False

    @classmethod
    def of(cls, pool: Pool, puzzle: Puzzle) -> Self:
        """Return the first state. Raises BadRequest for a puzzle that does not fill the board."""
        if not len(puzzle.ladder) == len(set(puzzle.ladder)) == len(puzzle.clues) == STEPS + 1:
            reason = "a jumbled ladder needs seven different words, and their clues"
            raise BadRequest(Notice("game_unplayable", puzzle=puzzle.id, reason=reason))
        return cls(pool, puzzle, puzzle.order, (0,) * len(puzzle.ladder))

    @property
    def words(self) -> tuple[str, ...]:
        return self.played

    @property
    def won(self) -> bool:
        return len(self.played) == len(self.puzzle.ladder)

    @property
    def over(self) -> bool:
        return self.won or self.gave_up

    @property
    def misses(self) -> int:
        return len(self.missed)

    @property
    def over_par(self) -> int:
        """What the record keeps of a win."""
        return self.misses

    @property
    def is_sorted(self) -> bool:
        """Whether all rungs are answered and in order, either way up."""
        in_order = tuple(sorted(self.rows))
        return all(map(self.is_answered, self.rows)) and in_order in (self.rows, self.rows[::-1])

    @property
    def board(self) -> tuple[int, ...]:
        """All seven words, from the top. Sorted rows read as the riddle does, from start to end."""
        rows = sorted(self.rows) if self.is_sorted else self.rows
        return (0, *rows, self.puzzle.ladder.steps)

    @property
    def open(self) -> list[int]:
        """The words that may be answered now. There are none while the rows wait to be sorted."""
        return [at for at in (self.board if self.is_sorted else self.rows) if not self.is_answered(at)]

    def is_answered(self, at: int) -> bool:
        return self.puzzle.ladder[at] in self.played

    def plain_clue(self, at: int) -> str | None:
        """Return the first hint for a word, unless there is none or its row has that clue already."""
        if at not in self.rows and self.puzzle.clues[at]:  # a setter's own, for an end, whose row has none
            return concealed(self.puzzle.ladder[at], self.puzzle.clues[at])
        return hint_clues(self.pool.clues, self.puzzle)[at]

    def verdict(self, word: str) -> str:
        """Return what an answer is, as the end of a message's key. Only a "wrong" one counts as a miss."""
        ladder = self.puzzle.ladder
        if word in self.played:
            return "again"
        if word in ladder:
            return "right" if ladder.index(word) in self.open else "early"
        if word_length(word) != word_length(ladder[0]):
            return "length"
        if word not in self.pool.accepted.lexicon:
            return "unknown"
        if not self.open:
            return "unasked"
        return "fits" if any(self._would_fit(word, at) for at in self.open) else "wrong"

    def _would_fit(self, word: str, at: int) -> bool:
        """Return whether a word is one change from the neighbours of a place in the ladder."""
        ladder = self.puzzle.ladder
        neighbors = [ladder[other] for other in (at - 1, at + 1) if 0 <= other < len(ladder)]
        return all(move_between(word, neighbor) == CHANGE for neighbor in neighbors)

    def answered(self, word: str) -> Self:
        """Return the game after an answer."""
        verdict = self.verdict(word)
        if verdict == "right":
            return replace(self, played=(*self.played, word))
        if verdict == "wrong":
            return replace(self, missed=self.missed | {word})
        return self

    def play(self, typed: str) -> Self:
        """Return the game after a right answer. Raises Refused for any other, which is then no miss."""
        if self.over:
            raise Refused(Notice("game_over"))
        word = self.pool.lexicon.spelling.word(typed)
        if self.verdict(word) != "right":
            raise Refused(Notice("game_no_answer", word=word))
        return self.answered(word)

    def undo(self) -> NoReturn:
        raise Refused(Notice("game_nothing_to_undo"))

    def peek(self, reveal: str) -> NoReturn:
        raise BadRequest(Notice("jumbled_in_game", puzzle=self.puzzle.id))

    def arranged(self, rows: Sequence[int]) -> Self:
        """Return the game with its rungs in another order. Once they are sorted, they stay."""
        return self if self.is_sorted else replace(self, rows=tuple(rows))

    def hinted(self, at: int | None = None) -> Self:
        """Return the game with an open word's plain clue or next letter shown, or else two runs joined."""
        game = replace(self, hints=self.hints + 1)
        if not self.open:
            return game.arranged(with_run_moved(self.rows))
        if at is None or at not in self.open:
            at = self.open[0]
        if at not in self.explained and self.plain_clue(at):
            return replace(game, explained=self.explained | {at})
        given = list(self.given)
        given[at] += 1
        game = replace(game, given=tuple(given))
        word = self.puzzle.ladder[at]
        return game.answered(word) if given[at] >= word_length(word) else game

    def give_up(self) -> Self:
        return replace(self, gave_up=True)


def runs_of(rows: Sequence[int]) -> list[list[int]]:
    """Return the rows cut into runs, within each of which they are in order, either way up."""
    runs: list[list[int]] = []
    for at in rows:
        if runs and abs(at - runs[-1][-1]) == 1:
            runs[-1].append(at)
        else:
            runs.append([at])
    return runs


def with_run_moved(rows: Sequence[int]) -> list[int]:
    """Return the rows after the move of one whole run, either way up, that leaves the fewest runs."""
    runs = runs_of(rows)
    orders = []
    for run in sorted(runs, key=len):
        others = [other for other in runs if other != run]
        for moved in (run, run[::-1]):
            orders += [list(chain(*others[:gap], moved, *others[gap:])) for gap in range(len(runs))]
    return min(orders, key=lambda order: len(runs_of(order)))
