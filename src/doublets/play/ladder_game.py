"""The game of climbing a ladder, as immutable states. Nothing here knows about a terminal."""

from dataclasses import dataclass, field, replace
from typing import Self

from doublets.errors import IllegalLadder, printable
from doublets.notices import Notice
from doublets.play.guide import Guidance, guidance, lost_goal_at, marks
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.solver.search.check import why_illegal
from doublets.solver.search.hint import Hint, revealed
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import differences

HINT_GRADES = ("distance", "position", "clue", "letter", "word")


class Refused(IllegalLadder):
    """The game does not take this word or this move."""


@dataclass(frozen=True)
class LadderGame:
    """One state of the game. Each action returns the next."""

    pool: Pool = field(repr=False)
    puzzle: Puzzle
    played: tuple[str, ...] = ()  # the words after the start
    hints: int = 0
    grade: int = 0  # how many grades of hint have been given since the last move
    gave_up: bool = False

    @property
    def words(self) -> tuple[str, ...]:
        return (self.puzzle.start, *self.played)

    @property
    def won(self) -> bool:
        return self.words[-1] == self.puzzle.end

    @property
    def over(self) -> bool:
        return self.won or self.gave_up

    @property
    def over_par(self) -> int:
        """The steps over the goal: below 0 for a player who beats an everyday par."""
        return len(self.played) - self.puzzle.goal

    def play(self, typed: str) -> Self:
        """Return the game after a move. Raises Refused, saying whether the move or the word is wrong."""
        if self.over:
            raise Refused(Notice("game_over"))
        lexicon = self.pool.accepted.lexicon
        word = lexicon.spelling.word(typed)
        is_far_too_long = len(word) > 2 * len(self.words[-1]) + 20
        if not word.strip() or is_far_too_long or printable(word) != word:
            raise Refused(Notice("game_no_word", word=word))
        if reason := why_illegal(self.words[-1], word, self.puzzle.moves):
            raise Refused(Notice("game_illegal_move", reason=reason))
        if word not in lexicon and word not in (self.puzzle.start, self.puzzle.end):
            raise Refused(Notice("game_unknown_word", word=word, list=lexicon.title))
        return replace(self, played=(*self.played, word), grade=0)

    def undo(self) -> Self:
        if not self.played:
            raise Refused(Notice("game_nothing_to_undo"))
        return replace(self, played=self.played[:-1], grade=0)

    def give_up(self) -> Self:
        return replace(self, gave_up=True)

    def hint(self) -> tuple[Self, Guidance, Hint | None]:
        """Return the game with one more hint taken, and what it tells. Each tells more than the last.

        There is no `Hint` where the only advice is to undo.
        """
        advice = self.advice()
        if advice.way is None or advice.must_undo:
            hints = self.hints if self.grade else self.hints + 1  # the same advice again is free
            return replace(self, hints=hints, grade=1), advice, None
        grade = min(self.grade, len(HINT_GRADES) - 1)
        if HINT_GRADES[grade] == "clue" and self.shown_clue():
            grade += 1
        hint = self._hint_along(advice.way, HINT_GRADES[grade])
        hints = self.hints + 1 if self.grade < len(HINT_GRADES) else self.hints
        return replace(self, hints=hints, grade=HINT_GRADES.index(hint.reveal) + 1), advice, hint

    def peek(self, reveal: str) -> Hint | None:
        """Return one grade of hint without counting it, or None where the only advice is to undo."""
        advice = self.advice()
        return None if advice.way is None or advice.must_undo else self._hint_along(advice.way, reveal)

    def _hint_along(self, way: Ladder, reveal: str) -> Hint:
        """Return a hint for the first step of a way. A letter stands in for a clue that is lacking."""
        if reveal == "clue" and not self.clue_of(way[1]):
            reveal = "letter"
        hint = Hint(way[0], way[-1], len(self.played), way.steps, self.over_par + way.steps, reveal=reveal)
        return revealed(hint, way[1], self.clue_of)

    def advice(self) -> Guidance:
        return guidance(self.pool, self.puzzle, self.words)

    def clue_of(self, word: str) -> str | None:
        """Return the clue that the puzzle has for a word, which its setter may have edited, or the list's."""
        in_puzzle = dict(zip(self.puzzle.ladder, self.puzzle.clues, strict=False))
        return in_puzzle.get(word) or self.pool.clues.clue(word)

    def shown_clue(self) -> str | None:
        """Return the clue to the next word that a player sees without asking, if this game has one."""
        return None

    def is_everyday(self, way: Ladder) -> bool:
        """Return whether a way that hints follow is the best in everyday words."""
        return self.pool.is_fair(way)

    def lost_par_at(self) -> int | None:
        """Return the first step after which the goal was out of reach."""
        return lost_goal_at(self.pool, self.puzzle, self.words)

    def marks(self) -> list[str]:
        return marks(self.pool, self.puzzle, self.words)

    def matches(self, word: str) -> list[bool]:
        """Return, for each letter of a word, whether the target has it in that place."""
        differing = differences(word, self.puzzle.end)
        return [at not in differing for at in range(word_length(word))]
