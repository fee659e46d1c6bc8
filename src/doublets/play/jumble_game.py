"""The game of a jumbled ladder, as immutable states. `game/jumble.js` is the twin."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.words.letters import is_word, word_length
from doublets.words.moves import CHANGE, move_between


@dataclass(frozen=True)
class JumbleGame:
    """Words are known by their index in the ladder. ``rows`` has the rungs as they stand, from the top."""

    pool: Pool = field(repr=False)
    puzzle: Puzzle
    rows: tuple[int, ...]
    given: tuple[int, ...]  # how many letters of each word hints have shown
    played: tuple[str, ...] = ()  # the right answers so far
    missed: frozenset[str] = frozenset()  # a wrong word counts once
    hints: int = 0
    gave_up: bool = False

    @classmethod
    def of(cls, pool: Pool, puzzle: Puzzle) -> Self:
        return cls(pool, puzzle, puzzle.order, (0,) * len(puzzle.ladder))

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
        return all(map(self.has, self.rows)) and sorted(self.rows) in (list(self.rows), list(self.rows[::-1]))

    @property
    def board(self) -> tuple[int, ...]:
        """All seven, from the top."""
        last = self.puzzle.ladder.steps
        return (last, *self.rows, 0) if self.is_sorted and self.rows[0] > 1 else (0, *self.rows, last)

    @property
    def open(self) -> list[int]:
        """Those that may be answered now. There are none while the rows wait to be sorted."""
        return [at for at in (self.board if self.is_sorted else self.rows) if not self.has(at)]

    def has(self, at: int) -> bool:
        return self.puzzle.ladder[at] in self.played

    def spelled(self, typed: str) -> str:
        """Return a typed word as the list has it, or nothing for any other text."""
        word = self.pool.lexicon.spelling.word(typed)
        return word if is_word(word) else ""

    def verdict(self, word: str) -> str:
        """Return what an answer is. Only a "wrong" one counts as a miss."""
        ladder = self.puzzle.ladder
        if word in ladder:
            return "again" if word in self.played else "right" if ladder.index(word) in self.open else "early"
        if word_length(word) != word_length(ladder[0]):
            return "length"
        if word not in self.pool.accepted.lexicon:
            return "unknown"
        beside = ([*ladder[max(at - 1, 0) : at], *ladder[at + 1 : at + 2]] for at in self.open)
        fits = any(all(move_between(word, other) == CHANGE for other in others) for others in beside)
        return "fits" if fits else "wrong" if self.open else "unasked"

    def answered(self, word: str) -> Self:
        verdict = self.verdict(word)
        played = self.played + (word,) * (verdict == "right")
        return replace(
            self, played=played, missed=self.missed | {word} if verdict == "wrong" else self.missed
        )

    def arranged(self, rows: Sequence[int]) -> Self:
        return self if self.is_sorted else replace(self, rows=tuple(rows))

    def hinted(self, at: int | None = None) -> Self:
        """Show the next letter of an open word; or, once all rungs are answered, put one in its place."""
        taken = replace(self, hints=self.hints + 1)
        if not self.open:
            first = self.rows[0] <= self.puzzle.ladder.steps / 2
            wanted = sorted(self.rows, reverse=not first)
            place = next(place for place, at in enumerate(wanted) if self.rows[place] != at)
            return taken.arranged(
                [*wanted[: place + 1], *(at for at in self.rows if at not in wanted[: place + 1])]
            )
        at = at if at is not None and at in self.open else self.open[0]
        word = self.puzzle.ladder[at]
        taken = replace(taken, given=tuple(count + (other == at) for other, count in enumerate(self.given)))
        return taken.answered(word) if taken.given[at] >= word_length(word) else taken

    def give_up(self) -> Self:
        return replace(self, gave_up=True)
