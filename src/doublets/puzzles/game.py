"""One game, as immutable states. Nothing here knows about a terminal."""

from dataclasses import dataclass, replace

from doublets.errors import DoubletsError, quoted
from doublets.letters import word_length
from doublets.moves import differences
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.search.check import check, why_illegal
from doublets.search.hint import Hint, revealed
from doublets.search.question import Question

HINT_GRADES = ("distance", "position", "clue", "letter", "word")


class Refused(DoubletsError):
    """The game does not take this word or this move."""


@dataclass(frozen=True)
class Game:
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
        return len(self.played) - self.puzzle.par

    def play(self, pool: Pool, typed: str) -> "Game":
        """Return the game after a move. Raises Refused, saying whether the move or the word is wrong."""
        lexicon = pool.accepted.lexicon
        word = lexicon.spelling.word(typed)
        if not word.replace(" ", "") or len(word) > 2 * len(self.words[-1]) + 20 or not word.isprintable():
            raise Refused(f"Not a word: {quoted(word)}.")
        if reason := why_illegal(self.words[-1], word, self.puzzle.moves):
            raise Refused(f"Not a move: {reason}.")
        if word not in lexicon and word not in (self.puzzle.start, self.puzzle.end):
            raise Refused(f"Not a word: {quoted(word)} is not in {lexicon.title}.")
        return replace(self, played=(*self.played, word), grade=0)

    def undo(self) -> "Game":
        if not self.played:
            raise Refused("There is no move to undo.")
        return replace(self, played=self.played[:-1], grade=0)

    def give_up(self) -> "Game":
        return replace(self, gave_up=True)

    def hint(self, pool: Pool) -> tuple["Game", Hint]:
        """Return the game with one more hint taken, and that hint. Each tells more than the last."""
        here, puzzle = self.words[-1], self.puzzle
        routes = Question(pool.offered, here, puzzle.end, moves=puzzle.moves, any_ends=True).routes()
        rest = routes.most_familiar(pool.fair_familiarity)
        if not pool.is_fair(rest):  # the player has strayed from the puzzle words
            rest = routes.most_familiar(pool.offered.lexicon.familiarity)
        standing = Hint(here, puzzle.end, len(self.played), rest.steps, self.over_par + rest.steps)
        grade = min(self.grade, len(HINT_GRADES) - 1)
        if HINT_GRADES[grade] == "clue" and not pool.offered.lexicon.clue(rest[1]):
            grade += 1
        taken = replace(self, hints=self.hints + (self.grade < len(HINT_GRADES)), grade=grade + 1)
        return taken, revealed(standing, rest[1], HINT_GRADES[grade], pool.offered)

    def lost_par_at(self, pool: Pool) -> int | None:
        """Return the first step of a won game after which par was out of reach."""
        return check(pool.offered, self.words, moves=self.puzzle.moves, any_ends=True).lost_par_at

    def matches(self, word: str) -> list[bool]:
        """Return, for each letter of a word, whether the target has it in that place."""
        differing = differences(word, self.puzzle.end)
        return [at not in differing for at in range(word_length(word))]

    def share_text(self, title: str) -> str:
        """Return the result with no word in it: a row a move, green where a letter matches the target."""
        score = f"{len(self.played)}/{self.puzzle.par}" if self.won else f"X/{self.puzzle.par}"
        hints = f" 💡{self.hints}" if self.hints else ""
        rows = ["".join("🟩" if match else "⬜" for match in self.matches(word)) for word in self.played]
        return "\n".join([f"{title} {score}{hints}", *rows])
